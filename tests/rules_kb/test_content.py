"""What holds of every entry of every game."""

import re
from collections import defaultdict
from itertools import combinations
from math import dist

import pytest
from pydantic import ValidationError

from rules_kb.loading import library
from rules_kb.models import Kind, LessonCard, Picture, Standing
from rules_kb.text.words import plain_words

ENTRIES = list(library().entries.values())
each_game = pytest.mark.parametrize("game", library().games.values(), ids=library().games)
SILENCE = re.compile(r"rulebook (does not|never|(gives|has|sets|offers|asks for) no)|\bno rule\b|nothing says", re.I)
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
            owners[entry.game, " ".join(plain_words(text))].add(entry.id)
    assert {text: ids for text, ids in owners.items() if len(ids) > 1} == {}


def test_a_link_is_written_once_and_shows_on_both_ends():
    written = [(entry.id, link.to, link.type) for entry in ENTRIES for link in entry.links]
    assert [(a, b) for a, b, kind in written if (b, a, kind) in written] == []
    for source, target, _ in written:
        assert source in [edge.far_end(target) for edge in library().edges(target)]


def test_a_dispute_offers_readings_or_advice():
    assert [entry.id for entry in ENTRIES if entry.kind is Kind.DISPUTE and not entry.reason] == []


@each_game
def test_the_summary_has_every_power_role_and_space(game):
    summarised = {line.entry for section in game.summary for line in section.lines}
    telling = {Kind.POWER, Kind.ROLE, Kind.WEAKNESS, Kind.SPACE, Kind.DIE_FACE}
    assert {entry.id for entry in library().of_game(game.id) if entry.kind in telling} - summarised == set()


def test_open_points_come_likeliest_first():
    ranks = [point.likelihood.rank for point in library().points_on("claydonia.stomp", Kind.DISPUTE)]
    assert ranks == sorted(ranks)
    assert len(set(ranks)) > 1


def test_nothing_that_rests_on_silence_is_shown_as_what_the_rulebook_says():
    claims = [(entry, claim) for entry in ENTRIES for claim in (entry, *entry.facts, *entry.meets)]
    stated = [claim.answer for entry, claim in claims if (claim.standing or entry.standing) is Standing.RULEBOOK]
    assert list(filter(SILENCE.search, stated)) == []


def test_a_dispute_with_one_fair_reading_keeps_the_others_as_house_variants():
    clear, open_point = library()["redoubt.dispute.red-count"], library()["clockdown.dispute.broken-gap"]
    assert (clear.is_open, [reading.id for reading in clear.variants]) == (False, ["exactly-two"])
    assert (open_point.is_open, open_point.variants) == (True, ())


@each_game
def test_only_open_points_need_agreeing_before_play(game):
    assert [each.dispute for each in game.agree if not library()[each.dispute].is_open] == []


@each_game
def test_every_rule_is_in_one_topic(game):
    listed = sorted(rule for topic in game.topics for rule in topic.rules)
    assert listed == sorted(entry.id for entry in library().reference(game.id))


@each_game
def test_a_lesson_is_short_and_has_one_worked_turn(game):
    assert 5 <= len(game.lesson) <= 8
    assert sum(card.picture is not None for card in game.lesson) == 1


def test_a_lesson_card_that_is_too_long_to_read_aloud_is_refused():
    with pytest.raises(ValidationError, match="at most 70 words, and this has 71"):
        LessonCard(title="Long", text="word " * 71, rules=["rally.turn"])


@pytest.mark.parametrize(
    ("drawn", "fault"),
    [({}, "exactly one"), ({"circle": {"players": ["Ann", "Ben"], "actor": "Zoe"}}, "Zoe must be among the players")],
)
def test_a_picture_that_cannot_be_drawn_is_refused(drawn, fault):
    with pytest.raises(ValidationError, match=fault):
        Picture(caption="A turn", **drawn)


def test_game_colours_differ_and_carry_white_text():
    """Contrast as WCAG 2 defines it."""
    colours = [[byte / 255 for byte in bytes.fromhex(game.colour[1:])] for game in library().games.values()]
    for colour in colours:
        red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour)
        assert 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) >= 4.5
    assert min(dist(*pair) for pair in combinations(colours, 2)) > 0.3
