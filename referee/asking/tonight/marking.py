"""From a question as typed to the forms that tonight's topics are matched against, with `@` and `#` for marks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from calculators.tonight.night import AnyNight
from referee.asking.tonight.asked import FILLER_WITH_A_NAME, Asked, Topic
from rules_kb.text.people import ME, by_name
from rules_kb.text.scanning import Word, scan
from rules_kb.text.spelling import Vocabulary
from rules_kb.text.words import Phrases, plain_words

_LARGEST_NUMBER = 9999
# The one wording that topics use for each meaning, and players' other wordings for it.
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
    "is": "are|am",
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
_MEANINGS = Phrases({said: meant for meant, sayings in _SAME.items() for said in sayings.split("|")})


class _Marked(NamedTuple):
    """A question in which `@` stands for each of `things`, and `#` for each of `numbers`."""

    text: str
    things: tuple[Any, ...]
    numbers: tuple[int, ...]
    names: frozenset[str]
    """The names that were taken for things. "Me" is none."""


@lru_cache(maxsize=16)
def _vocabulary(topics: tuple[Topic[Any, Any], ...]) -> Vocabulary:
    of_topics = [f"{topic.cue} {topic.words or ''} {topic.unless}" for topic in topics]
    return Vocabulary([*of_topics, *_SAME, *_SAME.values(), *FILLER_WITH_A_NAME])


def _one_by_one(words: Sequence[Word], things: Mapping[str, Any]) -> Iterator[Word]:
    """Yield the words, parting any that has several and is neither a thing nor a number."""
    for word in words:
        if word.name in things or word.number is not None:
            yield word
        else:
            yield from (word._replace(text=each) for each in word.text.split())


def _marked(scanned: Sequence[Word], named: Mapping[str, Any], me: int | None) -> _Marked:
    """Mark the things and the numbers. A phrase such as "hit points" counts before a name, and a name before a word."""
    words = list(_one_by_one(scanned, named))
    plain = [word.text for word in words]
    text: list[str] = []
    things: list[Any] = []
    numbers: list[int] = []
    names: set[str] = set()

    def add(thing: Any) -> None:
        if text[-1:] != ["@"] or things[-1] != thing:  # "Bob's Blob" names one thing.
            text.append("@")
            things.append(thing)

    at = 0
    while at < len(words):
        word, same = words[at], _MEANINGS.at(plain, at)
        if same and (same.stop > at + 1 or word.name not in named):
            text += same.meaning.split()
            at = same.stop
            continue
        if word.name is not None and word.name in named:
            names.add(word.name)
            add(named[word.name])
        elif word.text in ME and (me is not None or not word.is_mended):  # A tap cannot put a name in place of a slip.
            add(me)
        elif word.number is not None and word.number <= _LARGEST_NUMBER:
            text.append("#")
            numbers.append(word.number)
        else:
            text.append(word.text)
        at += 1
    return _Marked(" ".join(text), tuple(things), tuple(numbers), frozenset(names))


def _as_typed(word: Word) -> Word:
    return Word(" ".join(plain_words(word.typed)), word.typed, word.start, word.stop) if word.is_mended else word


def _with_and_without_one(words: list[Word]) -> Iterator[list[Word]]:
    """Yield the words with "one" as a word, which it is in "one shot", and then as a number."""
    if any(word.text == "one" for word in words):
        yield [word._replace(number=None) if word.text == "one" else word for word in words]
    yield words


def _markings(spelling: list[Word], named: Mapping[str, Any], me: int | None) -> Iterator[_Marked]:
    """Yield each way to mark some words. A player may be called Will or Hit, so each name is also tried as a word."""
    for words in _with_and_without_one(spelling):
        marked = _marked(words, named, me)
        yield marked
        for name in sorted(marked.names):
            yield _marked(words, {other: thing for other, thing in named.items() if other != name}, me)


def ways_to_read(
    question: str,
    topics: tuple[Topic[Any, Any], ...],
    others: Mapping[str, Any],
    note: Any,
    readings: Mapping[str, str],
    night: AnyNight | None,
) -> Iterator[Asked[Any, Any]]:
    """Yield each way that a question may be meant, the likeliest first.

    A player is marked as their seat. So is "me", or as None if the phone has not said whose it is. `others` are
    whatever else the game names.
    """
    known = by_name(night.names if night else (), others)
    named = {name: thing for name, thing in known.items() if thing is not None}
    vocabulary = _vocabulary(topics)

    def ways(spelling: list[Word]) -> list[Asked[Any, Any]]:
        return [
            Asked(text, things, numbers, bool(names), note, readings, night)
            for text, things, numbers, names in _markings(spelling, named, night.me if night else None)
        ]

    words = scan(question, vocabulary, known)
    if any(word.is_mended for word in words):
        yield from ways([_as_typed(word) for word in words])  # The words on a table's own card may look like slips.
    likeliest = ways(words)
    yield from likeliest
    respelt = [f"{question[: word.start]}{other}{question[word.stop :]}" for word in words for other in word.others]
    # A question that a topic knew, and turned down, is not respelt until it gets an answer.
    if respelt and not any(topic.knows(asked) for asked in likeliest for topic in topics):
        for each in respelt:
            yield from ways(scan(each, vocabulary, known))
