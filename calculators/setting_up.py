"""The `setup` op: from a party to the checklist of whichever game it has chosen."""

from collections.abc import Mapping, Sequence
from typing import Any

from calculators.core.inputs import ImpossibleError, distinct, quoted
from calculators.core.refusals import RefusedError
from calculators.core.wording import listed
from calculators.core.working import Calculation, Calculator
from calculators.registry import GAMES_WITH_CODE, logic_of
from calculators.setup.checklist import Checklist, Setup
from calculators.setup.party import Party
from rules_kb.library import Library
from rules_kb.loading import library
from rules_kb.models import Game


def modes_of(game: str, players: int) -> Mapping[str, str]:
    """Return the ways to play as id → label, the usual one first. A game with only one way has none."""
    return logic_of(game).setup.modes(players)


def _mode_played(party: Party, game: Game) -> str | None:
    modes = modes_of(game.id, party.players)
    if party.mode is None:
        return next(iter(modes), None)
    if party.mode not in modes:
        allowed = f"with {party.players} players it is {listed(modes, 'or')}" if modes else "it has no modes"
        raise ImpossibleError(f"mode: {game.name} cannot be played as {quoted(party.mode)}; {allowed}")
    return party.mode


def _check_colours(party: Party, game: Game) -> None:
    colours = logic_of(game.id).setup.colours
    if party.colours and not colours:
        raise ImpossibleError(f"colours: {game.name} hands out none; leave this out")
    for place, colour in enumerate(party.colours):
        if colour not in colours:
            raise ImpossibleError(f"colours.{place}: must be {listed(map(quoted, colours), 'or')}")
    if party.players <= len(colours):  # With more players than colours, a team shares them.
        distinct(party.colours, "colours", "name each colour once")


def set_up(party: Party, games: Library | None = None, printed: Sequence[str] = ()) -> Setup:
    """Return a party's checklist and draw. `games` is needed for a game of the user's own.

    `printed` are the steps in its rulebook, if it is a book.

    Raises `ValueError` if the party asks for a mode, colours or roles that its game does not have.
    """
    games = games or library()
    game, logic = games.games[party.game], logic_of(party.game).setup
    mode = _mode_played(party, game)
    if party.roles is not None and not logic.takes_roles:
        raise ImpossibleError(f"roles: {game.name} has no role cards to list; leave this out")
    _check_colours(party, game)
    return logic.set_up(Checklist(party, mode, games, printed))


SETUP = Calculator(
    op="setup",
    label="Setup",
    title="Set up a game",
    scenario=Party,
    run=set_up,
    serves=(),  # Setup has a page of its own, to which every entry of kind `setup` or `mode` links.
    asks=(),
    example={"game": GAMES_WITH_CODE[0], "players": 6, "seed": 1},
)


def work_out(fields: Mapping[str, Any], games: Library, printed: Sequence[str] = ()) -> Calculation[Party, Setup]:
    """Do as `SETUP.work` does, for any game of a library."""
    try:
        party = Party.model_validate(fields, context=games)
        return Calculation(SETUP, party, set_up(party, games, printed))
    except ValueError as error:
        raise RefusedError.of(error, Party) from error
