import pytest

from calculators.rally import old_sheet
from calculators.rally.catalogue import SHEET
from calculators.rally.sheet import Round
from calculators.rally.tonight.corrections import merged
from tests.calculators.rally.playing import COLOURS, ruled, run

THREE = {"wanderers": ["purple", "yellow"]}


def scored(*points, by="red", **more):
    return {"points": dict(zip(COLOURS, points, strict=False)), "winners": [by], **more}


def test_totals_and_the_catch_up_card():
    sheet = run(SHEET, **SHEET.example)
    assert sheet["totals"] == {"red": 10, "blue": 12, "green": 5, "purple": 4}
    assert (sheet["winners"], sheet["catch_up"]) == ([], ["purple"])


def test_names_stand_for_their_sides():
    sheet = run(SHEET, **SHEET.example, names={"blue": " Zoë ", "purple": "Al", "red+green": "Not playing"})
    assert sheet["headline"] == "Points: Zoë 12, Red 10, Green 5, Al 4. Catch-up card for Al."
    with pytest.raises(ValueError, match="'pink' must be a side"):
        run(SHEET, names={"pink": "Al"})


def test_sides_that_were_not_given_are_stated():
    duel = {"mode": "duel", "wanderers": ["yellow"]}
    assert "Red + Blue against Green + Purple" in run(SHEET, **duel)["steps"][0]["text"]
    assert "against" not in run(SHEET, **duel, team=["red", "green"])["steps"][0]["text"]


def test_the_game_ends_at_24_and_later_rounds_do_not_count():
    sheet = run(SHEET, **THREE, rounds=[scored(12, 11, 0), scored(12, 12, 0), scored(0, 12, 0)])
    assert (sheet["winners"], sheet["decided_in"], sheet["totals"]["blue"], sheet["catch_up"]) == (["red"], 2, 23, [])


@pytest.mark.parametrize(
    ("reading", "last", "winners"),
    [
        ("highest", scored(5, 7, 0), ["blue"]),
        ("highest", scored(5, 5, 0), ["red"]),
        ("highest", scored(5, 5, 6, by="green"), ["red", "blue"]),
        ("highest", scored(5, 5, 0, cards_ran_out=True), ["red", "blue"]),
        ("finisher", scored(5, 7, 0), ["red"]),
        ("finisher", scored(5, 7, 8, by="green"), ["blue"]),
        ("shared", scored(5, 7, 0), ["red", "blue"]),
    ],
)
def test_passing_24_together(reading, last, winners):
    rounds = [scored(10, 10, 0), scored(10, 10, 0), last]
    assert run(SHEET, **THREE, rounds=rounds, readings=ruled(pass_24_together=reading))["winners"] == winners


@pytest.mark.parametrize(
    ("reading", "points", "behind"),
    [("all-tied", (8, 0, 0), ["blue", "green"]), ("nobody", (8, 0, 0), []), ("all-tied", (3, 3, 3), [])],
)
def test_ties_for_lowest(reading, points, behind):
    assert run(SHEET, **THREE, rounds=[scored(*points)], readings=ruled(catch_up=reading))["catch_up"] == behind


@pytest.mark.parametrize(("reading", "card"), [("choose-pile", "special-action"), ("replace-specials", "booster")])
def test_the_catch_up_card_with_five(reading, card):
    assert run(SHEET, rounds=[scored(4, 3, 2, 1, 0)], readings=ruled(five_boosters=reading))["catch_up_card"] == card


@pytest.mark.parametrize("mode", ["duel", "teams-of-two", "teams-of-three"])
def test_two_rounds_win_a_game_of_rounds(mode):
    rounds = [{"winners": ["red", "blue"]}, {"winners": ["green"]}, {"winners": ["purple"]}]
    game = {"mode": mode, "wanderers": ["yellow"]}
    assert run(SHEET, **game, rounds=rounds[:1])["catch_up"] == ["green+purple"]
    assert run(SHEET, **game, rounds=rounds[:2])["winners"] == []
    assert run(SHEET, **game, rounds=rounds)["winners"] == ["green+purple"]


def test_partners_add_their_points():
    game = {"mode": "teams-of-two", "wanderers": ["yellow"], "readings": ruled(four_team_finish="points")}
    assert run(SHEET, **game, rounds=[scored(8, 3, 0, 4)])["totals"] == {"red+blue": 11, "green+purple": 4}
    with pytest.raises(ValueError, match="round 1 has no points"):
        run(SHEET, **game, rounds=[{"winners": ["red"]}])


def test_two_phones_correct_the_same_round():
    seen = Round(**scored(8, 3, 0))
    both = merged(seen, Round(**scored(8, 5, 0, by="blue")), now=Round(**scored(9, 3, 0)))
    assert both == Round(**scored(9, 5, 0, by="blue"))
    with pytest.raises(ValueError, match="Another phone has just changed Red's points"):
        merged(seen, Round(**scored(7, 3, 0)), now=both)


def test_an_old_sheet_may_have_unknown_keys_and_rounds_with_no_id():
    document = {**THREE, "venue": "pub", "rounds": [scored(1, 0, 0), scored(2, 0, 0, note="close", id="b")]}
    assert [played.points["red"] for played in old_sheet.read(document).rounds] == [1, 2]


@pytest.mark.parametrize(
    "document",
    [
        {"rounds": "many"},
        {"rounds": [7]},
        {"rounds": [{}] * 101},
        {"rounds": [{"id": []}]},
        {"rounds": [{"id": "a"}, {"id": "a"}]},
        {"rounds": [{"points": {"red": -1}}]},
        {"rounds": [{"points": {"pink": 1}}]},
        {**THREE, "rounds": [{"winners": ["yellow"]}]},
        {"mode": {"duel": 1}},
    ],
)
def test_a_malformed_old_sheet_is_named(document):
    with pytest.raises(ValueError, match=r"^(rounds|mode)"):
        old_sheet.read(document)
