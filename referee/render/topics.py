"""A game's rules as a map of topics, in two columns that fit a phone, with lines for the links between them."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from referee.render.drawing import Point
from rules_kb.library import Edge, Library
from rules_kb.models import Entry, Game

_ACROSS, ROW = (38, 62), 84  # Where lines meet each column, in per cent of the map's width; and pixels.
_NOT_A_WORD = re.compile(r"\W+")


class Topic(NamedTuple):
    id: str
    title: str
    entries: list[Entry]
    at: Point


class Bond(NamedTuple):
    first: Topic
    second: Topic
    links: int


def _places(count: int) -> list[Point]:
    return [Point(_ACROSS[place % 2], ROW * (place // 2) + ROW // 2) for place in range(count)]


def topics_of(library: Library, game: Game, entries: Collection[Entry]) -> list[Topic]:
    """Return the game's own topics, then any other entries by kind.

    A point goes with the first rule that it rests on.
    """
    named = {rule: topic.title for topic in game.topics for rule in topic.rules}
    groups: dict[str, list[Entry]] = {topic.title: [] for topic in game.topics}
    for entry in entries:
        rule = library[entry.rules[0]] if entry.is_point else entry
        groups.setdefault(named.get(rule.id, rule.kind.label), []).append(entry)
    filled = {title: members for title, members in groups.items() if members}
    return [
        Topic(_NOT_A_WORD.sub("-", title.lower()).strip("-"), title, members, at)
        for (title, members), at in zip(filled.items(), _places(len(filled)), strict=True)
    ]


def bonds(topics: list[Topic], edges: Collection[Edge]) -> list[Bond]:
    """Return each two topics that have links between them, those with most first."""
    place = {entry.id: number for number, topic in enumerate(topics) for entry in topic.entries}
    ends = Counter(tuple(sorted((place[edge.source], place[edge.target]))) for edge in edges)
    return [Bond(topics[one], topics[other], links) for (one, other), links in ends.most_common() if one != other]
