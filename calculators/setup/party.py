"""Who has come, and what they want to play."""

import re
from typing import Annotated, Self

from pydantic import StrictBool, ValidationInfo, field_validator, model_validator

from calculators.clockdown.roles import OwnedRoles
from calculators.core.inputs import Name, about, between, distinct, quoted, quotes_advice, sized, split_names
from calculators.core.wording import counted, listed
from calculators.core.working import Scenario
from calculators.rally.modes import Colour, modes_for
from calculators.setup.fits import player_range, takes
from rules_kb.library import Library
from rules_kb.loading import library

LARGEST_SEED = 2**64 - 1
MOST_NAMES = 200
LONGEST_NAME_LIST = 10_000
_MOST_FIGURES_HELD = 12  # Six players, each sharing two colours.


def modes_of(game: str, players: int) -> dict[str, str]:
    """Id → label, the default first. Empty for a game with one way to play."""
    return {mode.value: mode.label for mode in modes_for(players)} if game == "rally" else {}


def names_in(typed: str, players: int) -> list[str]:
    """Also reads "Ann, Bo and Cy" and "Ann Bo Cy", but only when that is what makes the count come out right."""
    names = split_names(typed)
    if not names:
        return []
    with_and = names[:-1] + [name for name in re.split(r"(?:^| )(?:and|&) ", names[-1]) if name]
    by_spaces = " ".join(with_and).split() if len(names) == 1 else []
    return next((reading for reading in (with_and, names, by_spaces) if len(reading) == players), names)


def _games(info: ValidationInfo) -> Library:
    return info.context if isinstance(info.context, Library) else library()


class Party(Scenario):
    """A game of the user's own is known only if its `Library` is given as the validation's `context`."""

    game: Annotated[str, about("Game", "The game's id or title.")]
    players: Annotated[int, between(1, MOST_NAMES), about("Players", "How many play, within the game's own range.")]
    names: Annotated[
        tuple[Name, ...],
        sized(0, MOST_NAMES),
        about("Names", "One for each player or none, as a list or as typed text."),
    ] = ()
    seed: Annotated[int, between(0, LARGEST_SEED), about("Seed", "The same seed gives the same draw.")] = 0
    mode: Annotated[str | None, about("Mode", "Rally only: which way to play.")] = None
    roles: Annotated[OwnedRoles | None, about("Role cards", "ClockDown only: the ordinary roles in the box.")] = None

    in_order: Annotated[
        StrictBool,
        about("Keep this order", "The names are already in turn order, so no seat or first player is drawn."),
    ] = False
    colours: Annotated[
        tuple[Colour, ...],
        sized(0, _MOST_FIGURES_HELD),
        about("Colours", "Rally only: each player's colour, or two, in the order of the names. The rest are drawn."),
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
    def _possible(self, info: ValidationInfo) -> Self:
        distinct(self.names, "names")
        if self.names and len(self.names) != self.players:
            given = counted(len(self.names), "name")
            raise ValueError(f"names: {given} for {self.players} players; give one each, or none")
        game, modes = _games(info).games[self.game], modes_of(self.game, self.players)
        if self.mode is not None and self.mode not in modes:
            allowed = f"with {self.players} players it is {listed(modes, 'or')}" if modes else "it has no modes"
            raise ValueError(f"mode: {game.name} cannot be played as {quoted(self.mode)}; {allowed}")
        if self.roles and self.game != "clockdown":
            raise ValueError("roles: only ClockDown has role cards; leave this out")
        if self.colours and self.game != "rally":
            raise ValueError("colours: only 24/7 Rally hands them out; leave this out")
        if self.players <= len(Colour):
            distinct(self.colours, "colours", "name each colour once")
        return self

    @property
    def mode_played(self) -> str | None:
        return self.mode or next(iter(modes_of(self.game, self.players)), None)

    @property
    def people(self) -> list[str]:
        return list(self.names) or [f"Player {number}" for number in range(1, self.players + 1)]
