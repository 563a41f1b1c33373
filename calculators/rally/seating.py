"""Who owns which figures, and how a round is won in each mode."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import Annotated, Self

from pydantic import model_validator

from calculators.core.fields import about
from calculators.core.inputs import between, sized
from calculators.core.wording import listed
from calculators.core.working import Scenario, Working
from calculators.rally.modes import TWO_LEFT, Colour, Mode, wanderer_counts, wanderer_counts_in_play

Side = tuple[Colour, ...]
"""The figures of one player or team."""

Colours = Annotated[tuple[Colour, ...], sized(0, len(Colour))]


class Goal(Enum):
    POINTS = auto()
    ONE_FIGURE = auto()
    BOTH_FIGURES = auto()


class FourTeamFinish(StrEnum):
    DUEL_RULES = "duel-rules"
    POINTS = "points"
    ONE_FIGURE = "one-figure"


class SixTeamFinish(StrEnum):
    ONE_FIGURE = "one-figure"
    BOTH_FIGURES = "both-figures"


def side_name(side: Side) -> str:
    return " + ".join(colour.label for colour in side)


def colour_names(colours: Iterable[Colour]) -> str:
    return listed(colour.label for colour in colours)


def no_repeats(colours: Iterable[Colour], field: str) -> None:
    named = list(colours)
    if repeated := [colour for colour in Colour if named.count(colour) > 1]:
        raise ValueError(f"{field}: {repeated[0]} is there twice; each colour may be named once")


class Seating(Scenario):
    """The mode and the Wanderers fix the number of players. `team` is either side, where a side has two colours.

    A free-for-all in which only two are left has three Wanderers, and must give `players`.
    """

    wanderers: Annotated[tuple[Colour, ...], sized(0, 3), about("Wanderers", "The colours that nobody owns.")] = ()
    mode: Annotated[Mode, about("Mode", "How the game is played.")] = Mode.FREE_FOR_ALL
    players: Annotated[
        Annotated[int, between(2, 6)] | None, about("Players", "Optional, as the mode and the Wanderers fix it.")
    ] = None
    team: Annotated[
        Annotated[tuple[Colour, ...], sized(2, 2)] | None,
        about("Team", "The colours of either side, where a side has two."),
    ] = None

    @model_validator(mode="after")
    def _possible_seating(self) -> Self:
        no_repeats(self.wanderers, "wanderers")
        counts = {players: count for (players, mode), count in wanderer_counts().items() if mode is self.mode}
        if (self.players, self.mode) == TWO_LEFT and len(self.wanderers) == wanderer_counts_in_play()[TWO_LEFT]:
            counts = {TWO_LEFT[0]: len(self.wanderers)}
        if self.players is not None and self.players not in counts:
            raise ValueError(f"players: {self.mode.label} takes {listed(counts, 'or')}, not {self.players}")
        allowed = sorted(count for players, count in counts.items() if self.players in (None, players))
        if len(self.wanderers) not in allowed:
            game = f"this {self.mode.label.lower()} game"
            raise ValueError(f"wanderers: {game} must have {listed(allowed, 'or')}, not {len(self.wanderers)}")
        if self.team is not None:
            if not self.is_paired:
                raise ValueError("team: leave it out, as each side has one colour in this mode")
            no_repeats(self.team, "team")
            self.check_owned(self.team, "team")
        return self

    def check_owned(self, colours: Iterable[Colour], field: str) -> None:
        if unowned := [colour for colour in colours if colour in self.wanderers]:
            raise ValueError(f"{field}: {unowned[0]} is a Wanderer; the players' colours are {listed(self.owned)}")

    @property
    def head_count(self) -> int:
        counts = wanderer_counts_in_play().items()
        return next(players for (players, mode), count in counts if (mode, count) == self._shape)

    @property
    def _shape(self) -> tuple[Mode, int]:
        return self.mode, len(self.wanderers)

    @property
    def owned(self) -> tuple[Colour, ...]:
        return tuple(colour for colour in Colour if colour not in self.wanderers)

    @property
    def is_paired(self) -> bool:
        return self.mode is not Mode.FREE_FOR_ALL and len(self.wanderers) == 1

    @property
    def sides(self) -> tuple[Side, ...]:
        if not self.is_paired:
            return tuple((colour,) for colour in self.owned)
        team = self.team or self.owned[:2]
        first = tuple(colour for colour in self.owned if (colour in team) == (self.owned[0] in team))
        return first, tuple(colour for colour in self.owned if colour not in first)

    def has_sides_of(self, other: "Seating") -> bool:
        """Say whether the two are played in the same mode, by the same sides."""
        return (self.mode, self.sides) == (other.mode, other.sides)

    def note_sides(self, working: Working) -> None:
        """Note which pairs of figures were taken, if nobody named them."""
        if self.is_paired and self.team is None:
            sides = " against ".join(map(side_name, self.sides))
            working.step(f"No sides were given, so we take it to be {sides}.", *self.victory_rules, ours=True)

    def side_of(self, colour: Colour) -> Side:
        return next(side for side in self.sides if colour in side)

    def sides_with(self, colours: Iterable[Colour]) -> tuple[Side, ...]:
        return tuple(dict.fromkeys(self.side_of(colour) for colour in colours))

    def goal(self, working: Working) -> Goal:
        """Return what ends a round: one figure and then points, one figure of a side, or both."""
        if self.mode is Mode.FREE_FOR_ALL:
            return Goal.POINTS
        if self.mode is Mode.DUEL:
            return Goal.BOTH_FIGURES
        if self.mode is Mode.TEAMS_OF_THREE:
            return Goal[working.reading("rally.dispute.six-team-finish", SixTeamFinish).name]
        if not self.is_paired:
            return Goal.ONE_FIGURE
        finish = working.reading("rally.dispute.four-team-finish", FourTeamFinish)
        return Goal.BOTH_FIGURES if finish is FourTeamFinish.DUEL_RULES else Goal[finish.name]

    @property
    def victory_rules(self) -> tuple[str, ...]:
        """Return the entries that say how this mode is won."""
        if self.mode is Mode.FREE_FOR_ALL:
            return ("rally.free-for-all-victory",)
        if self.mode is Mode.DUEL:
            return ("rally.duel-victory",)
        if self.mode is Mode.TEAMS_OF_THREE:
            return "rally.team-victory", "rally.dispute.six-team-finish"
        return ("rally.dispute.four-team-finish",) if self.is_paired else ("rally.team-victory",)


def seating_in_play(mode: Mode, wanderers: Side, team: Side | None = None) -> Seating:
    """Return the seating that these make, which may be that of a free-for-all with only two left."""
    has_two_left = (len(Colour) - len(wanderers), mode) == TWO_LEFT
    return Seating(mode=mode, wanderers=wanderers, team=team, players=TWO_LEFT[0] if has_two_left else None)
