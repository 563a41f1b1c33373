"""Buttons that give a file. Each file is made when its button is tapped."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from referee.frame import phone
from referee.render import offline
from referee.table.database import StoreError
from rules_kb.models import Game


def _button(label: str, name: str, mime: str, make: Callable[[], str]) -> None:
    st.download_button(label, make, name, mime, key=f"download-{name}", on_click="ignore", width="stretch")


def offline_file(game: Game | None) -> None:
    table, games = phone.table(), [game] if game else list(phone.library().games.values())
    owner = phone.table_id()

    def make() -> str:
        with suppress(StoreError):  # The page already says that the store cannot be read.
            return offline.offline_file(games, table.rulings().values(), owner)
        return offline.offline_file(games, [], owner)

    label = f"Download {game.name if game else 'all games'} for offline use"
    _button(label, f"table-referee-{game.id if game else 'all'}.html", "text/html", make)


def player_aid(game: Game) -> None:
    label = f"Download the {game.name} player aid to print"
    rulings = list(phone.rulings().values())
    _button(label, f"{game.id}-player-aid.html", "text/html", lambda: offline.player_aid(game, rulings))
