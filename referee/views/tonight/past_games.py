"""The list of a table's games, a page at a time, and their removal."""

from datetime import datetime
from math import ceil
from typing import NamedTuple

from calculators.core.wording import counted
from calculators.tonight.match import AnyMatch, who_won
from referee.frame import phone, surface, url
from referee.frame.surface import Fields
from referee.views.tonight import held

_ON_A_PAGE = 25


class Past(NamedTuple):
    match: AnyMatch
    title: str
    date: str
    result: str
    is_going: bool


def title_of(match: AnyMatch) -> str:
    game = phone.library().games.get(match.game)
    return game.name if game else match.title or "A game"


def date_of(match: AnyMatch) -> str:
    if match.started_at is None:
        return ""
    day = datetime.fromtimestamp(match.started_at)
    return f"{day.day} {day:%B %Y}"


def _described(match: AnyMatch) -> Past:
    latest = held.latest(match.game)
    is_going = match.in_play and latest is not None and latest.id == match.id
    if match.called_off:
        result = "Called off."
    elif match.result:
        result = who_won(match.result, match.shown)
    else:
        result = "In progress." if is_going else "Not finished."
    return Past(match, title_of(match), date_of(match), result, is_going)


def _remove(fields: Fields) -> str:
    if not (keys := [key for name, key in fields.items() if name.startswith("game-")]):
        raise ValueError("Tick the games to remove.")
    phone.table().remove_games(keys)
    return f"Removed {counted(len(keys), 'game')}."


def show() -> None:
    """Draw one page of past games.

    Only those are replayed, so a table's thousandth evening is as quick as its first.
    """
    keys = [key for key, _ in reversed(held.listed())]
    pages = max(ceil(len(keys) / _ON_A_PAGE), 1)
    page = min(url.number("page", 1, 1, 10**6), pages)
    matches = map(held.match, keys[(page - 1) * _ON_A_PAGE : page * _ON_A_PAGE])
    games = [_described(match) for match in matches if match]
    surface.show("tonight", "tonight/games.html", {"remove": _remove}, games=games, page=page, pages=pages)
