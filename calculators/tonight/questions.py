"""Questions that tonight's game answers. One is taken only if every word is accounted for, so rules stay with Ask."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from calculators.tonight.fold import GAMES_WITH_STATE, verdict
from calculators.tonight.night import Inputs, Night, ending
from calculators.wording import isolated, listed
from calculators.working import Outcome

LONGEST_QUESTION = 200
_ME = r"(?:i|im|me|my|mine|myself)"
_FILLER = (
    "the is are s was has have got does do did right now currently current at moment so far still again please ok okay "
    "hey wait um and then just remind tell show us what whats who whos which whose of in this game tonight it our we "
    "there am anyone anybody everyone everybody everyones each all player players actually exactly already yet"
)


@dataclass(frozen=True)
class Reply:
    """`op`, `inputs` and `outcome` are a calculator's. A reply may hand on a question `instead`, or ask `which` one."""

    answer: str
    rules: tuple[str, ...] = ()
    read: str = ""
    op: str | None = None
    inputs: Inputs = field(default_factory=dict)
    outcome: Outcome | None = None
    instead: str = ""
    which: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Asked:
    """In `text`, `#` stands for a number, and `@` for each of `things`: a seat, or whatever else a game names."""

    text: str
    things: tuple[Any, ...]
    numbers: tuple[int, ...]
    note: Any
    readings: Mapping[str, str]
    playing: Night | None

    @property
    def night(self) -> Night:
        assert self.playing is not None
        return self.playing

    def name(self, seat: int) -> str:
        return self.night.match.shown[seat]

    def has(self, pattern: str) -> bool:
        return re.search(rf"(?<![\w@#])(?:{pattern})(?![\w@#])", self.text) is not None


@dataclass(frozen=True)
class Topic:
    """A question has `cue`, and otherwise only `words` and filler. A topic that is `of_note` needs no game."""

    reply: Callable[[Asked], Reply | None]
    cue: str
    words: str
    things: tuple[int, ...] = (0,)
    of_note: bool = False
    once_over: bool = False

    def fits(self, asked: Asked) -> bool:
        if not self.of_note and not (asked.playing and (self.once_over or asked.night.match.in_play)):
            return False
        known = {"@", *_FILLER.split(), *self.words.split()}
        return len(asked.things) in self.things and known.issuperset(asked.text.split()) and asked.has(self.cue)


def are(names: Sequence[str], what: str) -> str:
    return f"{listed(names, empty='Nobody')} {'are' if len(names) > 1 else 'is'} {what}."


def _who_won(asked: Asked) -> Reply:
    match = asked.night.match
    if match.result:
        return Reply(verdict(match.result, match.shown))
    over = ending(asked.night)
    return Reply(f"{over.why} That is not recorded yet." if over else "Nobody has won yet, by tonight's notes.")


def _who_plays(asked: Asked) -> Reply:
    return Reply(f"The players are {listed(asked.night.match.shown)}, and {asked.name(0)} started.")


def _first(asked: Asked) -> Reply:
    return Reply(f"{asked.name(0)} was first to go in tonight's game.")


def beside(clockwise: Callable[[Night], Sequence[int]], cue: str = "|next to|beside|neighbou?rs?") -> Topic:
    """Who sits on each side of a player. Facing the middle, clockwise is to the left."""

    def said(asked: Asked) -> Reply | None:
        circle, seat = clockwise(asked.night), asked.things[0]
        if seat not in circle:
            return None
        left, right = (asked.name(circle[(circle.index(seat) + step) % len(circle)]) for step in (1, -1))
        return Reply(f"As seated tonight, {asked.name(seat)} has {left} on the left and {right} on the right.")

    words = "on to left next beside neighbour neighbours neighbor neighbors sits sitting stands standing side"
    return Topic(said, f"(?:on|to) @ (?:left|right)|(?:left|right) of @{cue}", words, (1,))


def _last_change(asked: Asked) -> Reply:
    match = asked.night.match
    return Reply(f"The last thing noted: {match.told(match.log[-1])}")


def in_turn(asked: Asked, order: Sequence[int], *rules: str) -> Reply | None:
    """Who goes after or before someone, or the whole order."""
    if not asked.things:
        return Reply(f"The turn order is {', '.join(map(asked.name, order))}.", rules) if asked.has("order") else None
    if (seat := asked.things[0]) not in order or not asked.has("(?:after|before) @"):
        return None
    before = asked.has("before")
    other = order[(order.index(seat) + (-1 if before else 1)) % len(order)]
    return Reply(f"{asked.name(other)} goes {'before' if before else 'after'} {asked.name(seat)}.", rules)


def turn_order(reply: Callable[[Asked], Reply | None]) -> Topic:
    words = "goes go plays play comes turn next after before order initiative"
    return Topic(reply, "(?:after|before) @|(?:turn|play|initiative) order|order of play", words, (0, 1))


_COMMON = (
    Topic(
        _who_won,
        "(?:whos?|anyone|anybody) (?:has )?won|whos? (?:was |is )?the winner|is the game over",
        "won winner last over",
        once_over=True,
    ),
    Topic(
        _who_plays,
        "(?:who|whos) (?:all )?(?:is |are )?(?:playing|the players)|who started|went first",
        "playing started went first",
    ),
    Topic(_first, "whos? (?:goes |is |plays )?first|who starts", "goes plays first starts"),
    Topic(_last_change, "(?:just|last) happened|happened last|last (?:change|move)", "happened last change move"),
    turn_order(lambda asked: in_turn(asked, range(len(asked.night.names)))),
)


def _plain(text: str) -> str:
    """No case, accents, apostrophes or punctuation."""
    letters = unicodedata.normalize("NFKD", re.sub("['’`]", "", text.casefold()))
    return " ".join(re.findall(r"\w+", "".join(each for each in letters if not unicodedata.combining(each))))


def _called(night: Night | None, others: Mapping[str, Any]) -> dict[str, Any]:
    """Everything that a question may name. A first name will do, and a name that two things share names neither."""
    people = list(enumerate(night.names if night else ()))
    called: dict[str, Any] = {}
    for pairs in (
        [(_plain(name).partition(" ")[0], seat) for seat, name in people],
        [(_plain(name), thing) for name, thing in others.items()],
        [(_plain(name), seat) for seat, name in people],
    ):
        names = [name for name, _ in pairs]
        called |= {name: thing for name, thing in pairs if name and names.count(name) == 1}
    return called


def _read(text: str, called: Mapping[str, Any], me: int | None) -> tuple[str, list[Any], list[int]]:
    """Whoever "me" is stays None if the phone has not said."""
    things: list[Any] = []
    names = "|".join(map(re.escape, sorted(called, key=len, reverse=True))) or "(?!)"
    end = -1

    def mark(found: re.Match[str]) -> str:
        nonlocal end
        thing = called[found[1]] if found[1] else me
        is_repeat, end = found.start() == end + 1 and things[-1:] == [thing], found.end()  # As in "Bob's Blob".
        if not is_repeat:
            things.append(thing)
        return "" if is_repeat else "@"

    marked = re.sub(rf"\b(?:({names})s?|(?<!tell )(?<!show )(?<!remind ){_ME})\b", mark, text)
    marked = re.sub(r"\b(?:tell|show|remind) me\b", "", marked)
    numbers = [int(number) for number in re.findall(r"\b[0-9]{1,4}\b", marked)]
    return " ".join(re.sub(r"\b[0-9]{1,4}\b", "#", marked).split()), things, numbers


def _ways_to_read(text: str, called: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    """A player may be called Will or Hit, so each name is also tried as a plain word."""
    yield called
    for name in called:
        if name in text:
            yield {other: thing for other, thing in called.items() if other != name}


def _which_are_you(question: str, night: Night) -> Reply:
    def as_if(name: str) -> str:
        owned = re.sub(r"\b(?:my|mine)\b", lambda _: f"{name}'s", question, flags=re.I)
        return re.sub(rf"\b(?:i['’]m|{_ME})\b", lambda _: name, owned, flags=re.I)

    which = {isolated(name): as_if(name) for name in night.names}
    return Reply("Which player are you? To be known next time, say so under Names on Tonight.", which=which)


def reply(question: str, game: str, night: Night | None, note: Any, readings: Mapping[str, str]) -> Reply | None:
    """None unless the question is plainly about the game on the table, or about the table's own components."""
    if len(question) > LONGEST_QUESTION:
        return None
    module = import_module(f"calculators.{game}.tonight_questions") if game in GAMES_WITH_STATE else None
    topics: tuple[Topic, ...] = (*(module.TOPICS if module else ()), *_COMMON)
    text = _plain(question)
    for called in _ways_to_read(text, _called(night, module.named(night, note) if module else {})):
        marked, things, numbers = _read(text, called, night.me if night else None)
        asked = Asked(marked, tuple(things), tuple(numbers), note, readings, night)
        for topic in (topic for topic in topics if topic.fits(asked)):
            if None in things and not topic.of_note and night:
                return _which_are_you(question, night)
            if found := topic.reply(asked):
                return found
            break
    return None
