"""How many have come, and which games that allows."""

from calculators.setup.fits import fits
from referee import links
from referee.views import phone, surface, url
from referee.views.setup.recent import recall
from rules_kb.models import Game

_MOST_PLAYERS = 999
_COUNTS_IN_VIEW = 18


def players() -> int | None:
    return url.number("players", 0, 1, _MOST_PLAYERS) or None


def href(count: int) -> str:
    """Another count means other quantities, so the ticks go."""
    return url.href(players=count, mode=None, done=None, ritual=None)


def show_picker(game: Game | None, count: int | None) -> None:
    most = max(_COUNTS_IN_VIEW, *(each.players.most for each in phone.library().games.values()))
    surface.show(
        "count",
        "setup/count.html",
        game=game,
        players=count,
        in_view=range(1, _COUNTS_IN_VIEW + 1),
        more=range(_COUNTS_IN_VIEW + 1, most + 1),
        count_href=href,
        recent=game and recall(game.id),
        other_games=links.page("setup", game="all", players=count, names=url.text("names") or None),
    )


def show_games(game: Game | None, count: int | None) -> None:
    show_picker(game, count)
    if count:
        surface.show(
            "fits", "setup/fits.html", game=game, players=count, fits=fits(count), names=url.text("names") or None
        )
