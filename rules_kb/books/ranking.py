"""Finding the passages of a book that are likeliest to answer a question.

Every sentence is scored by a weighted sum of a few signs, and the scores become chances that add up to 1. The passage
that holds the most chance comes first. `docs/contributing/books.md` says what the weights were fitted on.
"""

import math
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_kb.books.exact import Names
from rules_kb.books.language import ENGLISH
from rules_kb.books.meaning import Meaning
from rules_kb.books.models import Text
from rules_kb.books.passages import Passage, Windows
from rules_kb.books.prose import label_of
from rules_kb.books.sentence_kinds import SentenceKinds, Signs
from rules_kb.books.wording import Wording
from rules_kb.search.model import Encoder, Vectors, unit
from rules_kb.text.english import FILLER

WITH_MODEL = {
    "words": 0.8,  # The question's words that the sentence has, by their rarity.
    "words_around": 0.5,  # The same, with its neighbours and all that it stands under.
    "words_path": 0.2,  # Those in its path of headings, or its paragraph's label.
    "words_label": 2.3,  # Those in that label, such as "Short rest:".
    "tokens": 19.6,  # How like its best match in the sentence each of the question's tokens is.
    "tokens_around": 5.5,  # The same, with its neighbours and its path of headings.
    "covered": 7.9,  # How like the question's tokens the sentence's are.
    "heading_covered": 1.5,
    "fragment": -0.8,  # A few words, such as a label on a picture.
    "aside": -0.5,  # A cross-reference.
    "late": -0.5,  # How far into the book it is, as variants and appendices come last.
    "figure": 1.2,  # It has a number, and the question asks for one.
    "price": 3.0,  # It states a price, likewise.
    "permits": 1.7,  # It permits or forbids, and the question asks for leave.
    "on_topic": 1.9,  # It is of setup, a variant or an example, and the question is about that.
    "off_topic": -0.7,  # It is of such a topic, and the question is not.
}
BY_WORDS = {
    "words": 3.4,
    "words_around": 1.7,
    "words_heading": 2.6,
    "words_path": 0.2,
    "words_label": 3.0,
    "fragment": -1.1,
    "aside": -0.5,
    "late": -0.4,
    "figure": 1.4,
    "price": 3.0,
    "permits": 2.2,
    "on_topic": 1.9,
    "off_topic": -0.9,
}
# Which sentences the model reads token by token. `sentence` is how alike one and the question are as wholes.
_WORTH_READING = {"sentence": 7.8, "words": 0.7, "words_around": 0.8, "figure": 1, "price": 2, "permits": 1}
# The log-odds that the first passage is right: from its own log-odds, and how much of the question is accounted for.
# A long question has words that no passage has, so the same `match` means more.
SURE_WITH_MODEL = {"bias": -4.9, "lead": 0.53, "match": 4.9, "length": 0.9}
SURE_BY_WORDS = {"bias": -1.3, "lead": 0.6, "known": 2.0}
_USUAL_WORDS = (3, 30)  # In a question.
_PASSAGES = 3
_CLOSELY_READ = 80
_AROUND, _WIDE = 2, 5  # In sentences.
_LIKE_ENOUGH = 0.5  # Capped, a fair match for every token beats a perfect one for a few.
_SURE_OF_A_NAME = 0.95
_NAMED_MORE_THAN_ONCE = 0.5
_QUESTION_WORDS, _QUESTION_TOKENS = 48, 256
_FILLER_WEIGHT = 0.3

_SECOND_PERSON = {"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your", "am": "are"}
_CLOSING_REMARK = re.compile(r"(?<=\?)\s*\([^()]*\)\s*$")
_WHOLE_WORD = re.compile(r"\b\w+\b(?!['’])")


class Ranked(NamedTuple):
    """`confidence` is the chance that the first passage answers the question, and `evidence` is what that rests on."""

    passages: list[Passage]
    confidence: float
    evidence: dict[str, float]
    is_exact: bool = False
    """Whether the question is only the first passage's heading, or its number."""


class Model(NamedTuple):
    """The encoder, and what it made of each of the texts."""

    encoder: Encoder
    meanings: Sequence[Meaning]


@cache
def _light_tokens(encoder: Encoder) -> dict[int, float]:
    """Return the tokens of filler words and of punctuation, with how much each counts."""
    filler = (each.tokens for _, each in encoder.each(sorted(FILLER)))
    marks = encoder.one(" ".join("!\"#$%&'()*+,-./:;?’“”")).tokens
    return {tokens[0]: _FILLER_WEIGHT for tokens in filler if len(tokens) == 1} | dict.fromkeys(marks, 0.0)


def _scores(signs: Signs, weights: Mapping[str, float]) -> NDArray[np.float64]:
    return np.asarray(sum(weight * signs[name] for name, weight in weights.items() if name in signs), np.float64)


def _as_the_book_speaks(question: str) -> str:
    """Put a question in the second person, as a rulebook is, and drop any remark in brackets after it."""
    asked = _CLOSING_REMARK.sub("", question)
    return _WHOLE_WORD.sub(lambda word: _SECOND_PERSON.get(word[0].lower(), word[0]), asked)


def _lineage(paths: Sequence[tuple[str, ...]]) -> NDArray[np.intp]:
    """Return a row for each section: its number, its parent's and its grandparent's, or its own for any it lacks."""
    latest: dict[tuple[str, ...], int] = {}
    rows = []
    for number, path in enumerate(paths):
        latest[path] = number
        rows.append([number, *(latest.get(above, number) if above else number for above in (path[:-1], path[:-2]))])
    return np.array(rows, np.intp)


class Index:
    """Texts in one language, searched as one. A passage's sentences are counted through them all."""

    def __init__(self, texts: Sequence[Text], language: str) -> None:
        self._texts, self._language = texts, language
        self.starts = np.cumsum([0, *(len(text.sentences) for text in texts)])
        sections = [
            section._replace(start=section.start + start, stop=section.stop + start)
            for text, start in zip(texts, self.starts.tolist(), strict=False)
            for section in text.sections
        ]
        whole = Text(sections, [sentence for text in texts for sentence in text.sentences])
        self._windows = Windows(whole)
        self._section_of = self._windows.section_of
        paths = [path for text in texts for path in text.paths()]
        self._names = Names(whole, paths, language)
        self._lineage = _lineage(paths)
        self._kinds = SentenceKinds(texts)
        paragraphs = [each for section in sections for each in whole.paragraphs(section.start, section.stop)]
        self._paragraph_of = np.repeat(np.arange(len(paragraphs)), [len(each) for each in paragraphs])
        self._wording = Wording(
            [
                *(f"{sentence.header} {sentence.text}" for sentence in whole.sentences),
                *(section.title for section in sections),
                *(" ".join(path[:-1]) for path in paths),
                *(label_of(whole.quote(each.start, min(each.start + 2, each.stop))) or "" for each in paragraphs),
            ],
            language,
        )
        self._kinds_of_wording = np.cumsum([len(whole.sentences), len(sections), len(sections)])

    def _around(self, matches: Vectors, above: Vectors, rows: NDArray[np.intp], reach: int = _AROUND) -> Vectors:
        """Return the best match `above` each sentence or in its neighbours, with a column for each of `rows`."""
        best, sections = np.maximum(matches, above), self._section_of[rows]
        for step in range(1, reach + 1):
            together = (sections[step:] == sections[:-step]) & (rows[step:] - rows[:-step] == step)
            best[:, step:] = np.maximum(best[:, step:], matches[:, :-step] * together)
            if step < reach:  # What leads up to a sentence says more about it than what follows.
                best[:, :-step] = np.maximum(best[:, :-step], matches[:, step:] * together)
        return best

    def _by_words(self, question: str) -> tuple[Signs, float]:
        """Return each sentence's signs by words, and the share of the question's words that the book has at all."""
        size = len(self._section_of)
        found = self._wording.matches(question, _QUESTION_WORDS)
        matches, headings, chapters, labels = np.split(found, self._kinds_of_wording, axis=1)
        headings, labels = headings[:, self._section_of], labels[:, self._paragraph_of]
        above = np.maximum.reduce([headings, chapters[:, self._section_of], labels])
        rarity = np.log((size + 2) / (matches.sum(axis=1) + 0.5), dtype=np.float32)
        known = found.max(axis=1, initial=0)
        weights = rarity / math.sqrt(4 + float(rarity**2 @ (known > 0)))
        signs = {
            "words": weights @ matches,
            "words_heading": weights @ headings,
            "words_path": weights @ above,
            "words_label": weights @ labels,
            "words_around": weights @ self._around(matches, above, np.arange(size)),
        }
        return signs | self._kinds.signs(question), float(rarity @ known / (rarity.sum() or 1))

    def _nearest(self, model: Model, words: Vectors, rows: NDArray[np.intp]) -> list[Vectors]:
        """Return what `Meaning.nearest` gives for these sentences, and then for their paths of headings."""
        found, first_section = [], 0
        for text, meaning, start in zip(self._texts, model.meanings, self.starts, strict=False):
            own = rows[(start <= rows) & (rows < start + len(text.sentences))]
            if len(own):
                paths = self._lineage[self._section_of[own]] - first_section
                sections = np.unique(paths)
                headings, covered = meaning.nearest(words, sections + len(text.sentences))
                each = sections.searchsorted(paths)
                found.append((*meaning.nearest(words, own - start), headings[:, each].max(axis=2), covered[each[:, 0]]))
            first_section += len(text.sections)
        return [np.hstack(each) for each in zip(*found, strict=True)]

    def _by_meaning(self, question: str, model: Model, signs: Signs) -> tuple[Signs, NDArray[np.intp]]:
        """Return the signs of the sentences that look likeliest and of their neighbours, and which those are."""
        question = self._wording.in_its_words(question)
        asked, size = next(model.encoder.each([question], _QUESTION_TOKENS))[1], len(self._section_of)
        signs = signs | {"sentence": np.concatenate([each.likeness(asked.whole) for each in model.meanings])}
        likeliest = np.argsort(-_scores(signs, _WORTH_READING))[:_CLOSELY_READ]
        rows = np.unique((likeliest[:, None] + np.arange(-_AROUND, 2)).clip(0, size - 1))
        uses = [sum(each.uses[token] for each in model.meanings) for token in asked.tokens]
        light = _light_tokens(model.encoder)
        weights = np.log((size + 2) / (np.array(uses) + 1)) * [light.get(token, 1) for token in asked.tokens]
        weights = (weights / (weights.sum() or 1)).astype(np.float32)
        matches, covered, headings, heading_covered = self._nearest(model, unit(asked.words), rows)
        closely = {
            "tokens": weights @ np.minimum(matches, _LIKE_ENOUGH),
            "tokens_around": weights @ self._around(matches, headings, rows, _WIDE),
            "covered": covered,
            "heading_covered": heading_covered,
        }
        return {name: each[rows] for name, each in signs.items()} | closely, rows

    def signs(self, question: str, model: Model | None) -> tuple[Signs, NDArray[np.intp], float]:
        """Return the signs of some sentences, which those are, and how much of the question the book has words for."""
        question = _as_the_book_speaks(question) if self._language == ENGLISH else question
        signs, known = self._by_words(question)
        if model:
            return *self._by_meaning(question, model, signs), known
        return signs, np.arange(len(self._section_of)), known

    def _chances(self, signs: Signs, rows: NDArray[np.intp], model: Model | None) -> NDArray[np.float64]:
        scores = _scores(signs, WITH_MODEL if model else BY_WORDS)
        chances = np.zeros(len(self._section_of))
        chances[rows] = np.exp(scores - scores.max())
        return np.asarray(chances / chances.sum(), np.float64)

    def likeliest(self, question: str, model: Model | None, count: int) -> list[Passage]:
        """Return for each of the likeliest sentences, best first, a passage in which it is the deciding one."""
        signs, rows, _ = self.signs(question, model)
        chances = self._chances(signs, rows, model)
        named = [self._windows.opening(place, chances).deciding for place in self._names.named_by(question).places]
        best = dict.fromkeys([*named, *rows[np.argsort(-chances[rows], kind="stable")[:count]].tolist()])
        return [self._windows.around(at, chances) for at in best][:count]

    def rank(self, question: str, model: Model | None = None) -> Ranked:
        """Return the passages that are likeliest to answer a question. With no model, this goes by words alone."""
        signs, rows, known = self.signs(question, model)
        chances, named = self._chances(signs, rows, model), self._names.named_by(question)
        if named.places:
            openings = sorted((self._windows.opening(each, chances) for each in named.places), key=lambda x: -x.chance)
            confidence = _SURE_OF_A_NAME if named.is_plain else _NAMED_MORE_THAN_ONCE
            return Ranked(self._windows.best(chances, _PASSAGES, openings), confidence, {"known": 1.0}, named.is_plain)
        passages = self._windows.best(chances, _PASSAGES)
        first = min(passages[0].chance, 0.99)
        deciding = min(int(rows.searchsorted(passages[0].deciding)), len(rows) - 1)
        evidence = {
            "bias": 1.0,
            "lead": math.log(first / (1 - first)),
            "match": float(signs["tokens_around"][deciding]) if model else 0.0,
            "length": math.log(np.clip(len(question.split()), *_USUAL_WORDS)),
            "known": known,
        }
        sure = SURE_WITH_MODEL if model else SURE_BY_WORDS
        return Ranked(passages, 1 / (1 + math.exp(-sum(sure[name] * evidence[name] for name in sure))), evidence)
