"""The printed words for a checked game's entries, from the copies of its rulebook that a table can see."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from referee.shelf import catalogue, libraries
from referee.shelf.catalogue import BookFile
from rules_kb.books.models import BookError
from rules_kb.models import Entry
from rules_kb.printed.finding import Copy, Pages, Printed
from rules_kb.printed.marks import read_marks

_ANOTHER_GAME_BELOW, _ANOTHER_EDITION_BELOW = 0.15, 0.85
_A_COPY_FROM = 0.5
_LONGEST_COPY = 100_000  # Characters: five times our longest rulebook. Searching a longer text takes seconds.


class Proof(NamedTuple):
    """A passage of the user's file. `rule` is the entry that it is marked for."""

    file: BookFile
    rule: str
    text: str
    page: int | None


@lru_cache(maxsize=32)
def _found_in(file: BookFile) -> dict[str, list[Printed]]:
    return Copy(catalogue.folder_of(file).pages()).find(read_marks(libraries.folder_of(file.game)))


def is_marked(game: str) -> bool:
    return bool(read_marks(libraries.folder_of(game)))


def copies_for(owner: str | None) -> tuple[BookFile, ...]:
    """Return the rulebooks of checked games that a table can see. With no table, those that everyone can."""
    return tuple(file for file in catalogue.files(owner) if file.game in libraries.checked().games)


def proof(copies: Sequence[BookFile], entry: Entry) -> list[Proof]:
    """Return an entry's passages in the newest copy that has any. With no marks, it shows its deciding rule's."""
    if not (files := [file for file in copies if file.game == entry.game]):
        return []
    rule = entry.id if entry.id in read_marks(libraries.folder_of(entry.game)) else entry.rests_on[0]
    for file in reversed(files):
        with suppress(BookError):  # The books page says that the file is damaged.
            if passages := _found_in(file).get(rule):
                return [Proof(file, rule, *passage) for passage in passages]
    return []


def _share_found(copy: Copy, game: str) -> float | None:
    marks = read_marks(libraries.folder_of(game))
    return len(copy.find(marks)) / len(marks) if marks else None


def game_of(pages: Pages) -> str | None:
    """Return the checked game whose rulebook this text is, if it has the printed words for most of its entries."""
    if sum(len(text) for _, text in pages) > _LONGEST_COPY:
        return None
    copy = Copy(pages)
    return next((game for game in libraries.checked().games if (_share_found(copy, game) or 0) >= _A_COPY_FROM), None)


def warning(game: str, pages: Pages) -> str | None:
    """Return what to tell someone who adds this text as a checked game's rulebook, if it does not seem to be that."""
    games = libraries.checked().games
    if game not in games:
        return None
    copy = Copy(pages)
    share = _share_found(copy, game)
    if share is None or share >= _ANOTHER_EDITION_BELOW:
        return None
    if share >= _ANOTHER_GAME_BELOW:
        return (
            f"This seems to be another edition of {games[game].name}, or only a part of it: it has the printed words "
            f"for {share:.0%} of our entries. The others will show none, and may differ from your copy."
        )
    other = next((each for each in games if (_share_found(copy, each) or 0) >= _ANOTHER_GAME_BELOW), None)
    seems = f"seems to be {games[other].name}, not" if other else "does not seem to be the rulebook that we know of"
    return f"This {seems} {games[game].name}, so it gives few or no printed words. Remove it if that was a slip."
