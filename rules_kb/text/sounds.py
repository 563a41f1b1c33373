"""Whether some English words sound like one other word.

Metaphone, from jellyfish, gives the consonants. By those alone "pace" would be "piece", so the number of syllables and
the first vowel must agree too.
"""

import re
from collections.abc import Sequence

from jellyfish import metaphone

from rules_kb.text.words import word_set

# Spellings that Metaphone misreads, each with one that it reads rightly.
_RESPELT = {
    re.compile("^ch(?=r)|cc(?![ei])"): "k",
    re.compile("^gh"): "g",
    re.compile("w?h(?=ol)|(?<=[^cpstg])h"): "",
    re.compile("(?<=[aeiou])w|(?<=[^aeiou])y"): "e",
}
_UNSAID_IN_A_RUN = re.compile("^h(?=e)|(?<=^o)f$")  # As in "wander her" and "pair of docks".
# Metaphone takes each of these for its softer neighbour: a d for a t, a g for a k, a v for an f, and sh for ch.
_TOLD_APART = tuple(map(re.compile, ("d", "^g|g(?!h)", "v", "sh")))
_SYLLABLE = re.compile(r"[aeiou]+[wy]?|(?<=[^aeiou])ye?")
_SILENT_E = re.compile(r"(?<=[aeiouy][^aeiouy])e(?=s?$)|(?<=[aeiouy][^aeiouy][^aeiouyl])e$|(?<=il)e$")
_FIRST_VOWEL = re.compile(r"([aeiou]+[wy]?(?:gh)?|(?<=[^aeiou])y)(r|ll$)?([^aeiouy]?es?$)?")
# The spellings of each vowel. A dash stands for a consonant, if any, before a silent e.
_VOWELS = [
    word_set(spellings)
    for spellings in (
        "a-e ai ay ea ei ey eigh",
        "e-e ee ea ie ei",
        "i-e ie igh y y-e",
        "o-e oa oe ow oll",
        "u-e oo ew iew ue ui ough",
        "ou ow",
        "e ea",
        "er ir ur ear",
        "ar-e air ear eir er-e",
        "or or-e oar our oor aw au",
    )
]
# In a longer word, one letter may spell a long vowel too.
_VOWELS_OF_LONG_WORDS = [word_set(spellings) for spellings in ("ar air ear", "o oa ow", "u ew iew oo", "er or")]


def consonants(words: Sequence[str]) -> str:
    """Return the consonants of some plain words that are said as one."""
    first, *rest = words
    said = first + "".join(_UNSAID_IN_A_RUN.sub("", word) for word in rest)
    for spelling, respelt in _RESPELT.items():
        said = spelling.sub(respelt, said)
    return metaphone(said)


def _syllables(words: Sequence[str]) -> int:
    return sum(len(_SYLLABLE.findall(_SILENT_E.sub("", word))) for word in words)


def _first_vowel(word: str) -> str:
    """Return how a word's first vowel is spelt, as `_VOWELS` writes it."""
    found = _FIRST_VOWEL.search(word)
    if found is None:
        return ""
    letters, colouring, silent_e = found.groups("")
    return f"{letters}{colouring}-e" if silent_e and len(letters) == 1 else f"{letters}{colouring}"


def sound_alike(words: Sequence[str], other: str) -> bool:
    """Say whether some plain words, said as one, could be taken for another word."""
    if consonants(words) != consonants([other]) or _syllables(words) != _syllables([other]):
        return False
    if any(any(map(sound.search, words)) != bool(sound.search(other)) for sound in _TOLD_APART):
        return False
    vowels = {_first_vowel(words[0]), _first_vowel(other)}
    spellings = _VOWELS + _VOWELS_OF_LONG_WORDS if len(words) > 1 or other[-1] in "aou" else _VOWELS
    return len(vowels) == 1 or any(vowels <= each for each in spellings)
