"""How many have come, and which games that allows."""

from contextlib import suppress

from calculators.setup.checklist import Setup
from calculators.setup.fits import fits, takes
from referee import links
from referee.table import drafts, people
from referee.table.database import StoreError
from referee.views import phone, surface, url
from referee.views.setup import plan
from rules_kb.models import Game

_COUNTS_IN_VIEW = 18


def players() -> int | None:
    return url.number("players", 0, 1, drafts.MOST_PLAYERS) or None


def href(count: int, mode: str | None = None) -> str:
    """Another count or mode means other quantities, so the ticks go. A table keeps its own names."""
    names = None if plan.is_mirror() else url.text("names") or None
    return url.href(**plan.NOT_THE_DRAW | {"players": count, "mode": mode, "names": names})


def is_running(game: Game) -> bool:
    with suppress(StoreError):
        return game.id in phone.table().games.running()
    return False


def _waiting() -> list[Game]:
    with suppress(StoreError):
        games = phone.library().games
        return [games[each] for each in drafts.waiting(phone.table()) if each in games]
    return []


def show_picker(game: Game | None, count: int | None, started: Setup | None = None) -> None:
    games = [game] if game else phone.library().games.values()
    last = () if count else plan.last_people()
    names = ", ".join(last) if people.are_named(last) else None
    surface.show(
        "count",
        "setup/count.html",
        game=game,
        players=count,
        in_view=range(1, _COUNTS_IN_VIEW + 1),
        more=range(_COUNTS_IN_VIEW + 1, max(each.players.most for each in games) + 1),
        count_href=href,
        same=last and (len(last), names, url.href(**plan.NOT_THE_DRAW | {"players": len(last), "names": names})),
        waiting=[] if count else _waiting()[-1:],
        running=not count and game and is_running(game),
        started=started,
        other_games=game
        and count
        and takes(game, count)
        and links.page("setup", game="all", players=count, names=url.text("names") or None),
    )


def show_games(game: Game | None, count: int | None) -> None:
    show_picker(game, count)
    if count:
        found = fits(count, phone.library())
        surface.show("fits", "setup/fits.html", game=game, players=count, fits=found, names=url.text("names") or None)
