"""A table's games as they are offered: the last used first, and without those that it has hidden."""

from referee.frame import phone, surface
from referee.frame.surface import Fields
from referee.shelf import catalogue
from referee.table import preferences
from rules_kb.models import Game


def _last_used() -> dict[str, str]:
    """Return when each game was last added to, ruled on, set up or played. Looking at one saves nothing."""
    times = list(phone.habits().last_used.items())
    times += [(file.game, file.added) for file in catalogue.files(phone.table_id())]
    return dict(sorted(times))


def _in_order() -> list[Game]:
    last_used = _last_used()
    return sorted(phone.library().games.values(), key=lambda game: last_used.get(game.id, ""), reverse=True)


def hidden() -> set[str]:
    return {game for game, chosen in phone.habits().preferences.items() if chosen.hidden}


def offered() -> list[Game]:
    left_out = hidden()
    return [game for game in _in_order() if game.id not in left_out]


def _hide_or_show(fields: Fields) -> str:
    game, is_hidden = phone.library().game(fields.get("game", "")), fields.get("checked") != "true"
    preferences.revise(phone.table(), game.id, lambda _: {"hidden": is_hidden}, once=fields["event"])
    return ""


def show() -> None:
    """Draw every game, each with the switch that hides it."""
    surface.show("games", "table_games.html", {"show-game": _hide_or_show}, games=_in_order(), hidden=hidden())
