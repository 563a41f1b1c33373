"""The one rule of understanding: every word of a message was read, or is known to leave the result as it is.

A number is read when a reader takes it. Any other word is read when a pattern matched that would not have matched
without it, so a word that a pattern merely skips over is not. `unread` lists what is left, and any of it makes a guess.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from referee.asking.positions import harmless
from referee.asking.positions.known_words import words_of
from referee.asking.positions.patterns import compiled
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from rules_kb.text.numbers import FIGURE
from rules_kb.text.people import ME
from rules_kb.text.words import word_set

_WORD = re.compile(r"\b(?:[a-z][a-z]+|\d+(?:st|nd|rd|th))\b")
_NEXT_WORD = re.compile(r"\W*([a-z]*)")
_ENDING = re.compile(r"(?:ies|ied|es|s|ed|d|ing|ly)$")
_OTHER_PEOPLE = word_set("he hes she shes him his her hers they theyre them their theirs someone somebody")
_OBLIGATION = re.compile(r"\b(?:(?:have|has|had|need|needs|forced|supposed) to|wants? to)\b")
_OPENS_A_NAME = re.compile(r"\b(?:(my|our|his|their)|a|the|\d+)((?: [a-z]+){0,2}) $")
_LIKE_A_VERB = re.compile(r"(?:ed|ing|en|less)$|^un")
_A_SPAN_OF_TIME = re.compile(r"(?<=\d )(?:rounds?|turns?|times|games?|minutes?|days?)\b")
_ADDRESSES_THE_ASKER = frozenset(["you", "your"])
_FURTHEST_LOOK = 40  # How many characters a pattern may look beyond what it matches.


def unread(said: Said, sentence: Sentence, answer: str, game: str, *, was_asked_for: bool) -> list[str]:
    """Return the numbers and words that could change this answer and were not read, in order."""
    numbers = loose_numbers(said, sentence)
    for phrase in harmless.PHRASES:
        said.find_all(phrase)
    words = _Words(said, sentence, answer, game, was_asked_for=was_asked_for)
    return list(dict.fromkeys([*numbers, *said.doubted, *words.unread()]))


def speaks_of(answer: str, said: Said) -> bool:
    """Say whether an answer has a word that says what the question is about, and is not just part of the position."""
    telling = set(_WORD.findall(said.asked)) - harmless.GRAMMAR - harmless.OF_A_RESULT - {"card", "cards"}
    spoken = _every_form(answer) - _every_form(" ".join(said.read))
    return any(_forms(word) & spoken for word in telling)


def is_a_term(word: str, said: Said, game: str) -> bool:
    """Say whether a word is one that the game's rules use."""
    return bool(_forms(word) & (words_of(game) | said.dialect.own_words))


def loose_numbers(said: Said, sentence: Sentence) -> list[str]:
    """Return the numbers that were not read, and are not known to be harmless."""
    if FIGURE.search(said.rest):
        for again in sorted(said.taken):
            said.take_all(rf"(?:the|that|those|these|2nd|as|full|all|same|whole) {re.escape(again)}")
        said.take_all(*sentence.ignoring, *said.dialect.background, *harmless.NUMBERS)
    return FIGURE.findall(said.rest)


@lru_cache(maxsize=4096)
def _forms(word: str) -> frozenset[str]:
    """Return a word with what it may be an inflection of: "moving" gives "move", and "tried" gives "try"."""
    root = _ENDING.sub("", word)
    if root == word or len(root) < 2:
        return frozenset([word])
    return frozenset([word, word[:-1], root, f"{root}e", f"{root}y", re.sub(r"(.)\1$", r"\1", root)])


def _every_form(text: str) -> set[str]:
    return {form for word in _WORD.findall(text.lower()) for form in _forms(word)}


def _is_needed(found: re.Match[str], start: int, end: int) -> bool:
    """Say whether a match depends on the word at this place of the text that it was made in."""
    if not found.start() - _FURTHEST_LOOK <= start <= found.end() + _FURTHEST_LOOK:
        return False
    garbled = found.string[:start] + "q" * (end - start) + found.string[end:]
    again = found.re.match(garbled, found.start(), found.endpos)
    return again is None or again.span() != found.span()


def _word_after(text: str, place: int) -> str:
    found = _NEXT_WORD.match(text, place)
    return found[1] if found else ""


class _Words:
    """Accounts for each word of a message, once a sentence has read it."""

    def __init__(self, said: Said, sentence: Sentence, answer: str, game: str, *, was_asked_for: bool) -> None:
        self._said, self._sentence, self._game, self._was_asked_for = said, sentence, game, was_asked_for
        self._spoken = _every_form(" ".join([answer, *said.read]))
        self._is_about_the_asker = not _ADDRESSES_THE_ASKER.isdisjoint(_every_form(answer))
        self._allowed = word_set(sentence.knows) | said.dialect.harmless_words
        start = said.text.rfind(said.asked) if said.asked else -1
        self._asking = range(start, start + len(said.asked)) if start >= 0 else range(0)

    def unread(self) -> Iterator[str]:
        for word in _WORD.finditer(self._said.text):
            if not self._is_harmless(word) and not self._was_read(word) and not self._only_describes(word):
                yield word[0]
        yield from self._asked_about_in_vain()
        if not self._was_asked_for:  # Whether a player must is a matter of the rule, which no result says.
            yield from _OBLIGATION.findall(self._said.asked)

    def _asked_about_in_vain(self) -> Iterator[str]:
        """Yield the player whom the question is about, if the result speaks of the asker and not of them."""
        if self._is_about_the_asker and not self._is_the_only_person():
            subjects = compiled(rf"(?:can|could|may|do|does|did|will|would|has|have|is) ({self._said.any_name})")
            yield from (name for name in subjects.findall(self._said.asked) if name not in self._spoken)

    def _is_person(self, word: str) -> bool:
        return word in _OTHER_PEOPLE or word in self._said.names

    def _is_harmless(self, found: re.Match[str]) -> bool:
        word = found[0]
        # A question in words that its sentence does not know may ask for something else altogether.
        may_be_the_point = not self._was_asked_for and found.start() in self._asking
        allowed = self._allowed if self._sentence.bare or not may_be_the_point else frozenset()
        if _A_SPAN_OF_TIME.match(found.string, found.start()):  # Its number may have been taken for something else.
            return bool(_forms(word) & self._spoken)
        if word in harmless.GRAMMAR or word in allowed:
            return True
        if word in harmless.NEGATIONS or word in harmless.CHANGING:
            return False
        if self._is_person(word):
            return self._sentence.anyone or word in self._spoken or self._is_the_only_person()
        forms = _forms(word)
        if forms & self._spoken or forms & allowed or forms & harmless.OF_A_RESULT:
            return True
        if may_be_the_point:
            return False
        return bool(
            forms & harmless.TABLE_TALK or (forms & harmless.OF_THE_STORY and found.start() not in self._asking)
        )

    def _is_the_only_person(self) -> bool:
        return len(self._said.names) < 2 and not compiled("|".join((*ME, "we|us"))).search(self._said.text)

    def _was_read(self, found: re.Match[str]) -> bool:
        """Say whether a match needed this word. One reading serves for all its uses, unless it is a negation."""
        word = found[0]
        if word in _OTHER_PEOPLE:  # It stands for one of the names, each of which must be read, or for one stranger.
            return bool(self._said.names) or any(
                map(self._was_needed, _OTHER_PEOPLE & set(_WORD.findall(self._said.text)))
            )
        if word == "both" and "2" in self._said.taken:
            return True
        if word == "more" and re.search(r"_ more\b", self._said.rest) and not self._said.mentions(r"\d\b.*\d more"):
            return True  # "2 more" adds to nothing where no other number comes before it.
        return self._was_needed(word, _word_after(found.string, found.end()) if word in harmless.NEGATIONS else None)

    def _was_needed(self, word: str, before: str | None = None) -> bool:
        return any(
            _is_needed(match, *use.span())
            for match in self._said.matches
            if word in match.string
            for use in re.finditer(rf"\b{word}\b", match.string)
            if before is None or _word_after(match.string, use.end()) in (before, "")
        )

    def _only_describes(self, found: re.Match[str]) -> bool:
        """Say whether a word that is none of the game's only names or describes a thing, as in "my crab thing"."""
        word = found[0]
        if word in harmless.NEGATIONS or word in harmless.CHANGING or self._is_person(word):
            return False
        if _LIKE_A_VERB.search(word) or is_a_term(word, self._said, self._game):
            return False
        opening = _OPENS_A_NAME.search(found.string, max(found.start() - _FURTHEST_LOOK, 0), found.start())
        if opening is None or (found.start() in self._asking and not opening[1]):
            return False
        between = opening[2].split()
        return not between or (harmless.GRAMMAR.isdisjoint(between) and not word.endswith("s"))
