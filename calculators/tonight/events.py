"""The events that every game has, and the shape of a game's own. Players are known by seat, so names can change."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Generic, Protocol, Self, TypeVar

from pydantic import StringConstraints, model_validator

from calculators.core.inputs import Input, Name, between, distinct, sized
from rules_kb.models import Frozen

MOST_SEATS = 200
MOST_EVENTS = 2_000
_LATEST_TIME = 32_503_680_000  # The year 3000, which every platform can still show as a date.

Stored = dict[str, Any]
"""An event as JSON."""

Names = Sequence[str]
Id = Annotated[str, StringConstraints(min_length=1, max_length=100)]
Label = Annotated[str, StringConstraints(max_length=200)]
Place = Annotated[int, between(0, MOST_SEATS - 1)]
State = TypeVar("State")
Model = TypeVar("Model", bound=Frozen)


class QuestionError(ValueError):
    """Another phone got there first, or it looks like a slip. The same event without `seen` goes on regardless."""


class Event(Input):
    """`id` is made on the phone. `at` is in Unix seconds. `seen` is how many events the phone had been shown."""

    KIND: ClassVar[str]

    id: Id = "draft"
    at: Annotated[int, between(0, _LATEST_TIME)] | None = None
    seen: Annotated[int, between(0, MOST_EVENTS)] | None = None

    def stored(self) -> Stored:
        return {"id": self.id, "kind": self.KIND, **self.model_dump(mode="json", exclude_defaults=True)}

    def says_the_same(self, other: "Event") -> bool:
        stamps = set(Event.model_fields)
        return self.KIND == other.KIND and self.model_dump(exclude=stamps) == other.model_dump(exclude=stamps)


class Seat(Input):
    name: Name
    team: Annotated[int, between(1, MOST_SEATS)] | None = None
    colours: Annotated[tuple[Label, ...], sized(0, 2)] = ()


class Started(Event):
    """`seats` are in turn order, the first player first. `title` names a game that may later leave the shelf."""

    KIND = "started"

    game: Id
    title: Label = ""
    seats: Annotated[tuple[Seat, ...], sized(1, MOST_SEATS)]
    mode: Label | None = None
    clay_master: Name | None = None

    @model_validator(mode="after")
    def _different_people(self) -> Self:
        distinct((seat.name for seat in self.seats), "seats")
        return self


class Renamed(Event):
    KIND = "renamed"

    names: Annotated[dict[Annotated[str, StringConstraints(pattern=r"^[0-9]{1,3}$")], Name], sized(1, MOST_SEATS)]


class Finished(Event):
    """`side` names a winning team. With neither it nor `winners`, nobody won.

    `by` is the seat whose play ended the game, if that showed them to be on `by_side`.
    """

    KIND = "finished"

    winners: Annotated[tuple[Place, ...], sized(0, MOST_SEATS)] = ()
    side: Name | None = None
    by: Place | None = None
    by_side: Name | None = None


class Undone(Event):
    """Takes an event back. Undoing an undo brings its target back."""

    KIND = "undone"

    target: Id


class Change(Event, Generic[State]):
    """One of a game's own events.

    It records what happened and never consults a ruling, so that a later ruling cannot rewrite the past.
    """

    ECHO: ClassVar[float] = 0
    """For this many seconds, the same change again is likely to be a second phone noting one thing."""

    LAST_ONLY: ClassVar[bool] = False
    """Later changes would mean something else without it, so they must be undone first."""

    def applied(self, state: State) -> State:
        """Return the state after this change. Raises `ValueError` if it cannot happen."""
        raise NotImplementedError

    def told(self, before: State, after: State, names: Names) -> str:
        """Return this change's line in the log."""
        raise NotImplementedError

    def doubt(self) -> str:
        """Return a question to put first, if this is more likely a slip of the thumb."""
        return ""

    def basis(self, state: State) -> object:
        """Return the part of the state that the player relied on.

        If another phone changes that first, they are asked.
        """
        return None


class _Seated(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def team(self) -> int | None: ...
    @property
    def colours(self) -> tuple[str, ...]: ...


def started(
    event_id: str,
    game: str,
    seats: Iterable[_Seated | str],
    *,
    mode: str | None = None,
    clay_master: str | None = None,
    title: str = "",
    at: float | None = None,
) -> Stored:
    """Return the event that begins a game, from a setup's seats or from plain names."""
    seated = tuple(
        Seat(name=seat) if isinstance(seat, str) else Seat(name=seat.name, team=seat.team, colours=seat.colours)
        for seat in seats
    )
    when = None if at is None else int(at)
    return Started(
        id=event_id, at=when, game=game, title=title, seats=seated, mode=mode, clay_master=clay_master
    ).stored()


Item = TypeVar("Item")


def at_place(items: Sequence[Item], place: int) -> Item:
    if place >= len(items):
        raise ValueError("That player is not in this game.")
    return items[place]


def replaced(items: Sequence[Item], place: int, item: Item) -> tuple[Item, ...]:
    at_place(items, place)
    return (*items[:place], item, *items[place + 1 :])


def changed(model: Model, **fields: Any) -> Model:
    """Return a copy with these fields, which are not checked."""
    return model.model_copy(update=fields)
