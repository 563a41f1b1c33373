"""A table's own board and cards, neither of which the rulebook shows."""

import re
from collections.abc import Collection, Mapping
from typing import Annotated, Any, Self

from pydantic import StringConstraints, model_validator

from calculators.core.inputs import Input, Name, between, distinct, sized
from calculators.singularity.plan import LANDINGS, Direction, Space
from calculators.tonight.notes import note_kind

LONGEST_BOARD = 200
MOST_CARDS = 24
LONGEST_CARD = 300
MARKS = tuple(space for space in Space if space not in (Space.PLAIN, Space.START, Space.SINGULARITY))

_NAMED = set(Space) - {Space.PLAIN, Space.TAKE_CARD}
_WORD = re.compile(r"\w+")
_Number = Annotated[int, between(1, LONGEST_BOARD)]


class Card(Input):
    name: Name
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_CARD)]


class Note(Input):
    """START is space 0 and Singularity is space `length`. A space that `marks` does not name is plain."""

    length: _Number | None = None
    marks: Annotated[dict[Space, Annotated[tuple[_Number, ...], sized(0, LONGEST_BOARD)]], sized(0, len(MARKS))] = {}
    cards: Annotated[tuple[Card, ...], sized(0, MOST_CARDS)] = ()

    @model_validator(mode="after")
    def _one_board(self) -> Self:
        distinct((card.name for card in self.cards), "cards", "enter each kind of card once")
        numbers = [number for marked in self.marks.values() for number in marked]
        if not set(self.marks) <= set(MARKS):
            raise ValueError("START, Singularity and plain spaces need no marking.")
        if numbers and self.length is None:
            raise ValueError("Give Singularity's number too.")
        if numbers and self.length and max(numbers) >= self.length:
            raise ValueError(f"Space {max(numbers)} must come before Singularity, which is {self.length}.")
        if twice := [number for number in numbers if numbers.count(number) > 1]:
            raise ValueError(f"Space {twice[0]} is there twice; a space is of one kind.")
        if len(self.marks.get(Space.EVENT_HORIZON, ())) > 1:
            raise ValueError("There is one Event Horizon.")
        if len(self.marks.get(Space.WORMHOLE, ())) not in (0, 2):
            raise ValueError("Give both ends of the Wormhole, or neither.")
        return self

    def space(self, number: int) -> Space:
        if number in (0, self.length):
            return Space.SINGULARITY if number else Space.START
        return next((space for space, marked in self.marks.items() if number in marked), Space.PLAIN)

    def number_of(self, plan: Mapping[str, Any]) -> int | None:
        """Return the space that a move's input starts from, if its distances and its kind of space are this board's."""
        number: int | None = plan.get("to_start")
        if number is None or number + (plan.get("to_singularity") or 0) != self.length:
            return None
        return number if self.space(number) == plan.get("space") else None

    def cards_about(self, spaces: Collection[Space], *words: str) -> list[Card]:
        """Return the cards whose name or text has one of these spaces, or a word that begins as one of these does."""
        starts = (*(space.label.split()[-1].casefold() for space in spaces if space in _NAMED), *words)
        return [
            card
            for card in self.cards
            if any(word.startswith(starts) for word in _WORD.findall(f"{card.name} {card.text}".casefold()))
        ]

    def plan(self, number: int, direction: Direction, roll: int) -> dict[str, Any]:
        """Return what the move calculator needs to know of the board, for a piece on this space."""
        assert self.length is not None
        fields: dict[str, Any] = {"space": self.space(number), "direction": direction, "roll": roll}
        fields |= {"to_singularity": self.length - number, "to_start": number}
        ends = sorted(self.marks.get(Space.WORMHOLE, ()))
        for horizon in self.marks.get(Space.EVENT_HORIZON, ()):
            fields["past_horizon" if number >= horizon else "to_horizon"] = abs(number - horizon)
            fields["wormhole_spans_horizon"] = bool(ends) and ends[0] < horizon < ends[1]
        onto = number + (roll if direction is Direction.FORWARD else -roll)
        if (space := self.space(onto)) is Space.WORMHOLE:
            fields["landings"] = [{"space": space, "end": "outer" if onto == ends[0] else "inner"}]
        elif space in LANDINGS and space is not Space.PLAIN:
            fields["landings"] = [{"space": space}]
        return fields


NOTE = note_kind("singularity-components", Note)
