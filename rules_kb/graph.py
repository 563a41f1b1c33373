"""The links between a game's entries as a graph, and what they say about any two entries."""

from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from rules_kb.library import Edge, Library
from rules_kb.models import Entry, Kind, LinkType, Standing

if TYPE_CHECKING:  # Ask wants only `pair_answer`, and should not pay for networkx.
    import networkx as nx

LONGEST_CHAIN = 3
# The links along which one rule affects another. The rest only group or explain.
_AFFECTS = (LinkType.TRIGGERS, LinkType.MODIFIES, LinkType.OVERRIDES, LinkType.BLOCKS, LinkType.REQUIRES)


class Interaction(NamedTuple):
    """`rulings` are about this very pair; `points` rest on both among other rules. All empty: nothing is known."""

    rulings: list[Entry]
    chain: list[Edge]
    points: list[Entry]


class PairAnswer(NamedTuple):
    """How two entries interact, in a sentence, and the entry that it comes from. With no ruling, only the sentence."""

    answer: str
    standing: Standing | None = None
    entry: Entry | None = None


def game_graph(
    library: Library, game: str, kinds: Collection[Kind], types: Collection[LinkType]
) -> "nx.MultiDiGraph[str]":
    """A game's entries of these kinds, and the links of these types between them, each under the key `edge`."""
    import networkx as nx

    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    graph.add_nodes_from(entry.id for entry in library.of_game(game) if entry.kind in kinds)
    for node in list(graph):
        for edge in library.edges(node):
            if edge.source == node and edge.target in graph and edge.type in types:
                graph.add_edge(edge.source, edge.target, edge=edge)
    return graph


def edges_of(graph: "nx.MultiDiGraph[str]") -> list[Edge]:
    return [attributes["edge"] for *_, attributes in graph.edges(data=True)]


@lru_cache(maxsize=64)
def positions(library: Library, game: str, kinds: frozenset[Kind]) -> dict[str, tuple[float, float]]:
    """Where each entry sits in the whole game's picture, from 0 to 1 across and down.

    Springs settle the order on each axis. The gaps are then evened out, or the well-linked would sit in one heap.
    """
    import networkx as nx

    layout = nx.spring_layout(nx.Graph(game_graph(library, game, kinds, list(LinkType))), seed=7)
    down = sorted(layout, key=lambda node: layout[node][1])
    per_row = max(round((len(down) * 0.6) ** 0.5), 1)
    rows = [sorted(down[at : at + per_row], key=lambda node: layout[node][0]) for at in range(0, len(down), per_row)]
    return {
        node: ((across + 0.5) / len(row), (number + 0.25 + 0.5 * (across % 2)) / len(rows))
        for number, row in enumerate(rows)
        for across, node in enumerate(row)
    }


@lru_cache(maxsize=64)
def _influence(library: Library, game: str) -> "nx.DiGraph[str]":
    """An arrow from each rule to those that it affects. What a rule requires affects that rule.

    Two powers that both need a roll to hit therefore have no path between them, which is as it should be.
    """
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(entry.id for entry in library.of_game(game))
    for edge in edges_of(game_graph(library, game, list(Kind), _AFFECTS)):
        ends = (edge.target, edge.source) if edge.type is LinkType.REQUIRES else (edge.source, edge.target)
        graph.add_edge(*ends, edge=edge)
    return graph


def chain(library: Library, first: str, second: str) -> list[Edge]:
    """The links between the two, or else the shortest run by which one affects the other, read from `first`."""
    if direct := [edge for edge in library.edges(first) if edge.far_end(first) == second]:
        return direct
    import networkx as nx

    graph, runs = _influence(library, library[first].game), []
    for start, end in ((first, second), (second, first)):
        if path := nx.single_source_shortest_path(graph, start, cutoff=LONGEST_CHAIN).get(end):
            run = [graph.edges[step]["edge"] for step in pairwise(path)]
            runs.append(run if start == first else run[::-1])
    return min(runs, key=len, default=[])


def _on_both(library: Library, first: str, second: str) -> list[Entry]:
    if first == second:
        raise ValueError("Pick two different rules.")
    return [
        point
        for kind in (Kind.SETTLED, Kind.DISPUTE)
        for point in library.points_on(first, kind)
        if second in point.rules
    ]


def interaction(library: Library, first: str, second: str) -> Interaction:
    on_both = _on_both(library, first, second)
    rulings = [point for point in on_both if _is_about(point, library[first], library[second])]
    links = chain(library, first, second)
    # One rule that sets off the next tells a story. Two that merely bear on a third do not.
    explains = all(first in edge[:2] and second in edge[:2] for edge in links) or all(
        edge.type is LinkType.TRIGGERS for edge in links
    )
    return Interaction(rulings, links if explains else [], [point for point in on_both if point not in rulings])


def pair_answer(library: Library, first: str, second: str) -> PairAnswer:
    """The narrowest thing recorded on the two: a meeting or point on this very pair, on a class of pairs, or a link."""
    points = _on_both(library, first, second)
    recorded = _meetings(library, first, second)
    for point in (point for point in points if _is_about(point, library[first], library[second])):
        breadth = 1 if {first, second} == set(point.pair or ()) else len(point.rules)
        recorded.append((breadth, PairAnswer(point.answer, point.standing, point)))
    if recorded:
        return min(recorded, key=lambda each: each[0])[1]
    for edge in library.edges(first):
        if {edge.source, edge.target} == {first, second}:
            return PairAnswer(edge.why, library[edge.source].standing, library[edge.source])
    return PairAnswer(f"We have no ruling recorded on {library[first].title} with {library[second].title}.")


def _meetings(library: Library, first: str, second: str) -> list[tuple[int, PairAnswer]]:
    """Each meeting that covers the two, after the number of pairs that it covers."""
    found = []
    for entry in library.of_game(library[first].game):
        for meeting in entry.meets:
            these = meeting.these or (entry.id,)
            for this, that in ((first, second), (second, first)):
                if this in these and that in meeting.those:
                    answer = meeting.answer.replace("{this}", library[this].title).replace(
                        "{that}", library[that].title
                    )
                    standing = meeting.standing or entry.standing
                    found.append((len(these) * len(meeting.those), PairAnswer(answer, standing, entry)))
    return sorted(found, key=lambda each: each[1].answer)


def _is_about(point: Entry, first: Entry, second: Entry) -> bool:
    """A point on one pair of powers also lists, in `rules`, the other powers that it holds for."""
    if point.pair is None:
        return False
    both = {first.id, second.id}
    return both == set(point.pair) or (first.kind is second.kind is Kind.POWER and point.rules[0] in both)
