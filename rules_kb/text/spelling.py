"""What a slip of the thumb was meant to be."""

import re
import sys
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from rules_kb.text.english import SMALL_WORDS, is_english
from rules_kb.text.numbers import NUMBER_WORDS, ORDINALS
from rules_kb.text.words import plain_words, stems

_LONGEST_MENDED = 25
_SHORTEST_WITH_TWO_SLIPS = 7
_SHORTEST_SURE = 5
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_SIDE_BY_SIDE = frozenset(frozenset(keys) for row in _KEY_ROWS for keys in pairwise(row))
_VOWELS = frozenset("aeiou")
_SILENT, _DOUBLED = re.compile("gh|[aeiou]"), re.compile(r"(.)\1+")


class Slip(IntEnum):
    """The kinds of slip, from the commonest."""

    SAME_LETTERS = 0
    """Letters were swapped, dropped or doubled."""
    NEAR_LETTER = 1
    """A key beside the right one was hit, in its place or as well, or the wrong vowel was chosen."""
    OTHER = 2


class Distance(NamedTuple):
    """How far what was typed is from a word. The least is the likeliest."""

    edits: int
    slip: Slip


def distance(typed: str, meant: str) -> Distance:
    """Return how many slips, and of what kind, would turn `meant` into `typed`."""
    edits = OSA.distance(typed, meant)
    is_swapped_or_dropped = Counter(typed) <= Counter(meant)
    if is_swapped_or_dropped or _DOUBLED.sub(r"\1", typed) == _DOUBLED.sub(r"\1", meant):
        return Distance(edits, Slip.SAME_LETTERS)
    edit = next(iter(Levenshtein.editops(typed, meant)))
    kind, at, meant_at = edit.tag, edit.src_pos, edit.dest_pos
    right_keys = meant[meant_at] if kind == "replace" else typed[max(at - 1, 0) : at + 2]
    is_next_key = any(frozenset((typed[at], key)) in _KEYS_SIDE_BY_SIDE for key in right_keys)
    is_another_vowel = kind == "replace" and at > 0 and {typed[at], meant[meant_at]} <= _VOWELS
    return Distance(edits, Slip.NEAR_LETTER if edits == 1 and (is_next_key or is_another_vowel) else Slip.OTHER)


def _is_a_likely_slip(typed: str, meant: str, apart: Distance) -> bool:
    """Say whether a word that is near another may be taken for it. The shorter it is, the more it must be like it."""
    if meant in NUMBER_WORDS and apart.edits > 1:
        return False
    if len(typed) == 2:
        return apart.slip is Slip.SAME_LETTERS
    return apart.slip is not Slip.OTHER or (len(typed) > 3 and typed[0] == meant[0])


def _near(typed: str, among: Sequence[str], most_edits: int) -> dict[str, Distance]:
    """Return the words that this may be a slip for, each with how far it is."""
    found = process.extract(typed, among, scorer=OSA.distance, score_cutoff=most_edits, limit=None)
    distances = {meant: distance(typed, meant) for meant, _, _ in found}
    return {meant: apart for meant, apart in distances.items() if _is_a_likely_slip(typed, meant, apart)}


def _is_shuffled(typed: str, meant: str) -> bool:
    return sorted(typed) == sorted(meant)


def _has_enough_of(typed: str, meant: str) -> bool:
    """Say whether a word that is as near to others still points to this one. "Ost" is too little of most or lost."""
    return len(typed) > 3 or _is_shuffled(typed, meant) or (len(typed) == 3 and typed[0] == meant[0])


def _is_a_sure_slip(typed: str, meant: str) -> bool:
    """Say whether a word is too like another to be somebody's name, as "Ted" might be though it is near "red"."""
    if typed[0] != meant[0]:
        return False
    return len(typed) >= _SHORTEST_SURE or (len(typed) > 3 and _is_shuffled(typed, meant))


def _sound(word: str) -> str:
    """Return a word's first letter and its consonants, which survive spelling by ear: "abuv", "midnite"."""
    return _DOUBLED.sub(r"\1", word[0] + _SILENT.sub("", word[1:]))


class Vocabulary:
    """The words that slips are mended into: those of some texts, with the small words and the number words.

    Ordinary English is never mended, and nor is a word that is `spared`. With `expects_names`, any strange word
    may well be the name of a player whom we do not know, so only sure slips are mended and nothing is guessed.
    """

    def __init__(self, texts: Iterable[str], spared: Container[str] = (), *, expects_names: bool = False) -> None:
        everywhere = sorted({*SMALL_WORDS, *NUMBER_WORDS, *ORDINALS})
        # Interned, the words that several games use are held once.
        self._uses = Counter(map(sys.intern, plain_words(" ".join([*texts, *everywhere]))))
        self._words = list(self._uses)
        self.spared, self.expects_names = spared, expects_names
        rare_first = (word for word, _ in reversed(self._uses.most_common()) if word not in NUMBER_WORDS)
        self._by_sound = {sys.intern(_sound(word)): word for word in rare_first if len(word) > 4}
        self._by_stem: dict[str, tuple[str, ...]] = {}
        for word, stem in zip(self._words, map(sys.intern, stems(self._words)), strict=True):
            self._by_stem[stem] = (*self._by_stem.get(stem, ()), word)

    def __contains__(self, word: object) -> bool:
        return word in self._uses

    def is_strange(self, word: str) -> bool:
        """Say whether a plain word is neither one of these, nor spared, nor English: a slip, a name, or slang."""
        return word not in self._uses and word not in self.spared and word.isalpha() and not is_english(word)

    def mendings(self, word: str) -> list[str]:
        """Return what a plain word may have been meant as, the likeliest first. Most words are no slip, and get none.

        There are several only where the slip is as likely for each, as "hwo" is for "how" and "who".
        """
        if not 2 <= len(word) <= _LONGEST_MENDED or not self.is_strange(word):
            return []
        stem = stems([word])[0]
        same_stem = self._by_stem.get(stem, ())
        if same_stem and word != stem and not _near(word, same_stem, most_edits=1):
            return []  # It is a known word with another ending, as "respawning" is.
        near = _near(word, self._words, most_edits=2 if len(word) >= _SHORTEST_WITH_TWO_SLIPS else 1)
        if len(word) > 3 and self._begun_by(word):  # "Init" is half a word, and no slip for "unit".
            near = {meant: apart for meant, apart in near.items() if meant[0] == word[0] or _is_shuffled(word, meant)}
        if not near:
            return [] if self.expects_names else self._guesses(word)[:1]
        least = min(near.values())
        nearest = [meant for meant, apart in near.items() if apart == least]
        if len(near.keys() & NUMBER_WORDS) > 1:  # "Sixy" may be six or sixty, and a wrong number is a wrong answer.
            nearest = [meant for meant in nearest if meant not in NUMBER_WORDS]
        if len(nearest) > 1:
            nearest = [meant for meant in nearest if _has_enough_of(word, meant)]
        if self.expects_names:
            nearest = [meant for meant in nearest if _is_a_sure_slip(word, meant)]
        return sorted(nearest, key=lambda meant: (meant[0] != word[0], -self._uses[meant], meant))

    def _begun_by(self, word: str) -> list[str]:
        return [meant for meant in self._words if meant.startswith(word) and meant not in NUMBER_WORDS]

    def _guesses(self, word: str) -> list[str]:
        """Return what a word may be if it is no simple slip: spelt by ear, half typed, or two words run together."""
        if len(word) < 3:
            return []
        if word.endswith("in") and is_english(f"{word}g"):
            return [f"{word}g"]
        sound = _sound(word)
        if len(sound) > 2 and sound in self._by_sound:
            return [self._by_sound[sound]]
        if begun := self._begun_by(word):
            return [max(begun, key=self._uses.__getitem__)]
        halves = ((word[:cut], word[cut:]) for cut in range(2, len(word) - 1))
        return [" ".join(both) for both in halves if all(map(self._could_be_half, both))]

    def _could_be_half(self, word: str) -> bool:
        return word in SMALL_WORDS or (len(word) > 2 and word in self._uses)
