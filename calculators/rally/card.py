"""An Hour card with what is played beside it, and how far it moves each figure."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import BeforeValidator, StrictBool, model_validator

from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import Input, between, quoted, sized
from calculators.core.wording import counted, listed
from calculators.core.working import Working
from calculators.rally.dial import Dial
from calculators.rally.modes import Colour
from calculators.rally.seating import no_repeats

LARGEST_BOOSTER = 24
MOST_TIME_JUMPS = 8
MODIFIER_ORDER = "rally.dispute.modifier-order"


class ModifierOrder(StrEnum):
    BOOST_THEN_REVERSE = "boost-then-reverse"
    BOOST_FORWARD = "boost-forward"


def _pair(value: object) -> object:
    if not (isinstance(value, list | tuple) and len(value) == 2):
        raise ValueError(f'must be a colour and its hours, such as ["red", 3], not {quoted(value)}')
    return value


Half = Annotated[tuple[Colour, Annotated[int, between(0, 7)]], BeforeValidator(_pair)]


class Booster(Input):
    colour: Annotated[Colour, about("Colour", "The colour that it is played on.")]
    value: Annotated[int, between(1, LARGEST_BOOSTER), about("Number", "The hours printed on it.")]


class Play(Dial):
    """`card` is in moving order. `time_jump` is the colour that gains, from `time_jumps` such cards."""

    card: Annotated[
        tuple[Half, ...], sized(2, 2), about("Hour card", "Its two colours, each with its hours, in moving order.")
    ]
    booster: Annotated[Booster | None, about("Booster", "A Booster played with the card.")] = None
    time_jump: Annotated[Colour | None, about("Time Jump adds 1 to", "The colour that gains from a Time Jump.")] = None
    time_jumps: Annotated[
        int, between(1, MOST_TIME_JUMPS), about("Time Jumps played", "How many, if more than one.")
    ] = 1
    deja_vu: Annotated[StrictBool, about("Déjà Vu", "Whether the card is reversed.")] = False

    @model_validator(mode="after")
    def _possible_card(self) -> Self:
        colours = [colour for colour, _ in self.card]
        no_repeats(colours, "card")
        if (total := sum(hours for _, hours in self.card)) != card_total():
            raise ValueError(f"card: its two numbers must add up to {card_total()}, not {total}")
        boosted = self.booster.colour if self.booster else None
        for field, colour in (("booster.colour", boosted), ("time_jump", self.time_jump)):
            if colour is not None and colour not in colours:
                raise ValueError(f"{field}: must be a colour on the card, {listed(colours, 'or')}, not {colour}")
        if self.time_jumps > 1 and self.time_jump is None:
            raise ValueError("time_jumps: say which colour gains from them")
        return self


def card_total() -> int:
    return facts.number("rally.hour-card", "total_hours")


def travel(number: int, boost: int, deja_vu: bool, working: Working) -> int:
    """Return the hours moved by a number that has had its Time Jumps. Negative is backwards."""
    if not deja_vu:
        return number + boost
    if boost and working.reading(MODIFIER_ORDER, ModifierOrder) is ModifierOrder.BOOST_FORWARD:
        return boost - number
    return -(number + boost)


def hours_moved(play: Play, working: Working) -> dict[Colour, int]:
    """Return how far each of the card's colours goes, in moving order."""
    printed = listed(f"{colour.label} {hours}" for colour, hours in play.card)
    working.step(f"The card shows {printed}, moved in that order.", "rally.hour-card", "rally.move-order")
    numbers = _jumped(play, working)
    boosts = {play.booster.colour: play.booster.value} if play.booster else {}
    hours = {colour: travel(number, boosts.get(colour, 0), play.deja_vu, working) for colour, number in numbers.items()}
    for colour, boost in boosts.items():
        working.assume("rally.dispute.booster-values")
        working.step(f"The Booster adds {counted(boost, 'hour')} to {colour.label}.", "rally.booster")
        if not play.wanderers:
            working.step("Five players have Boosters only under a house rule.", "rally.five-player-boosters")
    if play.deja_vu:
        totals = listed(f"{colour.label} {signed(moved)}" for colour, moved in hours.items())
        order = [MODIFIER_ORDER] if boosts else []
        working.step(f"Déjà Vu reverses the card, which leaves {totals}.", "rally.deja-vu", *order)
    return hours


def signed(hours: int) -> str:
    return f"{'back' if hours < 0 else 'forward'} {abs(hours)}" if hours else "unmoved"


def _jumped(play: Play, working: Working) -> dict[Colour, int]:
    numbers = dict(play.card)
    if play.time_jump is None:
        return numbers
    (loser,) = (colour for colour in numbers if colour is not play.time_jump)
    shift = min(play.time_jumps, numbers[loser])
    numbers[play.time_jump] += shift
    numbers[loser] -= shift
    jumped = listed(f"{colour.label} {number}" for colour, number in numbers.items())
    working.step(f"After {counted(play.time_jumps, 'Time Jump')}, the numbers are {jumped}.", "rally.time-jump")
    if shift < play.time_jumps:
        working.step("A Time Jump does nothing once the other number is 0.", MODIFIER_ORDER, ours=True)
    return numbers
