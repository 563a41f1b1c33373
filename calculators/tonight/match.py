"""From a game's events to its state and its log, and the test that a new event must pass."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from calculators.core.inputs import distinct, explain, quoted
from calculators.core.wording import isolated, listed
from calculators.tonight.events import (
    MOST_EVENTS,
    Change,
    Event,
    Finished,
    Names,
    QuestionError,
    Renamed,
    Seat,
    Started,
    Stored,
    Undone,
    at_place,
    replaced,
)

GAMES_WITH_STATE = ("claydonia", "clockdown", "rally", "redoubt", "singularity")
_COMMON: tuple[type[Event], ...] = (Started, Renamed, Finished, Undone)


class _Rules(NamedTuple):
    begin: Callable[[Started], Any]
    kinds: Mapping[str, type[Event]]


@cache
def _rules(game: str | None) -> _Rules:
    """A game's `tonight.py` has `begin` and `CHANGES`. Any other game has only people and a winner."""
    if game is None:
        return _Rules(lambda _: None, {kind.KIND: kind for kind in _COMMON})
    module = import_module(f"calculators.{game}.tonight.state")
    own: tuple[type[Event], ...] = module.CHANGES
    return _Rules(module.begin, {kind.KIND: kind for kind in _COMMON + own})


def _rules_of(game: str) -> _Rules:
    return _rules(game if game in GAMES_WITH_STATE else None)


def parse(game: str, stored: object) -> Event:
    if not isinstance(stored, dict) or "id" not in stored:
        raise ValueError("an event must be an object with an id and a kind")
    kinds, kind = _rules_of(game).kinds, stored.get("kind")
    if not isinstance(kind, str) or kind not in kinds:
        raise ValueError(f"{quoted(kind)} is not something that happens in this game; it has {', '.join(kinds)}")
    return kinds[kind].model_validate({key: value for key, value in stored.items() if key != "kind"})


GameState = TypeVar("GameState", default=Any)


class Entry(NamedTuple):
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
    log: tuple[Entry, ...]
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
    def seats(self) -> tuple[Seat, ...]:
        named = zip(self.start.seats, self.names, strict=True)
        return tuple(seat.model_copy(update={"name": name}) for seat, name in named)

    @property
    def shown(self) -> tuple[str, ...]:
        """The names, made safe to put in a sentence."""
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

    def told(self, entry: Entry) -> str:
        event, names = entry.event, self.shown
        if isinstance(event, Change):
            return event.told(entry.before, entry.after, names)
        if isinstance(event, Finished):
            return verdict(event, names)
        if isinstance(event, Renamed):
            return f"Named {listed(map(isolated, event.names.values()))}."
        return f"The game started, with {names[0]} first."

    def preview(self, event: Event) -> str:
        """What the log would say of an event. Raises `ValueError` if it cannot happen."""
        after = event.applied(self.state) if isinstance(event, Change) else self.state
        return self.told(Entry(event, self.state, after))

    def as_of(self, seen: int) -> "Match":
        """The game when it had this many events."""
        return self if seen >= len(self.events) else _from_the_start(self.events[: max(seen, 1)])

    @property
    def last_undone(self) -> tuple[str, str] | None:
        """Just after an undo: its id, and the line that it took out of the log."""
        last = self.events[-1]
        if not isinstance(last, Undone):
            return None
        before = _from_the_start(self.events[:-1])
        return next(((last.id, before.told(entry)) for entry in before.log if entry.event.id == last.target), None)


def verdict(result: Finished, names: Names) -> str:
    people = listed(names[seat] for seat in result.winners)
    if result.side:
        return f"{isolated(result.side)} won{f': {people}' if result.winners else ''}."
    return f"{people} won." if result.winners else "The game ended with no winner."


def _undone(events: Sequence[Event]) -> dict[str, str]:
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
    """A team's win may be recorded first, and its members once the cards have been turned over."""
    return isinstance(event, Finished) and event.side is not None and event.side == result.side and not result.winners


def _same_verdict(one: Finished, other: Finished) -> bool:
    return (one.side, one.winners) == (other.side, other.winners)


def _from_the_start(events: Sequence[Event]) -> Match:
    start, *later = events
    assert isinstance(start, Started)
    state, names = _rules_of(start.game).begin(start), tuple(seat.name for seat in start.seats)
    return _continued(Match(start, (start,), names, state, (Entry(start, None, state),), None, _undone(events)), later)


def _continued(match: Match, later: Sequence[Event]) -> Match:
    """`match.undone` must already allow for any undo among the later events."""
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
        else:
            raise ValueError("This game has already started.")
        log.append(Entry(event, before, state))
    return Match(match.start, (*match.events, *later), names, state, tuple(log), result, undone)


def replay(stored: Iterable[object]) -> Match:
    """An id counts once, however often it comes. Raises `ValueError` for a list that is not a game."""
    events: dict[str, Event] = {}
    game = ""
    for number, each in enumerate(stored, 1):
        if number > MOST_EVENTS:
            raise ValueError(f"A game holds at most {MOST_EVENTS:,} changes.")
        try:
            event = parse(game, each)
        except ValueError as error:
            raise ValueError(f"event {number}: {explain(error)}") from error
        if not events:
            if not isinstance(event, Started):
                break
            game = event.game
        events.setdefault(event.id, event)
    if not events:
        raise ValueError("A game must begin with the event that started it.")
    return _from_the_start(list(events.values()))


def admit(stored: Sequence[Stored], new: Stored, own: Container[str] = ()) -> bool:
    """Whether to append an event. False means that it has been counted, or that things already stand so.

    Raises `QuestionError` if another phone has changed what it relied on, and `ValueError` if it cannot happen.
    `own` are the ids of this phone's earlier events, which are no news to it even if it has yet to draw them.
    """
    if not stored:
        replay([new])
        return True
    match = replay(stored)
    event = parse(match.game, new)
    if any(each.id == event.id for each in match.events):
        return False
    if isinstance(event, Finished) and match.result and _same_verdict(event, match.result):
        return False
    room = 0 if isinstance(event, Change | Renamed) else 20  # A full game can still be put right and finished.
    if len(stored) >= MOST_EVENTS - 20 + room:
        raise ValueError(f"A game holds at most {MOST_EVENTS:,} changes. Record its winner, and start another.")
    if isinstance(event, Undone):
        return _may_undo(match, event)
    if match.called_off:
        raise ValueError("This game has been called off.")
    after = _continued(match, [event])
    if _standing(after) == _standing(match):
        return False
    if isinstance(event, Change) and event.seen is not None:
        _ask_if_overtaken(match, event, event.seen, own)
        if doubt := event.doubt():
            raise QuestionError(doubt)
    return True


def _standing(match: Match) -> object:
    return match.state, match.names, match.result, match.called_off


def _may_undo(match: Match, undo: Undone) -> bool:
    if undo.target in match.undone:
        return False
    if not any(event.id == undo.target for event in match.events):
        raise ValueError("There is no such change to undo.")
    try:
        after = _from_the_start([*match.events, undo])
    except ValueError as error:
        raise ValueError("A later change rests on that one. Undo the later one first.") from error
    moved = {entry.event.id for entry in match.log} ^ {entry.event.id for entry in after.log}
    for log in (match.log, after.log):
        for entry in log[:-1]:
            if entry.event.id in moved and isinstance(entry.event, Change):
                if match.finished:
                    raise ValueError("This game is over. Undo its result to change it.")
                if entry.event.LAST_ONLY:
                    raise ValueError("Later changes rest on that one. Undo them first.")
    if _standing(after) == _standing(match) and undo.target != match.log[-1].event.id:
        raise ValueError("A later change has replaced that one. Undo the later one instead.")
    return True


def _ask_if_overtaken(match: Match, change: Change[Any], seen: int, own: Container[str]) -> None:
    while seen < len(match.events) and match.events[seen].id in own:
        seen += 1
    for entry in reversed([entry for entry in match.log[-3:] if entry.event.id not in own]):
        is_recent = (change.at or 0) - (entry.event.at or 0) < change.ECHO
        if (
            is_recent
            and change.says_the_same(entry.event)
            and entry.event in (match.log[-1].event, *match.events[seen:])
        ):
            raise QuestionError(f"This is already noted: {match.told(entry)} Did it happen again?")
    if seen >= len(match.events):
        return
    now = change.basis(match.state)
    try:
        if change.basis(match.as_of(seen).state) == now:
            return
    except ValueError:
        pass  # What it names did not exist yet.
    news = "A change was undone." if isinstance(match.events[-1], Undone) else match.told(match.log[-1])
    raise QuestionError(f"The game has just changed. {news} Note yours as well? {match.preview(change)}")
