"""The entries and the sections of a rulebook that a question names."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rules_kb.models import Entry, Kind
from rules_kb.text.numbers import NUMBER_WORDS
from rules_kb.text.words import Phrases, plain_words, stems

THINGS = (Kind.POWER, Kind.WEAKNESS, Kind.ROLE, Kind.CARD, Kind.DIE_FACE, Kind.SPACE, Kind.ACTION, Kind.OPTIONAL_RULE)
"""The kinds of entry that players call by name."""
_LONGEST_MENTION = 4
_PART_NUMBERS = NUMBER_WORDS | {"i": 1, "ii": 2, "iii": 3, "iv": 4}
_IN_BRACKETS = re.compile(r"\([^)]*\)")


def _name_key(words: list[str]) -> str:
    """Return what is left of a name once "the", plurals and spaces no longer matter."""
    return "".join(stems([word for word in words if word != "the"]))


class Mention(NamedTuple):
    """An entry named by `words[start:stop]`."""

    entry: int
    start: int
    stop: int


class Section(NamedTuple):
    """A heading of the rulebook, and the entries under it."""

    title: str
    entries: list[int]


def _headings(source: str) -> Iterator[str]:
    """Yield the headings of a source: "Part 2: The Powers, Bite; Setup" has "Part 2: The Powers" and "Setup"."""
    for place in _IN_BRACKETS.sub("", source).split(";"):
        yield place.partition(",")[0].strip()


def _section_key(words: list[str]) -> str:
    """Return the same key for "Part 2", "section two" and "Chapter II"."""
    plain = [str(_PART_NUMBERS.get(word, word)) for word in words]
    if len(plain) == 2 and plain[0] in ("section", "chapter") and plain[1].isdigit():
        plain[0] = "part"
    return _name_key([word for word in plain if word not in ("section", "chapter")])


def _sections(entries: Sequence[Entry]) -> dict[str, Section]:
    """Return each section by its key, and also by the key of each half of a title such as "Part 2: The Powers"."""
    sections: dict[str, Section] = {}
    # An entry that is printed in several places comes after those that are only here.
    for number, entry in sorted(enumerate(entries), key=lambda numbered: ";" in numbered[1].source):
        if entry.is_point:
            continue
        for heading in dict.fromkeys(_headings(entry.source)):
            section = sections.setdefault(_section_key(plain_words(heading)), Section(heading, []))
            section.entries.append(number)
            for half in heading.split(": "):
                sections.setdefault(_section_key(plain_words(half)), section)
    return sections


class Names:
    """One game's names. Entries go by their place in `entries`."""

    def __init__(self, entries: Sequence[Entry], in_game_terms: Callable[[list[str]], list[str]]) -> None:
        self._as_written: dict[str, int] = {}
        self._by_key: dict[str, int] = {}
        self._shortest_first: list[tuple[str, int]] = []
        mentioned_as: dict[str, int] = {}
        # Where two share a name, a rule comes before the points about it.
        for number, entry in sorted(enumerate(entries), key=lambda numbered: bool(numbered[1].rules)):
            for words in map(plain_words, (entry.title, *entry.names)):
                self._as_written.setdefault(" ".join(words), number)
                self._by_key.setdefault(_name_key(words), number)
                bare = words[1:] if words[:1] == ["the"] else words
                if entry.is_point or not bare:
                    continue
                self._shortest_first.append((" ".join(bare), number))
                if len(mention := stems(in_game_terms(bare))) <= _LONGEST_MENTION:
                    mentioned_as.setdefault(" ".join(mention), number)
        self._mentions = Phrases(mentioned_as)
        self._shortest_first.sort(key=lambda each: (each[0].count(" "), len(each[0])))
        self._sections = _sections(entries)
        for section in self._sections.values():  # "Part 2: The Powers" opens on the entry of that name.
            namesake = self.entry(plain_words(section.title.rpartition(": ")[2]))
            section.entries.sort(key=lambda number: number != namesake)

    def entry(self, typed: list[str], *otherwise: list[str]) -> int | None:
        """Return the entry whose whole name is these words, or else is the same words put `otherwise`."""
        if (number := self._as_written.get(" ".join(typed))) is not None:
            return number
        keys = map(_name_key, (typed, *otherwise))
        return next((self._by_key[key] for key in keys if key and key in self._by_key), None)

    def section(self, typed: list[str]) -> Section | None:
        """Return the section whose whole title, or half of it, is these words."""
        key = _section_key(typed)
        return self._sections.get(key) if key else None

    def begun(self, typed: list[str]) -> list[int]:
        """Return the entries with a name that starts this way, the shortest name first: "vamp", "hour"."""
        text = " ".join(typed)
        if len(text) < 3 or not text[0].isalpha():
            return []
        return list(dict.fromkeys(number for name, number in self._shortest_first if name.startswith(text)))

    def mentions(self, words: list[str]) -> list[Mention]:
        """Return the entries that are named among some words, in order. The longest name wins."""
        return [Mention(*found) for found in self._mentions.within(stems(words))]
