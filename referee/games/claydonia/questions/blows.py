"""The attacking powers: their dice, and their odds to land and to kill."""

from functools import partial
from typing import Any

from calculators.claydonia.limbs import healing_sides
from calculators.claydonia.powers.charge import Impact
from calculators.claydonia.powers.drop import Fall
from calculators.claydonia.powers.harm import Blow, Harm
from calculators.claydonia.powers.stomp import Crush
from calculators.core import facts
from calculators.core.wording import counted, listed, percent
from referee.asking.positions.position import MissingError, Position, fact
from referee.asking.positions.readers import ODDS, OUTCOME, Count, Flag, total_rolled
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.armament import described, envenomed, limbs
from referee.games.claydonia.questions.attacks import AVERAGE, in_36
from referee.games.claydonia.questions.building import pace
from referee.games.claydonia.questions.monsters import (
    ANY_HP,
    LEGS,
    OFF_TABLE,
    POISON,
    VAMPIRIC,
    other_powers,
    spans,
    victim_hp,
)

HURT = (
    rf"{OUTCOME}|{ODDS}|{AVERAGE}|damage|dice|d6|how (?:much|hard|bad)|what (?:do|does|did) \w+ (?:roll|take|deal|do)|"
    r"whats? (?:that|it)"
)
APPEARANCE = Count(
    "{} damage for appearance",
    r"#(?: more| extra| damage)* (?:for|from|of|on) (?:appearance|looks)",
    r"appearance(?: \w+){0,3} #",
    r"# appearance",
)
_MOVEMENT = Count(
    "a usual move of {} hand-span(s)",
    r"(?:normally|usually|normal|usual|base|my)(?: \w+)? (?:move|moves|movement|speed)(?: is| of)? #(?: span)?",
    r"(?:movement|speed)(?: is| of)? #(?: span)?",
    r"(?:can move|i move) #(?: span)?(?= normally|,| and)",
    r"#(?: span)?(?: of)? (?:movement|move|speed)",
)
_FLIES = Flag("the target flies", r"flight|wings|winged")


def with_target(said: Said, given: dict[str, Any]) -> dict[str, Any]:
    """Read the target's hit points, which only a question about a kill needs."""
    target = victim_hp(said, needed=said.asks(r"kill|dies?|dead"))
    return given | ({"target_hp": target} if target else {})


def blow_worded(said: Said, name: str, rule: str, harm: Harm, hit: float, dice: int, plus: str = "") -> str:
    """Word what a power does. `name` has the premises that decide it, as in "Charge of 3 hand-spans"."""
    if not harm.allowed or not hit:
        return harm.headline
    dealt = f"{dice}d6{plus}" if dice else "damage by appearance"
    needs = f"{facts.number(rule, 'to_hit')} or more"
    healed = (
        f", and heals you {harm.healing_dice}d{healing_sides()}" if isinstance(harm, Blow) and harm.healing_dice else ""
    )
    if said.asks(r"kill|dies?|dead"):
        if not dice and not harm.mean_damage:
            said.decline()
        left_out = ", leaving out appearance" if "appearance" in plus else ""
        return (
            f"The chance of a kill{_on_its_target(said)} is {percent(harm.kill_chance or 0)}{left_out}: the "
            f"{name} lands {percent(hit)} of "
            f"the time, for {dealt}."
        )
    if said.asks(ODDS):
        return f"The {name} lands {in_36(hit)} of the time, on {needs}, and fails {percent(1 - hit)}."
    if said.asks(AVERAGE):
        return (
            f"The {name} averages {harm.mean_damage / hit:.3g} damage when it lands ({dealt}), or "
            f"{harm.mean_damage:.1f} with misses counted."
        )
    return f"The {name} deals {dealt}{' damage' if dice and not plus else ''}{healed}; it lands on {needs}."


def _on_its_target(said: Said) -> str:
    return next((read.removeprefix("a target") for read in said.read if read.startswith("a target on")), "")


def _over(name: str, given: dict[str, Any]) -> str:
    """Name a power with how far it went."""
    return f"{name} of {given['spans']:g} hand-span{'' if given['spans'] == 1 else 's'}"


def plus_appearance(given: dict[str, Any]) -> str:
    return f" + {given['appearance']}" if "appearance" in given else " plus appearance"


def _distance(said: Said, power: str, *patterns: str) -> float:
    if (distance := spans(said, f"a {power} of {{}}", *patterns)) is not None:
        return distance
    if said.asks(ODDS) and not said.asks("kill|dies?|dead"):
        said.note(power)
        said.assume("a distance of 1 hand-span, which does not change the odds")
        return 1
    if not said.asks(r"damage|dice|d6|how (?:much|hard)"):
        said.decline()
    raise MissingError("How many hand-spans?", {str(each): f"{each} hand-spans" for each in range(1, 9)})


def _charge(said: Said) -> Position:
    legs = said.get(LEGS)
    movement = said.get(_MOVEMENT) if legs is None else pace(legs)
    given = with_target(
        said, said.fill(poison=POISON, vampiric=VAMPIRIC, doubled=Flag("Movement Mastery", "movemastery"))
    )
    reach = movement is not None and not said.peek(r"\d+ (?:span|away)")
    if (reach and said.asks(r"how far|range|reach|max\w*|most|furthest|longest")) or (
        reach and said.has(r"(?:full|whole|max\w*) (?:distance|range|way|move\w*)|as far as")
    ):
        assert movement is not None
        times = facts.number("claydonia.movement-mastery", "movement_multiplier") if "doubled" in given else 1
        given["spans"] = movement * times + facts.number("claydonia.charge", "extra_spans")
    else:
        reach, given["spans"] = (
            False,
            _distance(said, "Charge", r"(?:charge|moved?|ran|run|went)(?: for| of)? #", r"# away"),
        )
    if (roll := total_rolled(said)) is not None and roll < facts.number("claydonia.charge", "to_hit"):
        said.decline()
    given |= {} if movement is None else {"movement": movement}

    def say(impact: Impact) -> str:
        if reach:
            return (
                f"With a usual move of {movement}, you can charge up to "
                f"{counted(impact.longest_run or 0, 'hand-span')} in a straight line, for "
                f"{impact.dice}d6 at full distance."
            )
        if impact.confusion_chance == 1:
            return (
                f"You fall short and are confused: the Charge reaches only {impact.longest_run} of the "
                f"{given['spans']} hand-spans, so for "
                "your next action you may only counterattack."
            )
        reaches = (
            f"It reaches, as you can charge {impact.longest_run} hand-spans. "
            if said.asks("reach|make it|get there") and movement
            else ""
        )
        name = "Charge" if said.assumed else _over("Charge", given) + (" with Poison" if "poison" in given else "")
        return reaches + blow_worded(said, name, "claydonia.charge", impact, impact.hit_chance, impact.dice)

    return Position("claydonia.charge", given, say, ("claydonia.charge", "claydonia.settled.charge-distance"))


def _bowl(said: Said) -> Position:
    given = with_target(said, said.fill(appearance=APPEARANCE, vampiric=VAMPIRIC, off_table=OFF_TABLE))
    if "off_table" in given and not said.has(r"\d+"):
        said.decline()
    given["spans"] = _distance(said, "Bowl", r"(?:bowl|went|rolled) (?:\w+ )?#")
    said.has(r"(?:stay|kept|keep|remain|still)\w*(?: \w+)? on the (?:table|board)")
    name = "Bowl" if said.assumed else _over("Bowl", given)
    return Position(
        "claydonia.bowl",
        given,
        lambda blow: blow_worded(
            said, name, "claydonia.bowl", blow, blow.hit_chance, blow.dice, plus_appearance(given)
        ),
        ("claydonia.off-the-table", "claydonia.bowl")["off_table" not in given :],
    )


def _drop(said: Said) -> Position:
    said.take_all(r"3 (?:legs|feet|ft)(?= up| in|$|[,.])")
    given = with_target(said, said.fill(appearance=APPEARANCE, poison=POISON, target_flies=_FLIES))
    attacks = limbs(said)
    if not attacks and said.asks(ODDS) and "target_hp" not in given:
        attacks = [{"size": "small"}]
        said.assume("a small limb")
    given["attacks"] = envenomed(said, attacks) if "poison" in given else attacks or said.decline()

    def say(fall: Fall) -> str:
        if len(fall.drops) != 1:
            return fall.headline
        dice, own = fall.drops[0].dice, facts.number("claydonia.drop", "dice")
        if said.asks(rf"{ODDS}|{AVERAGE}"):
            return blow_worded(
                said, "Drop", "claydonia.drop", fall, fall.drops[0].hit_chance, dice, plus_appearance(given)
            ).replace(", on 7 or more,", ",")
        soft = f", or {dice - own}d6 if the flyer softens the fall" if fall.soft_fall_chance else ""
        return (
            f"The Drop with {described(attacks)} deals {dice}d6{plus_appearance(given)} ({own}d6 for the fall and "
            f"{dice - own}d6 for the "
            f"limb){soft}."
        )

    return Position("claydonia.drop", given, say, ("claydonia.drop",))


_TIMES = {"once": 1, "twice": 2}


def _earlier(said: Said, verbs: str) -> int | None:
    found = said.take(
        rf"(?:{verbs})(?: \w+){{0,3}}? (once|twice|\d+)(?! hp|d6| damage)(?: times?| stomp)?",
        rf"(once|twice|\d+)(?: times?| stomp| of them)? (?:{verbs})",
    )
    return found and (_TIMES.get(found[1]) or int(found[1]))


def _stomp(said: Said) -> Position:
    said.take_all(r"12d6")
    said.note("Stomp")
    if said.has(r"both times|each time|every time|neither") and said.has(r"miss\w*|fail\w*|neither"):
        said.rewrite(r"(?:tried|attempted|declared|used|stomp)(?: \w+){0,2} (twice|once|\d+)", r"missed \1")
    missed = _earlier(said, r"miss(?:ed|es)?|failed|whiffed")
    landed = _earlier(said, r"landed|hit|hits|succeeded|successful(?:ly)?|connected|worked")
    if missed is None and said.affirms(r"miss\w*|fail\w*"):
        said.decline()
    if landed is None and missed is None:
        landed = _earlier(said, r"used|stomp|done|flattened|squashed|crushed")
    said.take_all(rf"(?:tried|attempted|stomp|used)(?: \w+){{0,2}} {(landed or 0) + (missed or 0)}(?: times)?")
    given: dict[str, Any] = {field: count for field, count in (("landed", landed), ("missed", missed)) if count}
    for field, count in given.items():
        said.note(f"{counted(count, 'Stomp')} {field}")
    counting = said.asks(r"left|again|another|more|still|remaining|2nd|3rd|4th") and not said.asks(ODDS)
    for field, whom in (("own_dice", r"me|myself"), ("bystander_dice", r"(?!me\b|the target)\w+")):
        if (dice := said.number(rf"(\d+)d6(?: \w+)? (?:to|on) (?:{whom})")) is not None:
            given[field] = dice
            said.note(f"{dice}d6 to {'you' if field == 'own_dice' else 'others'}")
    given = with_target(said, given | said.fill(vampiric=VAMPIRIC))
    if not given and (counting or not said.asks(rf"{ODDS}|{AVERAGE}")):
        said.decline()

    def say(crush: Crush) -> str:
        if counting:
            left = (
                f"{counted(crush.uses_left, 'Stomp')} left, so you can try again"
                if crush.uses_left
                else "no Stomps left, so you cannot Stomp again"
            )
            so_far = listed(f"{given[field]} {field}" for field in ("landed", "missed") if field in given)
            return (
                f"With {so_far}, you have {left}: the limit is {facts.number('claydonia.stomp', 'uses')} that "
                f"land in a game."
            )
        if not {"own_dice", "bystander_dice"} & set(given):
            said.assume("the target takes all the dice")
        return blow_worded(said, "Stomp", "claydonia.stomp", crush, crush.hit_chance, crush.dice)

    if counting and not {"landed", "missed"} & set(given):
        said.decline()
    return Position("claydonia.stomp", given, say, ("claydonia.stomp",))


def _odds_of_judged(power: str, said: Said) -> Position:
    """Work out Slam, Toss or Bite, which have odds but no dice."""
    rule, name = f"claydonia.{power}", power.title()
    said.take_all(rf"(?:needs?|on|of)(?: a)? {facts.number(rule, 'to_hit')}\+?")
    said.note(name)
    given = with_target(said, said.fill(appearance=APPEARANCE))
    return Position(rule, given, lambda blow: blow_worded(said, name, rule, blow, blow.hit_chance, 0), (rule,))


def rolled_for(said: Said, name: str, rule: str) -> Position:
    """Say whether a roll is enough for a power."""
    roll, needs = total_rolled(said, r"(?:does|is|will|would) (?:a )?#"), facts.number(rule, "to_hit")
    if roll is None or not 2 <= roll <= 12:
        said.decline()
    if roll < needs:
        return fact(f"A roll of {roll} misses, so the {name} fails: it needs {needs} or more.", rule)
    return fact(f"A roll of {roll} hits, so the {name} succeeds: it works on {needs} or more.", rule)


def _charge_again(said: Said) -> Position:
    rounds = [int(found[1]) for found in said.take_all(r"(?:round|turn) #")]
    gap = facts.number("claydonia.charge", "every_rounds")
    said.has(r"not since|didnt(?: charge)?|havent since")
    if not 1 <= len(rounds) <= 3 or rounds != sorted(set(rounds)):
        said.decline()
    said.note(f"a Charge in round {rounds[0]}")
    opening, soonest = f"After a Charge in round {rounds[0]}, you", rounds[0] + gap
    if len(rounds) == 1:
        return fact(f"{opening} can charge again in round {soonest}: every other round.", "claydonia.charge")
    if rounds[-1] < soonest:
        answer = (
            f"{opening} cannot charge in round {rounds[-1]}: it is only every other round, so wait for round {soonest}."
        )
        return fact(answer, "claydonia.charge")
    return fact(f"{opening} can charge again in round {rounds[-1]}, as a round has passed between.", "claydonia.charge")


_ENOUGH = (
    r"(?:does|did|is|do|will|would|can) ~ (?:\d+ )?(?:a )?(?:hit|miss|enough|work|land|succeed|get to|connect|"
    r"go through|"
    rf"make it|pull)|hit or miss|(?:hit|success|enough|works?|good)\?|{OUTCOME}"
)
OWN = (ANY_HP,)
_ROLLED_FOR = {
    "slam": "slam", "toss": "toss", "bite": "bite", "charge": "charge", "bowl": "bowl", "stomp": "stomp",
    "trade": "trade-bodies", "shapeshift": "shape-shift", "swoop": "flight",
}  # fmt: skip
_NAMES = {"trade": "trade", "shapeshift": "shift", "swoop": "swoop"}
_OF_A_POWER = "ran run sent across floor straight line smash throw ceiling shoe plus outright covered adds lift"
SENTENCES = (
    Sentence(
        _charge_again,
        r"charge\b.*\b(?:round|turn) \d|(?:round|turn) \d.*\bcharge",
        r"can|may|when|allowed|(?:what|which) round",
        knows="again next earliest",
        anyone=True,
    ),
    Sentence(
        _charge,
        "charge",
        rf"{HURT}|how far|range|reach|make it|get there|furthest|longest|max\w*",
        other_powers("charge", "poison", "vampiric", "movemastery") + "|last (?:round|turn)|fell short|missed|wings",
        bare=True,
        knows=_OF_A_POWER,
        anyone=True,
    ),
    Sentence(_bowl, "bowl", HURT, other_powers("bowl", "vampiric"), bare=True, knows=_OF_A_POWER, anyone=True),
    Sentence(
        _drop,
        "drop",
        HURT,
        other_powers("drop", "poison", "flight") + "|off the table",
        bare=True,
        knows=_OF_A_POWER,
        anyone=True,
    ),
    Sentence(
        _stomp,
        "stomp",
        rf"{HURT}|how many ~ (?:left|more|remaining)|can \w+ ~ (?:again|another|still|2nd|3rd|4th)|any ~ left|"
        rf"another|3rd",
        other_powers("stomp", "vampiric"),
        knows=f"{_OF_A_POWER} both",
        anyone=True,
    ),
    *(
        Sentence(partial(_odds_of_judged, power), power, ODDS, other_powers(power), OWN, knows=_OF_A_POWER, anyone=True)
        for power in ("slam", "toss", "bite")
    ),
    *(
        Sentence(
            partial(rolled_for, name=_NAMES.get(power, power.title()), rule=f"claydonia.{rule}"),
            power,
            _ENOUGH,
            other_powers(power, "flight") + r"|d6|1d6|how many",
            (*OWN, r"# span"),
            knows=_OF_A_POWER,
            anyone=True,
        )
        for power, rule in _ROLLED_FOR.items()
    ),
)
