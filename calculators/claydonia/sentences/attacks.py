"""Ordinary attacks: what they need, their odds and their damage, and a whole duel."""

from fractions import Fraction
from math import prod
from typing import Any

from calculators import facts
from calculators.claydonia.attack import TurnOdds
from calculators.claydonia.duel import DuelOdds
from calculators.claydonia.health import usual_hit_points
from calculators.claydonia.limbs import MOST_DICE, Size, healing_sides
from calculators.claydonia.powers.rolls import d6s
from calculators.claydonia.sentences.monsters import (
    ANY_HP,
    LIMB,
    OWN_HP,
    POISON,
    SIZE,
    TARGET_HP,
    VAMPIRIC,
    envenomed,
    limbs,
    missiles,
    other_powers,
    victim_hp,
)
from calculators.dice import SIDES, hit_chance
from calculators.reading.patterns import compiled
from calculators.reading.readers import ME, ODDS, THEM, Count, total_rolled
from calculators.reading.said import MissingError, Said
from calculators.reading.sentence import Position, Sentence, fact
from calculators.wording import counted, listed, percent

AVERAGE = r"average|avg|expected|expect|mean|typical(?:ly)?|usually"
_DAMAGE = Count("at least {} damage", r"#\+? (?:or more )?(?:points of )?damage", r"(?:deal|do|doing|dealing) #\+?")
_RULES = ("claydonia.attack-sizes", "claydonia.settled.hit-numbers")
_WAYS = SIDES**2
_SLOWEST_DUEL = 70


def in_36(chance: float | Fraction) -> str:
    return f"{percent(chance)} ({round(chance * _WAYS)} in {_WAYS})"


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
    turn["attacks"] = envenomed(said, attacks) if "poison" in turn else attacks
    if thrown:
        turn["missiles"] = [{"dice": dice} for dice in thrown]
        said.assume("each missile is on target")
    return turn


def _rules(turn: dict[str, Any]) -> tuple[str, ...]:
    powers = {"vampiric": "vampiric-regeneration", "poison": "poison", "missiles": "missile-damage"}
    return (*(f"claydonia.{rule}" for field, rule in powers.items() if field in turn), *_RULES)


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
        if said.asks(r"surviv\w+|lives?") and not landed:
            return f"The chance of surviving is {percent(1 - chance)}, and of {goal} {percent(chance)}."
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
            return f"The chance of {goal} is {percent(chance)}: {parts}."
        limit = (
            f"average damage {odds.mean_damage:.1f}"
            if chance
            else f"it cannot, as the most damage is {max(odds.damage.exactly)}"
        )
        return f"The chance of {goal} is {percent(chance)}, with misses counted ({limit})."

    return Position("claydonia.attack", turn, say, _rules(turn))


def _hits_at_least(chances: list[float], hits: int) -> float:
    ways = [1.0]
    for chance in chances:
        ways = [miss * (1 - chance) + hit * chance for miss, hit in zip([*ways, 0], [0, *ways], strict=True)]
    return sum(ways[hits:])


def _attack(said: Said) -> Position:
    """Everything that does not depend on the target."""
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
        each = odds.attacks
        dice = sum(attack.dice for attack in each) + sum(missile["dice"] for missile in turn.get("missiles", ()))
        chances, alone = [attack.hit_chance for attack in each], len(each) == 1 and "missiles" not in turn
        if roll is not None:
            if roll < each[0].to_hit:
                return f"That misses: the attack needs {each[0].to_hit} or more, and {roll} is not enough."
            return f"That hits: the attack needs {each[0].to_hit} or more, so roll {dice}d6 for damage."
        if odds.healing and said.asks(r"heal\w*|regain|back|gain|recover"):
            return _healing(odds, dice, turn)
        if said.asks(AVERAGE):
            return (
                f"Average damage is {_plain(odds.mean_damage)} with misses counted, or {dice * 3.5:g} if "
                f"{'it hits' if alone else 'everything hits'} ({dice}d6)."
            )
        if not said.asks(ODDS):
            return _damage_dice(said, odds, dice, alone)
        if "missiles" in turn:
            said.decline()
        if alone:
            if said.asks(r"miss\w*|whiff\w*|fail\w*|not|dont|doesnt|no"):
                return f"The chance to miss is {in_36(1 - chances[0])}: the attack needs {each[0].to_hit} or more."
            return f"The chance to hit is {in_36(chances[0])}: the attack needs {each[0].to_hit} or more on two dice."
        if said.asks(r"miss\w*|whiff\w*|none|nothing|no|not|neither|dont|doesnt|fail\w*"):
            return (
                f"The chance that all {len(each)} attacks miss is {percent(odds.miss_chance)}."
                if not least
                else said.decline()
            )
        if least and least > 1:
            return (
                f"The chance of at least {least} hits from {len(each)} attacks is "
                f"{percent(_hits_at_least(chances, least))}."
            )
        every = f"{percent(prod(chances))} that all {len(each)} hit"
        if said.asks(r"(?<!at )all|both|every\w*") and not least:
            return f"The chance is {every}."
        return f"The chance of at least one hit is {percent(1 - odds.miss_chance)}, and it is {every}."

    return Position("claydonia.attack", turn, say, _rules(turn))


def _plain(mean: float) -> str:
    """One decimal place, with the second as well where that is not a nought."""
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
        return f"The most damage is {dice * SIDES}, on {dice}d6."
    if alone:
        return (
            f"That attack deals {dice}d6 damage, and needs {odds.attacks[0].to_hit} or more to hit "
            f"({percent(odds.attacks[0].hit_chance)})."
        )
    if not odds.attacks:
        return f"That deals {dice}d6 damage."
    each = f": {listed(f'{attack.dice}d6 on {attack.to_hit}+' for attack in odds.attacks)}"
    return f"That is {dice}d6 damage in all if everything hits{each}."


def _damage_roll(said: Said) -> Position:
    """Damage dice alone, with no roll to hit."""
    dice, least = said.number(r"(\d+)d6"), said.number(r"#\+")
    if dice is None or least is None or not 2 < dice <= MOST_DICE or said.has(rf"{LIMB}|to hit"):
        said.decline()
    said.note(f"{dice}d6; a total of {least} or more")
    return fact(
        f"The chance of {least} or more on {dice}d6 is {percent(d6s(dice).probability('>=', least))}.", _RULES[0]
    )


def _two_dice(said: Said) -> Position:
    said.take_all(r"(?:on|with|from) (?:the )?2d6")
    if said.has(r"crit|double 6|double sixes|boxcars"):
        said.take_all(r"double 6|at least 1")
        tries = said.number(rf"# (?:{LIMB}|rolls|tries)") or len(limbs(said)) or 1
        said.note(counted(tries, "roll") + " to hit")
        chance = 1 - (1 - Fraction(1, _WAYS)) ** min(tries, 999)
        odds = (
            f"{percent(chance)} (1 in {_WAYS})"
            if tries == 1
            else f"{percent(chance)} over {tries} rolls, at 1 in {_WAYS} each"
        )
        return fact(f"The chance of a critical hit is {odds}: it needs a double 6.", "claydonia.critical-hits")
    if exact := said.number(r"exactly (?:a )?#", r"# exactly"):
        said.note(f"a roll of exactly {exact}")
        chance = hit_chance(exact) - hit_chance(exact + 1) if exact <= 2 * SIDES else Fraction(0)
        return fact(f"The chance of exactly {exact} on two dice is {in_36(chance)}.", "claydonia.standard-to-hit")
    need = said.number(
        r"#\+", r"# to hit", r"(?:needs?|needing|hit\w* on|to hit(?: of| is)?|mak\w+|roll\w*|get\w*|hit\w*|of) (?:a )?#"
    )
    if need is None and said.has(r"(?:standard|normal|basic) (?:to hit|roll)"):
        need = facts.number("claydonia.standard-to-hit", "to_hit")
    if need is None or not 2 <= need <= 2 * SIDES or said.has(r"exactly|under|below|less|lower|twice|row"):
        said.decline()
    said.note(f"a roll that needs {need} or more")
    answer = (
        f"Two dice make {need} or more {percent(hit_chance(need))} of the time ({hit_chance(need) * _WAYS} in "
        f"{_WAYS}), and miss {percent(1 - hit_chance(need))}."
    )
    return fact(answer, "claydonia.standard-to-hit", _RULES[1])


def _fighter(said: Said, start: int, end: int) -> dict[str, Any]:
    points = compiled(r"# hp|(?:on|at|hp) #(?!\+| to hit)(?=,| with| and|\.)").search(said.rest, start, end)
    if points:
        said.blank(*points.span())
    else:
        said.assume(f"{usual_hit_points()} HP where none is given")
    fighter: dict[str, Any] = {"hp": int(points[1] or points[2]) if points else usual_hit_points()}
    before = len(said.read)
    attacks, said.read = limbs(said, (start, end)), said.read
    powers = [
        power
        for power in ("poison", "regenerate", "vampiric")
        if any(start <= at.start() < end for at in said.affirmed(power))
    ]
    fighter |= dict.fromkeys(powers, True) | {"attacks": envenomed(said, attacks) if "poison" in powers else attacks}
    described = listed([*(said.read[before:] or ["the same attacks"]), *(power.title() for power in powers)])
    said.read[before:] = [f"{fighter['hp']} HP with {described}"]
    return fighter


def _duel(said: Said) -> Position:
    said.take_all(r"2(?= (?:identical|equal|matching|monsters))")
    mirror = said.has(r"same|identical|mirror|each|both (?:have|with|got)")
    shared = said.number(r"both(?: \w+){0,2} #(?: hp|(?=[,.]))", r"# hp each")
    own, other = (
        (said.get(OWN_HP), said.get(TARGET_HP))
        if said.has(r"(?:each|both) (?:have|with|got)|each(?=[,.])") and said.has(ME) and not shared
        else (None, None)
    )
    said.read.clear()
    first_limb = compiled(rf"{SIZE}|\d+d6").search(said.rest) or said.decline()
    opens_mine = not compiled(rf"{THEM}|{said.any_name}").search(said.rest[: first_limb.start()])
    turn = rf"vs|against|{f'{THEM}|{said.any_name}|the other' if opens_mine else ME}|or|beats?|than"
    found = compiled(turn).search(said.rest, first_limb.end())
    cut = found.start() if found else len(said.rest) if mirror else said.decline()
    sides = [_fighter(said, 0, cut), _fighter(said, cut, len(said.rest))]
    if not sides[1]["attacks"] and mirror:
        sides[1]["attacks"] = sides[0]["attacks"]
        shared = shared or (sides[0]["hp"] if said.has("identical|mirror") and not found else None)
    heals = any("regenerate" in side or "vampiric" in side for side in sides)
    if shared:
        sides = [side | {"hp": shared} for side in sides]
        said.read = [f"{shared} HP with{read.partition(' HP with')[2]}" for read in said.read]
        said.assumed = [assumed for assumed in said.assumed if "HP where" not in assumed]
    if own and other:
        opens_mine, sides = True, [sides[0] | {"hp": own}, sides[1] | {"hp": other}]
        said.read = [
            f"{hp} HP with{read.partition(' HP with')[2]}" for hp, read in zip((own, other), said.read, strict=True)
        ]
        said.assumed = [assumed for assumed in said.assumed if "HP where" not in assumed]
    elif own or other:
        said.decline()
    if not all(side["attacks"] for side in sides) or (heals and max(side["hp"] for side in sides) > _SLOWEST_DUEL):
        said.decline()
    names = (
        ["you", "the other monster"][:: 1 if opens_mine else -1]
        if said.has(ME)
        else ["the first monster", "the second"]
    )
    order = r"(?: \w+)? (?:go|goes|going|act|acts|swing|swings|attack|attacks|move|moves|strikes?|hits?) (1st|2nd)"
    stated = compiled(rf"(?:({ME})|{THEM}|{said.any_name}){order}").search(said.text)
    swapped = bool(stated and (bool(stated[1]) == opens_mine) != (stated[2] == "1st"))
    (said.note if stated else said.assume)(f"{names[swapped]} {'go' if names[swapped] == 'you' else 'goes'} first")
    said.assume("both stay in reach and never save an attack")

    def say(odds: DuelOdds) -> str:
        if odds.first_wins is None or odds.second_wins is None:
            return odds.headline
        chances = [odds.first_wins, odds.second_wins][:: -1 if swapped else 1]
        (first, wins), (second, loses) = sorted(zip(names, chances, strict=True), key=lambda side: side[0] != "you")
        verb = "win" if first == "you" else "wins"
        return (
            f"{first.capitalize()} {verb} {percent(wins)} of such duels and {second} {percent(loses)}, in about "
            f"{odds.expected_rounds:.1f} rounds."
        )

    return Position(
        "claydonia.duel",
        {"first": sides[swapped], "second": sides[not swapped]},
        say,
        ("claydonia.attack-sizes", "claydonia.game-end"),
    )


_RATED = rf"{SIZE}|\d+d6|marbles?"
_UNREAD = rf"{other_powers('poison', 'vampiric')}|counter\w*|off the table"
SENTENCES = (
    Sentence(
        _duel,
        about=_RATED,
        asks=(
            rf"whos? ~ (?:wins?|favou?red|stronger|more likely)|(?:{ODDS})\b.*\b(?:win|wins|winning|beat|beats|"
            r"beating)|duel|favou?rite|who (?:comes out|survives)"
        ),
        unless=other_powers("poison", "vampiric", "regenerate") + "|missiles?|marbles?",
        ignoring=(r"# legs?",),
    ),
    Sentence(
        _kill,
        about=rf"{_RATED}|\d+ (?:hp|left)",
        asks=(
            rf"(?:{ODDS}|can \w+|could \w+)\b.*\b(?:kill|dies?|dead|surviv\w+|lethal|\d+\+? damage|"
            rf"(?:deal|do|doing|dealing) \d+\+)|(?:kill|lethal) (?:{ODDS})|"
            rf"^(?!.*\b(?:hit|hits|hitting|miss\w*|land\w*|connect\w*|whiff\w*|crit|win\w*)\b).*\b(?:{ODDS})"
        ),
        unless=_UNREAD,
        ignoring=(r"# legs?",),
    ),
    Sentence(
        _attack,
        about=rf"{_RATED}|{LIMB}",
        asks=rf"(?:{ODDS})\b.*\b(?:hit|hits|hitting|land|lands|landing|connect\w*|miss|misses|missing|whiff\w*|"
        rf"no damage)|(?:hit|miss) (?:{ODDS})"
        rf"|(?:{ODDS}) (?:with|for|on|of)(?: a| my)? (?:{_RATED})|(?:{ODDS})\??$|(?:{AVERAGE})\b.*\b"
        rf"(?:damage|heal\w*|do|deal|does)|(?:{AVERAGE})\??$",
        unless=f"{_UNREAD}|kill",
        ignoring=(ANY_HP, r"# legs?"),
    ),
    Sentence(
        _attack,
        about=rf"(?:{SIZE}) (?:\w+ )?{LIMB}|(?:a|my|\d) (?:{SIZE})|wholebody|\d+d6",
        asks=r"(?:what|whats) ~ (?:need|needs|to hit|damage|number|roll)|how (?:much|many) (?:damage|dice|d6)|"
        r"(?:max\w*|most|total) (?:possible )?(?:damage|dice)"
        r"|(?:does|did|is|do|will|would) ~ (?:\d+ )?(?:a )?(?:hit|miss|enough|connect|land|get (?:him|her|them))|"
        r"hit or miss|(?:hit|miss)\?|how (?:much|many) ~~ (?:heal|regain|get back)"
        rf"|(?:what|how much) (?:does|do) (?:a|my|the) (?:{_RATED}) ~ (?:do|deal)",
        unless=f"{_UNREAD}|kill|fifth|cost|costs|starting|counts? as|allowed|legal|limit",
        ignoring=(ANY_HP, r"# legs?", r"max\w* #"),
    ),
    Sentence(_damage_roll, about=r"\d+d6", asks=ODDS, unless=other_powers()),
    Sentence(
        _two_dice,
        about=r"\d+|crit|double|boxcars|standard|normal|basic",
        asks=ODDS,
        unless=other_powers("crit") + "|damage|kill|table|initiative",
    ),
)
