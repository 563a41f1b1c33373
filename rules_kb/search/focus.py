"""What to attend to in a question: a story's point in dispute, or a follow-up with the question before it."""

import re
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from rules_kb.search.corpus import Corpus
from rules_kb.text import follow_up
from rules_kb.text.english import FILLER
from rules_kb.text.follow_up import ADDING, Thing
from rules_kb.text.sentences import outwards, point_of, sentences
from rules_kb.text.words import plain_words

Words = list[str]
# In words: the longest question that is no story, what counts as near a story's point, and the most that is kept of
# a story. The model's time grows with the last.
_SHORT, _NEAR, _MOST = 24, 35, 130
_RUNS_ON = 60
_TELLING_WORDS_OF_A_POINT = 3
_CLAUSE_END = re.compile(r"[,.?!;]\s|\s(?=so\s)")
_OPENS_A_BARE_THING = ("a", "the", "my")


class Shape(StrEnum):
    SHORT = "short"
    CLAUSES = "clauses"
    STORY = "story"
    FOLLOW_UP = "follow-up"


class Focus(NamedTuple):
    """`asked` are the sentences that hold the question. `near` are those round it, or what led up to it."""

    shape: Shape
    sentences: list[Words]
    asked: list[int]
    near: list[int]

    @property
    def is_brief(self) -> bool:
        return self.shape in (Shape.SHORT, Shape.CLAUSES)

    def gist(self) -> Words:
        """Return the words that a follow-up to this question is taken with."""
        return (self.words() if self.is_brief else self.words(self.near))[-2 * _NEAR :]

    def words(self, places: list[int] | None = None) -> Words:
        """Return the words of the sentences at these places, or of them all."""
        chosen = range(len(self.sentences)) if places is None else places
        return [word for place in chosen for word in self.sentences[place]]


def short(words: Words) -> Focus:
    """Attend to all of a short question alike."""
    return Focus(Shape.SHORT, [words], [0], [0])


def following(before: Focus, words: Words) -> Focus:
    """Attend to a follow-up, with the question before as what led up to it."""
    return Focus(Shape.FOLLOW_UP, [before.gist(), words], [1], [0])


def _in_clauses(text: str, corpus: Corpus) -> Focus:
    """Count a lead-in apart from its question. In "since …, can I …" it often holds the mistake to put right."""
    for mark in reversed(list(_CLAUSE_END.finditer(text))):
        lead, rest = text[: mark.start()], text[mark.end() :]
        if len(plain_words(lead)) > 3 and len(plain_words(rest)) > 2:
            return Focus(Shape.CLAUSES, [corpus.words(lead), corpus.words(rest)], [1], [0])
    return short(corpus.words(text))


def _pieces(text: str) -> list[str]:
    """Return a text's sentences. One that runs on, as when nobody types full stops, is cut up from its end."""
    pieces = []
    for sentence in sentences(text):
        words = sentence.split()
        size = len(words) if len(words) < _RUNS_ON else _NEAR // 2
        stops = reversed(range(len(words), 0, -size))
        pieces += [" ".join(words[max(stop - size, 0) : stop]) for stop in stops]
    return pieces


def _of_a_story(said: list[str], corpus: Corpus) -> Focus:
    """Keep a story's point, the sentences near it, and as many others as there is room for."""
    sizes = [len(sentence.split()) for sentence in said]
    asked = point_of(said, _TELLING_WORDS_OF_A_POINT)
    others = [place for place in outwards(asked[0], len(said)) if place not in asked]
    near = asked.copy()
    while others and (near == asked or sum(sizes[place] for place in near) < _NEAR):
        near.append(others.pop(0))
    kept, room = near.copy(), _MOST - sum(sizes[place] for place in near)
    if sum(sizes[place] for place in others) > room:  # Prefer those that are close, and about the game.
        others.sort(key=lambda place: abs(place - asked[0]) / 50 - corpus.aboutness(said[place]))
    for place in others:
        if sizes[place] <= room:
            kept.append(place)
            room -= sizes[place]
    kept.sort()
    words = [corpus.words(said[place]) for place in kept]
    return Focus(Shape.STORY, words, sorted(map(kept.index, asked)), sorted(map(kept.index, near)))


def focus_of(text: str, corpus: Corpus) -> Focus:
    """Return what to attend to in a question, in the game's terms."""
    said = _pieces(text)
    if len(text.split()) <= _SHORT or len(said) < 2:
        return _in_clauses(text, corpus)
    return _of_a_story(said, corpus)


def _things_in(text: str, corpus: Corpus) -> list[Thing]:
    """Return the entries that some words name. Each is of its entry's kind."""
    words = text.split()
    starts = [0, *accumulate(len(word) + 1 for word in words)]
    return [
        Thing(corpus.entries[mention.entry].kind, starts[mention.start], starts[mention.stop] - 1)
        for mention in corpus.names.mentions(words)
    ]


def asked_again(before: Words, words: Words, corpus: Corpus) -> Words | None:
    """Return the question before, asked of another thing or number: "and a Caster?", "what about three".

    None means that the follow-up says more than that.
    """
    earlier, later = " ".join(before), " ".join(words)
    new = follow_up.without_opening(later)
    if not words or (new is None and words[0] not in _OPENS_A_BARE_THING and words[-1] not in ADDING):
        return None
    new = later if new is None else new
    old_things, new_things = _things_in(earlier, corpus), _things_in(new, corpus)
    is_added = "with" in words or (words[-1] in ADDING and len(old_things) < 2)  # As in "with Stomp too?".
    names_one_thing = len(new_things) == 1 and follow_up.is_only(new, new_things[0].start, new_things[0].stop)
    if names_one_thing and not is_added:
        thing = new_things[0]
        if len(old_things) == 2 and all(old.kind != thing.kind for old in old_things):
            thing = thing._replace(kind=old_things[0].kind)  # Of a pair, the first gives way.
        question, rest = follow_up.with_things_swapped(earlier, old_things, new, [thing])
    else:
        question, rest = follow_up.with_numbers_swapped(earlier, new)
    says_no_more = all(word in before or word in FILLER or word in ADDING for word in rest.split())
    return question.split() if rest != new and says_no_more else None
