"""A table's games, each a list of events that only grows. `calculators.tonight` says what the events mean."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from referee.table import limits
from referee.table.database import StaleError, StoreError
from referee.table.records import Body, Records, timestamp

if TYPE_CHECKING:
    from calculators.tonight.match import AnyMatch

Check = Callable[[list[Body], Body], bool]
Transaction = Callable[[], AbstractContextManager[Records]]

_NUMBER = "(SELECT number FROM games WHERE table_id = ? AND id = ?)"
FULL = f"a table keeps at most {limits.GAMES:,} games, or {limits.GAMES_BYTES / 1e6:g} MB of them."


class Played(NamedTuple):
    """One game that was played. `id` is that of its first event.

    It has `ended` once it is over, or the next of its kind has started.
    A `past` game came by an import while the table was playing, and is never taken for tonight's.
    """

    id: str
    game: str
    events: list[Body]
    ended: str | None
    started: str
    past: bool = False


def hours_after(at: str) -> str:
    """Return when an evening that includes this moment is surely over."""
    return timestamp(datetime.fromisoformat(at) + timedelta(hours=limits.THIS_GAME_HOURS))


def _replayed(events: list[Body]) -> "AnyMatch":
    from calculators.replay import replay  # Late, as the first page reads no game, and would wait for this.

    return replay(events)


def is_over(events: list[Body]) -> bool:
    """Return whether a game was finished or called off. Raises `ValueError` if the events are not a game."""
    match = _replayed(events)
    return bool(match.finished or match.called_off)


class HeldGames:
    """A table's games within one transaction."""

    def __init__(self, held: Records) -> None:
        self._held = held

    def listed(self) -> list[tuple[str, str]]:
        return self._held.run("SELECT id, game FROM games WHERE table_id = ? ORDER BY started, number")

    def played_here(self) -> list[tuple[str, str]]:
        sql = "SELECT id, game FROM games WHERE table_id = ? AND NOT past ORDER BY started, number"
        return self._held.run(sql)

    def get(self, game_key: str) -> Played | None:
        run = self._held.run
        for game, ended, started, past in run(
            "SELECT game, ended, started, past FROM games WHERE table_id = ? AND id = ?", game_key
        ):
            bodies = run(f"SELECT body FROM events WHERE game = {_NUMBER} ORDER BY place", game_key)
            return Played(game_key, game, [self._held.decode(body) for (body,) in bodies], ended, started, bool(past))
        return None

    def current(self, game: str | None = None) -> Played | None:
        keys = [key for key, of in self.played_here() if game in (None, of)]
        return self.get(keys[-1]) if keys else None

    def _is_latest(self, played: Played) -> bool:
        """Return whether every later game of its kind, if there is any, was called off."""
        keys = [key for key, of in self.played_here() if of == played.game]
        if played.id not in keys:
            return False
        later = (self.get(key) for key in keys[keys.index(played.id) + 1 :])
        return all(each and _replayed(each.events).called_off for each in later)

    def running(self) -> list[str]:
        """Return the ids of the kinds of game that are in progress, the last one touched last."""
        sql = "SELECT game FROM games WHERE table_id = ? AND ended IS NULL AND NOT past ORDER BY touched"
        return [game for (game,) in self._held.run(sql)]

    def last_started(self) -> dict[str, str]:
        return dict(self._held.run("SELECT game, max(started) FROM games WHERE table_id = ? AND NOT past GROUP BY 1"))

    def last_played(self) -> dict[str, str]:
        sql = "SELECT game, max(ifnull(ended, touched)) FROM games WHERE table_id = ? GROUP BY 1"
        return dict(self._held.run(sql))

    def last_ended(self) -> dict[str, str]:
        sql = "SELECT game, max(ended) FROM games WHERE table_id = ? AND ended NOT NULL AND NOT past GROUP BY 1"
        return dict(self._held.run(sql))

    def append(self, game_key: str, *events: Body, check: Check | None = None) -> Played:
        from calculators.replay import admit  # Late, as in `_replayed`.

        before = self.get(game_key)
        after = list(before.events) if before else []
        for event in events:
            is_new = all(event.get("id") != each.get("id") for each in after)
            if is_new and (check or admit)(after, event):
                after.append(event)
        if not after:
            raise ValueError("That game is no longer kept.")
        if before and len(after) == len(before.events):
            return before
        now = timestamp()
        played = before or self._begin(game_key, after[0]["game"], now)
        if is_over(after):
            played = played._replace(ended=played.ended or now)
        elif played.ended and self._is_latest(played):  # An earlier game that is corrected stays an earlier one.
            played = played._replace(ended=None)
        played = played._replace(events=after)
        self.write(played)
        if not self.fit(spare_bytes=limits.BYTES_TO_FINISH_GAMES if before else 0):
            raise StoreError(f"Nothing was saved: {FULL} Back the table up, and remove some under Past games.")
        return played

    def _begin(self, game_key: str, game: str, now: str) -> Played:
        """Return a new game. An unfinished one of its kind ends now, or on the evening it was last touched."""
        run = self._held.run
        for key, touched in run(
            "SELECT id, touched FROM games WHERE table_id = ? AND game = ? AND ended IS NULL", game
        ):
            run("UPDATE games SET ended = ?3 WHERE table_id = ?1 AND id = ?2", key, min(now, hours_after(touched)))
        ((latest,),) = run("SELECT max(started) FROM games WHERE table_id = ? AND NOT past")
        return Played(game_key, game, [], None, max(now, latest or now))  # The clock may have been set back.

    def write(self, played: Played) -> None:
        """Add the events that come after those held, unchecked."""
        run = self._held.run
        self._held.touch()
        run(
            "INSERT OR IGNORE INTO games (table_id, id, game, started, past, touched) VALUES (?, ?, ?, ?, ?, '')",
            *(played.id, played.game, played.started, played.past),
        )
        ((stored,),) = run(f"SELECT count(*) FROM events WHERE game = {_NUMBER}", played.id)
        for place, event in enumerate(played.events[stored:], stored):
            text = json.dumps(event, ensure_ascii=False, allow_nan=False)
            run(f"INSERT INTO events (game, place, body) VALUES ({_NUMBER}, ?, ?)", played.id, place, text)
        self._note(played.id, played.ended)

    def cut(self, game_key: str, length: int, ended: str | None = None) -> None:
        """Keep only a game's first events. With none, the game goes."""
        self._held.touch()
        self._held.run(f"DELETE FROM events WHERE game = {_NUMBER} AND place >= ?", game_key, length)
        if length:
            self._note(game_key, ended)
        else:
            self._held.run("DELETE FROM games WHERE table_id = ? AND id = ?", game_key)

    def _note(self, game_key: str, ended: str | None) -> None:
        self._held.run(
            """UPDATE games SET ended = ?3, touched = ?4,
               bytes = (SELECT sum(length(CAST(body AS BLOB))) FROM events WHERE events.game = games.number)
               WHERE table_id = ?1 AND id = ?2""",
            *(game_key, ended, timestamp()),
        )

    def fit(self, *, spare_bytes: int) -> bool:
        """Return whether the table's games are within their limits."""
        ((count, size),) = self._held.run("SELECT count(*), total(bytes) FROM games WHERE table_id = ?")
        return bool(count <= limits.GAMES and size <= limits.GAMES_BYTES + spare_bytes)

    def remove(self, game_key: str) -> None:
        """Delete a game for good. The one that the table is playing is refused."""
        if (played := self.get(game_key)) is None:
            return
        if not (played.ended or played.past):
            raise StaleError("Nothing was removed, because one of those games is in progress. Finish it first.")
        self.cut(game_key, 0)
        # An earlier game that was left unfinished must not come back as tonight's.
        while (latest := self.current(played.game)) and latest.ended and not is_over(latest.events):
            self._held.run("UPDATE games SET past = 1 WHERE table_id = ? AND id = ?", latest.id)


class Games:
    """`Table.games`. Each call is one transaction."""

    def __init__(self, to_read: Transaction, to_write: Transaction) -> None:
        self._to_read, self._to_write = to_read, to_write

    def append(self, game_key: str, *events: Body, check: Check | None = None) -> Played:
        """Add events, all or none, and make the game if it is new. An event whose id has counted is passed over.

        `check` sees the events before each one, and refuses it with `ValueError`. Unless told, that is `replay.admit`.
        """
        with self._to_write() as held:
            return HeldGames(held).append(game_key, *events, check=check)

    def get(self, game_key: str) -> Played | None:
        with self._to_read() as held:
            return HeldGames(held).get(game_key)

    def current(self, game: str | None = None) -> Played | None:
        """Return the game that was started last, which may have ended."""
        with self._to_read() as held:
            return HeldGames(held).current(game)

    def listed(self) -> list[tuple[str, str]]:
        """Return each game's key and the id of what was played, oldest first."""
        with self._to_read() as held:
            return HeldGames(held).listed()

    def played_here(self) -> list[tuple[str, str]]:
        """Return the same as `listed`, without the games that an import put under Past games."""
        with self._to_read() as held:
            return HeldGames(held).played_here()

    def running(self) -> list[str]:
        with self._to_read() as held:
            return HeldGames(held).running()
