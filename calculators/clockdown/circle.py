"""The circle: who stands where, and who is adjacent. Players face inward, so clockwise is to their left."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Self

from pydantic import ValidationInfo, field_validator, model_validator

from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import Name, between, distinct, quoted, sized
from calculators.core.working import Scenario, Working

BROKEN_GAP = "clockdown.dispute.broken-gap"
PARADOX_OUT = "clockdown.dispute.paradox-out"

FEWEST_IN_A_CIRCLE = 3
"""How small a circle can get, when players leave in mid-game."""

Names = Annotated[tuple[Name, ...], sized(0, 17)]


class BrokenGap(StrEnum):
    CLOSE_UP = "close-up"
    LEAVE_GAP = "leave-gap"


class ParadoxOut(StrEnum):
    LEAVES_CIRCLE = "leaves-circle"
    STAYS_OBSTACLE = "stays-obstacle"


class Direction(StrEnum):
    CLOCKWISE = "clockwise"
    ANTICLOCKWISE = "anticlockwise"


def player_counts() -> range:
    least, most = (facts.number("clockdown.at-a-glance", name) for name in ("least_players", "most_players"))
    return range(least, most + 1)


class Seating(Scenario):
    """`circle` runs clockwise. `out` is a Paradox who failed a capture, and is listed where they stood."""

    dealt: Annotated[
        Annotated[int, between(player_counts()[0], player_counts()[-1])] | None,
        about("Players at the deal", "Only if somebody has since joined or left the circle."),
    ] = None
    circle: Annotated[
        tuple[Name, ...],
        sized(FEWEST_IN_A_CIRCLE, player_counts()[-1], "names"),
        about("Circle", "The players' names, clockwise."),
    ]
    broken: Annotated[Names, about("Broken players", "Their names.")] = ()
    out: Annotated[
        Name | None, about("Player who is out", "A Paradox who failed a capture, still listed in the circle.")
    ] = None

    @field_validator("circle", mode="before")
    @classmethod
    def _enough_to_deal(cls, names: object, info: ValidationInfo) -> object:
        counts = player_counts()
        if isinstance(names, list | tuple) and len(names) not in counts and not info.data.get("dealt"):
            raise ValueError(f"must have {counts[0]} to {counts[-1]} names, not {len(names)}")
        return names

    @model_validator(mode="after")
    def _possible_seating(self) -> Self:
        distinct(self.circle, "circle")
        self.require_playing("broken", self.broken)
        if self.out is not None:
            self.require_seated("out", self.out)
            if (self.dealt or len(self.circle)) % 2 == 0:
                raise ValueError("out: only the Paradox can be out, and it plays only with an odd number in the circle")
        return self

    def require_seated(self, field: str, name: str) -> None:
        if name not in self.circle:
            raise ValueError(f"{field}: {quoted(name)} must be one of the circle: {', '.join(self.circle)}")

    def require_playing(self, field: str, names: Iterable[str]) -> None:
        """Refuse a repeat, a stranger, or the player who is out."""
        names = list(names)
        for name in names:
            self.require_seated(field, name)
            if name == self.out:
                raise ValueError(f"{field}: {quoted(name)} is out of the game; name a player who is still in")
        distinct(names, field, "name each player once")


@dataclass(frozen=True)
class Circle:
    """`obstacle` is an out Paradox who still fills a place."""

    seats: tuple[str, ...]
    broken: frozenset[str] = frozenset()
    obstacle: str | None = None

    def in_order(self, names: Iterable[str]) -> tuple[str, ...]:
        wanted = set(names)
        return tuple(name for name in self.seats if name in wanted)

    def others(self, player: str, direction: Direction) -> tuple[str, ...]:
        """Return everyone else, the nearest in that direction first."""
        place = self.seats.index(player)
        clockwise = self.seats[place + 1 :] + self.seats[:place]
        return clockwise if direction is Direction.CLOCKWISE else clockwise[::-1]

    def players_from(self, player: str, direction: Direction) -> tuple[str, ...]:
        return tuple(name for name in self.others(player, direction) if name != self.obstacle)

    def recovered(self, player: str) -> Self:
        return replace(self, broken=self.broken - {player})

    def breaking(self, players: Iterable[str]) -> Self:
        return replace(self, broken=self.broken.union(players))

    def traded(self, places: Mapping[str, str]) -> Self:
        """Return the circle once each key has taken its value's place.

        Whoever is pushed out takes the place left empty.
        """
        taker = {owner: mover for mover, owner in places.items()}
        for vacated in places.keys() - taker.keys():
            pushed = vacated
            while pushed in places:
                pushed = places[pushed]
            taker[vacated] = pushed
        return replace(self, seats=tuple(taker.get(name, name) for name in self.seats))

    def stepped_in(self, gaps: Mapping[str, str]) -> Self:
        """Return the circle once each key has stepped into the gap on its value's left.

        Those who share a gap keep their order.
        """
        seats: list[str] = []
        for name in self.seats:
            if name not in gaps:
                seats.append(name)
            seats += [mover for mover in (*self.others(name, Direction.CLOCKWISE), name) if gaps.get(mover) == name]
        return replace(self, seats=tuple(seats))

    def aligned_with(self, before: "Circle", anchor: str) -> Self:
        """Return the same ring, turned so that as many as possible keep their place in the list, `anchor` on a tie."""
        first = (self.seats.index(anchor) - before.seats.index(anchor)) % len(self.seats)
        turns = [self.seats[start:] + self.seats[:start] for start in range(first - len(self.seats), first)]
        return replace(self, seats=max(turns, key=lambda seats: sum(map(str.__eq__, seats, before.seats))))


def form_circle(seating: Seating, working: Working) -> Circle:
    broken, out = frozenset(seating.broken), seating.out
    if out is None:
        return Circle(seating.circle, broken)
    if working.reading(PARADOX_OUT, ParadoxOut) is ParadoxOut.STAYS_OBSTACLE:
        working.step(f"{out} is out, but stays in place and keeps two players apart.", "clockdown.paradox", PARADOX_OUT)
        return Circle(seating.circle, broken, out)
    working.step(f"{out} is out and has left, so the circle closes up.", "clockdown.paradox", PARADOX_OUT)
    return Circle(tuple(name for name in seating.circle if name != out), broken)


def neighbour(circle: Circle, player: str, direction: Direction, working: Working) -> str | None:
    """Return who is adjacent to an unbroken player on one side."""
    for name in circle.others(player, direction):
        if name not in circle.broken:
            return None if name == circle.obstacle else name
        if working.reading(BROKEN_GAP, BrokenGap) is BrokenGap.LEAVE_GAP:
            break
    return None


def neighbours(circle: Circle, player: str, working: Working) -> tuple[str, ...]:
    """Return who is adjacent, in the circle's order. With two players unbroken, each has one neighbour at most."""
    if player in circle.broken:
        return ()
    return circle.in_order(name for side in Direction if (name := neighbour(circle, player, side, working)))
