"""The words that come up in games' questions. With no capital, such a word is never taken for a player's name."""

import re
from functools import cache

from referee.asking.positions import harmless
from rules_kb.loading import library
from rules_kb.text.english import SMALL_WORDS
from rules_kb.text.words import word_set

_IN_LOWER_CASE = re.compile(r"\b[a-z]+\b")
# The entries may have none of these, and many are one slip from a game's term.
_ALSO_SAID = word_set(
    """alive apiece ate bang beat blew bought brought carts caught chanced chances changed charged chose close cords
    dead drew drunk duel favor favour fell grabbed guys held hit joints kept lands larger lead led likelihood lost miles
    odds overshot paid paints pawn pawns percent percentage pints prison probability ran sank saw scare scored scores
    scorn sent shore shot smell solid spins spots standing star stars stole store stuck stump sunk swung tally things
    threw tore win winner wins won worth yards zero"""
)


@cache
def words_of(game: str) -> frozenset[str]:
    """Return the words of a game's entries, less the names of the players in their examples."""
    entries = (entry for entry in library().entries.values() if entry.game == game)
    texts = " ".join(f"{entry.title.lower()} {entry.answer} {entry.text}" for entry in entries)
    return frozenset(_IN_LOWER_CASE.findall(texts))


@cache
def known_words() -> frozenset[str]:
    """Return the words of table talk, and of every game's entries."""
    talk = SMALL_WORDS | _ALSO_SAID | harmless.TABLE_TALK | harmless.OF_A_RESULT | harmless.CHANGING
    return talk.union(*map(words_of, library().games))
