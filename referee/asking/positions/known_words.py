"""The words that come up in any game's questions. With no capital, such a word is never taken for a player's name."""

import re
from functools import cache

from rules_kb.loading import library
from rules_kb.text.english import SMALL_WORDS
from rules_kb.text.words import word_set

_IN_LOWER_CASE = re.compile(r"\b[a-z]+\b")
_TABLE_TALK = word_set(
    """afternoon alive apiece ate aunt awful bang beat began blew bloody bought boyfriend brother brought carts caught
    chanced chances changed charged chose close cords cousin crazy daughter dead drew drunk duel evening favor favour
    fell final forgot friend gave girlfriend grabbed great guy guys held hit husband idea joints kept knew lands
    larger lead led likelihood lost lucky made meant measly mere miles morning nice night odds overall overshot paid
    paints pawn pawns percent percentage pints prison probability question ran reckon result round sadly sank saw
    scare scored scores scorn sent shore shot sister sitting smell solid son spins spot spots stand standing star
    stars stole store stuck stump sunk swung taken tally thing things think thought threw told took tore tried uncle
    unlucky way weird whopping wife win winner wins won worth yards zero"""
)


@cache
def known_words() -> frozenset[str]:
    """Return the words of table talk and of the entries, less the names of the players in their examples."""
    texts = " ".join(f"{entry.title.lower()} {entry.answer} {entry.text}" for entry in library().entries.values())
    return frozenset(_IN_LOWER_CASE.findall(texts)) | _TABLE_TALK | SMALL_WORDS
