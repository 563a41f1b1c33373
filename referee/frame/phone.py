"""Who is looking: this phone's game, its table, and the readings in force."""

from referee.frame import visit
from referee.shelf import catalogue, libraries
from referee.table import cookies, keys, preferences
from referee.table.database import SHUT_OUT, ShutOutError, StoreError
from referee.table.preferences import Habits, with_range
from referee.table.rulings import Ruling, readings_of
from referee.table.snapshot import Snapshot, snapshot_of
from referee.table.store import Table
from rules_kb.library import Library
from rules_kb.models import Game

ALL_GAMES = "all"


def library() -> Library:
    """Return the games that this phone can see. A book has the range of players that the table gave it, if any."""
    chosen = habits().preferences
    return libraries.with_books([with_range(book, chosen.get(book.id)) for book in catalogue.games(table_id())])


def game() -> Game | None:
    return library().games.get(visit.state().get("game", ALL_GAMES))


def table_keys() -> list[str]:
    """Return the keys of this phone's table and its earlier ones, or none if the browser refuses cookies."""
    return cookies.keys_in(visit.cookies())


def secret() -> str | None:
    return cookies.secret_in(visit.cookies())


def table() -> Table:
    if (key := visit.state().get("table")) is None:
        key = cookies.current_key(next(iter(table_keys()), None) or keys.new_key(), secret())
        visit.state()["table"] = key
    return Table(key)


def fresh_key() -> str:
    """Return the key of a new table, with this phone as its host."""
    own = secret()
    return str(visit.state().setdefault("fresh", keys.hosted_key(own) if own else keys.new_key()))


def table_tag() -> str:
    """Return a tag that tells this table from others, where its key must not go. It opens nothing."""
    return keys.tag(table().key)


def snapshot() -> Snapshot:
    """Return this phone's table as it stands. Raises `StoreError`."""
    mine = table()
    try:
        return snapshot_of(mine)
    except ShutOutError:
        key = cookies.current_key(mine.key, secret())  # This very phone may have replaced the link.
        if key == mine.key:
            raise
        visit.state()["table"] = key
        return snapshot()


def table_id() -> str | None:
    """Return the id of this phone's table, or None if the phone was shut out or the store cannot be read."""
    try:
        return snapshot().table_id
    except StoreError:
        return None


def change_number() -> str:
    try:
        return str(snapshot().number)
    except ShutOutError:
        return SHUT_OUT
    except StoreError:
        return "0"


def is_shut_out() -> bool:
    return change_number() == SHUT_OUT


def rulings() -> dict[str, Ruling]:
    """Return the table's rulings, or none if the store cannot be read: the header says why, and look-up goes on."""
    try:
        return dict(snapshot().rulings)
    except StoreError:
        return {}


def habits() -> Habits:
    """Return what the table has chosen about its games, or nothing if the store cannot be read."""
    try:
        now = snapshot()
        return now.once("habits", lambda: preferences.habits(table(), now.rulings.values()))
    except StoreError:
        return Habits({}, {})


def store_trouble() -> str | None:
    try:
        snapshot()
    except StoreError as error:
        return None if isinstance(error, ShutOutError) else str(error)
    return None


def people(game_id: str) -> tuple[str, ...]:
    """Return who is playing this game or about to, clockwise, or nobody if no names were given."""
    from referee.table.people import seated  # Late, so that the first page does not wait for the calculators.

    try:
        return snapshot().once(("people", game_id), lambda: seated(table(), game_id))
    except StoreError:
        return ()


def table_readings(game_id: str) -> dict[str, str]:
    return readings_of((ruling for ruling in rulings().values() if ruling.game == game_id), library())
