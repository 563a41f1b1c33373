"""The things that a question names: a game's powers, cards, spaces and the like."""

from collections.abc import Container
from typing import NamedTuple

from rules_kb.models import Entry, Kind
from rules_kb.search.index import GameIndex
from rules_kb.search.names import THINGS
from rules_kb.text.sentences import telling
from rules_kb.text.words import plain_words

_KINDS_OF_THING = frozenset(plain_words("power powers card cards face faces space spaces role roles ability action"))
_LONGEST_QUESTION = 25  # In words. A longer one names things in passing.


class Things(NamedTuple):
    """The `entries` that a question names, and the `rest` of its telling words."""

    entries: list[Entry]
    rest: set[str]


def things_in(words: list[str], index: GameIndex, kinds: Container[Kind] = THINGS) -> Things:
    """Return the entries of these kinds that a question's words name, in the order that they are named."""
    mentions = index.corpus.names.mentions(words) if len(words) <= _LONGEST_QUESTION else []
    entries, rest = {}, list(words)
    for mention in mentions:
        entry = index.corpus.entries[mention.entry]
        if entry.kind in kinds:
            entries[entry.id] = entry
            rest[mention.start : mention.stop] = [""] * (mention.stop - mention.start)
    named = list(entries.values())
    if len(named) > 2:  # In "the Foam power and the Paradox", "power" is not the name of a third thing.
        named = [entry for entry in named if entry.title.lower() not in _KINDS_OF_THING]
    return Things(named, set(telling(" ".join(rest))) - _KINDS_OF_THING)
