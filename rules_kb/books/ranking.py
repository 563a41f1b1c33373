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

from rules_kb.books.language import ENGLISH
from rules_kb.books.meaning import Meaning
from rules_kb.books.models import Text
from rules_kb.books.passages import Passage, Windows
from rules_kb.books.wording import Wording
from rules_kb.search.model import Encoder, Vectors, unit
from rules_kb.text.english import FILLER
from rules_kb.text.numbers import NUMBER_WORDS

Signs = dict[str, NDArray[np.float32]]
WITH_MODEL = {
    "words": 0.7,  # The question's words that the sentence has, by their rarity.
    "words_around": 0.8,  # The same, with its neighbours and heading.
    "sentence": 7.8,  # How alike the two are as wholes.
    "tokens": 8.4,  # How like its best match in the sentence each of the question's tokens is.
    "tokens_around": 6.3,
    "tokens_heading": 2.8,
    "fragment": -1.9,  # A few words, such as a label on a picture.
    "aside": -1.4,  # An example or a cross-reference.
    "late": -0.6,  # How far into the book it is, as variants and appendices come last.
    "rule": 0.3,  # It permits, forbids or sets a condition.
    "figure": 2.2,  # It has a number, and the question asks for one.
}
BY_WORDS = {
    "words": 3.2,
    "words_around": 2.1,
    "words_heading": 3.4,
    "fragment": -2.9,
    "aside": -1.5,
    "late": -0.3,
    "rule": 0.5,
    "figure": 2.7,
}
# The log-odds that the first passage is right: from its own log-odds, and how much of the question is accounted for.
SURE_WITH_MODEL = {"bias": -0.8, "lead": 0.8, "match": 1.6}
SURE_BY_WORDS = {"bias": -1.1, "lead": 0.8, "known": 1.3}
_PASSAGES, _SHORTLIST = 3, 24
_CLOSELY_READ = 80
_AROUND = 2
_QUESTION_WORDS, _QUESTION_TOKENS = 48, 256
_FILLER_WEIGHT = 0.3

_SECOND_PERSON = {"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your", "am": "are"}
_CLOSING_REMARK = re.compile(r"(?<=\?)\s*\([^()]*\)\s*$")
_WHOLE_WORD = re.compile(r"\b\w+\b(?!['’])")
_ASIDE = re.compile(r"\b(?:example|see|illustration)\b", re.IGNORECASE)
_RULE = re.compile(r"\b(?:may|must|can|cannot|only|never|not|no|if)\b|n[’']t", re.IGNORECASE)
_FIGURE = re.compile(rf"\d|\b(?:{'|'.join(NUMBER_WORDS)})\b", re.IGNORECASE)
_WANTS_A_FIGURE = re.compile(r"\bhow (?:many|much|long|far)\b", re.IGNORECASE)


class Ranked(NamedTuple):
    """`confidence` is the chance that the first passage answers the question, and `evidence` is what that rests on."""

    passages: list[Passage]
    confidence: float
    evidence: dict[str, float]
    shortlist: Sequence[Passage] = ()
    """The passage around each of the likeliest sentences, which may overlap."""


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
        said = [sentence.text for sentence in whole.sentences]
        self._wording = Wording([*said, *(section.title for section in sections)], language)
        self._figures = np.array([bool(_FIGURE.search(each)) for each in said], np.float32)
        self._standing = {
            "fragment": np.array([len(each) < 24 for each in said], np.float32),
            "aside": np.array([bool(_ASIDE.search(each)) for each in said], np.float32),
            "rule": np.array([bool(_RULE.search(each)) for each in said], np.float32),
            "late": np.concatenate([np.linspace(0, 1, len(text.sentences), dtype=np.float32) for text in texts]),
        }

    def _around(self, matches: Vectors, headings: Vectors, rows: NDArray[np.intp]) -> Vectors:
        """Return the best match in each sentence's heading or near neighbours. There is a column for each of `rows`."""
        best, sections = np.maximum(matches, headings), self._section_of[rows]
        for step in range(1, _AROUND + 1):
            together = (sections[step:] == sections[:-step]) & (rows[step:] - rows[:-step] == step)
            best[:, step:] = np.maximum(best[:, step:], matches[:, :-step] * together)
            if step == 1:  # What leads up to a sentence says more about it than what follows.
                best[:, :-step] = np.maximum(best[:, :-step], matches[:, step:] * together)
        return best

    def _by_words(self, question: str) -> tuple[Signs, float]:
        """Return each sentence's signs by words, and the share of the question's words that the book has at all."""
        size = len(self._section_of)
        found = self._wording.matches(question, _QUESTION_WORDS)
        matches, headings = found[:, :size], found[:, size:][:, self._section_of]
        rarity = np.log((size + 2) / (matches.sum(axis=1) + 0.5), dtype=np.float32)
        known = found.max(axis=1, initial=0)
        weights = rarity / math.sqrt(4 + float(rarity**2 @ (known > 0)))
        around = self._around(matches, headings, np.arange(size))
        signs = {"words": weights @ matches, "words_heading": weights @ headings, "words_around": weights @ around}
        signs["figure"] = self._figures if _WANTS_A_FIGURE.search(question) else np.zeros_like(self._figures)
        return signs | self._standing, float(rarity @ known / (rarity.sum() or 1))

    def _nearest(self, model: Model, words: Vectors, rows: NDArray[np.intp]) -> tuple[Vectors, Vectors]:
        """Return each token's best match in these sentences, and in their headings."""
        matches, headings, first_section = [], [], 0
        for text, meaning, start in zip(self._texts, model.meanings, self.starts, strict=False):
            own = rows[(start <= rows) & (rows < start + len(text.sentences))]
            if len(own):
                sections, each = np.unique(self._section_of[own] - first_section, return_inverse=True)
                matches.append(meaning.nearest(words, own - start))
                headings.append(meaning.nearest(words, sections + len(text.sentences))[:, each])
            first_section += len(text.sections)
        return np.hstack(matches), np.hstack(headings)

    def _by_meaning(self, question: str, model: Model, signs: Signs) -> tuple[Signs, NDArray[np.intp]]:
        """Return the signs of the sentences that look likeliest and of their neighbours, and which those are."""
        asked, size = next(model.encoder.each([question], _QUESTION_TOKENS))[1], len(self._section_of)
        signs = signs | {"sentence": np.concatenate([each.likeness(asked.whole) for each in model.meanings])}
        likeliest = np.argsort(-_scores(signs, WITH_MODEL))[:_CLOSELY_READ]
        rows = np.unique((likeliest[:, None] + np.arange(-_AROUND, 2)).clip(0, size - 1))
        uses = [sum(each.uses[token] for each in model.meanings) for token in asked.tokens]
        light = _light_tokens(model.encoder)
        weights = np.log((size + 2) / (np.array(uses) + 1)) * [light.get(token, 1) for token in asked.tokens]
        weights = (weights / (weights.sum() or 1)).astype(np.float32)
        matches, headings = self._nearest(model, unit(asked.words), rows)
        around = weights @ self._around(matches, headings, rows)
        closely = {"tokens": weights @ matches, "tokens_heading": weights @ headings, "tokens_around": around}
        return {name: each[rows] for name, each in signs.items()} | closely, rows

    def signs(self, question: str, model: Model | None) -> tuple[Signs, NDArray[np.intp], float]:
        """Return the signs of some sentences, which those are, and how much of the question the book has words for."""
        question = _as_the_book_speaks(question) if self._language == ENGLISH else question
        signs, known = self._by_words(question)
        if model:
            return *self._by_meaning(question, model, signs), known
        return signs, np.arange(len(self._section_of)), known

    def rank(self, question: str, model: Model | None = None) -> Ranked:
        """Return the passages that are likeliest to answer a question. With no model, this goes by words alone."""
        signs, rows, known = self.signs(question, model)
        weights, sure = (WITH_MODEL, SURE_WITH_MODEL) if model else (BY_WORDS, SURE_BY_WORDS)
        scores = _scores(signs, weights)
        chances = np.zeros(len(self._section_of))
        chances[rows] = np.exp(scores - scores.max())
        passages = self._windows.best(chances / chances.sum(), _PASSAGES)
        first = min(passages[0].chance, 0.99)
        match = float(signs["tokens_around"][np.searchsorted(rows, passages[0].deciding)]) if model else 0.0
        evidence = {"bias": 1.0, "lead": math.log(first / (1 - first)), "match": match, "known": known}
        confidence = 1 / (1 + math.exp(-sum(sure[name] * evidence[name] for name in sure)))
        return Ranked(passages, confidence, evidence, self._windows.around_each(chances, _SHORTLIST))
