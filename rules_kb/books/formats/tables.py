"""A table's rows as blocks, in which each cell knows its column."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_kb.books.models import Block, Cell

_WIDEST_SPAN = 50
_LONGEST_ROW = 600
_LONGEST_COLUMN_NAME = 40
_LONGEST_FIGURE = 24


class Written(NamedTuple):
    """A cell as its file has it. One that `heads` is marked or set in bold as a header."""

    text: str
    heads: bool = False
    across: int = 1
    down: int = 1


Row = list[Written]


def _grid(rows: Sequence[Row]) -> list[Row]:
    """Return the rows with each merged cell in every place that it covers, and with no column that is all empty."""
    places: list[dict[int, Written]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in places[number]:
                column += 1
            columns = range(column, column + min(cell.across, _WIDEST_SPAN))
            for covered in places[number : number + cell.down]:
                covered.update(dict.fromkeys(columns, cell))
    used = sorted({column for row in places for column, cell in row.items() if cell.text})
    return [[row.get(column, Written("")) for column in used] for row in places]


def is_regular(rows: Sequence[Row]) -> bool:
    """Say whether there are two rows or more, and they all cover the same two columns or more."""
    widths = [0] * len(rows)
    for number, row in enumerate(rows):
        for cell in row:
            for covered in range(number, min(len(rows), number + cell.down)):
                widths[covered] += cell.across
    return len(rows) > 1 and len(set(widths)) == 1 and widths[0] > 1


def is_mostly_prose(rows: Sequence[Row]) -> bool:
    """Say whether a table's rows are so long that it only lays out the page."""
    return 2 * sum(sum(len(cell.text) for cell in row) > _LONGEST_ROW for row in rows) >= len(rows)


def _has_digit(cell: Written) -> bool:
    return any(map(str.isdigit, cell.text))


def _is_marked_as_header(row: Row) -> bool:
    return all(cell.heads for cell in row if cell.text)


def _looks_like_a_header(first: Row, rest: list[Row]) -> bool:
    """Say whether a first row that is not marked has short names, one of them over a column of figures."""
    if not rest or any(len(cell.text) > _LONGEST_COLUMN_NAME for cell in first):
        return False
    if not first[0].text:
        return all(row[0].text for row in rest)
    for name, *column in zip(first, *rest, strict=False):
        figures = [cell for cell in column if any(map(str.isalnum, cell.text))]
        if figures and not _has_digit(name) and all(_has_digit(c) and len(c.text) <= _LONGEST_FIGURE for c in figures):
            return True
    return False


def _header_count(rows: list[Row]) -> int:
    """Return how many of the first rows name the columns."""
    marked = next((at for at, row in enumerate(rows) if not _is_marked_as_header(row)), 0)
    if marked:
        return marked
    return 1 if rows and _looks_like_a_header(rows[0], rows[1:]) else 0


def _is_caption(row: Row) -> bool:
    return all(cell is row[0] for cell in row)


def blocks_of_table(written: Sequence[Row], page: int | None = None) -> list[Block]:
    """Return a block for each row, such as "3 | 7 | 8". A row that is one cell right across is a paragraph."""
    grid = [row for row, own in zip(_grid(written), written, strict=True) if any(cell.text for cell in own)]
    rows = [row for row in grid if not _is_caption(row)]
    headers = rows[: _header_count(rows)]
    names = [
        " ".join(dict.fromkeys(row[column].text for row in headers if column < len(row) and row[column].text))
        for column in range(max(map(len, rows), default=0))
    ]
    blocks = []
    for row in grid:
        if _is_caption(row):
            blocks.append(Block(row[0].text, page))
            continue
        is_header = any(row is header for header in headers)
        cells = tuple(Cell("" if is_header else name, cell.text) for name, cell in zip(names, row, strict=False))
        blocks.append(Block(" ".join(" | ".join(cell.text for cell in cells).split()), page, cells=cells))
    return blocks
