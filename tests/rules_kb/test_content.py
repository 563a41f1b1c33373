"""What holds of every entry of every game."""

import re
from collections import defaultdict

import pytest

from rules_kb.loading import library
from rules_kb.models import Kind
from rules_kb.search.words import fold

ENTRIES = list(library().entries.values())
IN_WORDS = {
    0: "zero|no",
    1: "one|once|single",
    2: "two|twice|double|doubles|doubled|both|half",
    **dict(enumerate(["three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"], 3)),
}


def test_prose_states_every_number_that_calculators_read():
    unstated = [
        (entry.id, name)
        for entry in ENTRIES
        for name, value in entry.numbers.items()
        if not re.search(rf"(?<!\d)0?{value}(?!\d)|\b({IN_WORDS.get(value, value)})\b", entry.text, re.I)
    ]
    assert unstated == []


def test_no_answer_is_a_bare_yes_or_no():
    answers = [each.answer for entry in ENTRIES for each in (entry, *entry.facts)]
    assert [answer for answer in answers if re.match(r"(yes|no)[,.:!]", answer, re.I)] == []


def test_no_two_entries_share_a_name_or_a_phrasing():
    owners = defaultdict(set)
    for entry in ENTRIES:
        for text in (entry.title, *entry.names, *entry.asks, *(ask for fact in entry.facts for ask in fact.asks)):
            owners[entry.game, " ".join(fold(text))].add(entry.id)
    assert {text: ids for text, ids in owners.items() if len(ids) > 1} == {}


def test_a_link_is_written_once_and_shows_on_both_ends():
    written = [(entry.id, link.to, link.type) for entry in ENTRIES for link in entry.links]
    assert [(a, b) for a, b, kind in written if (b, a, kind) in written] == []
    for source, target, _ in written:
        assert source in [edge.far_end(target) for edge in library().edges(target)]


def test_a_dispute_offers_readings_or_advice():
    assert [entry.id for entry in ENTRIES if entry.kind is Kind.DISPUTE and not entry.reason] == []


@pytest.mark.parametrize("game", library().games.values(), ids=library().games)
def test_the_summary_has_every_power_role_and_space(game):
    summarised = {line.entry for section in game.summary for line in section.lines}
    telling = {Kind.POWER, Kind.ROLE, Kind.WEAKNESS, Kind.SPACE, Kind.DIE_FACE}
    assert {entry.id for entry in library().of_game(game.id) if entry.kind in telling} - summarised == set()


def test_open_points_come_likeliest_first():
    ranks = [point.likelihood.rank for point in library().points_on("claydonia.stomp", Kind.DISPUTE)]
    assert ranks == sorted(ranks)
    assert len(set(ranks)) > 1
