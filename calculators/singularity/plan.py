"""The move that a player has in mind, and the little that is known of the board around it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators import facts
from calculators.inputs import Input, between, sized
from calculators.wording import listed
from calculators.working import Scenario

FURTHEST = 999


class Space(StrEnum):
    PLAIN = "plain"
    START = "start"
    DROP_ZONE = "drop-zone"
    TAKE_CARD = "take-card"
    MAGNETAR = "magnetar"
    PULSAR = "pulsar"
    ACCRETION_DISK = "accretion-disk"
    RELATIVISTIC_JET = "relativistic-jet"
    WORMHOLE = "wormhole"
    EVENT_HORIZON = "event-horizon"
    GREEN = "green"
    SINGULARITY = "singularity"

    @property
    def label(self) -> str:
        return "START" if self is Space.START else self.value.replace("-", " ").title()


LANDINGS = tuple(
    space for space in Space if space not in (Space.START, Space.DROP_ZONE, Space.EVENT_HORIZON, Space.SINGULARITY)
)
"""A landing on START, the Event Horizon or Singularity follows from the distances instead."""


class Owner(StrEnum):
    OPPONENT = "opponent"
    OWN = "own"

    @property
    def usual_direction(self) -> "Direction":
        return Direction.BACKWARD if self is Owner.OWN else Direction.FORWARD


class Direction(StrEnum):
    FORWARD = "forward"
    BACKWARD = "backward"


class WormholeEnd(StrEnum):
    OUTER = "outer"
    INNER = "inner"


class Landing(Input):
    """Where one move ends. `yours` is a piece of the mover's waiting there, and `yours_beyond` one at the far end."""

    space: Space = Space.PLAIN
    yours: StrictBool = False
    end: WormholeEnd = WormholeEnd.OUTER
    yours_beyond: StrictBool = False

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.space not in LANDINGS:
            raise ValueError(f"space must be {listed(LANDINGS, 'or')}; for the others, give a distance")
        if self.yours_beyond and self.space is not Space.WORMHOLE:
            raise ValueError("yours_beyond needs the space to be wormhole")
        return self


class Plan(Scenario):
    space: Space
    piece: Owner
    direction: Direction
    roll: Annotated[int, between(1, 6)]
    to_singularity: Annotated[int, between(0, FURTHEST)] | None = None
    to_start: Annotated[int, between(0, FURTHEST)] | None = None
    past_horizon: Annotated[int, between(0, FURTHEST)] | None = None
    to_horizon: Annotated[int, between(1, FURTHEST)] | None = None
    landings: Annotated[tuple[Landing, ...], sized(0, 3)] = ()
    wormhole_spans_horizon: StrictBool = False
    with_own: Annotated[int, between(0, 2)] = 0
    with_opponents: Annotated[int, between(0, 10)] = 0
    leaves_some: StrictBool = False
    share: Annotated[int, between(1, 6)] | None = None
    moves_another: StrictBool = False
    eliminated: StrictBool = False

    @property
    def forward(self) -> bool:
        return self.direction is Direction.FORWARD

    @property
    def own(self) -> int:
        return self.with_own + (self.piece is Owner.OWN)

    @property
    def opponents(self) -> int:
        return self.with_opponents + (self.piece is Owner.OPPONENT)

    @property
    def pieces(self) -> int:
        return self.own + self.opponents

    @property
    def stride(self) -> int:
        return self.share or self.roll

    @model_validator(mode="after")
    def _possible(self) -> Self:
        each = facts.number("singularity.starting-pieces", "pieces_each")
        others = facts.number("singularity.components", "pieces") - each
        yours = self.own + sum(landing.yours or landing.yours_beyond for landing in self.landings)
        if yours > each:
            raise ValueError(f"with_own and landings: you have only {each} pieces, and this move involves {yours}")
        if self.opponents > others:
            raise ValueError(f"with_opponents: a group holds at most {others} opposing pieces, counting the first")
        if self.eliminated and yours:
            raise ValueError("eliminated: a player who is out has no piece of their own to move or to land on")
        if self.stride > self.roll:
            raise ValueError(f"share: must be from 1 to the roll, which is {self.roll}")
        if self.to_horizon is not None and self.past_horizon is not None:
            raise ValueError("to_horizon: give this or past_horizon, as a piece is on one side only")
        if self.to_horizon and self.to_singularity and self.to_horizon >= self.to_singularity:
            raise ValueError("to_horizon: must be less than to_singularity, as the Event Horizon comes first")
        if self.past_horizon and self.to_start is not None and self.past_horizon >= self.to_start:
            raise ValueError("past_horizon: must be less than to_start, as START lies beyond the Event Horizon")
        return self


@dataclass(frozen=True)
class Place:
    """Where a piece stands. None is a distance that nobody has counted, which is taken to be out of reach.

    `depth` counts spaces past the Event Horizon, and is negative outside it.
    """

    space: Space
    to_singularity: int | None = None
    to_start: int | None = None
    depth: int | None = None

    def moved(self, forwards: int, onto: Space) -> "Place":
        """The place this many spaces on, or back if negative. The track's two ends stop the piece."""
        if self.to_singularity is not None and forwards >= self.to_singularity:
            forwards, onto = self.to_singularity, Space.SINGULARITY
        elif self.to_start is not None and -forwards >= self.to_start:
            forwards, onto = -self.to_start, Space.START
        elif self.depth == -forwards:
            onto = Space.EVENT_HORIZON
        return Place(
            space=onto,
            to_singularity=None if self.to_singularity is None else self.to_singularity - forwards,
            to_start=None if self.to_start is None else self.to_start + forwards,
            depth=None if self.depth is None else self.depth + forwards,
        )
