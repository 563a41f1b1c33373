"""Who has come, and what they want to play."""

import re
from typing import Annotated, Self

from pydantic import StrictBool, ValidationInfo, field_validator, model_validator

from calculators.core.fields import about
from calculators.core.inputs import Name, between, distinct, quoted, quotes_advice, sized, split_names
from calculators.core.wording import counted, listed
from calculators.core.working import Scenario
from calculators.setup.fits import player_range, takes
from rules_kb.library import Library
from rules_kb.loading import library

LARGEST_SEED = 2**64 - 1
MOST_NAMES = 200
LONGEST_NAME_LIST = 10_000
MOST_COLOURS = 12  # Six players, each sharing two.
_MOST_ROLES = 100
_AND = re.compile(r"(?:^| )(?:and|&) ")


def names_in(typed: str, players: int) -> list[str]:
    """Return the names in typed text.

    "Ann, Bo and Cy" and "Ann Bo Cy" are three names each, but only when that makes the count come out right.
    """
    names = split_names(typed)
    if not names:
        return []
    with_and = names[:-1] + [name for name in _AND.split(names[-1]) if name]
    by_spaces = " ".join(with_and).split() if len(names) == 1 else []
    return next((parted for parted in (with_and, names, by_spaces) if len(parted) == players), names)


def _games(info: ValidationInfo) -> Library:
    return info.context if isinstance(info.context, Library) else library()


class Party(Scenario):
    """The input of a setup. Its game says whether it takes a `mode`, `roles` and `colours`, and which.

    A game of the user's own is known only if its `Library` is given as the validation's `context`.
    """

    game: Annotated[str, about("Game", "The game's id or title.")]
    players: Annotated[int, between(1, MOST_NAMES), about("Players", "How many play, within the game's own range.")]
    names: Annotated[
        tuple[Name, ...],
        sized(0, MOST_NAMES),
        about("Names", "One for each player or none, as a list or as typed text."),
    ] = ()
    seed: Annotated[int, between(0, LARGEST_SEED), about("Seed", "The same seed gives the same draw.")] = 0
    mode: Annotated[str | None, about("Mode", "Which way to play, in a game that has several.")] = None
    roles: Annotated[
        Annotated[dict[str, Annotated[tuple[str, ...], sized(0, _MOST_ROLES)]], sized(0, _MOST_ROLES)] | None,
        about("Role cards", "Each team's ordinary roles in the box, in a game whose rulebook does not list them."),
    ] = None
    in_order: Annotated[
        StrictBool,
        about("Keep this order", "The names are already in turn order, so no seat or first player is drawn."),
    ] = False
    keep_seats: Annotated[
        StrictBool,
        about("Keep our seats", "The names go clockwise as people sit, so no seat is drawn. The first player is."),
    ] = False
    colours: Annotated[
        tuple[str, ...],
        sized(0, MOST_COLOURS),
        about(
            "Colours", "In a game that hands them out: each player's, in the order of the names. The rest are drawn."
        ),
    ] = ()

    @field_validator("game")
    @classmethod
    def _known_game(cls, name: str, info: ValidationInfo) -> str:
        return _games(info).game(name).id

    @field_validator("players", mode="before")
    @classmethod
    def _a_count_that_fits(cls, players: object, info: ValidationInfo) -> object:
        if "game" not in info.data:
            return players
        game = _games(info).games[info.data["game"]]
        count = int(players) if type(players) is float and players.is_integer() else players
        if type(count) is int and takes(game, count):
            return count
        others = [other.name for other in library().games.values() if type(count) is int and takes(other, count)]
        instead = f". With {count} you can play {listed(others, 'or')}" if others else ""
        raise ValueError(
            f"{game.name} takes {player_range(game)}, not {quoted(players)}{quotes_advice(players)}{instead}"
        )

    @field_validator("names", mode="before")
    @classmethod
    def _as_typed(cls, names: object, info: ValidationInfo) -> object:
        if not isinstance(names, str):
            return () if names is None else names
        if len(names) > LONGEST_NAME_LIST:
            raise ValueError(f"must have at most {LONGEST_NAME_LIST:,} characters, not {len(names):,}")
        return names_in(names, info.data.get("players", 0))

    @field_validator("seed", mode="before")
    @classmethod
    def _null_is_no_seed(cls, seed: object) -> object:
        return 0 if seed is None else seed

    @model_validator(mode="after")
    def _one_name_each(self) -> Self:
        distinct(self.names, "names")
        if self.names and len(self.names) != self.players:
            given = counted(len(self.names), "name")
            raise ValueError(f"names: {given} for {self.players} players; give one each, or none")
        return self

    @property
    def people(self) -> list[str]:
        return list(self.names) or [f"Player {number}" for number in range(1, self.players + 1)]
