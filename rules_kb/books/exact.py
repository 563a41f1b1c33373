"""The places in a book that a question simply names, by their heading or by a rule's number."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rules_kb.books.models import Text
from rules_kb.books.prose import label_of
from rules_kb.books.wording import subject_of

_NUMBER = r"[A-Z]?\.?\d{1,3}(?:\.\d{1,3})*"
_NUMBERED = re.compile(rf"\W*(?P<number>{_NUMBER})[.):]?(?:\s|$)")
_ASKS_BY_NUMBER = re.compile(
    rf"\W*(?:(?:what|whats|what['’]s|is|does|show|read|me|see|explain)\s+)*(?P<named>(?:rule|section|§)\s*)?"
    rf"(?P<number>{_NUMBER})(?:\s+(?:say|mean|about))?\W*",
    re.IGNORECASE,
)
_NUMBERING = re.compile(rf"^\W*(?:{_NUMBER}[.):]|\d+(?:\.\d+)+|\w[.)])\s+")
_CHAPTER_NUMBER = re.compile(r"^\d+ (?=[A-Z])")
_IN_BRACKETS = re.compile(r"\([^()]*\)")
_AND = re.compile(r"\s(?:and|&)\s", re.IGNORECASE)
_ASKS_FOR_A_DETAIL = re.compile(r"\b(?:how (?:many|much|long|far)|who|which|where|why|not|no|\w+n['’]?t)\b", re.I)


class _Place(NamedTuple):
    """The sentences under a heading or a paragraph's label, and the words of each heading above that."""

    sentences: range
    above: tuple[frozenset[str], ...]


class Named(NamedTuple):
    """The sentences of each place that a question names. It `is_plain` unless several chapters have such a place."""

    places: list[range]
    is_plain: bool


class Names:
    """The headings, labels and numbers of a text, whose sections have these `paths`."""

    def __init__(self, text: Text, paths: Sequence[tuple[str, ...]], language: str) -> None:
        self._language = language
        self._numbers: dict[str, list[range]] = defaultdict(list)
        self._headings: dict[frozenset[str], list[_Place]] = defaultdict(list)
        self._labels: dict[frozenset[str], list[_Place]] = defaultdict(list)
        for number, (section, path) in enumerate(zip(text.sections, paths, strict=True)):
            words = tuple(map(self._words, path))
            # A chapter with no words of its own opens with those of its first part.
            opening = next((each for each in text.sections[number : number + 4] if each.stop > each.start), None)
            if opening and section.title:
                place = _Place(range(opening.start, opening.stop), words[:-1])
                self._note_number(section.title, place.sentences)
                for name in {self._words(each) for each in (section.title, *_AND.split(section.title))}:
                    self._headings[name].append(place)
            for paragraph in text.paragraphs(section.start, section.stop):
                opens = text.quote(paragraph.start, min(paragraph.start + 2, paragraph.stop))
                self._note_number(opens, paragraph)
                if label := label_of(opens):
                    self._labels[self._words(label)].append(_Place(paragraph, words))

    def _words(self, title: str) -> frozenset[str]:
        bare = _IN_BRACKETS.sub("", _CHAPTER_NUMBER.sub("", _NUMBERING.sub("", title)))
        return subject_of(bare, self._language)

    def _note_number(self, opening: str, sentences: range) -> None:
        if numbered := _NUMBERED.match(opening):
            self._numbers[numbered["number"]].append(sentences)

    def named_by(self, question: str) -> Named:
        """Return the places that a question names and says no more about, as "9.2.2" and "vagabond daylight" do."""
        by_number = _ASKS_BY_NUMBER.fullmatch(question)
        if by_number and (by_number["named"] or "." in by_number["number"]):
            numbered = self._numbers.get(by_number["number"].upper(), [])
            return Named(numbered, len(numbered) == 1)
        asked = subject_of(question, self._language)
        if _ASKS_FOR_A_DETAIL.search(question) or not asked:
            return Named([], False)
        for names in (self._headings, self._labels):
            places = names.get(asked) or [
                place
                for name, places in names.items()
                if name and name < asked
                for place in places
                if any(asked - name <= heading for heading in place.above)
            ]
            if places:
                # A book may treat a subject again in its glossary. But under like chapters, each has its own meaning.
                chapters = {place.above for place in places if place.above}
                return Named([place.sentences for place in places], len(chapters) < 2 and len(places) < 3)
        return Named([], False)
