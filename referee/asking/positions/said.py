"""One attempt to read a question: what is still unread, what was read, and what was assumed."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, NoReturn, Protocol, TypeVar

from referee.asking.positions.known_words import known_words
from referee.asking.positions.patterns import compiled, groups
from referee.asking.positions.position import MissingError, UnreadableError
from referee.asking.positions.tidying import KIN, RELATIVES, Dialect
from rules_kb.text.numbers import FIGURE
from rules_kb.text.people import could_be_a_name, subjects_in
from rules_kb.text.words import word_set

Value_co = TypeVar("Value_co", covariant=True)
Value = TypeVar("Value")

_NEGATED = re.compile(
    r"\b(?:no|not|non|without|isnt|arent|wasnt|dont|doesnt|didnt|hasnt|havent|never|nobody|neither|nor|none)"
    r"(?: (?:a|any|the|is|are|was|have|has|got|using|use|even|yet|been|on|in|my|of|us|them|currently))* $"
)
_UNIT = re.compile(
    r" (leg|marble|missile|span|attack|wing|round|turn|minute|player|people|card|point|piece|booster)s?\b"
)
_PRONOUNS = word_set("he hes she shes him his her hers")


class Reader(Protocol[Value_co]):
    """Finds one input in a question, and notes it as read."""

    def read(self, said: "Said") -> Value_co | None: ...


class Said:
    """A question as one sentence reads it. `text` is the tidied question, and `rest` has the read numbers blanked.

    Every pattern that is found through it joins `matches`, from which `relevance` tells the words that were read.
    """

    def __init__(
        self, text: str, asked: str, capitals: Mapping[str, str], dialect: Dialect, readings: Mapping[str, str] = {}
    ) -> None:
        self.text = self.rest = text
        self.asked, self.dialect, self.readings = asked, dialect, readings
        self.read: list[str] = []
        self.assumed: list[str] = []
        self.doubted: list[str] = []
        self.taken: set[str] = set()
        self.matches: list[re.Match[str]] = []
        self._capitals = capitals

    def find_all(self, pattern: str, within: str | None = None) -> list[re.Match[str]]:
        """Return every match in the message, or in a piece of it. Its words count as read, but not its numbers."""
        found = list(compiled(pattern).finditer(self.text if within is None else within))
        self.matches += found
        return found

    def find(self, pattern: str, within: str | None = None) -> re.Match[str] | None:
        """Return the first match in the message, or in a piece of it."""
        if found := compiled(pattern).search(self.text if within is None else within):
            self.matches.append(found)
        return found

    def has(self, pattern: str) -> bool:
        """Say whether the message has these words anywhere."""
        return bool(self.find_all(pattern))

    def mentions(self, pattern: str) -> bool:
        """Say whether the message has these words, without counting them as read."""
        return compiled(pattern).search(self.text) is not None

    def affirmed(self, pattern: str) -> Iterator[re.Match[str]]:
        """Yield each match that no "not" or "without" comes just before."""
        for found in self.find_all(pattern):
            if denial := _NEGATED.search(self.text, max(found.start() - 40, 0), found.start()):
                self.matches.append(denial)
            else:
                yield found

    def affirms(self, pattern: str) -> bool:
        """Say whether the message has these words, and does not deny them."""
        return next(self.affirmed(pattern), None) is not None

    def asks(self, pattern: str) -> bool:
        """Say whether the question itself, as against the story before it, has these words."""
        return bool(self.find_all(pattern, self.asked or self.text))

    def blank(self, start: int, end: int) -> None:
        """Mark the numbers in this stretch of `rest` as read."""
        self.taken.update(FIGURE.findall(self.rest[start:end]))
        read = FIGURE.sub(lambda number: "_" * len(number[0]), self.rest[start:end])
        self.rest = self.rest[:start] + read + self.rest[end:]

    def rewrite(self, pattern: str, into: str | Callable[[re.Match[str]], str]) -> None:
        """Put something that is still unread into words that the readers know."""
        if self.find_all(pattern, self.rest):
            self.rest = compiled(pattern).sub(into, self.rest)

    def peek(self, pattern: str) -> re.Match[str] | None:
        """Look for a pattern in what is unread, and leave its numbers unread."""
        return self.find(pattern, self.rest)

    def take(self, *patterns: str) -> re.Match[str] | None:
        """Return the first match of the first pattern that has one. Its numbers count as read."""
        for pattern in patterns:
            if found := self.peek(pattern):
                self.blank(*found.span())
                return found
        return None

    def take_all(self, *patterns: str) -> list[re.Match[str]]:
        """Return every match of every pattern. Their numbers count as read."""
        every = []
        for pattern in patterns:
            for found in self.find_all(pattern, self.rest):
                self.blank(*found.span())
                every.append(found)
        return every

    def number(self, *patterns: str) -> int | None:
        """Read the number that a pattern captures. The same number, said again in the same way, is read with it."""
        matches = (
            found
            for pattern in patterns
            for found in compiled(pattern).finditer(self.rest)
            if self._fits(found, pattern)
        )
        if (found := next(matches, None)) is None:
            return None
        self.matches.append(found)
        self.blank(*found.span())
        for pattern in patterns:
            if (again := compiled(pattern).search(self.rest)) and groups(again)[0] == groups(found)[0]:
                self.matches.append(again)
                self.blank(*again.span())
        return int(float(groups(found)[0]))

    def _fits(self, found: re.Match[str], pattern: str) -> bool:
        """Say whether a number counts what its pattern is about, which that of "has 3 marbles" may not."""
        first = next(place for place, group in enumerate(found.groups(), 1) if group is not None)
        unit = _UNIT.match(self.rest, found.end(first))
        return unit is None or unit[1] in pattern or found.end() > unit.start() + 1

    def note(self, read: str) -> None:
        """Add something to the result's "Read" line."""
        if read not in self.read:
            self.read.append(read)

    def doubt(self, pattern: str) -> None:
        """Hold these words to be unread, whatever pattern has matched them, as the result does not allow for them."""
        self.doubted += [found[0] for found in compiled(pattern).finditer(self.text)]

    def assume(self, assumed: str, unless: str = "(?!)") -> None:
        """Add something to the result's "Assumed" line. The words in `unless` may gainsay it, and make a guess."""
        self.doubt(unless)
        if assumed not in self.assumed:
            self.assumed.append(assumed)

    def get(self, reader: Reader[Value]) -> Value | None:
        return reader.read(self)

    def need(self, reader: Reader[Value]) -> Value:
        """Read an input that there is no result without. If it is missing and has taps, it is asked for."""
        if (value := reader.read(self)) is not None:
            return value
        if wanted := getattr(reader, "wanted", None):
            raise MissingError(*wanted)
        raise UnreadableError

    def get_or(self, reader: Reader[Value], usual: Value, assumed: str) -> Value:
        """Read an input, or else take its `usual` value and say that this was `assumed`."""
        if (value := reader.read(self)) is None:
            self.assume(assumed)
        return usual if value is None else value

    def fill(self, **readers: Reader[Any]) -> dict[str, Any]:
        """Return a calculator's fields, for those of the readers that find something."""
        return {field: value for field, reader in readers.items() if (value := reader.read(self)) is not None}

    def decline(self) -> NoReturn:
        """Give up on this sentence, so that the next one is tried."""
        raise UnreadableError

    def is_name(self, word: str) -> bool:
        """Say whether a word has a capital in mid-sentence, or is no English that we know."""
        if word in self._capitals or word in KIN:
            return True
        is_the_games = word in self.dialect.own_words or word in self.dialect.harmless_words
        return not is_the_games and could_be_a_name(word, known_words())

    def has_capital(self, word: str) -> bool:
        return word in self._capitals

    def name_pronouns(self, unless_me: bool = False) -> None:
        """In what is unread, write each "he" or "her" as the name before it, unless that is ambiguous with "me"."""
        if unless_me and self.mentions("i|im|my|me") and len(self.names) != 1:
            return
        last = None

        def named(word: re.Match[str]) -> str:
            nonlocal last
            last = word[0] if word[0] in self.names else last
            return last if last and word[0] in _PRONOUNS else word[0]

        self.rest = re.sub(r"\w+", named, self.rest)

    def called(self, word: str) -> str:
        """Return a name as it was typed, or else with a capital. A relative with no name is "Your brother"."""
        if word in RELATIVES:
            return f"Your {word}"
        return self._capitals.get(word) or word.capitalize()

    @cached_property
    def names(self) -> list[str]:
        """The players' names, in order. One without a capital must stand where a subject would."""
        subjects, always = subjects_in(self.text), KIN | word_set(self.dialect.players)
        found = dict.fromkeys(re.findall(r"\w+", self.text))
        return [
            word
            for word in found
            if word in self._capitals or word in always or (word in subjects and self.is_name(word))
        ]

    @property
    def any_name(self) -> str:
        """A pattern for any of the players' names, which matches nothing if there are none."""
        return "|".join(self.names) or "(?!)"
