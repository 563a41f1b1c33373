"""Which words of a question are names: of the players, or of anything else that a table has named."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from rapidfuzz.distance import OSA

from rules_kb.text.english import SHORTHAND, SMALL_WORDS, is_english
from rules_kb.text.numbers import NUMBER_WORDS
from rules_kb.text.spelling import Distance, Slip, Vocabulary, distance
from rules_kb.text.words import Phrase, Phrases, Token, plain_words, word_set

Thing = TypeVar("Thing")

ME = ("i", "im", "ive", "me", "my", "mine", "myself")
"""The words by which the asker names themself."""

ALSO_NAMES = word_set("art bill dawn dot drew frank grace guy hope jack joy mark max pat ray rich rob rose sue will")
"""Ordinary words that are often names too."""

_FIRST_NAMES = word_set(
    """adam alex ali alice amy andy ann anna ben beth bob carl charlie chris claire dan dave david ed ella emily emma
    eric eve fred gary george grace greg hannah harry helen ian jack jake james jane jen jess jill jim jo joe john josh
    julie karen kate kevin kim laura lee leo liam lily lisa liz lucy luke maria mary matt meg mia mike nick nina olivia
    omar paul pete peter phil priya rachel raj sam sara sarah sean simon sophie steve sue tim tom tony zoe"""
)
_OWNING = re.compile(r"['’‘`´]s$", re.IGNORECASE)
_AFTER_A_NAME = re.compile(r",|:? \d| (?:is|was|has|had|got|took|and|hits?|\w+ed|\w+s)\b")
_SUBJECT_PLACE = re.compile(
    r"(?:^|(?<=[,.;:?!\d] )|(?<=\dh )|(?<=\band )|(?<=\bbut )|(?<=\bso )|(?<=\bif ))([a-z]+)"
    r"(?=:? \d| (?:is|was|has|had|on|at|got|hit|took|and|with|just|only|still|last|said|says|\w+ed|\w+s)\b)"
)
_ENDS_A_SENTENCE = re.compile(r"[.?!\n][ \"'“‘(]*$")
_INFLECTED = re.compile(r"(.{3,}?)(s|ed|ing|ly)")
_IN_WORDS = {str(value): word for word, value in NUMBER_WORDS.items()}
_LONG_WORD = 6  # So long that it is seldom one slip from another word by chance.
_A_COMMON_SLIP = Distance(1, Slip.SAME_LETTERS)


def by_name(people: Sequence[str], others: Mapping[str, Thing]) -> dict[str, int | Thing | None]:
    """Map each way to name somebody or something, in plain words, to that person's place or to that other thing.

    One word of a person's name will do, and so will "player two" for "Player 2". A name that two share maps to None.
    """
    whole_names = [(plain_words(name), place) for place, name in enumerate(people)]
    weakest_first: list[Sequence[tuple[list[str], int | Thing]]] = [
        [([word], place) for words, place in whole_names for word in words[1:] if word.isalpha()],
        [(words[:1], place) for words, place in whole_names],
        [([_IN_WORDS.get(word, word) for word in words], place) for words, place in whole_names if len(words) > 1],
        [(plain_words(name), thing) for name, thing in others.items()],
        whole_names,
    ]
    named: dict[str, int | Thing | None] = {}
    for names in weakest_first:
        uses = Counter(" ".join(words) for words, _ in names)
        for words, thing in names:
            if uses[name := " ".join(words)] == 1:
                named[name] = thing
            else:
                named.setdefault(name, None)
    named.pop("", None)
    return named


@lru_cache(maxsize=64)
def _as_phrases(names: tuple[str, ...]) -> Phrases[str]:
    """Return the names as phrases, each also with the "s" of "Bob's"."""
    return Phrases({f"{name}s": name for name in names} | {name: name for name in names})


def without_owning(word: Token) -> str:
    """Return a plain word without the "s" that it has only because it was typed with "'s"."""
    return word.plain.removesuffix("s") if _OWNING.search(word.typed) else word.plain


def is_a_name(word: Token, known: Collection[str]) -> bool:
    """Say whether a word is a common first name, or one of those `known` at the table."""
    return without_owning(word) in known or without_owning(word) in _FIRST_NAMES


def _is_typed_like_a_title(text: str, words: Sequence[Token]) -> bool:
    """Say Whether Every Word Has A Capital, so that none means anything by it. A list of names is no title."""
    later = [word for before, word in pairwise(words) if text[before.stop : word.start] == " " and word.plain.isalpha()]
    return bool(later) and not any(word.typed[0].islower() for word in later)


def _as_words(typed: str, vocabulary: Vocabulary) -> list[str]:
    """Return what a word would be taken for if it were no name."""
    return [SHORTHAND[typed]] if typed in SHORTHAND else vocabulary.mendings(typed)


def _has_the_capital_of_a_name(text: str, words: Sequence[Token], at: int, vocabulary: Vocabulary) -> bool:
    word, name = words[at], without_owning(words[at])
    if not word.typed[0].isupper() or word.typed.isupper() or not name.isalpha():
        return False
    if name in vocabulary or word.plain in SMALL_WORDS:
        return False
    if len(name) >= _LONG_WORD and any(distance(name, each) == _A_COMMON_SLIP for each in vocabulary.mendings(name)):
        return False  # Such as "Magnetr".
    if at > 0 and not _ENDS_A_SENTENCE.search(text, words[at - 1].stop, word.start):
        return not (is_english(name) and _is_typed_like_a_title(text, words))
    # Any word has a capital when it opens a sentence.
    is_used_as_a_name = name != word.plain or _AFTER_A_NAME.match(text, word.stop) is not None
    if name in ALSO_NAMES and is_used_as_a_name:
        return True
    as_words = _as_words(name, vocabulary)
    if vocabulary.expects_names:
        return not as_words and could_be_a_name(name, vocabulary.spared)
    is_a_slip = name in SHORTHAND or any(distance(name, each).edits == 1 for each in as_words if " " not in each)
    return (at > 0 or is_used_as_a_name) and not is_a_slip and vocabulary.is_strange(name)


def _near_a_name(word: Token, names: Iterable[str], vocabulary: Vocabulary) -> str | None:
    """Return the name that a strange word is, if it is one slip from a known name and no nearer to a word.

    That is the known name where the slip is plain, as in "Bbo". Otherwise it is the word itself, which may be somebody
    else's name, and must not be mended.
    """
    typed = without_owning(word)
    near = {name: distance(typed, name) for name in names if OSA.distance(typed, name, score_cutoff=1) == 1}
    if not near or typed in _FIRST_NAMES or not vocabulary.is_strange(typed):
        return None
    name, as_words = min(near, key=near.__getitem__), _as_words(typed, vocabulary)
    if as_words and name not in as_words and word.typed.islower():
        apart = distance(typed, as_words[0])
        if apart < near[name] or (apart == _A_COMMON_SLIP and len(typed) > 2):
            return None
    is_plain = len(typed) > 2 and (near[name] == _A_COMMON_SLIP or len(name) >= _LONG_WORD)
    return name if is_plain and len(near) == 1 else typed


def names_in(
    text: str, words: Sequence[Token], vocabulary: Vocabulary, known: Collection[str] = ()
) -> Iterator[Phrase[str]]:
    """Yield the names among a text's words, in order. Each means the name in plain words, with no "'s".

    A name is one of those `known`, or a slip for one. Failing that, it is a common first name, or a word that has a
    name's capital somewhere in the text, unless the vocabulary has that word.
    """
    plain = [word.plain for word in words]
    known_at = {found.start: found for found in _as_phrases(tuple(known)).within(plain)}
    capitalised = {
        without_owning(word) for at, word in enumerate(words) if _has_the_capital_of_a_name(text, words, at, vocabulary)
    }
    free_from = 0
    for at, word in enumerate(words):
        if at in known_at:
            yield known_at[at]
            free_from = known_at[at].stop
        elif at >= free_from and word.plain not in SMALL_WORDS:
            name = without_owning(word)
            if meant := _near_a_name(word, known, vocabulary):
                yield Phrase(meant, at, at + 1)
            elif name in capitalised or (name in _FIRST_NAMES and name not in vocabulary):
                yield Phrase(name, at, at + 1)


def subjects_in(text: str) -> set[str]:
    """Return the words of a lower-case text that stand where a name would: first in a clause, before a verb."""
    return set(_SUBJECT_PLACE.findall(text))


def could_be_a_name(word: str, familiar: Container[str]) -> bool:
    """Say whether a word with no capital may be a name, where one is expected: "grandma", but not "pushing"."""
    if not word.isalpha() or len(word) < 2 or word in familiar:
        return False
    if (inflected := _INFLECTED.fullmatch(word)) is None:
        return True
    root, ending = inflected.groups()
    return root not in familiar and not (len(word) > 5 and ending in ("ed", "ing"))
