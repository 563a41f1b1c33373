"""The game that a question names, which wins over the one that was picked."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from rules_kb.models import Game
from rules_kb.text.words import plain_words

_SHORT = 20
_A_THING = re.compile(r"\b(?:the|a|an|my|our|their|your|his|her|own|red|blue|as|i['’]?m|am|is)\s+$", re.I)
_IN_PASSING = re.compile(r"\b(?:like|unlike|as|than|from|not)\s+$", re.I)


class Named(NamedTuple):
    """`rest` is the question without the game's name."""

    game: str
    rest: str


def _names(game: Game) -> list[str]:
    return sorted({game.id, game.name, *game.names}, key=len, reverse=True)


def _pattern(game: Game) -> re.Pattern[str]:
    either = "|".join(r"[\s-]*".join(map(re.escape, re.split(r"[\s-]+", name))) for name in _names(game))
    return re.compile(
        rf"(?:\b(?P<within>in|playing|rules (?:of|for)|game of)\s+|\b(?:for|of)\s+)?(?<!\w)(?P<name>{either})(?![\w'’])"
        r"(?P<label>\s*:|\s+(?:board )?game\b|\s+(?=rules\b)|\s+question\b)?[,:]?",
        re.I,
    )


class GameNames:
    def __init__(self, games: Collection[Game]) -> None:
        self._patterns = {game.id: _pattern(game) for game in games}
        self._openings = {g.id: {re.split(r"[\s-]", name)[0].lower() for name in _names(g)} for g in games}

    def named(self, question: str, picked: str | None, knows: Callable[[str, str], bool]) -> Named | None:
        """`knows(game, word)` says whether a game's own rules use a word.

        "Singularity" is a game, a space in it and a role in ClockDown. Where the picked game uses the name, and in a
        story, it means a game only as in "in Singularity" or "Singularity: …".
        """
        found, lowered = [], question.lower()
        for game, pattern in self._patterns.items():
            might_be_named = any(opening in lowered for opening in self._openings[game])
            for match in pattern.finditer(question) if might_be_named else ():
                before, words = question[: match.start()], plain_words(match["name"])
                is_plain = bool(match["within"] or match["label"]) and not _A_THING.search(before)
                if game != picked and _IN_PASSING.search(before):
                    continue
                is_a_word = len(words) == 1 and knows(picked or game, words[0])
                if not is_plain and (len(question.split()) > _SHORT or _A_THING.search(before)):
                    continue
                if not is_plain and is_a_word and picked:
                    continue
                rest = f"{before} {question[match.end() :]}".strip()
                is_kept = not plain_words(rest) or (is_a_word and not is_plain and _means_the_thing(before))
                found.append((not is_plain, is_a_word, game != picked, Named(game, question if is_kept else rest)))
        return min(found)[-1] if found else None


def _means_the_thing(before: str) -> bool:
    return plain_words(before)[-1:] in (["into"], ["to"], ["from"], ["enter"], ["reach"], ["towards"])
