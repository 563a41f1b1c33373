"""Finds the row of an entry's table that a question was about, so that the page can mark it."""

import math
import re

from rules_kb.models import Cell, DataTable
from rules_kb.text.numbers import numbers_in
from rules_kb.text.words import plain_words, stems, tokens

_RANGE = re.compile(r"(?P<low>\d+)(?:-(?P<high>\d+)|(?P<upwards> or more))?")
_IN_BRACKETS = re.compile(r"\([^)]*\)")
_RECITAL = 5  # In rows.
_MOST_ROWS = 2  # More than these are the table itself.


class _Text:
    """A question or a sentence, in which to look for cells."""

    def __init__(self, text: str) -> None:
        words = tokens(text)
        self._stems = f" {' '.join(stems([word.plain for word in words]))} "
        self._numbers = {number.value for number in numbers_in(text, words)}
        if " no " in self._stems:
            self._numbers.add(0)

    def has(self, cell: Cell) -> bool:
        """Say whether the text has a cell's words, or a number within its range."""
        if span := _RANGE.fullmatch(str(cell)):
            high = math.inf if span["upwards"] else int(span["high"] or span["low"])
            return any(int(span["low"]) <= number <= high for number in self._numbers)
        return f" {' '.join(stems(plain_words(_IN_BRACKETS.sub('', str(cell)))))} " in self._stems


def _rows_in(table: DataTable, said: _Text) -> dict[int, list[Cell]]:
    """Return the cells of each row whose first cell a text has and, where that is only a number, another too."""
    stated = {}
    for place, row in enumerate(table.rows):
        first, *others = cells = [row[key] for key in table.columns]
        if said.has(first) and (not _RANGE.fullmatch(str(first)) or any(map(said.has, others))):
            stated[place] = cells
    return stated


def recites(table: DataTable, answer: str) -> bool:
    """Say whether a sentence reads out a table row by row, which a page does better by drawing it."""
    return len(_rows_in(table, _Text(answer))) >= _RECITAL


def rows_asked_about(table: DataTable, question: str, answer: str) -> list[int]:
    """Return the places of the row or two that a question and its answer speak of most. Often there are none."""
    asked, said = _Text(question), _Text(answer)
    fits = {
        place: (asked.has(cells[0]), sum(map(asked.has, cells)), sum(map(said.has, cells)))
        for place, cells in _rows_in(table, said).items()
    }
    best = [place for place, fit in fits.items() if fit == max(fits.values())]
    is_asked = bool(best) and fits[best[0]][1] > 0
    return best if len(best) <= _MOST_ROWS and (is_asked or len(fits) == 1) else []
