"""A game's terms, where dictation wrote other words that sound like them or a player cut a name short.

An ordinary sentence must stay as it is. So a term takes the place of other words only where the game's own texts
would sooner have it there.
"""

import re
import sys
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, starmap
from typing import NamedTuple

from rapidfuzz.distance import OSA, Indel

from rules_kb.text.english import SMALL_WORDS, is_english
from rules_kb.text.numbers import NUMBER_WORDS
from rules_kb.text.sounds import consonants, sound_alike
from rules_kb.text.words import plain_words, stems, tokens

_LONGEST_RUN = 3  # In words.
_LEAST_USES = 12  # A word that is in no name is a term if the game uses it this often.
_FAR_COMMONER = 10
_SHORTEST_CLIPPING, _SHORTEST_BY_EAR = 3, 5
_LEAST_LIKENESS = 0.55  # Of the letters of several words to those of the one term.
_PHRASE = re.compile(r"[^.,;:?!()\n]+")
_EDGE = ""  # Stands for the neighbour of a first or last word.
_TEENS = {word for word in NUMBER_WORDS if word.endswith("teen")}  # Other numbers are only offered: see `numbers`.


class Heard(NamedTuple):
    """Some words that were `typed` at `text[start:stop]`, and the term that they were taken to have `meant`."""

    typed: str
    meant: str
    start: int
    stop: int


def with_terms(text: str, heard: Sequence[Heard]) -> str:
    """Return a text with each term that was heard in it written in."""
    for each in reversed(heard):
        text = f"{text[: each.start]}{each.meant}{text[each.stop :]}"
    return text


def _is_a_form_of(word: str, other: str) -> bool:
    return stems([word]) == stems([other])


class Ear:
    """Hears one game's terms: its `names`, and the words that its `texts` use often."""

    def __init__(self, names: Iterable[str], texts: Iterable[str]) -> None:
        worded = [plain_words(text) for text in texts]
        self._uses = Counter(sys.intern(word) for words in worded for word in words)
        pairs = {hash(pair) for words in worded for pair in pairwise([_EDGE, *words, _EDGE])}
        self._pairs = array("q", sorted(pairs))  # The pairs themselves would take twenty times the memory.
        named = sorted({tuple(plain_words(name)) for name in names})
        self._long_names: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for name in named:
            if 1 < len(name) <= _LONGEST_RUN and SMALL_WORDS.isdisjoint(name):
                self._long_names[name[0][:_SHORTEST_CLIPPING]].append(name)
        self._named = {word for name in named for word in name} | _TEENS
        terms = self._named | {word for word, uses in self._uses.items() if uses >= _LEAST_USES}
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        for term in sorted(terms - SMALL_WORDS, key=lambda word: (-self._uses[word], word)):
            if term.isalpha() and (term in _TEENS or term not in NUMBER_WORDS):
                self._by_sound[consonants([term])].append(term)

    def knows(self, word: str) -> bool:
        """Say whether the game, or any game, has a use for a plain word."""
        return word in self._uses or word in SMALL_WORDS or word in NUMBER_WORDS

    def _says(self, first: str, second: str) -> bool:
        """Say whether the game's texts ever have these two words side by side."""
        pair = hash((first, second))
        place = bisect_left(self._pairs, pair)
        return place < len(self._pairs) and self._pairs[place] == pair

    def heard_in(self, text: str) -> Iterator[Heard]:
        """Yield the terms that a text has in other words, in order. Most texts have none."""
        for phrase in _PHRASE.finditer(text):
            words, free_from = tokens(phrase[0]), 0
            plain = [_EDGE, *(word.plain for word in words), _EDGE]
            for start in range(len(words)):
                for stop in range(min(start + _LONGEST_RUN, len(words)), start, -1):
                    before, *run, after = plain[start : stop + 2]
                    if start >= free_from and (term := self._term_for(before, run, after)):
                        first, last = phrase.start() + words[start].start, phrase.start() + words[stop - 1].stop
                        yield Heard(text[first:last], term, first, last)
                        free_from = stop

    def _term_for(self, before: str, run: list[str], after: str) -> str | None:
        """Return the term that some words stand for, between these neighbours."""
        if not all(map(str.isalpha, run)) or SMALL_WORDS.issuperset(run):
            return None
        if len(run) == 1:
            return self._for_a_word(before, run[0], after)
        if all(starmap(self._says, pairwise(run))):
            return None
        return self._for_a_run(before, run, after) or self._long_name(run)

    def _for_a_word(self, before: str, word: str, after: str) -> str | None:
        """Return the term that one word sounds like: "brake", "peace"."""
        if (
            word in NUMBER_WORDS
            or word in self._named
            or self._says(before, word)
            or (after and self._says(word, after))
        ):
            return None
        for term in self._by_sound.get(consonants([word]), ()):
            if self.knows(word):
                is_far_commoner = self._uses[term] >= _FAR_COMMONER * self._uses[word]
                fits = is_far_commoner and self._says(before, term) and self._says(term, after)
            else:
                fits = self._says(before, term) if before else self._says(term, after)
            is_a_slip = not is_english(word) and (len(word) < _SHORTEST_BY_EAR or OSA.distance(word, term) == 1)
            if fits and not is_a_slip and sound_alike([word], term) and not _is_a_form_of(word, term):
                return term
        return None

    def _for_a_run(self, before: str, run: list[str], after: str) -> str | None:
        """Return the word that several sound like: "pair of docks". Words that the game knows must nearly spell it."""
        letters = "".join(word for word in run if word != "of")
        for term in self._by_sound.get(consonants(run), ()):
            if term not in self._named or term in run or not sound_alike(run, term):
                continue
            if all(map(self.knows, run)):
                at_home = self._says(before, term) + self._says(term, after)
                fits = at_home >= max(self._says(before, run[0]) + self._says(run[-1], after), 1)
                if fits and OSA.distance(letters, term) <= 1:
                    return term
            elif letters == term or (
                all(map(is_english, run)) and Indel.normalized_similarity(letters, term) >= _LEAST_LIKENESS
            ):
                return term
        return None

    def _long_name(self, run: list[str]) -> str | None:
        """Return the name of several words that these stand for, word by word: "vamp regen", "deja view"."""
        names = [name for name in self._long_names.get(run[0][:_SHORTEST_CLIPPING], ()) if len(name) == len(run)]
        like = [name for name in names if all(map(self._stands_for, run, name))]
        if not like or tuple(run) in like:
            return None
        return " ".join(max(like, key=lambda name: min(self._uses[word] for word in name)))

    def _stands_for(self, word: str, term: str) -> bool:
        if word == term:
            return True
        if word in SMALL_WORDS or _is_a_form_of(word, term):
            return False
        is_clipped = len(word) >= _SHORTEST_CLIPPING and term.startswith(word) and len(term) > len(word) + 1
        if is_clipped:
            return self._uses[word] < _LEAST_USES or not is_english(word)
        return sound_alike([word], term)
