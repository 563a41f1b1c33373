from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.clockdown.roles import ROLES
from calculators.setting_up import SETUP, work_out
from calculators.setup.fits import fit
from calculators.setup.lots import Lots
from rules_kb.library import Library
from rules_kb.loading import library
from rules_kb.models import Entry

SELECTION = "clockdown.dispute.role-selection"
BOX = {"red": ROLES[:6], "blue": ROLES[3:]}
six_roles = st.sampled_from(list(combinations(ROLES, 6)))


def set_up(game, players, **fields):
    return SETUP.run(SETUP.scenario(game=game, players=players, **fields))


def task(setup, task_id):
    return next(step for step in setup.steps if step.id == task_id)


def ordinary(setup, team):
    cards = {card.removeprefix(f"{team} ") for card in setup.cards if card.startswith(team)}
    return {card.lower().replace(" ", "-") for card in cards - {"Singularity", "Plurality"}}


def test_lots_follow_the_sequence_that_python_guarantees():
    # Random(1).random() begins 0.134, 0.847, 0.764, 0.255, 0.495, 0.449.
    lots = Lots(1)
    assert lots.shuffled("abcd") == ["a", "d", "c", "b"]
    assert lots.roll(2) == 3 + 3


def test_a_link_from_an_earlier_version_shows_the_same_draw():
    setup = set_up("rally", 4, names="Ann, Bo, Cy, Di", seed=1)
    assert [(seat.name, *seat.colours) for seat in setup.seats] == [
        ("Ann", "green"),
        ("Di", "blue"),
        ("Cy", "purple"),
        ("Bo", "yellow"),
    ]


def test_seven_can_play_three_games():
    found = {game.id: fit(game, 7) for game in library().games.values()}
    assert {game for game, fit in found.items() if not fit.why_not} == {"claydonia", "clockdown", "redoubt"}
    assert found["rally"].why_not == "you are 1 too many"
    assert found["redoubt"].details == ("5 to 7 players", "30 minutes", "ages 14+")
    assert "the rulebook gives none" in found["claydonia"].details[0]


def test_four_are_told_how_short_they_are_and_how_long_a_game_takes():
    found = {game.id: fit(game, 4) for game in library().games.values()}
    assert found["clockdown"].why_not == "you are 2 short"
    assert "about 20 to 40 minutes" in found["singularity"].details


def test_the_rulebooks_nine_player_deck():
    cards = set_up("clockdown", 9).cards
    assert (cards["Other Red roles"], cards["Other Blue roles"], len(cards)) == (2, 2, 7)


@given(six_roles, six_roles, st.integers(6, 17), st.integers(0, 999), st.sampled_from(["open-mirrored", "open-free"]))
def test_named_cards_come_from_the_owners_box(red, blue, players, seed, reading):
    setup = set_up("clockdown", players, seed=seed, roles={"red": red, "blue": blue}, readings={SELECTION: reading})
    reds, blues, each = ordinary(setup, "Red"), ordinary(setup, "Blue"), players // 2 - 2
    assert reds <= set(red) and blues <= set(blue) and len(reds) == len(blues) == each
    if reading == "open-mirrored":
        assert len(reds & blues) == min(each, len(set(red) & set(blue)))
    assert setup.seats == set_up("clockdown", players, seed=seed).seats


def test_roles_drawn_unseen_are_never_named():
    said = set_up("clockdown", 10, roles=BOX, readings={SELECTION: "unseen"}).model_dump_json()
    assert not any(word in said for word in ("Foam", "Chrono", "Tele"))
    assert "Cadet" in set_up("clockdown", 16, roles=BOX, readings={SELECTION: "unseen"}).model_dump_json()


def test_the_ritual_has_the_rulebooks_calls_in_order():
    odd, even = set_up("clockdown", 7).ritual, set_up("clockdown", 8).ritual
    assert [call.say for call in odd[1:]] == ["Team Blue", "Team Red", "Hand down", "Open your eyes"]
    assert "Paradox" in odd[0].do and "Paradox" not in even[0].do


@pytest.mark.parametrize(
    ("reading", "specials", "boosters"), [("no-boosters", 8, 0), ("replace-specials", 0, 7), ("choose-pile", 8, 7)]
)
def test_five_player_rally_piles(reading, specials, boosters):
    setup = set_up("rally", 5, readings={"rally.dispute.five-boosters": reading})
    assert (setup.cards["Special Action"], setup.cards["Booster"]) == (specials, boosters)
    text = task(setup, "piles").text
    assert ("8 Special Actions face down" in text, "7 Boosters face down" in text) == (bool(specials), bool(boosters))


@pytest.mark.parametrize(
    ("players", "mode", "readings", "words"),
    [
        (2, None, {}, "both your figures"),
        (4, None, {}, "first to 24 points"),
        (4, "teams-of-two", {}, "both your figures"),
        (4, "teams-of-two", {"rally.dispute.four-team-finish": "points"}, "Partners add"),
        (4, "teams-of-two", {"rally.dispute.four-team-finish": "one-figure"}, "a figure of your team"),
        (6, None, {"rally.dispute.six-team-finish": "both-figures"}, "a figure of your team"),
        (6, "teams-of-three", {}, "a figure of your team"),
        (6, "teams-of-three", {"rally.dispute.six-team-finish": "both-figures"}, "both your figures"),
    ],
)
def test_how_each_rally_mode_is_won(players, mode, readings, words):
    assert words in task(set_up("rally", players, mode=mode, readings=readings), "goal").text


@pytest.mark.parametrize(("players", "mode", "ghosts"), [(2, None, 4), (6, None, 3), (6, "teams-of-three", 4)])
def test_ghost_cards_by_figure(players, mode, ghosts):
    setup = set_up("rally", players, mode=mode, readings={"rally.dispute.ghost-count": "per-figure"})
    assert setup.cards["Ghost"] == ghosts


def test_points_to_agree_match_the_count_and_the_mode():
    assert set_up("rally", 4, mode="teams-of-two").agree[0] == "rally.dispute.four-team-finish"
    assert "rally.dispute.four-team-finish" not in set_up("rally", 4).agree
    assert "rally.dispute.four-team-finish" not in set_up("rally", 6).agree


def test_singularity_passes_against_the_clockwise_seating():
    setup = set_up("singularity", 5)
    numbers = [int(seat.name[-1]) for seat in setup.seats]
    assert all((numbers[at - 1] - number) % 5 == 1 for at, number in enumerate(numbers))


def test_a_first_player_is_our_choice_only_where_the_rulebook_has_no_way_to_pick():
    ours = {game: task(set_up(game, 6), "first").ours for game in ("clockdown", "rally", "redoubt")}
    assert ours == {"clockdown": False, "rally": True, "redoubt": True}


def test_seven_at_claydonia_need_no_eighth():
    setup = set_up("claydonia", 7, names="A, B, C, D, E, F, G")
    assert setup.clay_master in {seat.name for seat in setup.seats} and len(setup.seats) == 7
    assert set_up("claydonia", 2, readings={"claydonia.dispute.host-and-variants": "referee-only"}).clay_master is None


def test_a_game_that_is_only_yaml_gets_its_setup_entries_seats_and_a_first_player():
    game = library().games["rally"].model_copy(update={"id": "noughts", "name": "Noughts", "agree": ()})
    entries = [
        Entry(id=f"noughts.{name}", kind=kind, title=name, answer=answer, text=answer, source="Rules", asks=(name,))
        for name, kind, answer in [("grid", "setup", "Draw a grid."), ("turn", "rule", "Mark a square.")]
    ]
    games = Library([game], entries)
    setups = [
        work_out({"game": "noughts", "players": 2, "names": "Ann, Bo", "seed": seed}, games).outcome
        for seed in range(9)
    ]
    assert [step.id for step in setups[0].steps] == ["rule-grid", "seats", "first"]
    assert (setups[0].steps[0].text, setups[0].steps[0].rules) == ("Draw a grid.", ("noughts.grid",))
    assert {setup.headline for setup in setups} == {
        f"Noughts for 2 players. {name} goes first." for name in ("Ann", "Bo")
    }
