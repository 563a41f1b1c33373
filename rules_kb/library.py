"""The loaded knowledge base, and the look-ups that every layer above needs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules_kb.models import Entry, Game, Kind, LinkType


class Edge(NamedTuple):
    """A link with both its ends."""

    source: str
    target: str
    type: LinkType
    why: str

    def far_end(self, near: str) -> str:
        return self.target if near == self.source else self.source

    def verb_from(self, near: str) -> str:
        return self.type.value if near == self.source else self.type.passive


class UnknownGameError(ValueError):
    """The message names the games that there are."""


def edges_from(entry: Entry) -> Iterator[Edge]:
    """An entry's written links, then one to each rule that it rests on."""
    for link in entry.links:
        yield Edge(entry.id, link.to, link.type, link.why)
    written = {link.to for link in entry.links}
    implied = LinkType.QUESTIONS if entry.kind is Kind.DISPUTE else LinkType.CLARIFIES
    for rule in entry.rules:
        if rule not in written:
            yield Edge(entry.id, rule, implied, entry.answer)


class Library:
    """Every game and entry, in rulebook order. Read-only once built, so threads share it."""

    def __init__(self, games: Iterable[Game], entries: Iterable[Entry]) -> None:
        self.games = {game.id: game for game in games}
        self.entries = {entry.id: entry for entry in entries}
        self._by_game: dict[str, list[Entry]] = {game: [] for game in self.games}
        self._edges: dict[str, list[Edge]] = defaultdict(list)
        for entry in self.entries.values():
            self._by_game[entry.game].append(entry)
            for edge in edges_from(entry):
                self._edges[edge.source].append(edge)
                self._edges[edge.target].append(edge)

    def __getitem__(self, entry_id: str) -> Entry:
        return self.entries[entry_id]

    def with_games(self, games: Iterable[Game], entries: Iterable[Entry] = ()) -> "Library":
        """A new library that has these as well."""
        return Library([*self.games.values(), *games], [*self.entries.values(), *entries])

    def game(self, name: str) -> Game:
        """The game with this id, title or other name, in any letter case."""
        if name in self.games:
            return self.games[name]
        wanted = name.strip().casefold()
        for game in self.games.values():
            if wanted in (known.casefold() for known in (game.id, game.name, *game.names)):
                return game
        raise UnknownGameError(f"There is no game called {name[:40]!r}. The games are {', '.join(self.games)}.")

    def of_game(self, game: str) -> list[Entry]:
        return list(self._by_game[game])

    def reference(self, game: str) -> list[Entry]:
        """A game's entries without its disputes and settled points."""
        return [entry for entry in self._by_game[game] if not entry.is_point]

    def disputes(self, game: str) -> list[Entry]:
        """A game's open points, likeliest first."""
        return _likeliest_first(entry for entry in self._by_game[game] if entry.kind is Kind.DISPUTE)

    def edges(self, entry_id: str) -> list[Edge]:
        """The links at either end of which this entry stands."""
        return list(self._edges.get(entry_id, ()))

    def points_on(self, rule: str, kind: Kind) -> list[Entry]:
        """The disputes or settled points that rest on a rule: likeliest first, then those it bears on most."""
        around = {edge.source: self[edge.source] for edge in self.edges(rule)}.values()
        points = [entry for entry in around if entry.kind is kind and rule in entry.rules]
        return _likeliest_first(sorted(points, key=lambda point: point.rules.index(rule)))


def _likeliest_first(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.likelihood.rank if entry.likelihood else 0)
