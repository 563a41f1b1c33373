"""Who is at a table, so that nobody's name is typed twice."""

import re
from collections.abc import Sequence
from contextlib import suppress

from calculators.replay import replay
from calculators.setting_up import SETUP
from calculators.setup.party import names_in
from referee.table import drafts
from referee.table.games import Played
from referee.table.store import Table


def are_named(names: Sequence[str]) -> bool:
    return not all(re.fullmatch(r"Player \d+", name) for name in names)


def _players(played: Played | None) -> tuple[str, ...]:
    with suppress(ValueError):  # A later version's events.
        return replay(played.events).next_players if played else ()
    return ()


def _began(played: Played) -> tuple[str, ...]:
    """Return the names, as they now stand, of those who started a game."""
    with suppress(ValueError):  # As above.
        match = replay(played.events)
        return match.names[: len(match.start.seats)]
    return ()


def latest(table: Table) -> tuple[str, ...]:
    """Return the people of the latest setup or game, whichever game that was. They may be only numbered."""
    for game in drafts.waiting(table)[-1:]:
        if (held := drafts.of(table, game)) and len(names := names_in(held.draft.names, held.draft.players)) > 1:
            return tuple(names)
    played = table.games.current()
    players = _players(played)
    # Turns need not go round the table, so the order in which they sit is the one that they typed.
    if played and (draft := drafts.last_started(table, played.game)) and draft.keep_seats:
        as_seated = names_in(draft.names, draft.players)
        if sorted(as_seated) == sorted(_began(played)):
            newcomers = (name for name in players if name not in as_seated)
            return (*(name for name in as_seated if name in players), *newcomers)
    return players


def seated(table: Table, game: str) -> tuple[str, ...]:
    """Return who is about to play this game or last played it, in turn order, or nobody if they gave no names."""
    if held := drafts.of(table, game):
        with suppress(ValueError):  # The names were refused, or the game is a book.
            draft = held.draft.model_dump(include={"players", "names", "seed", "mode", "in_order", "keep_seats"})
            names = [seat.name for seat in SETUP.run(SETUP.scenario.model_validate({"game": game, **draft})).seats]
            return tuple(names) if are_named(names) else ()
    players = _players(table.games.current(game))
    return players if are_named(players) else ()
