"""One game as far as it has got: the state and the log that follow from its events."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from calculators.core.inputs import distinct
from calculators.core.wording import isolated, listed
from calculators.tonight.events import (
    Change,
    Event,
    Finished,
    Names,
    Renamed,
    Started,
    Undone,
    at_place,
    replaced,
)
from calculators.tonight.seats import GameState, Joined


class LoggedEvent(NamedTuple):
    """An event that counts, with the state on each side of it."""

    event: Event
    before: Any
    after: Any


@dataclass(frozen=True)
class Match(Generic[GameState]):
    """One game, as far as it has got. `state` is the game's own. `undone` maps an event's id to the undo in force."""

    start: Started
    events: tuple[Event, ...]
    names: tuple[str, ...]
    state: GameState
    log: tuple[LoggedEvent, ...]
    result: Finished | None = None
    undone: Mapping[str, str] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.start.id

    @property
    def game(self) -> str:
        return self.start.game

    @property
    def title(self) -> str:
        return self.start.title

    @property
    def started_at(self) -> int | None:
        return self.start.at

    @property
    def waiting(self) -> tuple[str, ...]:
        """Return those who wait for the next game, without any who have since taken over a seat."""
        playing = [self.names[seat].casefold() for seat in self.state.in_game]
        return tuple(name for name in self.state.waiting if name.casefold() not in playing)

    @property
    def next_players(self) -> tuple[str, ...]:
        """Return who would play another game: those who are still in this one, in order, and then those who wait."""
        return (*(self.names[seat] for seat in self.state.in_game), *self.waiting)

    @property
    def shown(self) -> tuple[str, ...]:
        """Return the names, made safe to put in a sentence."""
        return tuple(map(isolated, self.names))

    @property
    def called_off(self) -> bool:
        return self.id in self.undone

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def in_play(self) -> bool:
        return not self.finished and not self.called_off

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.names[seat] for seat in self.result.winners) if self.result else ()

    def told(self, entry: LoggedEvent) -> str:
        """Return an entry's line in the log."""
        event, names = entry.event, self.shown
        if isinstance(event, Change):
            return event.told(entry.before, entry.after, names)
        if isinstance(event, Finished):
            return who_won(event, names)
        if isinstance(event, Renamed):
            return f"Named {listed(map(isolated, event.names.values()))}."
        return f"The game started, with {names[0]} first."

    def preview(self, event: Event) -> str:
        """Return what the log would say of an event. Raises `ValueError` if it cannot happen."""
        if isinstance(event, Joined):
            joined = continued(self, [event])
            return joined.told(joined.log[-1])
        after = event.applied(self.state) if isinstance(event, Change) else self.state
        return self.told(LoggedEvent(event, self.state, after))

    def with_events(self, later: Sequence[Event]) -> "Match[GameState]":
        """Return the game that the same start leads to, with these events after it."""
        return played(self.start, self.log[0].after, later)

    def as_of(self, seen: int) -> "Match[GameState]":
        """Return the game as it was when it had this many events."""
        return self if seen >= len(self.events) else self.with_events(self.events[1 : max(seen, 1)])

    @property
    def last_undone(self) -> tuple[str, str] | None:
        """Return the id of an undo that has just happened, and the line that it took out of the log."""
        last = self.events[-1]
        if not isinstance(last, Undone):
            return None
        before = self.with_events(self.events[1:-1])
        return next(((last.id, before.told(entry)) for entry in before.log if entry.event.id == last.target), None)


AnyMatch = Match[Any]


def who_won(result: Finished, names: Names) -> str:
    """Return the sentence that says who won."""
    people = listed(names[seat] for seat in result.winners)
    if result.side:
        side = isolated(result.side)
        return f"{side} won: {people}." if result.winners else f"{side} won."
    return f"{people} won." if result.winners else "The game ended with no winner."


def _undone(events: Sequence[Event]) -> dict[str, str]:
    """Return the id of each event that is undone, with the id of the undo in force."""
    earlier, undone = {event.id for event in events}, dict[str, str]()
    for event in reversed(events):
        earlier.remove(event.id)
        if isinstance(event, Undone):
            if event.target not in earlier:
                raise ValueError("There is no such change to undo.")
            if event.id not in undone:
                undone[event.target] = event.id
    return undone


def _names_the_team(event: Event, result: Finished) -> bool:
    """Say whether an event adds the members to a team's win, as it may once the cards have been turned over."""
    return isinstance(event, Finished) and event.side is not None and event.side == result.side and not result.winners


def played(start: Started, first_state: GameState, later: Sequence[Event]) -> Match[GameState]:
    """Return the match that these events make. Raises `ValueError` if one of them cannot happen."""
    names, log = tuple(seat.name for seat in start.seats), (LoggedEvent(start, None, first_state),)
    return continued(Match(start, (start,), names, first_state, log, None, _undone([start, *later])), later)


def continued(match: Match[GameState], later: Sequence[Event]) -> Match[GameState]:
    """Return a match after more events. `match.undone` must already allow for any undo among them."""
    state, names, result, log, undone = match.state, match.names, match.result, list(match.log), match.undone
    for event in later:
        if event.id in undone or isinstance(event, Undone):
            continue
        before = state
        if isinstance(event, Renamed):
            for seat, name in event.names.items():
                names = replaced(names, int(seat), name)
            distinct(names, "names")
        elif result is not None and not _names_the_team(event, result):
            raise ValueError("This game is over. Undo its result to change it.")
        elif isinstance(event, Finished):
            distinct((at_place(names, seat) for seat in event.winners), "winners", "name each winner once")
            result = event
        elif isinstance(event, Change):
            state = event.applied(state)
            if isinstance(event, Joined):
                names = (*names, event.name)
                distinct(names, "names")
        else:
            raise ValueError("This game has already started.")
        log.append(LoggedEvent(event, before, state))
    return Match(match.start, (*match.events, *later), names, state, tuple(log), result, undone)
