"""What kind of sentence each of a book's is, and whether that is the kind that a question asks for."""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from rules_kb.books.models import Text
from rules_kb.books.prose import CONTENTS_LINE
from rules_kb.books.topics import Topic, topic_of, topics_asked
from rules_kb.text.numbers import NUMBER_WORDS

Signs = dict[str, NDArray[np.float32]]
"""For each sign by name, how strongly each sentence shows it."""

_FRAGMENT = 24  # In characters.
_ASIDE = re.compile(r"\b(?:see|illustration)\b", re.IGNORECASE)
_EXAMPLE = re.compile(r"^\W*(?:for )?(?:example|e\.g)|\bin (?:this|our|the) (?:example|figure|picture)", re.IGNORECASE)
_PERMITS = re.compile(r"\b(?:may|must|can|cannot|only|never|not|no)\b|n[’']t", re.IGNORECASE)
_FIGURE = re.compile(rf"\d|\b(?:{'|'.join(NUMBER_WORDS)})\b", re.IGNORECASE)
_RULE_NUMBER = re.compile(r"\d+(?:\.\d+){2,}|^\d+\.\d+")
_WANTS_A_FIGURE = re.compile(r"\bhow (?:many|much|long|far)\b|\b(?:costs?|price|worth)\b", re.IGNORECASE)
_WANTS_A_PRICE = re.compile(r"\b(?:costs?|price)\b|\bhow much (?:is|are|for|to|do \w+ pay)\b", re.IGNORECASE)
_PRICE = re.compile(rf"\b(?:costs?|price|requires|pay|spend)\b(?::|(?:\W+\w+)?\W+(?:{_FIGURE.pattern}))", re.IGNORECASE)
_WANTS_LEAVE = re.compile(r"\b(?:can|may|allowed|legal|ok|okay|have to|must)\b", re.IGNORECASE)


def _ones(facts: Iterable[object]) -> NDArray[np.float32]:
    return np.array([bool(each) for each in facts], np.float32)


def _topics(text: Text) -> list[Topic | None]:
    """Return each sentence's topic, by the nearest heading above that has one. An example ends with its paragraph."""
    topics: list[Topic | None] = []
    for section, path in zip(text.sections, text.paths(), strict=True):
        headed = next(filter(None, map(topic_of, reversed(path))), None)
        topic = headed
        for sentence in text.sentences[section.start : section.stop]:
            if _EXAMPLE.search(sentence.text):
                topic = Topic.EXAMPLE
            elif sentence.opens_paragraph:
                topic = headed
            topics.append(Topic.NO_RULES if CONTENTS_LINE.search(sentence.text) else topic)
    return topics


class SentenceKinds:
    """The signs of some texts' sentences that do not depend on a question's subject."""

    def __init__(self, texts: Iterable[Text]) -> None:
        texts = list(texts)
        said = [sentence.text for text in texts for sentence in text.sentences]
        topics = [topic for text in texts for topic in _topics(text)]
        self._topics = {topic: _ones(each is topic for each in topics) for topic in Topic}
        self._figures = _ones(_FIGURE.search(_RULE_NUMBER.sub("", each)) for each in said)
        self._prices = _ones(map(_PRICE.search, said))
        self._permits = _ones(map(_PERMITS.search, said))
        self._nothing = np.zeros(len(said), np.float32)
        self._always = {
            "fragment": _ones(len(each) < _FRAGMENT and "|" not in each for each in said),
            "aside": _ones(map(_ASIDE.search, said)),
            "late": np.concatenate([np.linspace(0, 1, len(text.sentences), dtype=np.float32) for text in texts]),
        }

    def signs(self, question: str) -> Signs:
        """Return each sentence's signs for a question."""
        asked = topics_asked(question)
        return self._always | {
            "figure": self._figures if _WANTS_A_FIGURE.search(question) else self._nothing,
            "price": self._prices if _WANTS_A_PRICE.search(question) else self._nothing,
            "permits": self._permits if _WANTS_LEAVE.search(question) else self._nothing,
            "on_topic": sum((self._topics[topic] for topic in asked), self._nothing),
            "off_topic": sum((self._topics[topic] for topic in Topic if topic not in asked), self._nothing),
        }
