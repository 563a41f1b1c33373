"""The game that a question names, which wins over the one that was picked."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from rules_kb.models import Game
from rules_kb.text.words import plain_words

_LONGEST_THAT_IS_NO_STORY = 20
# What comes before a name that means a thing ("the Singularity"), a game in passing ("like Rally"), or a place.
_A_THING = re.compile(r"\b(?:the|a|an|my|our|their|your|his|her|own|red|blue|as|i['’]?m|am|is)\s+$", re.I)
_IN_PASSING = re.compile(r"\b(?:like|unlike|as|than|from|not)\s+$", re.I)
_A_PLACE = re.compile(r"\b(?:into|to|from|enter|reach|towards)\W*$", re.I)
_BETWEEN_WORDS = re.compile(r"[\s-]+")


class Named(NamedTuple):
    """`rest` is the question without the game's name."""

    game: str
    rest: str


def _names(game: Game) -> list[str]:
    return sorted({game.id, game.name, *game.names}, key=len, reverse=True)


def _first_words(game: Game) -> set[str]:
    return {_BETWEEN_WORDS.split(name)[0].lower() for name in _names(game)}


def _is_within(name: re.Match[str], other: re.Match[str]) -> bool:
    """Say whether a name is only a part of a longer one, as a game's is of its expansion's."""
    is_shorter = len(name["name"]) < len(other["name"])
    return is_shorter and other.start("name") <= name.start("name") and name.end("name") <= other.end("name")


def _pattern(game: Game) -> re.Pattern[str]:
    """Return the pattern for a game's name, with any words `within` or `label` that say that the game is meant."""
    either = "|".join(r"[\s-]*".join(map(re.escape, _BETWEEN_WORDS.split(name))) for name in _names(game))
    return re.compile(
        rf"(?:\b(?P<within>in|playing|rules (?:of|for)|game of)\s+|\b(?:for|of)\s+)?(?<!\w)(?P<name>{either})(?![\w'’])"
        r"(?P<label>\s*:|\s+(?:board )?game\b|\s+(?=rules\b)|\s+question\b)?[,:]?",
        re.I,
    )


class _Claim(NamedTuple):
    """One place where a game may be named. Of several, the least is taken."""

    is_unmarked: bool
    is_also_a_word: bool
    is_not_picked: bool
    named: Named


def _claim(game: str, match: re.Match[str], picked: str | None, knows: Callable[[str, str], bool]) -> _Claim | None:
    """Weigh a game's name where it stands in a question. None means that the game is not meant there."""
    question, before = match.string, match.string[: match.start()]
    if _A_THING.search(before) or (game != picked and _IN_PASSING.search(before)):
        return None
    words = plain_words(match["name"])
    is_marked = bool(match["within"] or match["label"])
    is_also_a_word = len(words) == 1 and knows(picked or game, words[0])
    if not is_marked and (len(question.split()) > _LONGEST_THAT_IS_NO_STORY or (is_also_a_word and picked)):
        return None
    rest = f"{before} {question[match.end() :]}".strip()
    if not plain_words(rest) or (is_also_a_word and not is_marked and _A_PLACE.search(before)):
        rest = question  # The name is needed in the question too.
    return _Claim(not is_marked, is_also_a_word, game != picked, Named(game, rest))


class GameNames:
    """Finds the names of these games in a question."""

    def __init__(self, games: Collection[Game]) -> None:
        self._games = games
        self._patterns = {game.id: _pattern(game) for game in games}
        self._first_words = {game.id: _first_words(game) for game in games}

    def with_those_in(self, question: str, others: Collection[Game]) -> "GameNames":
        """Return these names, with those of any other games that a question may have."""
        lowered = question.lower()
        likely = [game for game in others if any(word in lowered for word in _first_words(game))]
        return GameNames([*self._games, *likely]) if likely else self

    def named(self, question: str, picked: str | None, knows: Callable[[str, str], bool]) -> Named | None:
        """Return the game that a question names, if any. `knows(game, word)` says whether a game's rules use a word.

        "Singularity" is a game, a space in it and a role in ClockDown. Where the picked game uses the name, and in a
        story, it means a game only as in "in Singularity" or "Singularity: …".
        """
        lowered = question.lower()
        matches = [
            (game, match)
            for game, pattern in self._patterns.items()
            if any(word in lowered for word in self._first_words[game])  # Far quicker than the pattern.
            for match in pattern.finditer(question)
        ]
        claims = [
            _claim(game, match, picked, knows)
            for game, match in matches
            if not any(_is_within(match, other) for _, other in matches)
        ]
        best = min(filter(None, claims), default=None)
        return best.named if best else None
