"""The ways to take a follow-up such as "and with 7?" as one position with the question before it."""

import re
from collections.abc import Collection

from referee.asking.positions.patterns import compiled
from referee.asking.positions.tidying import Dialect
from rules_kb.text import follow_up
from rules_kb.text.follow_up import Thing
from rules_kb.text.numbers import FIGURE
from rules_kb.text.sentences import asking_clauses
from rules_kb.text.words import tokens

_MOST_WORDS = 20
_TOO_FEW_TO_STAND_ALONE = 3
_GOING_WITHOUT = re.compile(r"(?:without|with no|no) (?:the |a |any )?(\w+)")


def _things_in(text: str, dialect: Dialect, names: Collection[str]) -> list[Thing]:
    """Return the things of the game's own kinds that a text names, and any of these players."""
    things = [Thing(kind, *found.span()) for kind in dialect.kinds for found in compiled(kind).finditer(text)]
    return things + [Thing("player", word.start, word.stop) for word in tokens(text) if word.plain in names]


def _as_one(earlier: str, later: str) -> str:
    return f"{earlier.rstrip('.')}. {later}".replace("?.", "?").strip(". ")


def joined(earlier: str, later: str, dialect: Dialect, names: Collection[str]) -> list[tuple[str, str]]:
    """Return the ways to take two tidied questions as one, the likeliest first, each with the part that asks."""
    new, length = follow_up.without_opening(later), len(later.split())
    if length > _MOST_WORDS or (new is None and length > _TOO_FEW_TO_STAND_ALONE and not asking_clauses(later)):
        return []
    if new is None:
        new = later.strip(" ,?")
    # In "and if Ann is broken?" the name adds to the position. Only "and Ann?" asks again, of another player.
    old_things, new_things = (_things_in(text, dialect, names if new in names else ()) for text in (earlier, new))
    asked_before = asking_clauses(earlier)
    asked_from = earlier.rfind(asked_before) if asked_before and asked_before in earlier else len(earlier)
    changed, rest = follow_up.with_things_swapped(earlier, old_things, new, new_things, asked_from)
    changed, rest = follow_up.with_numbers_swapped(changed, rest)
    if without := _GOING_WITHOUT.match(new):
        changed = compiled(f"(?<!no ){without[1]}").sub(f"no {without[1]}", changed)
    asked, added = asking_clauses(new), _as_one(earlier, new)
    if changed != earlier:
        wholes = [_as_one(changed, rest) if rest else changed, added]
        return [(whole, asked or asking_clauses(whole)) for whole in wholes]
    ways = [(added, asked or asking_clauses(added))]
    if not asked and not FIGURE.search(new):
        ways.append((added, new))  # "What about the average?" keeps the position, and asks for another figure.
    return ways
