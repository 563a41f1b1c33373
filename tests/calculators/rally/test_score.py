from random import Random

import pytest

from calculators.rally.catalogue import SCORE
from tests.calculators.rally.playing import any_dial, at, goal_of, ruled, run


def points(figures, wanderers=("yellow",), overshot=None, **readings):
    scored = run(SCORE, figures=figures, wanderers=wanderers, overshot=overshot, readings=ruled(**readings))
    return list(scored["points"].values())


def test_the_rulebooks_example_and_its_misprint():
    scored = run(SCORE, **SCORE.example)
    assert scored["points"] == {"red": 8, "blue": 3, "green": 0, "purple": 4}
    assert "swaps Blue and Green" in scored["steps"][-1]["text"]
    assert points(at(24, 16, 19, 20, 21)) == [8, 0, 3, 4]


@pytest.mark.parametrize(
    ("reading", "overshot", "expected"),
    [
        ("all-shift", [], [11, 10, 0, 7]),
        ("overshot-only", None, [13, 0, 2, 9]),
        ("overshot-only", ["blue"], [11, 10, 0, 7]),
        ("no-shift", ["blue"], [13, 0, 2, 9]),
    ],
)
def test_morning_shift(reading, overshot, expected):
    assert points(at(24, 11, 13, 20, 22), overshot=overshot, morning_shift=reading) == expected


@pytest.mark.parametrize(("reading", "expected"), [("stays", [12, 0, 3, 8]), ("becomes-midnight", [9, 9, 0, 5])])
def test_noon(reading, expected):
    assert points(at(24, 12, 15, 20, 22), noon=reading) == expected


@pytest.mark.parametrize(("reading", "red"), [("shifts", 10), ("stays", 22)])
def test_a_wanderer_in_last_place_is_the_baseline(reading, red):
    assert points(at(24, 7, 4, 20, 2), wanderer_shift=reading)[0] == red


@pytest.mark.parametrize(
    ("reading", "on_points", "on_rounds"),
    [
        ("by-mode", "green", "red"),
        ("forward", "red", "red"),
        ("either-way", "blue", "blue"),
        ("shifted", "green", "green"),
    ],
)
def test_closest_when_the_cards_run_out(reading, on_points, on_rounds):
    dial = {"figures": at(22, 1, 11, 23, 23), "wanderers": ["purple", "yellow"]}
    for mode, winner in (("free-for-all", on_points), ("teams-of-two", on_rounds)):
        scored = run(SCORE, **dial, mode=mode, readings=ruled(deck_out_closest=reading))
        assert (scored["ending"], scored["round_winners"]) == ("cards-ran-out", [winner])


@pytest.mark.parametrize(
    ("reading", "expected"),
    [("normal-gaps", [6, 0, 2, 4]), ("leader-on-midnight", [8, 0, 2, 4]), ("no-points", [0, 0, 0, 0])],
)
def test_points_when_the_cards_run_out(reading, expected):
    assert points(at(22, 16, 18, 20, 21), deck_out_points=reading) == expected


@pytest.mark.parametrize(("reading", "red"), [("booster-only", 0), ("ends-round", 6)])
def test_a_round_ended_by_a_wanderer_is_scored_as_usual(reading, red):
    assert points(at(22, 16, 18, 20, 24), deck_out_points="no-points", wanderer_midnight=reading)[0] == red


@pytest.mark.parametrize(
    ("mode", "readings", "ending", "has_points"),
    [
        ("duel", {}, "cards-ran-out", False),
        ("teams-of-two", ruled(four_team_finish="duel-rules"), "cards-ran-out", False),
        ("teams-of-two", ruled(four_team_finish="points"), "midnight", True),
        ("teams-of-two", ruled(four_team_finish="one-figure"), "midnight", False),
        ("teams-of-three", ruled(six_team_finish="one-figure"), "midnight", False),
        ("teams-of-three", ruled(six_team_finish="both-figures"), "cards-ran-out", False),
    ],
)
def test_one_figure_of_a_pair_on_midnight(mode, readings, ending, has_points):
    scored = run(SCORE, **SCORE.example, mode=mode, readings=readings)
    assert (scored["ending"], bool(scored["points"])) == (ending, has_points)
    assert scored["round_winners"] == (["red"] if has_points else ["red", "blue"])


def test_points_are_hours_walked_from_last_place():
    for dial in map(any_dial, [Random(1)] * 400):
        scenario = SCORE.scenario.model_validate(dial)
        scored = SCORE.run(scenario)
        assert scored.headline not in [other.headline for other in SCORE.alternatives(scenario, scored)]
        assert bool(scored.points) == (goal_of(dial) == "points")
        if not scored.points or scored.ending == "cards-ran-out":
            return
        rule = {dispute.rpartition(".")[2]: reading for dispute, reading in dial["readings"].items()}
        last_morning = {
            "all-shift": 12 if rule["noon"] == "becomes-midnight" else 11,
            "overshot-only": 6,
            "no-shift": 0,
        }
        hours = dict(dial["figures"])
        for colour in hours:
            if colour not in dial["wanderers"] or rule["wanderer-shift"] == "shifts":
                hours[colour] += 12 * (hours[colour] <= last_morning[rule["morning-shift"]])
        walked = {
            colour: sum(min(hours.values()) < step <= hour for step in range(25)) for colour, hour in hours.items()
        }
        assert scored.points == {colour: walked[colour] for colour in hours if colour not in dial["wanderers"]}
