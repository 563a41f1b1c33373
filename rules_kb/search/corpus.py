"""One game's entries as phrasings, in the game's own words. Search by words and search by meaning share it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from rules_kb.models import Entry, Game, Kind
from rules_kb.search.model import Vectors
from rules_kb.search.names import Names
from rules_kb.search.outside import outside_asks, outside_words
from rules_kb.search.terms import Rarity, TermIndex, terms_of
from rules_kb.text.hearing import Ear, Heard
from rules_kb.text.people import by_name, is_a_name
from rules_kb.text.scanning import Word, rewritten, scan
from rules_kb.text.sentences import sentences
from rules_kb.text.spelling import Vocabulary
from rules_kb.text.words import Phrases, plain_words, tokens

WHOLE_ENTRY, BACKGROUND = -1, -2
_SHARE_FOR_DECIDING_RULE = 0.5
_ANSWERED_HERE = 0.6


class Phrasing(NamedTuple):
    """`fact` is an index into the entry's facts, or `WHOLE_ENTRY`, or `BACKGROUND` for a sentence of its text."""

    text: str
    fact: int


def phrasings_of(entry: Entry) -> Iterator[Phrasing]:
    """Yield everything that an entry says, and every way in which it is asked for."""
    for text in (entry.title, *entry.names, entry.answer, *entry.asks, *(each.ruling for each in entry.readings)):
        yield Phrasing(text, WHOLE_ENTRY)
    for number, fact in enumerate(entry.facts):
        for text in (fact.answer, *fact.asks):
            yield Phrasing(text, number)
    for sentence in sentences(entry.text):
        if len(sentence.split()) > 3:
            yield Phrasing(sentence, BACKGROUND)


def _game_terms(slang: Mapping[str, str]) -> Phrases[list[str]]:
    terms = {" ".join(plain_words(said)): plain_words(meant) for said, meant in slang.items()}
    return Phrases({"an": ["a"]} | terms)


class Corpus:
    """`starts` marks off each entry's `texts`, and then those of one more: questions from outside the rules."""

    def __init__(self, game: Game, entries: Sequence[Entry]) -> None:
        self.game, self.entries = game, entries
        by_entry = [list(phrasings_of(entry)) for entry in entries]
        phrasings = [phrasing for of_entry in by_entry for phrasing in of_entry]
        # A word from outside the rules is no slip: "hotel" is a sign of another game.
        self._vocabulary = Vocabulary([*(each.text for each in phrasings), *game.slang], spared=outside_words())
        titles = (name for entry in entries if not entry.is_point for name in (entry.title, *entry.names))
        self._ear = Ear([*titles, *game.slang], [each.text for each in phrasings])
        self._game_terms = _game_terms(game.slang)
        worded = [self.in_game_terms(plain_words(phrasing.text)) for phrasing in phrasings]
        terms = [terms_of(words) for words in worded]
        self.rarity = Rarity(terms)
        weighted = [self.rarity.weighted(each) for each in terms]
        outside = self._outside(TermIndex(weighted))
        self.starts = np.cumsum([0, *map(len, by_entry), len(outside)])
        self.facts = np.array([phrasing.fact for phrasing in phrasings] + [BACKGROUND] * len(outside))
        self._texts = "\n".join(map(" ".join, worded + outside))  # Kept apart, they would take twice the memory.
        self.terms = TermIndex(weighted + [self.rarity.weighted(terms_of(words)) for words in outside])
        self.names = Names(entries, self.in_game_terms)

    @property
    def texts(self) -> list[str]:
        return self._texts.split("\n")

    def _outside(self, own: TermIndex) -> list[list[str]]:
        """Return questions that no entry answers. One that is very like a phrasing is answered here after all."""
        things = [entry.title for entry in self.entries if not entry.is_point and len(entry.title.split()) < 3]
        worded = (self.in_game_terms(plain_words(ask)) for ask in outside_asks(things))
        return [words for words in worded if own.cosines(self.rarity.weighted(terms_of(words))).max() < _ANSWERED_HERE]

    def knows(self, word: str) -> bool:
        """Say whether a word is one that the game's entries use, or one that any game would."""
        return word in self._vocabulary

    def _is_only_a_name(self, word: Word) -> bool:
        """Say whether a word is a name and could be nothing else, as the "Will" of "Will I win" could."""
        return word.name is not None and not all(
            self.knows(each) or each in outside_words() for each in word.text.split()
        )

    def people_in(self, text: str, players: Sequence[str] = ()) -> list[Word]:
        """Return the words of a question that name people, whether or not they are among tonight's `players`."""
        return list(filter(self._is_only_a_name, scan(text, self._vocabulary, by_name(players, {}))))

    def heard_in(self, text: str, players: Sequence[str] = ()) -> list[Heard]:
        """Return the game's terms that a question has in words that sound like them. Nobody's name is one."""
        heard = list(self._ear.heard_in(text))
        if not heard:
            return []
        names = by_name(players, {})
        return [each for each in heard if not any(is_a_name(word, names) for word in tokens(each.typed))]

    def without_people(self, text: str, players: Sequence[str] = ()) -> str:
        """Return a question with "someone" for each name, which would otherwise count against it as a strange word."""
        return rewritten(
            text, self.people_in(text, players), lambda word: "someone" if word.text == word.name else "their"
        )

    def aboutness(self, text: str) -> float:
        """Return from 0 for small talk to 1 for a sentence made of the game's names."""
        words = plain_words(text)
        return (1 - self.rarity.strangeness(words)) / 2 + min(len(self.names.mentions(words)), 3) / 6

    def mended(self, text: str) -> list[str]:
        """Return a text's words, with its slips mended."""
        return [each for word in scan(text, self._vocabulary) for each in word.text.split()]

    def in_game_terms(self, words: list[str]) -> list[str]:
        """Return the words with the game's own term in place of each piece of slang."""
        put = list(words)
        for slang in reversed(list(self._game_terms.within(words))):
            put[slang.start : slang.stop] = slang.meaning
        return put

    def words(self, text: str) -> list[str]:
        """Return a text's words as search compares them: mended, and in the game's terms."""
        return self.in_game_terms(self.mended(text))

    def _deciding_rules(self) -> list[tuple[int, int]]:
        """Return the place of each settled point or term, with that of the rule that it rests on most."""
        place = {entry.id: number for number, entry in enumerate(self.entries)}
        return [
            (number, place[entry.rules[0]])
            for number, entry in enumerate(self.entries)
            if entry.rules and entry.kind is not Kind.DISPUTE
        ]

    def targets(self) -> Vectors:
        """Return the score that each phrasing should give each entry. A point's also count for its deciding rule."""
        wanted = np.eye(len(self.entries) + 1, dtype=np.float32)
        for point, rule in self._deciding_rules():
            wanted[point, rule] = _SHARE_FOR_DECIDING_RULE
        return np.repeat(wanted, np.diff(self.starts), axis=0)

    def fingerprint(self) -> list[str]:
        """Return all that a fit to this corpus depends on, as a key for the disk cache."""
        shape = self.starts.tolist(), self.facts.tolist(), self._deciding_rules(), _SHARE_FOR_DECIDING_RULE
        return [str(shape), *self.texts]
