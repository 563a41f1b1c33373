import json

import pytest

from calculators.setting_up import SETUP
from referee.cli.setup_text import describe


@pytest.mark.parametrize(
    "names",
    [
        "Ann, Zoë, Cy",
        "  Ann \r\n\r\nZoe\u0308\n Cy,\n",
        "1. Ann\n2. Zoë\n3. Cy",
        "Ann;Zoë\tCy",
        "Ann, Zoë and Cy",
        "Ann, Zoë, and Cy",
        "Ann Zoë Cy",
        [" Ann", "Zoë", "Cy "],
    ],
)
def test_names_as_people_type_them(names):
    assert SETUP.scenario(game="rally", players=3, names=names).names == ("Ann", "Zoë", "Cy")


def test_a_name_stays_whole_when_the_count_is_already_right():
    assert SETUP.scenario(game="rally", players=2, names="Mary Ann, Bo and Co").names == ("Mary Ann", "Bo and Co")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"game": "chess"}, "The games are"),
        ({"game": "clockdown", "players": 5}, "ClockDown takes 6 to 17 players, not 5. With 5 you can play"),
        ({"players": 10**400}, "takes 2 to 6 players"),
        ({"players": True}, "takes 2 to 6 players"),
        ({"players": "3"}, "the quotes make it text"),
        ({"players": float("inf")}, "takes 2 to 6 players"),
        ({"game": "claydonia", "players": 31}, "our range"),
        ({"names": "Ann, Bo, ann"}, "'ann' is there twice"),
        ({"names": "Ann, Bo"}, "2 names for 3 players"),
        ({"names": "Ann, Bo, " + "y" * 41}, "1 to 40 characters"),
        ({"names": "x," * 100_000}, "at most 10,000 characters"),
        ({"seed": -1}, "Seed: must be a whole number from 0"),
        ({"mode": "teams-of-three"}, "with 3 players it is free-for-all"),
        ({"game": "singularity", "mode": "duel"}, "it has no modes"),
        ({"game": "clockdown", "players": 6, "roles": {"red": ["foam"], "blue": []}}, "'foam' is not a role"),
        ({"game": "clockdown", "players": 6, "roles": {"red": ["foam-cadet"] * 6, "blue": []}}, "6 different roles"),
        ({"game": "clockdown", "players": 6, "roles": {"green": []}}, "Role cards: unknown key 'green'"),
        ({"roles": {"red": [], "blue": []}}, "Role cards: 24/7 Rally has no role cards"),
        ({"game": "singularity", "colours": ["red"]}, "Colours: Singularity hands out none"),
        ({"colours": ["red", "pink"]}, "Colours, no. 2: must be 'red', 'blue', 'green', 'purple' or 'yellow'"),
        ({"colours": ["red", "red"]}, "name each colour once"),
    ],
)
def test_refusals_say_what_is_allowed(fields, words):
    with pytest.raises(ValueError) as refused:
        SETUP.work({"game": "rally", "players": 3, **fields})
    assert words in str(refused.value)


def test_the_text_gives_its_seed_and_repeats_from_it():
    text = describe("24/7 Rally", 6, names="A, B, C, D, E, F", mode="teams-of-three")
    seed = int(text.splitlines()[-1].split()[1])
    assert text == describe("rally", 6, names="A, B, C, D, E, F", mode="teams-of-three", seed=seed)
    for words in (
        "The other 30",
        "[our choice; see rally.",
        "(team 2; ",
        "Agree before you start",
        "mode teams-of-two",
    ):
        assert words in text


def test_the_text_includes_the_ritual():
    assert '"Team Blue."' in describe("clockdown", 7)


def test_the_same_setup_as_json():
    reply = json.loads(describe("redoubt", 7, seed=0, as_json=True))
    assert (reply["counts"], reply["seed"]) == ({"dealt": 21, "undealt": 3}, 0)
    assert "exactly-two" in {other["reading"] for other in reply["alternatives"]}


def test_the_text_refuses_in_one_plain_line():
    with pytest.raises(ValueError, match=r"^Players: Spaceship Redoubt takes 5 to 7 players, not 8\b.*$"):
        describe("redoubt", 8)


@pytest.mark.parametrize(("names", "colours"), [("A B C", "green red blue"), ("A B", "yellow red blue purple")])
@pytest.mark.parametrize("seed", range(5))
def test_rallys_colours_can_be_chosen_without_changing_the_seats(names, colours, seed):
    party = {"game": "rally", "players": len(names.split()), "names": names, "seed": seed}
    drawn, chosen = (SETUP.work(party | extra).outcome.seats for extra in ({}, {"colours": colours.split()}))
    assert [seat.name for seat in chosen] == [seat.name for seat in drawn]
    assert [colour for seat in sorted(chosen, key=lambda seat: seat.name) for colour in seat.colours] == colours.split()
