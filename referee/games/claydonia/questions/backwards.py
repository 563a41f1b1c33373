"""Questions put backwards: the legs for a move, the missiles for some hit points, the run-up for some dice."""

from calculators.claydonia.health import missile_cost, usual_hit_points
from calculators.core import facts
from calculators.core.wording import counted, listed
from referee.asking.positions.position import Position, fact
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.claydonia.questions.building import pace
from referee.games.claydonia.questions.monsters import other_powers

_MANY_LEGS = 5  # More legs than this move a monster no further.


def _spans(said: Said) -> int:
    spans = said.number(r"# span", r"(?:moves?|movement|speed|flight)(?: is| of)? #") or said.decline()
    said.note(f"a move of {counted(spans, 'hand-span')}")
    return spans


def _legs(said: Said) -> Position:
    spans = _spans(said)
    legs = [count for count in range(_MANY_LEGS + 1) if pace(count) == spans]
    if not legs:
        return fact(
            f"No number of legs moves {spans} hand-spans: the most is {pace(_MANY_LEGS)}.", "claydonia.movement"
        )
    enough = f"{_MANY_LEGS} or more" if _MANY_LEGS in legs else listed(legs, "or")
    return fact(f"A move of {counted(spans, 'hand-span')} takes {enough} legs.", "claydonia.movement")


def _wings(said: Said) -> Position:
    each, most = (facts.number("claydonia.flight", name) for name in ("spans_per_limb", "most_spans"))
    spans = most if said.has(r"max\w*|top speed|full speed") and not said.mentions(r"\d") else _spans(said)
    said.note("Flight")
    if spans > most:
        return fact(f"No number of wings flies {spans} hand-spans: the most is {most}.", "claydonia.flight")
    wings = counted(-(-spans // each), "wing")
    return fact(f"Flying {spans} hand-spans takes {wings} or other flying limbs, at {each} each.", "claydonia.flight")


def _missiles(said: Said) -> Position:
    said.take_all(rf"(?:from|of|usual|normal|the) {usual_hit_points()}(?: hp)?")
    paid = said.number(r"(?:cost\w*|lost|lose|paid|pay|spend|spent|give up|gave up|sacrifice)(?: me)? #(?: hp)?")
    left = (
        said.number(r"#\+?(?= hp)", r"(?:on|with|at|to|hp is|hp of)(?: exactly)? #\+?")
        if paid is None
        else usual_hit_points() - paid
    )
    if left is None or not 0 < left < usual_hit_points():
        said.decline()
    cost = usual_hit_points() - left
    said.note(f"starting on {left} HP")
    dice, marble = cost // missile_cost(1), facts.number("claydonia.missile-damage", "marble_dice")
    marbles = f", or {counted(dice // marble, 'marble')}" if dice >= marble else ""
    answer = (
        f"Starting on {left} hit points pays for {dice}d6 of missiles{marbles}: {cost} HP at {missile_cost(1)} a die."
    )
    return fact(answer, "claydonia.missile-cost")


def _dice(said: Said) -> int:
    dice = said.number(r"(\d+)d6") or said.decline()
    said.note(f"{dice}d6 of damage")
    return dice


def _run_up(said: Said) -> Position:
    dice, power = _dice(said), "charge" if said.has("charge") else "bowl"
    rule = f"claydonia.{power}"
    base = facts.number(rule, "base_dice") if power == "charge" else 0
    if dice <= base:
        said.decline()
    spans = counted((dice - base) // facts.number(rule, "dice_per_span"), "hand-span")
    return fact(
        f"A {power.title()} deals {dice}d6 over {spans}: {f'{base}d6, plus ' if base else ''}1d6 for each.", rule
    )


def _bulk(said: Said) -> Position:
    dice, is_a_meal = _dice(said), said.has("scavenger")
    rule = "claydonia.scavenger" if is_a_meal else "claydonia.use-self-as-missile"
    base, each = 0 if is_a_meal else facts.number(rule, "base_dice"), facts.number(rule, "hit_points_per_die")
    if dice <= base:
        said.decline()
    whose = "a dead monster with a maximum of" if is_a_meal else "a thrown monster with"
    answer = f"{dice}d6 takes {whose} {(dice - base) * each} hit points or more, at 1d6 for each {each}"
    return fact(f"{answer}{f' on top of {base}d6' if base else ''}.", rule)


_WANTING = "least minimum fewest smallest reach deal afford stick"
SENTENCES = (
    Sentence(
        _legs,
        r"\d+",
        r"how many legs|(?:fewest|least|minimum)(?: \w+){0,2} legs",
        other_powers(),
        knows=_WANTING,
        anyone=True,
    ),
    Sentence(
        _wings, r"wings|flight", r"how many (?:wings|flight limbs)", other_powers("flight"), knows=_WANTING, anyone=True
    ),
    Sentence(
        _missiles,
        r"\d+",
        r"how (?:many|much) (?:\w+ ){0,4}(?:missiles?|marbles?)",
        other_powers() + r"|thr[eo]w\w*",
        knows=f"{_WANTING} worth",
        anyone=True,
    ),
    Sentence(
        _run_up,
        r"charge|bowl",
        r"how (?:far|many span)",
        other_powers("charge", "bowl"),
        knows=f"{_WANTING} run appearance",
        anyone=True,
    ),
    Sentence(
        _bulk,
        r"throwself|scavenger",
        r"(?:how (?:many|much)|what(?: \w+){0,3}) hp",
        other_powers("throwself", "scavenger"),
        knows=f"{_WANTING} max corpse",
        anyone=True,
    ),
)
