"""A question as tonight's topics see it: plain words, one word for each meaning, and marks for names and numbers."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import count
from typing import Any, Generic, TypeVar

from calculators.tonight.night import Night
from referee.asking.positions.position import Position

State = TypeVar("State")
Note = TypeVar("Note")

_ME = ("i", "im", "ive", "me", "my", "mine", "myself")
_FILLER = (
    "@ the is s was has does do did now currently current at moment so far still again please ok okay hey hi wait um "
    "and then just what who which whose of in this game tonight it our we us there everyone player players people "
    "actually exactly already yet really even"
)
_WITH_A_NAME = "he she they him her his their them hes shes theyre a an any been on to for with down"
_IGNORED = frozenset(_FILLER.split()), frozenset(f"{_FILLER} {_WITH_A_NAME}".split())
_SAME = {
    "": "tell me|show me|remind me|tell us|show us|remind us|can you|could you|do you know|does anyone know|i forgot|"
    "give me|hang on|sorry|quick question|ref|referee|overall",
    "now": "right now|at this point|as it stands|as things stand",
    "who is": "whos|whove",
    "who will": "whod|wholl",
    "what is": "whats",
    "where is": "wheres",
    "how is": "hows",
    "who": "which player|which players|which one|which of us|what player|anyone|anybody|someone|somebody|whom",
    "everyone": "everybody|everyones|everybodys|all|each|every",
    "is": "are|am|r",
    "has": "have|got|hold|holds|holding",
    "can": "may|could|allowed to|able to|legal for|possible for|ok for|okay for",
    "will": "would|gonna|going to",
    "not": "isnt|arent|hasnt",
    "most": "highest|more|biggest|largest|higher",
    "least": "lowest|fewest|less|fewer|lower",
    "left": "remaining|remain|remains",
    "winning": "leading|leads|leader|in the lead|the lead|ahead|in front|on top|first place",
    "losing": "behind|trailing|last place|coming last|at the bottom",
    "closest": "nearest|closer|nearer",
    "furthest": "farthest|further|farther",
    "score": "scores|scoreboard|standings|totals|tally",
    "hp": "hit points|hitpoints|hit point|health|life|hps",
    "monster": "monsters|claydonian|claydonians|creature|guy",
    "colour": "colours|color|colors",
    "beside": "next to|adjacent|neighbour|neighbours|neighbor|neighbors|either side",
    "sits": "sit|sitting|seated|stands|standing",
    "goes": "go|going|plays|play|comes",
    "whose turn": "whose move|whos move",
    "out": "knocked out|eliminated",
    "die": "dice",
    "jail": "prison|brig",
    "jailed": "in jail|in prison|in the brig|in the jail|from jail|behind bars|locked up|imprisoned|prisoner|prisoners",
    "how many": "how much|number of",
}
_MEANINGS = {tuple(said.split()): meant for meant, sayings in _SAME.items() for said in sayings.split("|")}
_NUMBERS = dict(zip(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), count(2)))


@cache
def _pattern(words: str) -> re.Pattern[str]:
    """Only ever given a topic's own words, never a player's."""
    return re.compile(rf"(?<![\w@#])(?:{words})(?![\w@#])")


@dataclass(frozen=True)
class Asked(Generic[State, Note]):
    """In `text`, `#` stands for a number, and `@` for each of `things`: a seat, or whatever else a game names.

    It is `by_name` unless it names nobody, or only "me": "can I" is often how a rule is asked about.
    """

    text: str
    things: tuple[Any, ...]
    numbers: tuple[int, ...]
    by_name: bool
    note: Note
    readings: Mapping[str, str]
    playing: Night[State, Note] | None

    @property
    def night(self) -> Night[State, Note]:
        assert self.playing is not None
        return self.playing

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self.text.split()) - _IGNORED[self.by_name]

    def name(self, seat: int) -> str:
        return self.night.match.shown[seat]

    def has(self, pattern: str) -> bool:
        return _pattern(pattern).search(self.text) is not None


@dataclass(frozen=True)
class Topic(Generic[State, Note]):
    """A question has each part of `cue`, which " & " parts, and otherwise only `words` and filler.

    With no `words`, `answer` must account for them itself. A topic that is `of_note` needs no game.
    `unless` is how its words can make another question. Only a topic `of_past` is asked what "was" or "did".
    "How do I" asks for a rule, unless it is in the words of the topic's `how_to`.
    """

    answer: Callable[[Asked[State, Note]], Position | None]
    cue: str
    words: str | None
    things: tuple[int, ...] = (0,)
    of_note: bool = False
    once_over: bool = False
    unless: str = ""
    of_past: bool = False
    how_to: str = ""

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset((self.words or "").split())

    def fits(self, asked: Asked[State, Note]) -> bool:
        return (
            len(asked.things) in self.things
            and (self.words is None or asked.words <= self._known)
            and (self.of_note or bool(asked.playing and (self.once_over or asked.night.match.in_play)))
            and all(map(asked.has, self.cue.split(" & ")))
            and not (self.unless and asked.has(self.unless))
            and (self.of_past or self.of_note or not asked.has("was|did"))
        )


@lru_cache(maxsize=1024)
def plain(text: str) -> tuple[str, ...]:
    """Its words, with no case, accents, apostrophes or punctuation."""
    letters = unicodedata.normalize("NFKD", re.sub("['’`]", "", text.casefold()))
    return tuple(re.findall(r"\w+", "".join(each for each in letters if not unicodedata.combining(each))))


Called = Mapping[tuple[str, ...], Any]


def called(night: Night[Any, Any] | None, others: Mapping[str, Any]) -> Called:
    """Everything that a question may name. A first name will do, and a name that two things share names neither."""
    people = list(enumerate(night.names if night else ()))
    known: dict[tuple[str, ...], Any] = {}
    for pairs in (
        [(plain(name)[:1], seat) for seat, name in people],
        [(plain(name), thing) for name, thing in others.items()],
        [(plain(name), seat) for seat, name in people],
    ):
        names = [name for name, _ in pairs]
        known |= {name: thing for name, thing in pairs if name and names.count(name) == 1}
    return {(*name[:-1], f"{name[-1]}s"): thing for name, thing in known.items()} | known


def _read(words: tuple[str, ...], names: Called, me: int | None) -> tuple[str, list[Any], list[int], set[Any]]:
    """The longest phrase counts, and a name before a word. Whoever "me" is stays None if the phone has not said."""
    text, things, numbers, used = list[str](), list[Any](), list[int](), set[Any]()
    longest, at = max([3, *map(len, names)]), 0
    while at < len(words):
        runs = (words[at : at + size] for size in range(longest, 1, -1))
        run = next((run for run in runs if run in names or run in _MEANINGS), words[at : at + 1])
        word, at = run[0], at + len(run)
        if run in names or (run not in _MEANINGS and word in _ME):
            used.add(run)
            thing = names.get(run, me)
            if text[-1:] != ["@"] or things[-1] != thing:  # "Bob's Blob" names one thing.
                text.append("@")
                things.append(thing)
        elif word in _NUMBERS or (word.isdecimal() and len(word) < 5):
            text.append("#")
            numbers.append(_NUMBERS.get(word) or int(word))
        else:
            text += _MEANINGS.get(run, word).split()
    return " ".join(text), things, numbers, used & names.keys()


def ways_to_read(
    question: str, names: Called, note: Note, readings: Mapping[str, str], night: Night[State, Note] | None
) -> Iterator[Asked[State, Note]]:
    """A player may be called Will or Hit, so each name is also tried as a plain word."""
    words, me = plain(question), night.me if night else None
    first = _read(words, names, me)
    others = (_read(words, {key: names[key] for key in names if key != name}, me) for name in sorted(first[3]))
    for text, things, numbers, used in (first, *others):
        yield Asked(text, tuple(things), tuple(numbers), bool(used), note, readings, night)
