"""Rulings within one transaction. One for a single game gives way to what it replaced once that game is over."""

from functools import cached_property

from referee.table.games import HeldGames, hours_after
from referee.table.records import Body, How, RecordKind, Records, Version, timestamp, undo_stack


def _is_same_ruling(version: Version, earlier: Version) -> bool:
    """Return whether a version only rewords the one before it, or changes how long it lasts."""
    if not (version.body and earlier.body):
        return False
    either_way = {"this_game_only": None}
    return version.how == How.EDITED or version.body | either_way == earlier.body | either_way


def _before_it_was_made(stack: list[Version]) -> list[Version]:
    """Return an undo stack without its latest ruling, in any of that ruling's wordings."""
    first = len(stack) - 1
    while first and _is_same_ruling(stack[first], stack[first - 1]):
        first -= 1
    return stack[:first]


def lasting_ruling(log: list[Version]) -> Body | None:
    """Return the ruling that is in force once every one that is for a single game has ended."""
    stack = undo_stack(log)
    while stack and (stack[-1].body or {}).get("this_game_only"):
        stack = _before_it_was_made(stack)
    return stack[-1].body if stack else None


class RulingLogs:
    """A lapse is worked out on reading, so that undoing a game's finish brings its rulings back."""

    def __init__(self, held: Records) -> None:
        self._held = held

    @cached_property
    def _games(self) -> tuple[dict[str, str], list[str]]:
        games = HeldGames(self._held)
        return games.last_ended(), games.running()

    def _lapsed_at(self, version: Version) -> str | None:
        if not (version.body and version.body.get("this_game_only") and version.at):
            return None
        last_ended, running = self._games
        game = version.body.get("game", "")
        if last_ended.get(game, "") > version.at:
            return last_ended[game]
        if game not in running and timestamp() > hours_after(version.at):
            return hours_after(version.at)
        return None

    def _as_of_now(self, log: list[Version]) -> list[Version]:
        """Return a log with its lapse, if one is due. A lapse that is not yet written has a negative number."""
        stack = undo_stack(log)
        if not (stack and (at := self._lapsed_at(stack[-1]))):
            return log
        while stack and self._lapsed_at(stack[-1]):
            stack = _before_it_was_made(stack)
        return [*log, Version(-log[-1].number, at, How.LAPSED, stack[-1].body if stack else None)]

    def all(self) -> dict[str, list[Version]]:
        return {name: self._as_of_now(log) for name, log in self._held.logs(RecordKind.RULING).items()}

    def of(self, ruling_id: str) -> list[Version]:
        return self._as_of_now(self._held.log(RecordKind.RULING, ruling_id))

    def put(self, ruling_id: str, body: Body | None, how: How = How.SAVED) -> None:
        self._write_lapse(ruling_id, self.of(ruling_id))
        self._held.put(RecordKind.RULING, ruling_id, body, how)

    def write_lapses(self) -> None:
        """Write every lapse down, before the games that they were worked out from are removed."""
        for ruling_id, log in self.all().items():
            self._write_lapse(ruling_id, log)

    def _write_lapse(self, ruling_id: str, log: list[Version]) -> None:
        if log and log[-1].number < 0:
            self._held.put(RecordKind.RULING, ruling_id, log[-1].body, How.LAPSED, log[-1].at)

    def before(self, log: list[Version]) -> list[Version]:
        """Return what undo can go back through, latest last."""
        return [each for each in undo_stack(log)[:-1] if not self._lapsed_at(each)]
