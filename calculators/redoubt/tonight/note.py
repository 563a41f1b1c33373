"""A table's two track cards, which the rulebook does not show."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import model_validator

from calculators.core.inputs import Input, between, sized
from calculators.core.working import Scenario, Working
from calculators.redoubt.call import LONGEST_TRACK, Engine
from calculators.redoubt.readings import FinalOrbit
from calculators.tonight.notes import note_kind

_Space = Annotated[int, between(1, LONGEST_TRACK)]


class Note(Input):
    """`orbits` and `engine` are the tracks' lengths. Engine spaces count from 1, which takes the first crystal."""

    orbits: _Space | None = None
    engine: _Space | None = None
    green: Annotated[tuple[_Space, ...], sized(0, LONGEST_TRACK)] = ()
    orange: Annotated[tuple[_Space, ...], sized(0, LONGEST_TRACK)] = ()

    @model_validator(mode="after")
    def _on_the_track(self) -> Self:
        if both := set(self.green) & set(self.orange):
            raise ValueError(f"Space {min(both)} cannot be both green and orange.")
        if self.engine is None and (self.green or self.orange):
            raise ValueError("Give the number of spaces on Engine Repair too.")
        if self.engine and max((*self.green, *self.orange), default=0) >= self.engine:
            raise ValueError(f"Green and orange must come before space {self.engine}, the last, where Red wins.")
        if self.engine and not (self.green or self.orange):
            raise ValueError("Say which spaces of Engine Repair are green or orange.")
        return self

    def colour(self, repairs: int) -> Engine | None:
        """Return the kind of space that so many repairs reach, or None if the track has not been entered."""
        if self.engine is None:
            return None
        if repairs >= self.engine:
            return Engine.LAST_SPACE
        if repairs in self.green:
            return Engine.GREEN
        return Engine.ORANGE if repairs in self.orange else Engine.OTHER

    def rounds_after(self, orbit: int, readings: Mapping[str, str]) -> int | None:
        """Return how many rounds follow this one: 0 in the final orbit, and less once Red has won."""
        if self.orbits is None:
            return None
        reading = Working(Scenario(readings=dict(readings))).reading("redoubt.dispute.final-orbit", FinalOrbit)
        last_played = self.orbits - 1 if reading is FinalOrbit.ENDS_ON_ARRIVAL else self.orbits
        return last_played - orbit


NOTE = note_kind("redoubt-components", Note)
