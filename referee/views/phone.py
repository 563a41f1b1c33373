"""Who is looking: this phone's game, its table, and the readings in force."""

import hashlib

import streamlit as st

from referee import shelf
from referee.joining import keys_in
from referee.table.database import StoreError
from referee.table.keys import new_key
from referee.table.rulings import Ruling, readings_of
from referee.table.store import Table
from referee.views import url
from rules_kb.library import Library, UnknownGameError
from rules_kb.models import Game

ALL_GAMES = "all"


def library() -> Library:
    """The games that this phone can see."""
    return shelf.checked()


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
    return keys_in(st.context.cookies)


def table() -> Table:
    if "table" not in st.session_state:
        st.session_state["table"] = next(iter(table_keys()), None) or new_key()
    return Table(st.session_state["table"])


def table_tag() -> str:
    """Tells this table from others, in places where its key must not go. It opens nothing."""
    return hashlib.sha256(f"tag {table().key}".encode()).hexdigest()[:8]


def rulings() -> dict[str, Ruling]:
    """Empty when the store cannot be read: the header says why, and look-up goes on."""
    try:
        return table().rulings()
    except StoreError:
        return {}


def store_trouble() -> str | None:
    try:
        table().rulings()
    except StoreError as error:
        return str(error)
    return None


def table_readings(game_id: str) -> dict[str, str]:
    return readings_of((ruling for ruling in rulings().values() if ruling.game == game_id), library())
