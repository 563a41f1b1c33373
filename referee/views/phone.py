"""Who is looking: this phone's game, its table, and the readings in force."""

import time
from typing import NamedTuple, cast

import streamlit as st

from referee import joining, shelf
from referee.books import catalogue
from referee.table import keys
from referee.table.database import ShutOutError, StoreError
from referee.table.rulings import Ruling, readings_of
from referee.table.store import Table
from referee.table.watcher import SHUT_OUT
from referee.views import url
from rules_kb.library import Library, UnknownGameError
from rules_kb.models import Game

ALL_GAMES = "all"


class _Seen(NamedTuple):
    table_id: str | None
    number: str
    rulings: dict[str, Ruling]
    trouble: str | None = None


def library() -> Library:
    """The games that this phone can see."""
    seen = st.session_state.get("table-seen") or (None, _look())
    return shelf.with_books(catalogue.games(seen[1].table_id))


def settle_game() -> str | None:
    """Take the game from the URL, or else from last time. Returns a complaint if the URL names an unknown one."""
    games, complaint = library().games, None
    remembered = st.session_state.get("game") or st.context.cookies.get("referee_game")
    chosen = remembered if remembered in games else ALL_GAMES
    if (of_entry := url.text("entry").partition(".")[0]) in games:
        chosen = of_entry
    elif (named := url.text("game")) == ALL_GAMES:
        chosen = ALL_GAMES
    elif named:
        try:
            chosen = library().game(named).id
        except UnknownGameError as error:
            complaint = str(error)
    elif chosen != ALL_GAMES:
        url.put(game=chosen)
    st.session_state["game"] = chosen
    return complaint


def game() -> Game | None:
    return library().games.get(st.session_state.get("game", ALL_GAMES))


def table_keys() -> list[str]:
    """This phone's table and its earlier ones. Empty if the browser refuses cookies."""
    return joining.keys_in(st.context.cookies)


def secret() -> str | None:
    return joining.secret_in(st.context.cookies)


def table() -> Table:
    if "table" not in st.session_state:
        st.session_state["table"] = joining.current_key(next(iter(table_keys()), None) or keys.new_key(), secret())
    return Table(st.session_state["table"])


def fresh_key() -> str:
    """The key of a new table, with this phone as its host."""
    own = secret()
    return str(st.session_state.setdefault("fresh", keys.hosted_key(own) if own else keys.new_key()))


def table_tag() -> str:
    """Tells this table from others, in places where its key must not go. It opens nothing."""
    return keys.tag(table().key)


def _look() -> _Seen:
    """The table's rulings are read again only when it has changed, or when one may have lapsed with time."""
    try:
        with (mine := table()).reading() as held:
            table_id, number = held.table, held.change_number()
        stamp, last = (mine.key, number, time.time() // 60), st.session_state.get("table-seen")
        if last is None or last[0] != stamp:
            last = st.session_state["table-seen"] = stamp, _Seen(table_id, str(number), mine.rulings(trails=True))
    except ShutOutError:
        st.session_state.pop("table-seen", None)
        if (key := joining.current_key(mine.key, secret())) == mine.key:
            return _Seen(None, SHUT_OUT, {})
        st.session_state["table"] = key
        return _look()
    except StoreError as error:
        return _Seen(None, "0", {}, str(error))
    return cast(_Seen, last[1])


def change_number() -> str:
    return _look().number


def seen_number() -> str:
    """The change number as this page last read it, which costs no look at the store."""
    seen = st.session_state.get("table-seen")
    return str(seen[1].number) if seen else change_number()


def is_shut_out() -> bool:
    return _look().number == SHUT_OUT


def rulings() -> dict[str, Ruling]:
    """Empty when the store cannot be read: the header says why, and look-up goes on."""
    return dict(_look().rulings)


def store_trouble() -> str | None:
    return _look().trouble


def people(game_id: str) -> tuple[str, ...]:
    """Who is playing this game or about to, clockwise. Empty if nobody has given names."""
    from referee.table.people import seated

    try:
        return seated(table(), game_id)
    except StoreError:
        return ()


def table_readings(game_id: str) -> dict[str, str]:
    return readings_of((ruling for ruling in rulings().values() if ruling.game == game_id), library())
