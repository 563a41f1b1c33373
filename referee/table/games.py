"""A table's games, each a list of events that only grows. `calculators.tonight` says what the events mean."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime, timedelta
from typing import NamedTuple

from referee.table import limits
from referee.table.database import StoreError
from referee.table.records import Body, Records, timestamp

Check = Callable[[list[Body], Body], bool]
Transaction = Callable[[], AbstractContextManager[Records]]

_NUMBER = "(SELECT number FROM games WHERE table_id = ? AND id = ?)"


class Played(NamedTuple):
    """`id` is that of the first event. A game has `ended` once it is over, or the next of its kind has started."""

    id: str
    game: str
    events: list[Body]
    ended: str | None
    started: str


def hours_after(at: str) -> str:
    """When an evening that includes this moment is surely over."""
    return timestamp(datetime.fromisoformat(at) + timedelta(hours=limits.THIS_GAME_HOURS))


def is_over(events: list[Body]) -> bool:
    """Raises `ValueError` if the events are not a game."""
    from calculators.tonight.fold import fold

    match = fold(events)
    return bool(match.finished or match.called_off)


class HeldGames:
    """A table's games within one transaction."""

    def __init__(self, held: Records) -> None:
        self._held = held

    def listed(self) -> list[tuple[str, str]]:
        return self._held.run("SELECT id, game FROM games WHERE table_id = ? ORDER BY started, number")

    def get(self, game_key: str) -> Played | None:
        run = self._held.run
        for game, ended, started in run(
            "SELECT game, ended, started FROM games WHERE table_id = ? AND id = ?", game_key
        ):
            bodies = run(f"SELECT body FROM events WHERE game = {_NUMBER} ORDER BY place", game_key)
            return Played(game_key, game, [self._held.decode(body) for (body,) in bodies], ended, started)
        return None

    def current(self, game: str | None = None) -> Played | None:
        keys = [key for key, of in self.listed() if game in (None, of)]
        return self.get(keys[-1]) if keys else None

    def running(self) -> list[str]:
        """The ids of the kinds of game that are in progress, the last one touched last."""
        sql = "SELECT game FROM games WHERE table_id = ? AND ended IS NULL ORDER BY touched"
        return [game for (game,) in self._held.run(sql)]

    def last_ended(self) -> dict[str, str]:
        return dict(
            self._held.run("SELECT game, max(ended) FROM games WHERE table_id = ? AND ended NOT NULL GROUP BY 1")
        )

    def append(self, game_key: str, *events: Body, check: Check | None = None) -> Played:
        from calculators.tonight.fold import admit

        before = self.get(game_key)
        after = list(before.events) if before else []
        for event in events:
            if all(event.get("id") != each.get("id") for each in after) and (check or admit)(after, event):
                after.append(event)
        if not after:
            raise ValueError("That game is no longer kept.")
        if before and len(after) == len(before.events):
            return before
        now = timestamp()
        played = before or self._begin(game_key, after[0]["game"], now)
        played = played._replace(events=after, ended=(played.ended or now) if is_over(after) else None)
        self.write(played)
        while self.over_limit():
            if not (others := [key for key, _ in self.listed() if key != game_key]):
                raise StoreError(f"Nothing was saved: a table's games hold at most {limits.GAMES_BYTES:,} bytes.")
            self.cut(others[0], 0)
        return played

    def _begin(self, game_key: str, game: str, now: str) -> Played:
        """A game that was left unfinished ends now, or on the evening when it was last touched."""
        run = self._held.run
        for key, touched in run(
            "SELECT id, touched FROM games WHERE table_id = ? AND game = ? AND ended IS NULL", game
        ):
            run("UPDATE games SET ended = ?3 WHERE table_id = ?1 AND id = ?2", key, min(now, hours_after(touched)))
        ((latest,),) = run("SELECT max(started) FROM games WHERE table_id = ?")
        return Played(game_key, game, [], None, max(now, latest or now))  # The clock may have been set back.

    def write(self, played: Played) -> None:
        """Add the events that come after those held, unchecked."""
        run = self._held.run
        self._held.touch()
        run(
            "INSERT OR IGNORE INTO games (table_id, id, game, started, touched) VALUES (?, ?, ?, ?, '')",
            *(played.id, played.game, played.started),
        )
        ((held,),) = run(f"SELECT count(*) FROM events WHERE game = {_NUMBER}", played.id)
        for place, event in enumerate(played.events[held:], held):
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

    def over_limit(self) -> bool:
        ((count, size),) = self._held.run("SELECT count(*), total(bytes) FROM games WHERE table_id = ?")
        return bool(count > limits.GAMES_KEPT or size > limits.GAMES_BYTES)


class Games:
    """`Table.games`. Each call is one transaction."""

    def __init__(self, reading: Transaction, writing: Transaction) -> None:
        self._reading, self._writing = reading, writing

    def append(self, game_key: str, *events: Body, check: Check | None = None) -> Played:
        """Add events, all or none, and make the game if it is new. An event whose id has counted is passed over.

        `check` sees the events before each one, and refuses it with `ValueError`. Unless told, that is `fold.admit`.
        """
        with self._writing() as held:
            return HeldGames(held).append(game_key, *events, check=check)

    def get(self, game_key: str) -> Played | None:
        with self._reading() as held:
            return HeldGames(held).get(game_key)

    def current(self, game: str | None = None) -> Played | None:
        """The latest to be started, which may have ended."""
        with self._reading() as held:
            return HeldGames(held).current(game)

    def listed(self) -> list[tuple[str, str]]:
        """Each game's key and the id of what was played, oldest first."""
        with self._reading() as held:
            return HeldGames(held).listed()

    def running(self) -> list[str]:
        with self._reading() as held:
            return HeldGames(held).running()
