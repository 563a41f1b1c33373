"""What gets a figure to midnight: the card numbers and extra cards that land it exactly."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated

from calculators.core.fields import about
from calculators.core.inputs import between, sized
from calculators.core.wording import counted, listed
from calculators.core.working import Outcome, Working
from calculators.rally.card import LARGEST_BOOSTER, MODIFIER_ORDER, MOST_TIME_JUMPS, card_total, travel
from calculators.rally.dial import MIDNIGHT, Dial, clock, reversing_counts
from calculators.rally.modes import Colour
from calculators.rally.rewards import FIVE_BOOSTERS, FiveBoosters
from rules_kb.models import Frozen

BOOSTERS_LISTED = 7
"""The rulebook gives no Booster values, so this is only how far the list goes unless told."""


class Approach(Dial):
    """`time_jumps` and `largest_booster` are the most that one way may use."""

    colour: Annotated[Colour, about("Figure", "The colour that is to reach midnight.")]
    time_jumps: Annotated[
        int, between(0, MOST_TIME_JUMPS), about("Most Time Jumps to list", "The most that one way may use.")
    ] = 1
    largest_booster: Annotated[
        int, between(0, LARGEST_BOOSTER), about("Largest Booster to list", "The rulebook gives no values for them.")
    ] = BOOSTERS_LISTED
    boosters: Annotated[
        tuple[Annotated[int, between(1, LARGEST_BOOSTER)], ...],
        sized(0, LARGEST_BOOSTER),
        about("Booster values in the box", "Only these are listed. Leave it out to list every value."),
    ] = ()


class Way(Frozen):
    """`number` is printed beside the figure's colour, and `time_jump` is what Time Jumps add to it or take away."""

    number: int
    time_jump: int
    booster: int
    deja_vu: bool

    @property
    def extras(self) -> list[str]:
        """Return the kinds of card played with the Hour card."""
        used = {"Booster": self.booster, "Time Jump": self.time_jump, "Déjà Vu": self.deja_vu}
        return [name for name, amount in used.items() if amount]

    @property
    def effort(self) -> tuple[int, int, bool, int]:
        """Return a sort key: the fewest cards first, then the smallest Booster, as a large one may not exist."""
        return abs(self.time_jump) + bool(self.booster) + self.deja_vu, self.booster, self.deja_vu, self.number

    @property
    def wording(self) -> str:
        extras = [f"a +{self.booster} Booster"] if self.booster else []
        if self.time_jump:
            extras.append("Time Jump" if abs(self.time_jump) == 1 else f"{abs(self.time_jump)} Time Jumps")
        if self.deja_vu:
            extras.append("Déjà Vu")
        return f"a {self.number} with {listed(extras)}" if extras else f"a {self.number}"


class Ways(Outcome):
    hours_to_go: int
    ways: tuple[Way, ...]


def ways_to_midnight(approach: Approach) -> Ways:
    working = Working(approach)
    name, hour = approach.colour.label, approach.figures[approach.colour]
    to_go = MIDNIGHT - hour
    if not to_go:
        working.step(f"{name} stands on 24:00.", "rally.objective")
        return working.outcome(Ways, f"{name} is on midnight already.", hours_to_go=0, ways=())
    working.step(
        f"From {clock(hour)}, {name} needs exactly {counted(to_go, 'hour')}. Any more takes it into the next day.",
        "rally.objective",
        "rally.missing-midnight",
    )
    working.step(
        f"The rulebook does not list the Hour cards, so every number from 1 to {card_total() - 1} is tried.",
        "rally.hour-card",
        "rally.dispute.unlisted-cards",
        ours=True,
    )
    ways = list(_landing(approach, to_go, working))
    if backwards := list(_landing(approach, -hour, working)):
        if reversing_counts(working):
            ways += backwards
        else:
            working.step(
                "Backing onto midnight does not count, so Déjà Vu is no help.", "rally.dispute.backward-midnight"
            )
    ways.sort(key=lambda way: way.effort)
    _explain(approach, ways, working)
    return working.outcome(Ways, _headline(name, to_go, ways), hours_to_go=to_go, ways=ways)


def _landing(approach: Approach, hours: int, working: Working) -> Iterator[Way]:
    """Return every way to move exactly this far. Déjà Vu is tried only for going backwards."""
    total, deja_vu = card_total(), hours < 0
    jumps = range(-approach.time_jumps, approach.time_jumps + 1)
    boosts = [each for each in range(approach.largest_booster + 1) if each in (0, *(approach.boosters or [each]))]
    for number, jump, boost in product(range(1, total), jumps, boosts):
        jumped = number + jump
        in_reach = 0 <= jumped <= total and abs(hours) in (jumped + boost, jumped - boost)
        if in_reach and travel(jumped, boost, deja_vu, working) == hours and (not boost or _boosts(approach, working)):
            yield Way(number=number, time_jump=jump, booster=boost, deja_vu=deja_vu)


def _boosts(approach: Approach, working: Working) -> bool:
    return bool(approach.wanderers) or working.reading(FIVE_BOOSTERS, FiveBoosters) is not FiveBoosters.NO_BOOSTERS


def _explain(approach: Approach, ways: list[Way], working: Working) -> None:
    if not approach.wanderers and not any(way.booster for way in ways):
        working.step("Five players have Boosters only under a house rule.", "rally.five-player-boosters")
    if any(way.time_jump for way in ways):
        working.step("A Time Jump makes the number 1 higher or 1 lower.", "rally.time-jump")
    if any(way.booster for way in ways):
        working.assume("rally.dispute.booster-once")
        which = f"Each one up to +{approach.largest_booster} is listed, and your box may not have them all"
        if approach.boosters:
            which = f"Yours are {listed(f'+{value}' for value in sorted(set(approach.boosters)))}"
        working.step(
            f"Booster values are printed only on the cards. {which}.",
            "rally.booster",
            "rally.dispute.booster-values",
            ours=True,
        )
    if any(way.deja_vu for way in ways):
        working.step(
            f"With Déjà Vu, midnight is {counted(approach.figures[approach.colour], 'hour')} back.",
            "rally.deja-vu",
            "rally.dispute.backward-midnight",
            *([MODIFIER_ORDER] if any(way.deja_vu and way.booster for way in ways) else []),
        )
    if approach.colour in approach.wanderers:
        working.step("Going past midnight earns a Wanderer's mover the same Booster.", "rally.gaining-boosters")


def _headline(name: str, to_go: int, ways: list[Way]) -> str:
    away = f"{name} has {counted(to_go, 'hour')} to go"
    if not ways:
        return f"{away}, and none of the plays tried lands it in one turn."
    others = f", or see {counted(len(ways) - 1, 'other way')}" if len(ways) > 1 else ""
    return f"{away}. Play {ways[0].wording}{others}."
