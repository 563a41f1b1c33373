"""How many have come, and which games that allows."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from calculators.setup.checklist import Setup
from calculators.setup.fits import fit, takes
from referee.frame import phone, surface, url
from referee.frame.surface import Action, Fields
from referee.render import links
from referee.table import drafts, people
from referee.table.database import StoreError
from referee.views import game_list
from referee.views.setup import from_book, plan
from referee.views.setup.additions import Button
from rules_kb.models import Game

_COUNTS_IN_VIEW = 18


def players() -> int | None:
    return url.number("players", 0, 1, drafts.MOST_PLAYERS) or None


class StartedSetup(NamedTuple):
    """The setup of the game that is being played, and the buttons under its tasks."""

    setup: Setup
    buttons: Mapping[str, Button]


class Choice(NamedTuple):
    """What a tap on a count or a mode is about: the game, if one is chosen, and the draw that this phone shows."""

    game: Game | None
    seen: str = ""

    def sets_up(self, count: int) -> bool:
        return self.game is not None and takes(self.game, count)

    @property
    def names(self) -> str:
        """Return the names that go along from a link. A table keeps its own."""
        return "" if url.text("t") == phone.table_tag() else url.text("names")

    def href(self, count: int, names: str | None = None) -> str:
        """Return the link to another count. That means other quantities, so the ticks are left behind."""
        return url.href(**plan.NOT_THE_DRAW | {"players": count, "names": names or self.names or None})


def _set_up(fields: Fields) -> str:
    """Make a count or a mode the table's. A draw from this evening that the player has not seen is shown instead."""
    game, count = phone.library().game(fields.get("game", "")), int(fields.get("players", ""))
    wish: dict[str, Any] = {"players": count}
    if names := fields.get("names") or None:
        wish["names"] = names[: drafts.LONGEST_NAMES]
    if mode := fields.get("mode") or None:
        wish["mode"] = plan.stored_mode(game, count, mode)
    known = plan.last_people()
    with suppress(StoreError):  # The header says why, and the URL then holds the setup.
        drafts.begin(
            phone.table(),
            game.id,
            lambda old: plan.granted(wish, old, known, drafts.fresh_seed()),
            lambda now: now.stamp == fields.get("seen") or not takes(game, now.players),
        )
    if game == phone.game():
        url.put(**plan.NOT_THE_DRAW | {"players": count, "mode": mode, "names": names})
    else:
        surface.go(links.page("setup", game=game.id, players=count, names=names))
    return ""


ACTIONS: dict[str, Action] = {"set-up": _set_up, "range": from_book.save_range}


def is_running(game: Game) -> bool:
    with suppress(StoreError):
        return game.id in phone.table().games.running()
    return False


def _waiting() -> list[Game]:
    with suppress(StoreError):
        games = phone.library().games
        return [games[each] for each in drafts.waiting(phone.table()) if each in games]
    return []


def picker(game: Game | None, count: int | None, choice: Choice) -> dict[str, Any]:
    """Return what `setup/count.html` needs to offer the numbers of players."""
    games = [game] if game else game_list.offered()
    other_games = None
    if game and count and takes(game, count):
        other_games = links.page("setup", game="all", players=count, names=url.text("names") or None)
    return {
        "game": game,
        "players": count,
        "in_view": range(1, _COUNTS_IN_VIEW + 1),
        "more": range(_COUNTS_IN_VIEW + 1, max((each.players.most for each in games), default=0) + 1),
        "choice": choice,
        "other_games": other_games,
    }


def show_picker(game: Game | None, count: int | None, started: StartedSetup | None = None) -> None:
    last = () if count else plan.last_people()
    names = ", ".join(last) if people.are_named(last) else None
    surface.show(
        "count",
        "setup/count.html",
        ACTIONS,
        **picker(game, count, Choice(game)),
        same=last and (len(last), names),
        waiting=[] if count else _waiting()[-1:],
        running=not count and game and is_running(game),
        started=started,
    )


def show_games(game: Game | None, count: int | None) -> None:
    show_picker(game, count)
    if count:
        offered = game_list.offered()
        if game and game not in offered:
            offered.append(game)  # It is hidden, but was opened by its link.
        found = [fit(each, count) for each in offered]
        surface.show("fits", "setup/fits.html", ACTIONS, game=game, players=count, fits=found, names=url.text("names"))
