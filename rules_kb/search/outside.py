"""Examples of what no rulebook answers, and the names of other games."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle
from pathlib import Path

import yaml

from rules_kb.text.words import Phrases, plain_words

# In an example, "*" stands for one of the game's things and "@" for another game. Each is filled in this many ways.
_TIMES = {"*": 3, "@": 5}
_SIGNS = {
    name: re.compile(rf"\b(?:{pattern})\b")
    for name, pattern in {
        "asks advice": r"best|better(?! than \d)|smart\w*|wise\w*|clever|worth it|strateg\w+|tactics?|tactically|tips?"
        r"|advice|recommend\w*|(?:good|bad) (?:idea|move|plan|pick|choice|time)|too (?:strong|weak)|strongest|weakest"
        r"|overpowered|optimal|safest|beginners?|any good",
        "asks should": r"^(?:\w+ ){0,4}should (?:i|we)",
        "about the product": r"expansions?|editions?|version|kickstarter|app|online|publish\w+|buy|price|sleeves?"
        r"|replacement|official|website|amazon|shipping|ship to|dollars|pounds|euros|invented",
        "a sum": r"\d+ (?:times|plus|minus|divided by|percent)",
        "in a title": r"^in (?!(?:a|the|this|our|my|that|jail|setup|round|teams?|play|\d+)\b)\w+",
    }.items()
}


@cache
def _lists() -> dict[str, list[str]]:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    lists: dict[str, list[str]] = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return lists


def outside_asks(things: Sequence[str]) -> Iterator[str]:
    """Yield the examples, with the names of a game's own things written in."""
    fillings = {"*": cycle(things or ["this"]), "@": cycle(_lists()["other_games"][::2])}
    for ask in _lists()["asks"]:
        for _ in range(max((times for mark, times in _TIMES.items() if mark in ask), default=1)):
            yield re.sub("[*@]", lambda mark: next(fillings[mark[0]]), ask)


@cache
def _other_games() -> Phrases[str]:
    """Return the names of other games, as phrases."""
    return Phrases({" ".join(plain_words(name)): name for name in _lists()["other_games"]})


def names_another_game(words: list[str]) -> bool:
    """Say whether some words name a well-known game that is none of ours."""
    return any(_other_games().within(words))


def signs_of_outside(words: list[str]) -> dict[str, float]:
    """Say which wordings a question has that seldom ask for a rule. How much each counts is fitted."""
    text = " ".join(words)
    return {name: float(bool(pattern.search(text))) for name, pattern in _SIGNS.items()}


@cache
def outside_words() -> frozenset[str]:
    """Return every word of the examples and of other games' names. None is a slip, or a player's name."""
    return frozenset(plain_words(" ".join([*_lists()["asks"], *_lists()["other_games"]])))
