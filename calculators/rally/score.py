"""The end of a round: who took it, and the points after the morning shift."""

from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import model_validator

from calculators.core import facts
from calculators.core.fields import about
from calculators.core.wording import listed
from calculators.core.working import Outcome, Working
from calculators.rally.dial import MIDNIGHT, NOON, Dial, clock, wanderer_ends_round
from calculators.rally.modes import Colour, Mode
from calculators.rally.seating import Colours, Goal, colour_names, no_repeats, side_name

MORNING_SHIFT = "rally.dispute.morning-shift"
_WANDERER_SHIFT = "rally.dispute.wanderer-shift"
_NOON = "rally.dispute.noon"
_CLOSEST = "rally.dispute.deck-out-closest"
_DECK_OUT_POINTS = "rally.dispute.deck-out-points"


class MorningShift(StrEnum):
    ALL_SHIFT = "all-shift"
    OVERSHOT_ONLY = "overshot-only"
    NO_SHIFT = "no-shift"


class WandererShift(StrEnum):
    SHIFTS = "shifts"
    STAYS = "stays"


class Noon(StrEnum):
    STAYS = "stays"
    BECOMES_MIDNIGHT = "becomes-midnight"


class Closest(StrEnum):
    BY_MODE = "by-mode"
    FORWARD = "forward"
    EITHER_WAY = "either-way"
    SHIFTED = "shifted"


class DeckOutPoints(StrEnum):
    NORMAL_GAPS = "normal-gaps"
    LEADER_ON_MIDNIGHT = "leader-on-midnight"
    NO_POINTS = "no-points"


class Ending(StrEnum):
    MIDNIGHT = "midnight"
    WANDERER = "wanderer"
    CARDS_RAN_OUT = "cards-ran-out"


class RoundEnd(Dial):
    """`overshot` names the figures that passed midnight this round, which one reading needs to know."""

    overshot: Annotated[
        Colours | None, about("Passed midnight this round", "The colours that did, which one reading needs to know.")
    ] = None

    @model_validator(mode="after")
    def _possible_overshot(self) -> Self:
        no_repeats(self.overshot or (), "overshot")
        return self

    @property
    def passed_midnight(self) -> tuple[Colour, ...]:
        """Return the figures that have passed midnight. Unless told, they are those before the starting hour."""
        start = facts.number("rally.setup", "start_hour")
        early = tuple(colour for colour in Colour if self.figures[colour] < start)
        return early if self.overshot is None else self.overshot


class RoundScore(Outcome):
    """In a game won by rounds, `round_winners` has every colour of a winning side, and nothing is counted."""

    ending: Ending
    round_winners: tuple[Colour, ...]
    points: dict[Colour, int]
    counted_hours: dict[Colour, int]
    baseline: int | None

    def result(self) -> dict[str, Any]:
        """Return the result without the counted hours, since a reading that changes nobody's points changes nothing."""
        return {key: value for key, value in super().result().items() if key not in ("counted_hours", "baseline")}


def score(end: RoundEnd) -> RoundScore:
    working = Working(end)
    end.note_sides(working)
    goal = end.goal(working)
    ending, winners = _ending(end, goal, working)
    hours = {colour: _counted_hour(end, colour, working) for colour in Colour} if goal is Goal.POINTS else {}
    if ending is Ending.CARDS_RAN_OUT:
        winners = _closest(end, hours, working)
    points = _points(end, hours, winners if ending is Ending.CARDS_RAN_OUT else [], working) if hours else {}
    if goal is not Goal.POINTS:
        winners = [colour for side in end.sides if set(side) & set(winners) for colour in side]
    elif _is_rulebook_example(end):
        working.step(
            "This is the rulebook's example, which swaps Blue and Green: it puts Blue on 16:00 and Green on 19:00, "
            "yet gives Blue 3 points and Green none. Whichever figure counts as 16:00 is last.",
            "rally.dispute.example-swap",
        )
    return working.outcome(
        RoundScore,
        _headline(end, ending, winners, points),
        ending=ending,
        round_winners=winners,
        points=points,
        counted_hours=hours,
        baseline=min(hours.values(), default=None),
    )


def _ending(end: RoundEnd, goal: Goal, working: Working) -> tuple[Ending, list[Colour]]:
    """Return how the round ended, and who finished it. If nobody has, the cards must have run out."""
    home = [colour for colour in Colour if end.figures[colour] == MIDNIGHT]
    finishers = [colour for colour in home if colour in end.owned]
    if goal is Goal.BOTH_FIGURES:
        finishers = [colour for colour in finishers if set(end.side_of(colour)) <= set(home)]
    if finishers:
        working.step(f"With {colour_names(finishers)} on midnight, the round is over.", *end.victory_rules)
        return Ending.MIDNIGHT, finishers
    if home and end.mode is Mode.FREE_FOR_ALL and wanderer_ends_round(working):
        working.step("A Wanderer on midnight ends the round.", "rally.dispute.wanderer-midnight")
        return Ending.WANDERER, []
    missing = "No side has both figures" if goal is Goal.BOTH_FIGURES else "No player's figure is"
    working.step(
        f"{missing} on midnight, so the round is over only if the draw pile and every hand are used up.",
        "rally.cards-run-out",
        *end.victory_rules,
    )
    return Ending.CARDS_RAN_OUT, []


def _kept_by(end: RoundEnd, colour: Colour, working: Working) -> tuple[str, str] | None:
    """Return why a figure on 01:00 to 12:00 keeps its hour, and the dispute that says so. None if it gains 12."""
    if end.figures[colour] == NOON and working.reading(_NOON, Noon) is Noon.STAYS:
        return "noon is not a morning hour", _NOON
    if colour in end.wanderers and working.reading(_WANDERER_SHIFT, WandererShift) is WandererShift.STAYS:
        return "Wanderers are not shifted", _WANDERER_SHIFT
    shift = working.reading(MORNING_SHIFT, MorningShift)
    if shift is MorningShift.NO_SHIFT:
        return "no figure is shifted", MORNING_SHIFT
    if shift is MorningShift.OVERSHOT_ONLY and colour not in end.passed_midnight:
        return f"it {'is taken not to have' if end.overshot is None else 'has not'} passed midnight", MORNING_SHIFT
    return None


def _counted_hour(end: RoundEnd, colour: Colour, working: Working) -> int:
    hour = end.figures[colour]
    if hour > NOON:
        return hour
    name = f"The {colour.label} Wanderer" if colour in end.wanderers else colour.label
    if kept := _kept_by(end, colour, working):
        working.step(f"{name} still counts as {clock(hour)}, as {kept[0]}.", kept[1])
        return hour
    dispute = _WANDERER_SHIFT if colour in end.wanderers else MORNING_SHIFT
    if hour == NOON:
        dispute = _NOON
    working.step(
        f"{name} moves from {clock(hour)} to the inner circle, and counts as {clock(hour + NOON)}.",
        "rally.scoring",
        dispute,
    )
    return hour + NOON


def _closest(end: RoundEnd, counted: dict[Colour, int], working: Working) -> list[Colour]:
    measure = working.reading(_CLOSEST, Closest)
    hours, how = {colour: end.figures[colour] for colour in end.owned}, "counting forwards"
    if measure is Closest.EITHER_WAY:
        hours, how = {colour: max(hour, MIDNIGHT - hour) for colour, hour in hours.items()}, "counting either way"
    elif measure is Closest.SHIFTED:
        hours = {colour: hour + NOON if hour < NOON else hour for colour, hour in hours.items()}
        how = "after morning figures gain 12 hours"
    elif measure is Closest.BY_MODE and counted:
        hours, how = {colour: counted[colour] for colour in hours}, "by the hours counted for scoring"
    closest = [colour for colour, hour in hours.items() if hour == max(hours.values())]
    working.step(
        f"{colour_names(closest)} {'is' if len(closest) == 1 else 'are'} closest to midnight, {how}.",
        "rally.cards-run-out",
        _CLOSEST,
    )
    return closest


def _points(end: RoundEnd, hours: dict[Colour, int], closest: list[Colour], working: Working) -> dict[Colour, int]:
    """Return each owned colour's points. `closest` is empty unless the cards ran out."""
    payout = working.reading(_DECK_OUT_POINTS, DeckOutPoints) if closest else DeckOutPoints.NORMAL_GAPS
    if payout is DeckOutPoints.NO_POINTS:
        working.step("A round in which the cards run out pays no points.", _DECK_OUT_POINTS)
        return dict.fromkeys(end.owned, 0)
    baseline = min(hours.values())
    last = [colour for colour in end.owned if hours[colour] == baseline]
    if last:
        working.step(f"Points count from last place: {colour_names(last)}, on {clock(baseline)}.", "rally.scoring")
    else:
        wanderer = min(end.wanderers, key=hours.__getitem__)
        working.step(
            f"The {wanderer.label} Wanderer is last. It scores nothing, but points count from its {clock(baseline)}.",
            "rally.wanderer-baseline",
        )
    if payout is DeckOutPoints.LEADER_ON_MIDNIGHT:
        hours = hours | dict.fromkeys(closest, MIDNIGHT)
        working.step("The closest figure is scored as if it stood on 24:00.", _DECK_OUT_POINTS)
    sums = (f"{colour.label} {hours[colour]} − {baseline} = {hours[colour] - baseline}" for colour in end.owned)
    working.step(f"Each hour ahead of last place is a point: {', '.join(sums)}.", "rally.scoring")
    return {colour: hours[colour] - baseline for colour in end.owned}


def _is_rulebook_example(end: RoundEnd) -> bool:
    """Say whether this is the rulebook's example, with Blue and Green either way round, and shifted or not."""
    morning = {end.figures[colour] % NOON for colour in (Colour.BLUE, Colour.GREEN)}
    leaders = end.figures[Colour.RED], end.figures[Colour.PURPLE]
    return leaders == (MIDNIGHT, 20) and morning == {4, 7} and end.wanderers == (Colour.YELLOW,)


def _headline(end: RoundEnd, ending: Ending, winners: list[Colour], points: dict[Colour, int]) -> str:
    if not points:
        sides = end.sides_with(winners)
        taken = f"{'won' if len(sides) == 1 else 'shared'} by {listed(map(side_name, sides))}."
        return f"Round {taken}" if ending is Ending.MIDNIGHT else f"If the cards have run out, the round is {taken}"
    ranked = sorted(points, key=lambda colour: -points[colour])
    scores = ", ".join(f"{colour.label} {points[colour]}" for colour in ranked)
    if ending is Ending.CARDS_RAN_OUT:
        verb = "is" if len(winners) == 1 else "are"
        return f"If the cards have run out, {colour_names(winners)} {verb} closest. Points: {scores}."
    finisher = colour_names(winners) if winners else "A Wanderer"
    return f"{finisher} {'end' if len(winners) > 1 else 'ends'} the round. Points: {scores}."
