"""What happened: the game's log, with the rulings that the table made meanwhile in their places."""

from datetime import datetime
from typing import NamedTuple

from calculators.core.wording import isolated
from calculators.tonight.events import Event
from calculators.tonight.match import AnyMatch, LoggedEvent
from referee.frame import phone
from referee.table.rulings import Ruling
from referee.views.tonight import held


class Happening(NamedTuple):
    """A line of the log, with the event that it tells of, or else the ruling."""

    at: float
    line: str
    event: Event | None = None
    ruling: Ruling | None = None


def _ruled(match: AnyMatch) -> list[Happening]:
    """Return the rulings on this game that were made or changed while it was played, oldest first."""
    latest = held.latest(match.game)
    is_going = match.in_play and latest is not None and latest.id == match.id
    last = float("inf") if is_going else (match.result or match.events[-1]).at or 0
    found = []
    for ruling in phone.rulings().values():
        if ruling.game == match.game and ruling.trail and ruling.trail.changes[0].at:
            at = datetime.fromisoformat(ruling.trail.changes[0].at).timestamp()
            if match.started_at is not None and match.started_at <= at <= last:
                told = "a passage of the rulebook was kept." if ruling.source else isolated(ruling.text)
                line = f"Ruling on “{isolated(ruling.question)}”: {told}"
                found.append(Happening(at, line, ruling=ruling))
    return sorted(found, key=lambda each: each.at)


def happenings(match: AnyMatch, entries: tuple[LoggedEvent, ...]) -> list[Happening]:
    """Return the latest entries of a game's log, and the rulings since the first of them, newest first."""
    lines = [Happening(entry.event.at or 0, match.told(entry), entry.event) for entry in entries]
    for ruled in _ruled(match):
        # An event's time is in whole seconds, so a ruling goes after every event of the same second.
        if earlier := [place for place, line in enumerate(lines, 1) if line.at <= ruled.at]:
            lines.insert(earlier[-1], ruled)
    return lines[::-1]
