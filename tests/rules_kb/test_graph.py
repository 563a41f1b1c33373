from itertools import combinations

import pytest

from referee.render import neighbourhood
from rules_kb.graph import LONGEST_CHAIN, chain, edges_of, game_graph, interaction, pair_answer, positions
from rules_kb.loading import library
from rules_kb.models import Kind, LinkType, Standing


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


def test_powers_that_only_bear_on_a_third_rule_show_no_chain():
    assert chain(library(), "claydonia.slam", "claydonia.toss")
    assert interaction(library(), "claydonia.slam", "claydonia.toss").chain == []


def test_rules_that_set_each_other_off_show_their_chain():
    found = interaction(library(), "clockdown.trap", "clockdown.broken").chain
    assert [edge.target for edge in found] == ["clockdown.cadet", "clockdown.broken"]


@pytest.mark.parametrize(
    ("game", "first", "second", "standing", "says"),
    [
        ("claydonia", "borrow-power", "charge", Standing.UNCLEAR, "at once"),
        ("claydonia", "borrow-power", "poison", Standing.UNCLEAR, "sharp"),
        ("claydonia", "borrow-power", "poke", Standing.UNCLEAR, "until the round ends"),
        ("claydonia", "borrow-power", "slam", Standing.RULEBOOK, "A borrowed Slam"),
        ("claydonia", "borrow-power", "stomp", Standing.SILENT, "two Stomps"),
        ("claydonia", "vampiric-regeneration", "charge", Standing.RULEBOOK, "2d3"),
        ("claydonia", "vampiric-regeneration", "drop", Standing.RULEBOOK, "1d3 for each die"),
        ("claydonia", "slam", "toss", Standing.RULEBOOK, "only one of them"),
        ("clockdown", "break-action", "paradox", Standing.RULEBOOK, "may not name the Paradox"),
        ("clockdown", "plurality", "trap", Standing.RULEBOOK, "thrower's right"),
        ("redoubt", "captaincy", "engineer", Standing.RULEBOOK, "may use Engineer"),
        ("redoubt", "doubtful", "science", Standing.RULEBOOK, "Science can be doubted"),
    ],
)
def test_a_pair_gets_its_narrowest_ruling(game, first, second, standing, says):
    said = pair_answer(library(), f"{game}.{first}", f"{game}.{second}")
    assert said.standing is standing
    assert says in said.answer


def test_a_pair_with_no_ruling_claims_nothing_about_the_rulebook():
    said = pair_answer(library(), "claydonia.endurance", "claydonia.teleport")
    assert said == ("We have no ruling recorded on Endurance with Teleport.", None, None)


@pytest.mark.parametrize("game", library().games)
def test_a_ruling_on_a_pair_is_the_same_either_way_round(game):
    pieces = {Kind.POWER, Kind.ROLE, Kind.WEAKNESS, Kind.CARD, Kind.SPACE, Kind.DIE_FACE, Kind.ACTION}
    for pair in combinations([entry.id for entry in library().reference(game) if entry.kind in pieces], 2):
        said, reversed_said = pair_answer(library(), *pair), pair_answer(library(), *reversed(pair))
        assert "{" not in said.answer
        assert said == reversed_said or said.entry is reversed_said.entry is None


@pytest.mark.parametrize(
    ("holder", "table"),
    [
        ("mutation", "random-powers-table"),
        ("divide-self", "random-powers-table"),
        ("critical-hits", "critical-hit-table"),
    ],
)
def test_rulings_on_rolled_powers_agree_with_the_printed_table(holder, table):
    rows = " ".join(str(cell) for row in library()[f"claydonia.{table}"].table.rows for cell in row.values())
    powers = [entry.id for entry in library().of_game("claydonia") if entry.kind is Kind.POWER]
    assert set(library()[f"claydonia.{holder}"].meets[0].those) == {power for power in powers if power in rows}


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
