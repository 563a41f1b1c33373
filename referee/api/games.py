"""The `games` op: what a caller can ask about, and what its table is playing."""

from typing import TYPE_CHECKING

from pydantic import Field

from calculators.core.inputs import Input
from calculators.registry import calculators_of
from calculators.setup.fits import player_range
from referee.api.caller import Caller
from referee.shelf import catalogue
from rules_kb.models import Frozen, Game

if TYPE_CHECKING:
    from calculators.tonight.match import AnyMatch

_LATEST_EVENTS = 5


class Games(Input):
    pass


class ListedCalculator(Frozen):
    op: str
    title: str


class ListedGame(Frozen):
    id: str
    name: str
    blurb: str
    players: str | None = Field(description="How many can play, in words. Null if a book does not say.")
    book: bool = Field(description="Whether it is known only by its rulebook, and so has passages and no entries.")
    files: list[str] = Field(description="The names of the rulebooks that were added for it.")
    calculators: list[ListedCalculator]


class InPlay(Frozen):
    game: str = Field(description="The game's id.")
    players: list[str] = Field(description="Their names, in turn order.")
    latest: list[str] = Field(description="The last few lines of its log, the latest last.")


class GameList(Frozen):
    games: list[ListedGame]
    follows_a_table: bool = Field(description="Whether the caller gave a table's read-only key.")
    tonight: InPlay | None = Field(description="The game that the table is playing, if it is keeping track of one.")


def _listed(game: Game, caller: Caller) -> ListedGame:
    return ListedGame(
        id=game.id,
        name=game.name,
        blurb=game.blurb,
        players=None if game.book and not game.players.stated else player_range(game),
        book=game.book,
        files=[file.name for file in catalogue.files(caller.table_id, game.id)],
        calculators=[ListedCalculator(op=each.op, title=each.title) for each in calculators_of(game.id)],
    )


def _in_play(match: "AnyMatch") -> InPlay:
    latest = [match.told(event) for event in match.log[-_LATEST_EVENTS:]]
    return InPlay(game=match.game, players=[match.names[seat] for seat in match.state.in_game], latest=latest)


def game_list(caller: Caller) -> GameList:
    """Return every game that a caller can see, the checked ones first."""
    match = caller.match_in_play()
    return GameList(
        games=[_listed(game, caller) for game in caller.library().games.values()],
        follows_a_table=caller.table is not None,
        tonight=_in_play(match) if match else None,
    )
