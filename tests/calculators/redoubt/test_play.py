"""Challenges, options and endings, against the rulebook's lines and each dispute's rulings."""

from itertools import product

import pytest

from calculators.redoubt.catalogue import CALL, DOUBTFUL, OPTIONS
from calculators.redoubt.doubtful import Action, Proof

BOTH = (False, True)
BLUE_CALL = {"caller": "blue", "opponents_free": 0, "engine": "green"}
RED_MISCALL = {"caller": "red", "opponents_free": 1, "engine": "other"}
LAST_MEDICAL = {"action": "medical", "proof": "hand", "final_orbit": True}


def run(calculator, ruled="", **fields):
    dispute, _, reading = ruled.partition(":")
    readings = {f"redoubt.dispute.{dispute}": reading} if ruled else {}
    return calculator.run(calculator.scenario(**fields, readings=readings))


def test_blue_wins_only_by_a_good_call_or_a_bad_red_one():
    for caller, free, engine in product(("blue", "red"), range(7), ("green", "orange", "other")):
        if caller == "blue" and free > 4:
            continue
        blue = free > 0 if caller == "red" else free == 0 and engine != "other"
        assert run(CALL, caller=caller, opponents_free=free, engine=engine).winner == ("blue" if blue else "red")


@pytest.mark.parametrize(
    ("dispute", "fields", "results"),
    [
        ("call-vs-engine", BLUE_CALL | {"engine": "other"}, {"blue-wins": "blue", "play-on": "play-on"}),
        ("red-miscall", RED_MISCALL, {"blue-wins": "blue", "red-wins": "red", "nobody-wins": "both-lose"}),
        ("red-miscall", RED_MISCALL | {"engine": "orange"}, {"red-wins": "blue", "nobody-wins": "blue"}),
        ("single-free", BLUE_CALL | {"opponents_free": 2}, {"at-least-one": "red", "exactly-one": "undecided"}),
        ("prisoner-calls", BLUE_CALL | {"caller_jailed": True}, {"allowed": "blue", "barred": "play-on"}),
        ("call-interrupt", BLUE_CALL | {"opponents_free_after": 1}, {"freeze": "blue", "finish-action": "red"}),
        ("call-interrupt", BLUE_CALL | {"engine_after": "last-space"}, {"freeze": "blue", "finish-action": "red"}),
        ("no-reds", BLUE_CALL | {"no_reds": True}, {"play-it-out": "blue", "redeal": "redeal"}),
        ("no-reds", {"engine": "last-space"}, {"redeal": "red"}),
    ],
)
def test_an_ending_follows_the_reading(dispute, fields, results):
    found = {reading: run(CALL, f"{dispute}:{reading}", **fields) for reading in results}
    assert {reading: result.winner or result.state for reading, result in found.items()} == results


@pytest.mark.parametrize(
    ("ruled", "flag", "skips"),
    [
        ("final-orbit:play-last-space", None, False),
        ("final-orbit:ends-on-arrival", None, False),
        ("first-tick:from-first-turn", "opening_turn", False),
        ("first-tick:from-second-round", "opening_turn", True),
        ("jailed-timekeeper:keeps-moving", "first_player_jailed", False),
        ("jailed-timekeeper:stalls", "first_player_jailed", True),
    ],
)
def test_the_rounds_left_agree_with_moving_the_crystal(ruled, flag, skips):
    for spaces in range(6):
        ahead, rounds = spaces, int(skips)
        while ahead and not (ahead == 1 and "arrival" in ruled):
            ahead, rounds = ahead - 1, rounds + 1
        result = run(CALL, ruled, orbits_left=spaces, **({flag: True} if flag else {}))
        assert (result.winner, result.rounds_left) == ((None, rounds) if rounds else ("red", None))


def story(result):
    told = {
        "barred": not result.allowed,
        "acts": result.action_happens,
        "pays": result.player_loses_card,
        "jailed": result.player_jailed,
    }
    words = [word for word, true in told.items() if true]
    words += [f"{seat}-pays" for seat in result.doubters_losing_card]
    return " ".join(words + [f"{seat}-jailed" for seat in result.doubters_jailed])


@pytest.mark.parametrize(
    ("ruled", "fields", "expected"),
    [
        ("", {"proof": "hand"}, "acts 1-pays"),
        ("", {}, "pays"),
        ("", {"proof": "alignment", "player": {"cards": 1}}, "pays jailed"),
        ("", {"proof": "hand", "doubters": [{"cards": 1}]}, "acts 1-pays 1-jailed"),
        ("", {"proof": "hand", "doubters": [{"cards": 1, "jailed": True}]}, "acts 1-pays"),
        ("action-after-doubt:always-cancelled", {"proof": "hand"}, "1-pays"),
        ("action-after-doubt:always-resolves", {}, "acts pays"),
        ("action-after-doubt:always-resolves", LAST_MEDICAL, "pays"),
        ("many-doubters:first-only", {"proof": "hand", "doubters": [{}, {}]}, "acts 1-pays"),
        ("many-doubters:all-pay", {"proof": "hand", "doubters": [{}, {}]}, "acts 1-pays 2-pays"),
        ("free-doubt:no-risk", {"doubters": [{"cards": 0}]}, "pays"),
        ("free-doubt:no-risk", {"proof": "hand", "doubters": [{"cards": 0}, {}]}, "acts"),
        ("free-doubt:needs-card", {"doubters": [{"cards": 0}]}, "acts"),
        ("free-doubt:needs-card", {"proof": "hand", "doubters": [{"cards": 0}, {}]}, "acts 2-pays"),
        ("captain-doubt:immune", {"captain": True, "proof": "hand"}, "acts"),
        ("captain-doubt:no-card-lost", {"captain": True}, ""),
        ("captain-doubt:no-card-lost", {"captain": True, "proof": "hand"}, "acts 1-pays"),
        ("medical-penalty:costs-card", LAST_MEDICAL, "pays"),
        ("medical-penalty:cancel-only", LAST_MEDICAL, ""),
        ("captain-medical:stopped", LAST_MEDICAL | {"captain": True}, ""),
        ("captain-medical:immune", LAST_MEDICAL | {"captain": True}, "acts"),
        ("", {"player": {"jailed": True}}, "barred"),
        ("jailed-captain:dormant", {"captain": True, "player": {"jailed": True}}, "barred"),
        ("jailed-captain:acts-normally", {"captain": True, "player": {"jailed": True}}, "acts"),
        ("", {"action": "discard-to-free", "player": {"cards": 1}}, "acts jailed"),
        ("", {"action": "discard-to-jail"}, "barred"),
        ("", {"action": "discard-to-jail", "final_orbit": True, "player": {"jailed": True}}, "barred"),
        (
            "prisoner-jails:allowed",
            {"action": "discard-to-jail", "final_orbit": True, "player": {"jailed": True}},
            "acts",
        ),
        ("recruiter-empty:one-step", {"action": "recruiter", "proof": "hand"}, "acts 1-pays"),
        ("recruiter-empty:jailed", {"action": "recruiter", "proof": "hand"}, "acts jailed 1-pays"),
    ],
)
def test_a_challenge(ruled, fields, expected):
    assert story(run(DOUBTFUL, ruled, **{"action": "engineer"} | fields)) == expected


@pytest.mark.parametrize(
    ("ruled", "fields", "expected"),
    [
        ("", {}, "ability ability-on-prisoner free doubt call-end"),
        ("", {"final_orbit": True}, "ability ability-on-prisoner free jail doubt call-end"),
        ("", {"own_turn": False, "captain": True}, "doubt stop-jailing call-end"),
        ("", {"jailed": True, "final_orbit": True, "captain": True}, "escape free doubt pass call-end"),
        ("", {"cards": 0}, "doubt pass call-end"),
        ("free-doubt:needs-card", {"cards": 0}, "pass call-end"),
        ("prisoner-calls:barred", {"cards": 0}, "doubt pass"),
        ("prisoner-jails:allowed", {"jailed": True, "final_orbit": True}, "escape free jail doubt pass call-end"),
        ("target-prisoner:immune", {}, "ability free doubt call-end"),
        ("pass:anyone-passes", {}, "ability ability-on-prisoner free doubt pass call-end"),
        ("discard-timing:free-extra", {"jailed": True}, "escape free discard-and-act doubt pass call-end"),
        ("discard-timing:free-extra", {"jailed": True, "cards": 1}, "escape free doubt pass call-end"),
        ("discard-timing:free-extra", {"own_turn": False}, "doubt call-end"),
        ("discard-timing:any-time", {"own_turn": False}, "free doubt call-end"),
        ("discard-timing:any-time", {"own_turn": False, "jailed": True}, "doubt call-end"),
        (
            "jailed-captain:acts-normally",
            {"cards": 0, "captain": True, "own_turn": False},
            "doubt stop-jailing call-end",
        ),
    ],
)
def test_a_players_options(ruled, fields, expected):
    assert " ".join(run(OPTIONS, ruled, **fields).allowed) == expected


def every_challenge_and_moment():
    for action, proof, captain, final, mine, theirs in product(Action, Proof, BOTH, BOTH, (1, 2), range(3)):
        hands = {"player": {"cards": mine}, "doubters": [{"cards": theirs}]}
        yield DOUBTFUL, {"action": action, "proof": proof, "captain": captain, "final_orbit": final, **hands}
    for values in product(range(3), BOTH, BOTH, BOTH, BOTH):
        yield OPTIONS, dict(zip(("cards", "jailed", "own_turn", "captain", "final_orbit"), values, strict=True))


def test_a_reading_that_changes_the_result_changes_a_headline_that_fits():
    for calculator, fields in every_challenge_and_moment():
        outcome = calculator.run(scenario := calculator.scenario(**fields))
        others = [other.headline for other in calculator.alternatives(scenario, outcome)]
        assert outcome.headline not in others
        assert max(map(len, [outcome.headline, *others])) <= 120, others


@pytest.mark.parametrize(
    ("calculator", "fields", "named"),
    [
        (CALL, {}, "caller"),
        (CALL, {"caller": "red", "engine": "green"}, "opponents_free"),
        (CALL, {"caller": "red", "opponents_free": 0}, "engine"),
        (CALL, BLUE_CALL | {"opponents_free": 7}, "from 0 to 6"),
        (CALL, BLUE_CALL | {"opponents_free": 5}, "from 0 to 4"),
        (CALL, BLUE_CALL | {"opponents_free_after": 5}, "opponents_free_after: must be from 0 to 4"),
        (CALL, BLUE_CALL | {"orbits_left": 1}, "orbits_left"),
        (CALL, RED_MISCALL | {"no_reds": True}, "no_reds"),
        (DOUBTFUL, {"action": "science", "proof": "hand", "player": {"cards": 0}}, "proof"),
        (DOUBTFUL, {"action": "science", "doubters": []}, "1 to 6"),
        (OPTIONS, {"cards": 3}, "from 0 to 2"),
    ],
)
def test_impossible_input_names_its_field(calculator, fields, named):
    with pytest.raises(ValueError, match=named):
        run(calculator, **fields)
