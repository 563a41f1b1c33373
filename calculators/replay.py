"""From any game's stored events to its match, and the test that a new event must pass."""

from collections.abc import Container, Iterable, Sequence
from typing import Any

from calculators.core.inputs import quoted
from calculators.core.refusals import explain
from calculators.registry import logic_of
from calculators.tonight.events import (
    MOST_EVENTS,
    Change,
    Event,
    Finished,
    QuestionError,
    Renamed,
    Started,
    Stored,
    Undone,
)
from calculators.tonight.match import AnyMatch, continued, played

_KEPT_FOR_THE_END = 20  # A full game has room for this many more events, so that it can be put right and finished.
_ECHOES_LOOKED_AT = 3


def _parse(game: str, stored: object) -> Event:
    if not isinstance(stored, dict) or "id" not in stored:
        raise ValueError("an event must be an object with an id and a kind")
    kinds, kind = logic_of(game).tonight.event_kinds, stored.get("kind")
    if not isinstance(kind, str) or kind not in kinds:
        raise ValueError(f"{quoted(kind)} is not something that happens in this game; it has {', '.join(kinds)}")
    return kinds[kind].model_validate({key: value for key, value in stored.items() if key != "kind"})


def replay(stored: Iterable[object]) -> AnyMatch:
    """Return the match that these events make, where an id counts once. Raises `ValueError` if they are no game."""
    events: dict[str, Event] = {}
    start: Started | None = None
    for number, each in enumerate(stored, 1):
        if number > MOST_EVENTS:
            raise ValueError(f"A game holds at most {MOST_EVENTS:,} changes.")
        try:
            event = _parse(start.game if start else "", each)
        except ValueError as error:
            raise ValueError(f"event {number}: {explain(error)}") from error
        if start is None:
            if not isinstance(event, Started):
                break
            start = event
        events.setdefault(event.id, event)
    if start is None:
        raise ValueError("A game must begin with the event that started it.")
    return played(start, logic_of(start.game).tonight.begin(start), list(events.values())[1:])


def admit(stored: Sequence[Stored], new: Stored, own: Container[str] = ()) -> bool:
    """Say whether to append an event. False means that it has been counted, or that things already stand so.

    Raises `QuestionError` if another phone has changed what it relied on, and `ValueError` if it cannot happen.
    `own` are the ids of this phone's earlier events, which are no news to it even if it has yet to draw them.
    """
    if not stored:
        replay([new])
        return True
    match = replay(stored)
    event = _parse(match.game, new)
    if any(each.id == event.id for each in match.events):
        return False
    if isinstance(event, Finished) and match.result and _same_verdict(event, match.result):
        return False
    limit = MOST_EVENTS - _KEPT_FOR_THE_END if isinstance(event, Change | Renamed) else MOST_EVENTS
    if len(stored) >= limit:
        raise ValueError(f"A game holds at most {MOST_EVENTS:,} changes. Record its winner, and start another.")
    if isinstance(event, Undone):
        return _may_undo(match, event)
    if match.called_off:
        raise ValueError("This game has been called off.")
    after = continued(match, [event])
    if _standing(after) == _standing(match):
        return False
    if isinstance(event, Change) and event.seen is not None:
        _ask_if_overtaken(match, event, event.seen, own)
        if doubt := event.doubt():
            raise QuestionError(doubt)
    return True


def _same_verdict(one: Finished, other: Finished) -> bool:
    return (one.side, one.winners) == (other.side, other.winners)


def _standing(match: AnyMatch) -> object:
    """Return all that an event can change, to tell whether one has changed anything."""
    return match.state, match.names, match.result, match.called_off


def _may_undo(match: AnyMatch, undo: Undone) -> bool:
    if undo.target in match.undone:
        return False
    if not any(event.id == undo.target for event in match.events):
        raise ValueError("There is no such change to undo.")
    try:
        after = match.with_events([*match.events[1:], undo])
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


def _ask_if_overtaken(match: AnyMatch, change: Change[Any], seen: int, own: Container[str]) -> None:
    """Raise `QuestionError` if another phone has just noted the same thing, or changed what this change rests on."""
    while seen < len(match.events) and match.events[seen].id in own:
        seen += 1
    for entry in reversed([entry for entry in match.log[-_ECHOES_LOOKED_AT:] if entry.event.id not in own]):
        is_recent = (change.at or 0) - (entry.event.at or 0) < change.ECHO
        is_last_or_unseen = entry.event in (match.log[-1].event, *match.events[seen:])
        if is_recent and is_last_or_unseen and change.says_the_same(entry.event):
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
