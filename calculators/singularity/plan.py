"""The move that a player has in mind, and the little that is known of the board around it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import Input, between, sized
from calculators.core.working import Scenario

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

    space: Annotated[Space, about("Space", "The space where this move ends.")] = Space.PLAIN
    yours: Annotated[StrictBool, about("A piece of mine is there", "It calls for an extra move.")] = False
    end: Annotated[WormholeEnd, about("Which end of the Wormhole", "The outer end is nearer START.")] = (
        WormholeEnd.OUTER
    )
    yours_beyond: Annotated[StrictBool, about("A piece of mine is on the far end", "For a Wormhole.")] = False

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.space not in LANDINGS:
            raise ValueError(f"space: cannot be {self.space.label}, as a landing there follows from the distances")
        if self.yours_beyond and self.space is not Space.WORMHOLE:
            raise ValueError("yours_beyond: only a Wormhole has a far end")
        return self


class Plan(Scenario):
    space: Annotated[Space, about("The piece is on", "The space that it starts from.")]
    piece: Annotated[Owner, about("Whose piece", "Your own, or an opponent's.")]
    direction: Annotated[Direction, about("Which way", "Forward is towards Singularity.")]
    roll: Annotated[int, between(1, 6), about("The roll", "The die's face.")]
    to_singularity: Annotated[
        Annotated[int, between(0, FURTHEST)] | None,
        about("Spaces to Singularity", "Leave it out if it is out of reach."),
    ] = None
    to_start: Annotated[
        Annotated[int, between(0, FURTHEST)] | None,
        about("Spaces back to START", "Leave it out if it is out of reach."),
    ] = None
    past_horizon: Annotated[
        Annotated[int, between(0, FURTHEST)] | None,
        about("Spaces past the Event Horizon", "If it is behind the piece."),
    ] = None
    to_horizon: Annotated[
        Annotated[int, between(1, FURTHEST)] | None,
        about("Spaces to the Event Horizon", "If it is ahead of the piece."),
    ] = None
    landings: Annotated[
        tuple[Landing, ...], sized(0, 3), about("Landings", "Where the move ends, and then each extra move.")
    ] = ()
    wormhole_spans_horizon: Annotated[
        StrictBool, about("The Event Horizon lies between the two ends", "Of the Wormhole.")
    ] = False
    with_own: Annotated[int, between(0, 2), about("My pieces moving with it", "Besides the piece itself.")] = 0
    with_opponents: Annotated[
        int, between(0, 10), about("Opposing pieces moving with it", "Besides the piece itself.")
    ] = 0
    leaves_some: Annotated[
        StrictBool, about("Some that could go too stay behind", "Whether only part of a group moves.")
    ] = False
    share: Annotated[
        Annotated[int, between(1, 6)] | None, about("Part of the roll that it uses", "Leave it out for the whole roll.")
    ] = None
    moves_another: Annotated[StrictBool, about("A piece on another space moves too", "With the same roll.")] = False
    eliminated: Annotated[StrictBool, about("I have no pieces left on the board", "Whether the mover is out.")] = False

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
            raise ValueError(f"with_own: you have only {each} pieces, and this move involves {yours}")
        if self.opponents > others:
            raise ValueError(f"with_opponents: a group holds at most {others} opposing pieces, counting the first")
        if self.eliminated and yours:
            raise ValueError("eliminated: a player who is out has no piece of their own to move or to land on")
        if self.stride > self.roll:
            raise ValueError(f"share: must be from 1 to the roll, which is {self.roll}")
        if self.to_horizon is not None and self.past_horizon is not None:
            raise ValueError("to_horizon: give this or the spaces past it, as a piece is on one side only")
        if self.to_horizon and self.to_singularity and self.to_horizon >= self.to_singularity:
            raise ValueError(
                "to_horizon: must be less than the spaces to Singularity, as the Event Horizon comes first"
            )
        if self.past_horizon and self.to_start is not None and self.past_horizon >= self.to_start:
            raise ValueError(
                "past_horizon: must be less than the spaces to START, as START lies beyond the Event Horizon"
            )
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
        """Return the place this many spaces on, or back if negative. The track's two ends stop the piece."""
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
