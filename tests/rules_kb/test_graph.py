from itertools import combinations

import pytest

from referee import neighbourhood
from rules_kb.graph import LONGEST_CHAIN, chain, edges_of, game_graph, interaction, positions
from rules_kb.loading import library
from rules_kb.models import Kind, LinkType


def affected_by(entry_id):
    """Straight from the YAML, with no graph library."""
    entries = library().of_game(library()[entry_id].game)
    acts_on = {link.to for link in library()[entry_id].links if link.type not in ("requires", "includes", "clarifies")}
    needed_by = {
        other.id for other in entries for link in other.links if (link.to, link.type) == (entry_id, "requires")
    }
    return acts_on | needed_by


def distance(start, end):
    reached = {start}
    for steps in range(1, LONGEST_CHAIN + 1):
        reached = {further for each in reached for further in affected_by(each)}
        if end in reached:
            return steps
    return None


@pytest.mark.parametrize("game", ["clockdown", "redoubt"])
def test_chains_are_shortest_and_unbroken_for_every_pair(game):
    lengths = set()
    for first, second in combinations([entry.id for entry in library().reference(game)], 2):
        found = chain(library(), first, second)
        if any(edge.far_end(first) == second for edge in library().edges(first)):
            assert found
            assert all({edge.source, edge.target} == {first, second} for edge in found)
            continue
        assert len(found) == min(filter(None, [distance(first, second), distance(second, first)]), default=0)
        at = first
        for edge in found:
            assert at in (edge.source, edge.target)
            at = edge.far_end(at)
        assert at == (second if found else first)
        lengths.add(len(found))
    assert lengths == {0, 2, 3}


def test_every_ruling_on_a_pair_is_found_either_way_round():
    points = [entry for entry in library().entries.values() if entry.pair]
    assert len(points) > 35
    for point in points:
        assert point in interaction(library(), *point.pair).rulings
        assert point in interaction(library(), *reversed(point.pair)).rulings


def test_a_ruling_on_several_powers_covers_each():
    found = interaction(library(), "claydonia.slam", "claydonia.flight")
    assert "claydonia.settled.flight-other-throws" in [point.id for point in found.rulings]


def test_powers_that_only_share_a_rule_do_not_affect_each_other():
    assert interaction(library(), "claydonia.toss", "claydonia.teleport") == ([], [], [])


def test_filters_leave_only_what_was_chosen():
    graph = game_graph(library(), "claydonia", [Kind.POWER], [LinkType.MODIFIES])
    assert len(graph) == 26
    assert {edge.type for edge in edges_of(graph)} == {LinkType.MODIFIES}
    assert len(set(positions(library(), "claydonia", frozenset([Kind.POWER])).values())) == 26


def test_no_boxes_overlap_or_leave_the_picture():
    for entry in library().entries.values():
        picture = neighbourhood.picture(library(), entry)
        boxes = [picture.centre, *picture.neighbours]
        assert all(0 <= box.y <= picture.height - neighbourhood.BOX_HEIGHT for box in boxes)
        for one, other in combinations(boxes, 2):
            side_by_side = abs(one.x - other.x) >= neighbourhood.BOX_WIDTH and picture.centre not in (one, other)
            assert side_by_side or abs(one.y - other.y) >= neighbourhood.BOX_HEIGHT
