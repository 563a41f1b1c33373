"""Which games a number of people can play."""

import re

from calculators.core.wording import counted
from rules_kb.models import Frozen, Game

_MINUTES_EACH = re.compile(r"(\d+)-(\d+) minutes per player")


class Fit(Frozen):
    """`details` are the range, length and age, as far as the rulebook gives them."""

    game: str
    details: tuple[str, ...]
    why_not: str | None


def takes(game: Game, players: int) -> bool:
    return game.players.least <= players <= game.players.most


def player_range(game: Game) -> str:
    least, most = game.players.least, game.players.most
    span = counted(most, "player") if least == most else f"{least} to {most} players"
    return span if game.players.stated or game.book else f"{span} (our range; the rulebook gives none)"


def fit(game: Game, players: int) -> Fit:
    why_not = None
    if not takes(game, players):
        short, over = game.players.least - players, players - game.players.most
        why_not = f"you are {short:,} short" if short > 0 else f"you are {over:,} too many"
    details = (
        None if game.book and not (game.players.stated or why_not) else player_range(game),
        _length(game, players),
        game.age and f"ages {game.age}",
    )
    return Fit(game=game.id, details=tuple(filter(None, details)), why_not=why_not)


def _length(game: Game, players: int) -> str | None:
    each = _MINUTES_EACH.fullmatch(game.length or "")
    if each and takes(game, players):
        return f"about {int(each[1]) * players} to {int(each[2]) * players} minutes"
    return game.length
