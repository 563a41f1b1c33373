"""The names in a question: entries, sections of the rulebook, and people."""

import re
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from typing import NamedTuple

from rules_kb.models import Entry, Kind
from rules_kb.text.words import plain_words, stems

THINGS = (Kind.POWER, Kind.WEAKNESS, Kind.ROLE, Kind.CARD, Kind.DIE_FACE, Kind.SPACE, Kind.ACTION, Kind.OPTIONAL_RULE)
"""The kinds of entry that players call by name."""
_LONGEST_NAME = 4
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "i": "1", "ii": "2", "iii": "3", "iv": "4"}
_FIRST_NAMES = frozenset(
    plain_words(
        "adam alex ali alice amy andy ann anna ben beth bob carl charlie chris claire dan dave david ed ella emily emma"
        " eric eve fred gary george grace greg hannah harry helen ian jack jake james jane jen jess jill jim jo"
        " joe john josh julie karen kate kevin kim laura lee leo liam lily lisa liz lucy luke maria mary matt meg"
        " mia mike nick nina olivia omar paul pete peter phil priya rachel raj sam sara sarah sean simon"
        " sophie steve sue tim tom tony zoe"
    )
)
_WORD = re.compile(r"([^\W\d_]+)(['’]s\b)?")


def name_key(words: list[str]) -> str:
    """What is left of a name once "the", plurals and spaces no longer matter."""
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
    """ "Part 2: The Powers, Bite; Optional Rules" is under "Part 2: The Powers" and "Optional Rules"."""
    for place in re.sub(r"\([^)]*\)", "", source).split(";"):
        yield place.partition(",")[0].strip()


def _section_key(words: list[str]) -> str:
    plain = [_NUMBERS.get(word, word) for word in words]
    if len(plain) == 2 and plain[0] in ("section", "chapter") and plain[1].isdigit():
        plain[0] = "part"
    return name_key([word for word in plain if word not in ("section", "chapter")])


class Names:
    """One game's names. Entries go by their place in `entries`."""

    def __init__(self, entries: Sequence[Entry], in_game_terms: Callable[[list[str]], list[str]]) -> None:
        self._whole: dict[str, int] = {}
        self._within: dict[tuple[str, ...], int] = {}
        self._beginnings: list[tuple[str, int]] = []
        self._sections: dict[str, Section] = {}
        # Names as written come before their stems, and the reference before the points about it.
        for number, entry in sorted(enumerate(entries), key=lambda numbered: bool(numbered[1].rules)):
            for words in map(plain_words, (entry.title, *entry.names)):
                self._whole.setdefault(f"={' '.join(words)}", number)
                self._whole.setdefault(name_key(words), number)
                if not entry.is_point and (bare := words[words[:1] == ["the"] :]):
                    self._within.setdefault(tuple(stems(in_game_terms(bare))), number)
                    self._beginnings.append((" ".join(bare), number))
        self._first_words = {name[0] for name in self._within}
        self._beginnings.sort(key=lambda each: (each[0].count(" "), len(each[0])))
        # An entry that is printed in several places comes after those that are only here.
        for number, entry in sorted(enumerate(entries), key=lambda numbered: ";" in numbered[1].source):
            for heading in () if entry.is_point else dict.fromkeys(_headings(entry.source)):
                section = self._sections.setdefault(_section_key(plain_words(heading)), Section(heading, []))
                section.entries.append(number)
                for half in heading.split(": "):
                    self._sections.setdefault(_section_key(plain_words(half)), section)
        for section in self._sections.values():  # "Part 2: The Powers" opens on the entry of that name.
            namesake = self.entry(plain_words(section.title.rpartition(": ")[2]))
            section.entries.sort(key=lambda number: number != namesake)

    def entry(self, typed: list[str], *readings: list[str]) -> int | None:
        """The entry that has these words, or one of their readings, as its whole name."""
        keys = (f"={' '.join(typed)}", *map(name_key, (typed, *readings)))
        return next((self._whole[key] for key in keys if key and key in self._whole), None)

    def section(self, typed: list[str]) -> Section | None:
        return self._sections.get(_section_key(typed) or "?")

    def begun(self, typed: list[str]) -> list[int]:
        """The entries with a name that starts this way, the shortest name first: "vamp", "hour"."""
        text = " ".join(typed)
        if len(text) < 3 or not text[0].isalpha():
            return []
        return list(dict.fromkeys(number for name, number in self._beginnings if name.startswith(text)))

    def mentions(self, words: list[str]) -> list[Mention]:
        """In order. The longest name wins: "missile mastery" does not also name missiles."""
        stemmed, found, start = stems(words), [], 0
        while start < len(words):
            longest = _LONGEST_NAME if stemmed[start] in self._first_words else 0
            stops = range(min(start + longest, len(words)), start, -1)
            if stop := next((stop for stop in stops if tuple(stemmed[start:stop]) in self._within), None):
                found.append(Mention(self._within[tuple(stemmed[start:stop])], start, stop))
            start = stop or start + 1
        return found


def without_people(text: str, known: Container[str], english: Container[str], people: Collection[str] = ()) -> str:
    """Players' names become "someone": a name would otherwise be mended into a word of the game, or count against it.

    A name is one of `people`, a common first name, or a word with a capital that the game does not know.
    """
    named = {word for person in people for word in plain_words(person)}
    words = list(_WORD.finditer(text))
    capitals = [word for word in words if word[1].istitle() and len(word[1]) > 2]
    for word in capitals if 2 * len(capitals) <= len(words) else ():  # Not If Typed Like This.
        starts_a_sentence = text[max(word.start() - 4, 0) : word.start()].rstrip(" \"'“‘(")[-1:] in ".?!\n"
        if not starts_a_sentence or (english and word.start() > 0 and word[1].lower() not in english):
            named.update(plain_words(word[1]))

    def replaced(word: re.Match[str]) -> str:
        plain = word[1].lower() if word[1].isascii() else "".join(plain_words(word[1]))
        is_a_name = plain not in known and (plain in named or plain in _FIRST_NAMES)
        return ("their" if word[2] else "someone") if is_a_name else word[0]

    return _WORD.sub(replaced, text)
