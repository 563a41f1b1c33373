"""Rulings within one transaction. One for a single game gives way to what it replaced once that game is over."""

from functools import cached_property

from referee.table.games import HeldGames, hours_after
from referee.table.records import Body, How, RecordKind, Records, Version, timestamp, undo_stack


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
        (last_ended, running), game = self._games, version.body.get("game", "")
        if last_ended.get(game, "") > version.at:
            return last_ended[game]
        if game not in running and timestamp() > hours_after(version.at):
            return hours_after(version.at)
        return None

    def _as_of_now(self, log: list[Version]) -> list[Version]:
        stack = undo_stack(log)
        if not (stack and (at := self._lapsed_at(stack[-1]))):
            return log
        standing = next((each.body for each in reversed(stack) if not self._lapsed_at(each)), None)
        return [*log, Version(-log[-1].number, at, How.LAPSED, standing)]

    def all(self) -> dict[str, list[Version]]:
        return {name: self._as_of_now(log) for name, log in self._held.logs(RecordKind.RULING).items()}

    def of(self, ruling_id: str) -> list[Version]:
        return self._as_of_now(self._held.log(RecordKind.RULING, ruling_id))

    def standing(self) -> dict[str, Body]:
        return {name: body for name, log in self.all().items() if (body := log[-1].body)}

    def put(self, ruling_id: str, body: Body | None, how: How = How.SAVED) -> None:
        """A lapse is written down first, so that the history keeps it."""
        if (log := self.of(ruling_id)) and log[-1].number < 0:
            self._held.put(RecordKind.RULING, ruling_id, log[-1].body, How.LAPSED, log[-1].at)
        self._held.put(RecordKind.RULING, ruling_id, body, how)

    def before(self, log: list[Version]) -> list[Version]:
        """What undo can go back through, latest last."""
        return [each for each in undo_stack(log)[:-1] if not self._lapsed_at(each)]
