import pytest

from calculators.core.refusals import explain
from calculators.singularity.move import move
from calculators.singularity.plan import Plan

RETREAT = {"piece": "own", "direction": "backward"}


def judge(ruled="", **fields):
    dispute, _, reading = ruled.partition(":")
    readings = {f"singularity.dispute.{dispute}": reading} if ruled else {}
    usual = {"space": "plain", "piece": "opponent", "direction": "forward", "roll": 3}
    return move(Plan(**usual | fields, readings=readings))


def test_every_reason_against_is_given():
    verdict = judge(space="pulsar", piece="own", to_singularity=2)
    assert verdict.reasons == ("own-forward", "needs-even", "past-singularity")
    assert "barring cards" in verdict.headline


@pytest.mark.parametrize(
    ("fields", "legal"),
    [
        ({"space": "event-horizon"}, True),
        ({"space": "event-horizon", **RETREAT}, False),
        ({"past_horizon": 3, **RETREAT}, True),
        ({"past_horizon": 2, **RETREAT}, False),
        ({"past_horizon": 1}, True),
        ({"to_start": 1}, True),
        ({"to_singularity": 1, **RETREAT}, True),
        ({"space": "start", **RETREAT}, False),
        ({"space": "singularity"}, False),
        ({"space": "singularity", "to_singularity": 0}, False),
        ({"to_singularity": 0, **RETREAT}, False),
        ({"space": "wormhole", **RETREAT}, True),
    ],
)
def test_a_distance_limits_only_a_move_towards_it(fields, legal):
    assert judge(**fields).legal is legal


def test_the_space_overrules_a_distance_that_cannot_be_and_says_so():
    verdict = judge(space="start", to_start=5, **RETREAT)
    assert not verdict.legal
    assert "set aside" in verdict.steps[0].text


@pytest.mark.parametrize(
    ("dispute", "fields", "legal"),
    [
        ("drop-zone", {"space": "drop-zone", **RETREAT}, {"same-as-start": False, "separate": True}),
        ("drop-zone", {"space": "drop-zone", "with_opponents": 1}, {"same-as-start": False, "separate": False}),
        ("mixed-stack", {"with_own": 1}, {"any-subset": False, "all-or-one": False, "ride-along": True}),
        ("mixed-stack", {"with_own": 1, "space": "start"}, {"ride-along": False}),
        ("mixed-stack", {"with_opponents": 1, "leaves_some": True}, {"any-subset": True, "all-or-one": False}),
        ("mixed-stack", {"leaves_some": True}, {"all-or-one": True}),
        ("one-move", {"share": 2}, {"one-piece-or-group": False, "several-pieces": False, "split-roll": True}),
        ("one-move", {"share": 2, "to_singularity": 2}, {"split-roll": True}),
        ("one-move", {"moves_another": True}, {"one-piece-or-group": False, "several-pieces": True}),
        ("one-move", {"moves_another": True}, {"split-roll": False}),
        ("eliminated", {"eliminated": True}, {"no-turns": False, "keep-playing": True}),
    ],
)
def test_groups_and_shared_rolls_follow_the_reading(dispute, fields, legal):
    assert {reading: judge(f"{dispute}:{reading}", **fields).legal for reading in legal} == legal


@pytest.mark.parametrize(
    ("reading", "jumps"), [("both-ways", [1, 0]), ("inward-only", [0, 0]), ("overrides-horizon", [1, 1])]
)
def test_the_inner_end_of_the_wormhole(reading, jumps):
    landings = [{"space": "wormhole", "end": "inner"}]
    found = [judge(f"wormhole-limits:{reading}", landings=landings, wormhole_spans_horizon=on) for on in (False, True)]
    assert [verdict.jumps for verdict in found] == [verdict.cards for verdict in found] == jumps


@pytest.mark.parametrize(
    ("landing", "every_landing", "final_space"),
    [
        ({"space": "take-card", "yours": True}, (6, 1), (6, 0)),
        ({"space": "wormhole", "yours": True}, (3, 2), (6, 0)),
        ({"space": "wormhole", "yours_beyond": True}, (6, 2), (3, 2)),
    ],
)
def test_a_space_in_the_middle_of_a_chain(landing, every_landing, final_space):
    for reading, expected in (("every-landing", every_landing), ("final-space", final_space)):
        verdict = judge(f"chain-space-effect:{reading}", with_opponents=1, landings=[landing])
        assert (verdict.spaces, verdict.cards) == expected


def test_a_blocked_extra_move_makes_its_space_the_final_one():
    landings = [{"space": "take-card", "yours": True}]
    assert judge("chain-space-effect:final-space", to_singularity=4, landings=landings).cards == 1


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"roll": 7}, "roll: must be a whole number from 1 to 6"),
        ({"space": "moon"}, "space: must be 'plain'"),
        ({"to_singularity": -1}, "to_singularity"),
        ({"past_horizon": -1}, "past_horizon"),
        ({"past_horizon": 1, "to_horizon": 1}, "to_horizon"),
        ({"to_horizon": 4, "to_singularity": 4}, "to_horizon"),
        ({"past_horizon": 5, "to_start": 2}, "less than the spaces to START"),
        ({"share": 4}, "share"),
        ({"with_opponents": 10}, "with_opponents"),
        ({"landings": [{"yours": True}] * 3}, "only 2 pieces"),
        ({"landings": [{"space": "start"}]}, "follows from the distances"),
        ({"eliminated": True, **RETREAT}, "eliminated"),
    ],
)
def test_impossible_input_names_its_field(fields, named):
    with pytest.raises(ValueError) as refusal:
        judge(**fields)
    assert named in explain(refusal.value)


@pytest.mark.parametrize(
    ("fields", "captures", "odds"),
    [
        ({"roll": 2}, (2,), "A 2 takes it into Singularity (16.7%); a 1 only moves it."),
        ({"roll": 5}, (2,), "A 2 takes it into Singularity (16.7%); a 1 only moves it."),
        ({"roll": 1, "landings": [{"yours": True}]}, (1, 2), "A 1 or 2 takes it into Singularity (33.3%)."),
        ({"roll": 1, "space": "magnetar"}, (), "It can move on a 1 (16.7%)."),
    ],
)
def test_the_odds_of_a_capture_are_not_those_of_moving(fields, captures, odds):
    near = {"space": "plain", "piece": "opponent", "direction": "forward", "to_singularity": 2}
    verdict = move(Plan.model_validate(near | fields))
    assert (verdict.capture_rolls, verdict.capture_chance) == (captures, len(captures) / 6)
    assert verdict.headline.endswith(odds)
