"""The monsters that a table keeps for another night."""

from typing import Annotated, Self

from pydantic import model_validator

from calculators.claydonia.tonight.state import Body
from calculators.core.inputs import Input, distinct, sized
from calculators.tonight.notes import note_kind

MOST_KEPT = 100


class Note(Input):
    monsters: Annotated[tuple[Body, ...], sized(0, MOST_KEPT)] = ()

    @model_validator(mode="after")
    def _different_names(self) -> Self:
        distinct((monster.name for monster in self.monsters), "monsters")
        return self

    def named(self, name: str) -> Body | None:
        return next((monster for monster in self.monsters if monster.name.casefold() == name.casefold()), None)

    def without(self, name: str) -> "Note":
        return Note(monsters=tuple(monster for monster in self.monsters if monster is not self.named(name)))

    def keeping(self, body: Body) -> "Note":
        others = self.without(body.name).monsters
        if len(others) == MOST_KEPT:
            raise ValueError(f"A table keeps at most {MOST_KEPT} monsters. Remove one first.")
        return Note(monsters=(*others, body))


NOTE = note_kind("claydonia-monsters", Note)
