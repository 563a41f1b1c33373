"""The readers that every game shares: counts, yes-or-no facts, choices, dice, and who has which number."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from referee.asking.positions.patterns import compiled, groups
from referee.asking.positions.said import Said
from rules_kb.text import people

Option = TypeVar("Option")
Wanted = tuple[str, Mapping[str, str]]
"""The question that asks for a missing input, and each tap's label with the words that it adds."""

ODDS = r"fraction|odds|chances?|probability|likely|likelihood|percent(?:age)?|how often(?! (?:can|may))"
OUTCOME = (
    r"what happens?|happens (?:now|next|then)|now what|what now|then what|results?|outcome|verdict|work (?:it|this) out"
    r"|status|what (?:does|did|would|will) (?:that|this|it) (?:do|mean|give|get|make)|what do (?:i|we) (?:get|do)"
)
ME = "|".join(people.ME)
THEM = r"he|hes|she|shes|they|theyre|him|his|her|hers|their|theirs|them|opponents?|enemy|enemys|other (?:guy|player)"
ROLLED = (
    r"(?:rolled|rolls?|rolling|threw|thrown|got|gets?|came up|comes up|gave me|hit with|shows?|showed|says|"
    r"showing|came out|"
    r"landed on)"
)
_IRREGULAR_VERBS = {"is": "is", "have": "has", "go": "goes"}
_TOTALS = r"(?:adds? up to|added up to|totall?(?:ed|ing|s)?(?: of| is| was)?|came to|comes to|made|makes|sum of)"
_EACH_DIE = (
    rf"(?:{ROLLED}|dice (?:were|are|say)|then|table|are|were|was|gave(?: me)?):? (?:a )?\d+"
    r"(?:(?:,? and|,| ?\+| plus)? (?:a )?\d+(?!\.?\d|d)|\+\d+)+"
)
_A_DOUBLE = rf"(?:{ROLLED} )?(?:a )?double #(?: s)?"
_THE_TOTAL = (
    rf"{_TOTALS} (?:a )?#",
    rf"(?:{ROLLED}|roll (?:of|was|is)):? (?:a |the |only |just |like |only a |exactly |exactly a )?#",
)
_DIGITS = re.compile(r"\d+")


class Count:
    """Reads a number, by one of its `patterns` or as one of some `words` that stand for a number.

    `shown` says what was read. It has `{}` for the number, and `(s)` where a plural would have its s.
    """

    def __init__(self, shown: str, *patterns: str, words: Mapping[str, int] = {}, wanted: Wanted | None = None) -> None:
        self.shown, self.patterns, self.words, self.wanted = shown, patterns, words, wanted

    def read(self, said: Said) -> int | None:
        value = said.number(*self.patterns)
        if value is None:
            value = next((number for pattern, number in self.words.items() if said.take(pattern)), None)
        if value is not None:
            said.note(self.shown.format(value).replace("(s)", "" if value == 1 else "s"))
        return value

    def asking(self, question: str, phrase: str, values: Iterable[int]) -> "Count":
        """Return the same reader, which asks with a tap for each value when it finds nothing."""
        taps = {str(value): phrase.format(value) for value in values}
        return Count(self.shown, *self.patterns, words=self.words, wanted=(question, taps))


@dataclass(frozen=True)
class Flag:
    """Something that is so if the question says it, and does not deny it."""

    shown: str
    pattern: str

    def read(self, said: Said) -> bool | None:
        if not said.affirms(self.pattern):
            return None
        said.note(self.shown)
        return True


@dataclass(frozen=True)
class Choice(Generic[Option]):
    """One of several things, each with how it is shown and its pattern. The first that fits is taken.

    If they are `exclusive`, a message that has a second of them is only guessed at.
    """

    options: Mapping[Option, tuple[str, str]]
    wanted: Wanted | None = None
    exclusive: bool = False

    def found(self, said: Said) -> list[Option]:
        return [option for option, (_, pattern) in self.options.items() if said.affirms(pattern)]

    def read(self, said: Said) -> Option | None:
        if not (found := self.found(said)):
            return None
        said.note(self.options[found[0]][0])
        for other in found[1:] if self.exclusive else ():
            said.doubt(self.options[other][1])
        return found[0]


def total_rolled(said: Said, *more: str) -> int | None:
    """Read a roll, given as its total or as each die: "rolled a 4 and a 5"."""
    summed, counts_nothing = None, rf"(?! (?:{said.dialect.counted}|players?)\b)"
    if double := said.take(_A_DOUBLE):
        summed = 2 * int(double[1])
    elif said.take("snake eyes"):
        summed = 2
    elif faces := said.take(_EACH_DIE + counts_nothing):
        summed = sum(_numbers(faces[0]))
    stated = said.number(*(total + counts_nothing for total in _THE_TOTAL), *more)
    if summed is not None and stated not in (None, summed):
        said.decline()
    roll = stated if summed is None else summed
    if roll is not None:
        said.note(f"a roll of {roll}")
    return roll


@dataclass(frozen=True)
class Held:
    """Some numbers that follow one or more owners, and the words between."""

    owners: tuple[str, ...]
    numbers: tuple[int, ...]
    link: str
    span: tuple[int, int]


def holdings(said: Said, owner: str, unit: str = "", not_before: str = "(?!)", series: bool = False) -> list[Held]:
    """Find each number, with whoever is named last before it: "Ann took 3, Bo and Cy 0". Nothing is marked as read.

    A list that puts each number first ("3 for Ann, 0 for Bo") is found too. `owner` is the pattern for an owner, and
    `unit` for what may end a number. A number before `not_before` is nobody's. With `series` an owner may have several.
    """
    one = rf"\d+(?:{unit})?(?![.:]?\d)(?!\w)(?! (?:{not_before})\b)"
    many = rf"{one}(?:(?:,? and|,? then|,? and then|,| ?\+| plus)? (?:a )?{one}|\+{one})*" if series else one
    owners = rf"(?:{owner})(?:(?:,| and|, and) (?:{owner}))*"
    after = rf"({owners})((?:[,:]? (?!(?:{owner})\b)(?:[^\W\d]+|\d(?:st|nd|rd|th))){{0,14}}?)[,:]? ({many})"
    before = rf"({one})((?: points?)? (?:for|to|by) | )({owners})"
    forwards = [
        Held(tuple(groups_of(owner, found[1])), _numbers(found[3]), found[2], found.span(3))
        for found in said.find_all(after, said.rest)
    ]
    backwards = [
        Held(tuple(groups_of(owner, found[3])), _numbers(found[1]), found[2], found.span(1))
        for found in said.find_all(before, said.rest)
    ]
    return backwards if len(backwards) > max(len(forwards), 1) else forwards


def groups_of(pattern: str, text: str) -> list[str]:
    """Return what each match of a pattern captures first, or the whole match if it captures nothing."""
    return [(groups(found) or [found[0]])[0] for found in compiled(pattern).finditer(text)]


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, _DIGITS.findall(text)))


def by_person(said: Said, not_before: str = "(?!)", also: str = "(?!)") -> dict[str, int]:
    """Read one number for each player who is named, with "You" for the asker."""
    found: dict[str, int] = {}
    for held in holdings(said, f"{said.any_name}|{ME}|{also}", not_before=not_before):
        for owner in held.owners:
            name = person(said, owner)
            if found.setdefault(name, held.numbers[0]) != held.numbers[0]:
                said.decline()
        said.blank(*held.span)
    return found


def most_of_the_rest(said: Said) -> int | None:
    """Read the most that any player who is not named has: "everyone else is under 15", "the rest have none"."""
    rest = r"(?:every(?:one|body) else|(?:all )?the (?:others|rest)(?: of (?:us|them))?|others)"
    has = r"(?: (?:is|are|was|were|has|have|had|got|on|at|all|still|only|well|way|captured|collected|scored|took))*"
    unit = r"(?: points?| pieces?)?"
    below = said.number(
        rf"{rest}{has} (?:under|below|(?:less|fewer|lower) than) #{unit}", rf"nobody else{has} (?:reached|near) #{unit}"
    )
    most = None if below is None else below - 1
    if most is None:
        most = said.number(
            rf"nobody else{has} (?:over|above|past|(?:more|higher) than) #{unit}",
            rf"{rest}{has}(?: at most)? #{unit}(?: or (?:less|fewer|under)| at most| each)?(?=$|[.;?]|, (?!\d))",
        )
    if most is not None:
        said.note(f"nobody else above {most}")
    return most


def person(said: Said, word: str) -> str:
    """Return how to show the player whom a word names."""
    return "You" if compiled(ME).fullmatch(word) else said.called(word)


def does(name: str, verb: str) -> str:
    """Write a subject with its verb: "You win", "Ann wins"."""
    if name.lower() == "you":
        return f"{name} {'are' if verb == 'is' else verb}"
    return f"{name} {_IRREGULAR_VERBS.get(verb, verb + 's')}"
