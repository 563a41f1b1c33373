"""Ordinary attacks: what they need, their odds and their damage."""

from collections import Counter
from fractions import Fraction
from math import prod
from typing import Any

from calculators.claydonia.attack import TurnOdds
from calculators.claydonia.health import usual_hit_points
from calculators.claydonia.limbs import Size, healing_sides
from calculators.core.dice import SIDES
from calculators.core.wording import counted, listed, percent
from referee.asking.positions.persons import of_one_person
from referee.asking.positions.position import MissingError, Position
from referee.asking.positions.readers import ODDS, Count, total_rolled
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.armament import described, envenomed, limbs, missiles
from referee.games.claydonia.questions.monsters import (
    ANY_HP,
    LIMB,
    POISON,
    SIZE,
    TARGET_HP,
    VAMPIRIC,
    other_powers,
    victim_hp,
)

AVERAGE = r"average|avg|expected|expect|mean|typical(?:ly)?|usually"
_DAMAGE = Count("at least {} damage", r"#\+? (?:or more )?(?:points of )?damage", r"(?:deal|do|doing|dealing) #\+?")
RULES = ("claydonia.attack-sizes", "claydonia.settled.hit-numbers")
WAYS = SIDES**2


def in_36(chance: float | Fraction) -> str:
    return f"{percent(chance)} ({round(chance * WAYS)} in {WAYS})"


def _turn(said: Said) -> dict[str, Any]:
    said.take_all(r"(?<=[\d+] )(?:on|with) (?:the )?2d6")
    thrown, attacks = missiles(said), limbs(said)
    if not attacks and not thrown:
        if not said.has(rf"(?:a|my|1|the|this|his|her) {LIMB}") or said.peek(r"\d+(?! hp| left)"):
            said.decline()
        raise MissingError("What size is the attack?", {size.label: f"{size.label.lower()} attack" for size in Size})
    if len(attacks) == 1 and (count := said.number(r"# (?:attacks|swings|times|of them|tries)", r"x #")):
        attacks *= min(count, 99)
        said.note(f"{count} of them")
    said.take_all(rf"(?:all |my |with |have |got ){len(attacks)}(?: {LIMB})?(?! hp| left)")
    turn = said.fill(poison=POISON, vampiric=VAMPIRIC)
    of_one_person(
        said, r"(?:(?:has|have|got) )?(?:poison|vampiric)", r"(?:attacks?|attacked|hits?|swings?) (?:\w+ )?with"
    )
    turn["attacks"] = envenomed(said, attacks) if "poison" in turn else attacks
    if thrown:
        turn["missiles"] = [{"dice": dice} for dice in thrown]
        said.assume("each missile is on target")
    return turn


def _rules(turn: dict[str, Any]) -> tuple[str, ...]:
    powers = {"vampiric": "vampiric-regeneration", "poison": "poison", "missiles": "missile-damage"}
    return (*(f"claydonia.{rule}" for field, rule in powers.items() if field in turn), *RULES)


def _arms(turn: dict[str, Any]) -> str:
    """Name what a turn attacks with."""
    thrown = sum(missile["dice"] for missile in turn.get("missiles", ()))
    parts = [described(turn["attacks"])] if turn["attacks"] else []
    parts += [f"{thrown}d6 of missiles"] if thrown else []
    if "poison" in turn:
        is_sharp = any("sharp" in limb for limb in turn["attacks"])
        parts[-1] += " and Poison" if is_sharp else ", too blunt for Poison"
    return listed(parts)


def _kill(said: Said) -> Position:
    said.take_all(r"(?:in|with) 1 (?:hit|go|turn|round|swing|blow)")
    damage = said.get(_DAMAGE)
    target = victim_hp(said, needed=False) if damage is None else damage
    turn = _turn(said)
    if target is None and not said.asks(r"kill|dies?|dead|lethal"):
        said.decline()
    turn["target_hp"] = target or said.need(TARGET_HP)
    landed = said.has(
        r"(?:already|just|i|ive|it) (?:hit|landed|connected)(?=$|[,.]| with| and| him| her| my| a)"
    ) and not said.asks(r"i hit")
    if landed:
        if len(turn["attacks"]) != 1:
            said.decline()
        said.note("the attack has hit")

    def say(odds: TurnOdds) -> str:
        chance = odds.damage.at_least(damage) if damage else odds.kill_chance
        goal = f"{damage} or more damage" if damage else f"a kill on {turn['target_hp']} HP"
        opening = f"With {_arms(turn)}, the chance"
        if said.asks(r"surviv\w+|lives?") and not landed:
            return f"{opening} of surviving is {percent(1 - chance)}, and of {goal} {percent(chance)}."
        if landed:
            return (
                f"Now that it has hit, the chance of {goal} is {percent(chance / odds.attacks[0].hit_chance)}, on "
                f"{odds.attacks[0].dice}d6."
            )
        if len(odds.attacks) == 1 and "missiles" not in turn and chance:
            hit = odds.attacks[0]
            parts = (
                f"{percent(hit.hit_chance)} to hit on {hit.to_hit}+, then {percent(chance / hit.hit_chance)} for "
                f"enough on {hit.dice}d6"
            )
            return f"{opening} of {goal} is {percent(chance)}: {parts}."
        limit = (
            f"average damage {odds.mean_damage:.1f}"
            if chance
            else f"it cannot, as the most damage is {max(odds.damage.exactly)}"
        )
        return f"{opening} of {goal} is {percent(chance)}, with misses counted ({limit})."

    return Position("claydonia.attack", turn, say, _rules(turn))


def _hits_at_least(chances: list[float], hits: int) -> float:
    ways = [1.0]
    for chance in chances:
        ways = [miss * (1 - chance) + hit * chance for miss, hit in zip([*ways, 0], [0, *ways], strict=True)]
    return sum(ways[hits:])


def _attack(said: Said) -> Position:
    """Answer any question about some attacks that does not depend on their target."""
    least = said.number(
        r"at least #(?! damage)", r"#\+? (?:hits|of them (?:hit|land)\w*)", r"(?:hit\w*|land\w*) (?:with )?#\+"
    )
    said.rewrite(r"((?:rolled|got)(?: a)? \d+) to hit", r"\1")
    roll = (
        None
        if said.asks(rf"{ODDS}|{AVERAGE}")
        else total_rolled(said, r"(?:does|is|will|would) (?:a )?#(?= hit| enough| a hit)")
    )
    turn = _turn(said)
    turn["target_hp"] = said.get(TARGET_HP) or usual_hit_points()
    if roll is not None and (
        len(turn["attacks"]) != 1 or not 2 <= roll <= 2 * SIDES or said.asks(r"left|dead|die|dies|kill")
    ):
        said.decline()
    if least:
        said.note(f"at least {counted(least, 'hit')}")

    def say(odds: TurnOdds) -> str:
        each, arms = odds.attacks, _arms(turn)
        dice = sum(attack.dice for attack in each) + sum(missile["dice"] for missile in turn.get("missiles", ()))
        chances, alone = [attack.hit_chance for attack in each], len(each) == 1 and "missiles" not in turn
        if roll is not None:
            if roll < each[0].to_hit:
                return f"A roll of {roll} misses with {arms}, which needs {each[0].to_hit} or more."
            return (
                f"A roll of {roll} hits with {arms}, which lands on {each[0].to_hit} or more: roll {dice}d6 for damage."
            )
        if odds.healing and said.asks(r"heal\w*|regain|back|gain|recover"):
            return _healing(odds, dice, turn)
        if said.asks(AVERAGE):
            return (
                f"With {arms}, average damage is {_plain(odds.mean_damage)} with misses counted, or {dice * 3.5:g} if "
                f"{'it hits' if alone else 'everything hits'} ({dice}d6)."
            )
        if not said.asks(ODDS):
            return f"With {arms}, {_damage_dice(said, odds, dice, alone)}."
        if "missiles" in turn:
            said.decline()
        if alone:
            if said.asks(r"miss\w*|whiff\w*|fail\w*|not|dont|doesnt|no"):
                return f"The chance to miss with {arms} is {in_36(1 - chances[0])}: it needs {each[0].to_hit} or more."
            return (
                f"The chance to hit with {arms} is {in_36(chances[0])}: it needs {each[0].to_hit} or more on two dice."
            )
        if said.asks(r"miss\w*|whiff\w*|none|nothing|no|not|neither|dont|doesnt|fail\w*"):
            return (
                f"With {arms}, the chance that all {len(each)} miss is {percent(odds.miss_chance)}."
                if not least
                else said.decline()
            )
        if least and least > 1:
            return f"With {arms}, the chance of at least {least} hits is {percent(_hits_at_least(chances, least))}."
        every = f"{percent(prod(chances))} that all {len(each)} hit"
        if said.asks(r"(?<!at )all|both|every\w*") and not least:
            return f"With {arms}, the chance is {every}."
        return f"With {arms}, the chance of at least one hit is {percent(1 - odds.miss_chance)}, and it is {every}."

    return Position("claydonia.attack", turn, say, _rules(turn), chips=_chips(turn))


def _chips(turn: dict[str, Any]) -> dict[str, str]:
    """Offer each attack's size or dice, and Poison. The target's hit points are only a stand-in here."""
    sizes = {f"attacks.{place}.{next(iter(limb))}": f"Attack {place + 1}" for place, limb in enumerate(turn["attacks"])}
    return sizes | {"poison": "Poison"}


def _plain(mean: float) -> str:
    """Write a number to one decimal place, unless that is a nought."""
    return f"{mean:.1f}".removesuffix(".0")


def _healing(odds: TurnOdds, dice: int, turn: dict[str, Any]) -> str:
    assert odds.healing is not None
    sides = healing_sides()
    healed = max(odds.healing.exactly) // sides
    hit = "the hit" if len(turn["attacks"]) == 1 else "every attack hitting"
    return (
        f"You heal {healed}d{sides} for {hit} ({dice}d6 of damage), up to your maximum: {healed * (sides + 1) / 2:g} "
        "HP "
        f"on average, or {odds.healing.mean:.1f} with misses counted."
    )


def _damage_dice(said: Said, odds: TurnOdds, dice: int, alone: bool) -> str:
    if said.asks(r"max\w*|most|highest"):
        return f"the most damage is {dice * SIDES}, on {dice}d6"
    if said.asks(r"min\w*|least|lowest"):
        return f"the least damage is {dice}, on {dice}d6"
    if alone and said.asks(r"needs?|to hit|number"):
        return f"you need {odds.attacks[0].to_hit} or more to hit, for {dice}d6 damage"
    if alone:
        return f"the damage is {dice}d6, and it hits on {odds.attacks[0].to_hit} or more"
    if not odds.attacks:
        return f"the damage is {dice}d6"
    kinds = Counter(f"{attack.dice}d6 on {attack.to_hit}+" for attack in odds.attacks)
    each = listed(kind if count == 1 else f"{count} at {kind}" for kind, count in kinds.items())
    return f"the damage is {dice}d6 in all if everything hits: {each}"


RATED = rf"{SIZE}|\d+d6|marbles?"
_OF_A_BLOW = "plus both legs leg output blunt including throw"
_UNREAD = rf"{other_powers('poison', 'vampiric')}|counter\w*|off the table"
SENTENCES = (
    Sentence(
        _kill,
        about=rf"{RATED}|\d+ (?:hp|left)",
        asks=(
            rf"(?:{ODDS}|can \w+|could \w+)\b.*\b(?:kill|dies?|dead|surviv\w+|lethal|\d+\+? damage|"
            rf"(?:deal|do|doing|dealing) \d+\+)|(?:kill|lethal) (?:{ODDS})|"
            rf"^(?!.*\b(?:hit|hits|hitting|miss\w*|land\w*|connect\w*|whiff\w*|crit|win\w*)\b).*\b(?:{ODDS})"
        ),
        unless=_UNREAD,
        ignoring=(r"# legs?",),
        knows=f"{_OF_A_BLOW} outright",
    ),
    Sentence(
        _attack,
        about=rf"{RATED}|{LIMB}",
        asks=rf"(?:{ODDS})\b.*\b(?:hit|hits|hitting|land|lands|landing|connect\w*|miss|misses|missing|whiff\w*|"
        rf"no damage)|(?:hit|miss) (?:{ODDS})"
        rf"|(?:{ODDS}) (?:with|for|on|of)(?: a| my)? (?:{RATED})|(?:{ODDS})\??$|(?:{AVERAGE})\b.*\b"
        rf"(?:damage|heal\w*|do|deal|does)|(?:{AVERAGE})\??$",
        unless=f"{_UNREAD}|kill",
        ignoring=(ANY_HP, r"# legs?"),
        knows=_OF_A_BLOW,
        anyone=True,
    ),
    Sentence(
        _attack,
        about=rf"(?:{SIZE}) (?:\w+ )?{LIMB}|(?:a|my|\d) (?:{SIZE})|wholebody|\d+d6",
        asks=r"(?:what|whats) ~ (?:need|needs|to hit|damage|number|roll)|how (?:much|many) (?:damage|dice|d6)|"
        r"(?:max\w*|most|min\w*|least|total) (?:possible )?(?:damage|dice)|(?:damage|dice|enough)\?|^(?:damage|dice)$"
        r"|(?:does|did|is|do|will|would) ~ (?:\d+ )?(?:a )?(?:hit|miss|enough|connect|land|get (?:him|her|them))|"
        r"hit or miss|(?:hit|miss)\?|how (?:much|many) ~~ (?:heal|regain|get back)"
        rf"|(?:what|how much) (?:does|do) (?:a|my|the) (?:{RATED}) ~ (?:do|deal)",
        unless=f"{_UNREAD}|kill|fifth|cost|costs|starting|counts? as|allowed|legal|limit",
        ignoring=(ANY_HP, r"# legs?", r"max\w* #"),
        knows=_OF_A_BLOW,
        anyone=True,
    ),
)
