"""What to attend to in a question: a story's point in dispute, or a follow-up with the question before it."""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from rules_kb.search.corpus import Corpus
from rules_kb.text.message import is_asking, sentences, telling
from rules_kb.text.words import FILLER, plain_words

Words = list[str]
_SHORT, _NEAR, _MOST = 24, 35, 130  # Words. The model's time grows with the last.
_LEADS_ON = re.compile(
    r"(?:(?:ok|okay|oh|hm+|wait|right|yes|yeah|no) )*"
    r"(?:and|but|or|so|then|even|like|same|including|only|unless|except|also"
    r"|(?:what|wat|how) (?:if|about|bout|abt)|if)\b"
)
_CLAUSE_END = re.compile(r"[,.?!;]\s|\s(?=so\s)")
_POINTS_BACK = frozenset(["it", "its", "that", "thats", "they", "them", "theyre", "those", "there", "one", "ones"])
_SOMEBODY = frozenset(["he", "hes", "him", "his", "she", "shes", "her", "their", "theirs"])
_ADDS = frozenset(["too", "then", "though", "again", "instead", "well", "also", "still", "after", "either", "anyway"])
_INSTEAD = re.compile(r"(?:(?:ok|and|so|(?:what|wat|how) (?:about|bout|abt)|same|for|with|a|the|my) )+")
_COUNTS = frozenset(["no", "none", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"])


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
        """What a follow-up is read with."""
        return (self.words() if self.is_brief else self.words(self.near))[-2 * _NEAR :]

    def words(self, numbers: list[int] | None = None) -> Words:
        chosen = range(len(self.sentences)) if numbers is None else numbers
        return [word for number in chosen for word in self.sentences[number]]


def short(words: Words) -> Focus:
    return Focus(Shape.SHORT, [words], [0], [0])


def _in_clauses(text: str, read: Callable[[str], Words]) -> Focus:
    """A lead-in counts apart from its question. In "since …, can I …" it often holds the mistake to put right."""
    for mark in reversed(list(_CLAUSE_END.finditer(text))):
        lead, rest = text[: mark.start()], text[mark.end() :]
        if len(plain_words(lead)) > 3 and len(plain_words(rest)) > 2:
            return Focus(Shape.CLAUSES, [read(lead), read(rest)], [1], [0])
    return short(read(text))


def _pieces(text: str) -> list[str]:
    """Its sentences. One that runs on, as when nobody types full stops, is cut from its end."""
    pieces = []
    for sentence in sentences(text):
        words = sentence.split()
        size = len(words) if len(words) < 2 * _NEAR - 10 else _NEAR // 2
        pieces += [" ".join(words[max(stop - size, 0) : stop]) for stop in range(len(words), 0, -size)][::-1]
    return pieces


def focus_of(text: str, read: Callable[[str], Words], corpus: Corpus) -> Focus:
    """`read` gives a text's words in the game's terms."""
    said = _pieces(text)
    if len(text.split()) <= _SHORT or len(said) < 2:
        return _in_clauses(text, read)
    asking = [number for number, each in enumerate(said) if is_asking(each)]
    marked = [number for number in asking if "?" in said[number]]
    last = (marked or asking or [len(said) - 1])[-1]
    asked = [number for number in marked if last - 2 <= number < last] + [last]
    # "Who's right?" needs the sentence before it. A question that opens its story needs those after.
    outwards = [*range(last - 1, -1, -1), *range(last + 1, len(said))]
    others = [number for number in outwards if number not in asked]
    while others and len(telling(" ".join(said[number] for number in asked))) < 3:
        asked.append(others.pop(0))
    near = asked.copy()
    while others and (near == asked or sum(len(said[number].split()) for number in near) < _NEAR):
        near.append(others.pop(0))
    kept = near.copy()
    room = _MOST - sum(len(said[number].split()) for number in near)
    if sum(len(said[number].split()) for number in others) > room:
        others.sort(key=lambda number: abs(number - last) / 50 - corpus.aboutness(said[number]))
    for number in others:
        if (size := len(said[number].split())) <= room:
            kept.append(number)
            room -= size
    kept.sort()
    return Focus(
        Shape.STORY,
        [read(said[number]) for number in kept],
        sorted(map(kept.index, asked)),
        sorted(map(kept.index, near)),
    )


def cues(words: Words) -> dict[str, float]:
    """The signs that a question leans on the one before."""
    return {
        "leads on": bool(_LEADS_ON.match(" ".join(words))),
        "points back": bool(_POINTS_BACK.intersection(words)),
        "somebody": bool(_SOMEBODY.intersection(words)),
        "adds": bool(_ADDS.intersection(words[-2:])),
    }


def _is_count(word: str) -> bool:
    return word.isdigit() or word in _COUNTS


def instead(before: Words, words: Words, corpus: Corpus) -> Words | None:
    """The question before, asked again of another thing or number: "and a Caster?", "what about three"."""
    opening = _INSTEAD.match(" ".join(words) + " ")
    rest = [word for word in words[len(opening[0].split()) if opening else 0 :] if word not in _ADDS]
    if not rest or not (opening or words[-1] in _ADDS):
        return None
    counts = [place for place, word in enumerate(before) if _is_count(word)]
    if counts and _is_count(rest[0]) and all(word in before or word in FILLER for word in rest[1:]):
        return [*before[: counts[-1]], "no" if rest[0] == "none" else rest[0], *before[counts[-1] + 1 :]]
    named = corpus.names.mentions(rest)
    if len(named) != 1 or named[0].stop - named[0].start < len(rest):
        return None
    kind, earlier = corpus.entries[named[0].entry].kind, corpus.names.mentions(before)
    alike = [each for each in earlier if corpus.entries[each.entry].kind is kind]
    if "with" in words or (words[-1] in _ADDS and len(earlier) < 2):  # "With Stomp too?" adds it to the question.
        return None
    if not alike and len(earlier) == 2:
        alike = earlier[:1]
    return [*before[: alike[-1].start], *rest, *before[alike[-1].stop :]] if alike else None


def following(before: Focus, words: Words) -> Focus:
    return Focus(Shape.FOLLOW_UP, [before.gist(), words], [1], [0])
