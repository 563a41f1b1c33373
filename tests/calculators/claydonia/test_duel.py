from functools import cache

import icepool
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d3, d6

from calculators.claydonia.catalogue import DUEL
from calculators.claydonia.duel import Duel, fight
from calculators.core.refusals import explain

SMALL = {"dice": 1, "to_hit": 7}
CLAWS = [{"dice": 1, "to_hit": 7, "sharp": True}, {"dice": 2, "to_hit": 8, "sharp": False}]
LIMBS = st.fixed_dictionaries({"dice": st.integers(1, 3), "to_hit": st.integers(2, 10), "sharp": st.booleans()})
FIGHTERS = st.fixed_dictionaries(
    {"hp": st.integers(1, 12), "attacks": st.lists(LIMBS, min_size=1, max_size=2)},
    optional={
        "poison": st.booleans(),
        "regenerate": st.booleans(),
        "vampiric": st.booleans(),
        "starting_hp": st.integers(1, 14),
    },
)
READINGS = st.fixed_dictionaries(
    {
        "initiative": st.sampled_from(["roll-once", "every-round"]),
        "death": st.sampled_from(["at-zero", "below-zero"]),
        "vampire-dice": st.sampled_from(["per-die", "per-hit"]),
        "poison-vampire": st.sampled_from(["heals", "limb-only"]),
    }
)


def duel(first, second, readings=None):
    chosen = {f"claydonia.dispute.{name}": reading for name, reading in (readings or {}).items()}
    return fight(Duel.model_validate({"first": first, "second": second, "readings": chosen}))


@cache
def swing(to_hit, dice, healing_dice):
    return (2 @ d6 >= to_hit).if_else(icepool.vectorize(dice @ d6, healing_dice @ d3), icepool.Vector([0, 0]))


def turn_chances(fighter, readings):
    total = icepool.vectorize(0, d6 if fighter.get("regenerate") else icepool.Die([0]))
    for limb in fighter["attacks"]:
        dice = limb["dice"] + bool(fighter.get("poison") and limb.get("sharp"))
        healing = limb["dice"] if readings.get("poison-vampire") == "limb-only" else dice
        healing = 1 if readings.get("vampire-dice") == "per-hit" else healing
        total += swing(limb["to_hit"], dice, healing if fighter.get("vampiric") else 0)
    return [(*outcome, weight / total.denominator()) for outcome, weight in total.items()]


def by_one_big_matrix(first, second, readings):
    """The whole chain written out state by state, with a state for each winner."""
    fighters, lowest = (first, second), 0 if readings.get("death") == "below-zero" else 1
    caps = [each.get("starting_hp", each["hp"]) for each in fighters]
    if readings.get("max-hp") == "fifty-less-missiles":
        caps = [50 - 2 * each["missile_dice"] for each in fighters]
    first_hps, second_hps = (range(lowest, max(each["hp"], cap) + 1) for each, cap in zip(fighters, caps, strict=True))
    states = [(a, b) for a in first_hps for b in second_hps]
    index, live = {state: place for place, state in enumerate(states)}, len(states)
    turns = np.zeros((2, live + 2, live + 2))
    for who, fighter in enumerate(fighters):
        turns[who, live:, live:] = np.eye(2)
        for damage, healing, chance in turn_chances(fighter, readings):
            for state in states:
                own, foe = max(state[who], min(state[who] + healing, caps[who])), state[1 - who] - damage
                after = live + who if foe < lowest else index[(foe, own) if who else (own, foe)]
                turns[who, index[state], after] += chance
    opening = later = turns[0] @ turns[1]
    if readings.get("initiative") == "every-round":
        later = (opening + turns[1] @ turns[0]) / 2
    start = opening[index[first["hp"], second["hp"]]]
    visits = np.linalg.solve((np.eye(live) - later[:live, :live]).T, start[:live])
    return start[live] + visits @ later[:live, live], 1 + visits.sum()


def assert_matches(first, second, readings):
    result, (wins, rounds) = duel(first, second, readings), by_one_big_matrix(first, second, readings)
    assert result.first_wins == pytest.approx(wins, abs=1e-10)
    assert result.second_wins == pytest.approx(1 - wins, abs=1e-10)
    assert result.expected_rounds == pytest.approx(rounds, rel=1e-9)
    return result


@settings(max_examples=60)
@given(FIGHTERS, FIGHTERS, READINGS)
def test_equals_the_whole_chain(first, second, readings):
    assert_matches(first, second, readings)


@pytest.mark.parametrize("initiative", ["roll-once", "every-round"])
def test_without_healing(initiative):
    assert_matches(
        {"hp": 25, "attacks": CLAWS, "poison": True}, {"hp": 30, "attacks": CLAWS}, {"initiative": initiative}
    )


@pytest.mark.parametrize("maximum", ["starting-total", "fifty-less-missiles"])
def test_the_maximum_may_lie_above_or_below_the_start(maximum):
    first = {"hp": 20, "missile_dice": 20, "attacks": CLAWS, "vampiric": True}
    second = {"hp": 9, "missile_dice": 16, "attacks": CLAWS, "regenerate": True}
    assert_matches(first, second, {"max-hp": maximum})


@pytest.mark.parametrize("hp", [14, 18, 21])
def test_a_fight_of_thousands_of_rounds_is_still_right(hp):
    first = {"hp": hp, "attacks": [SMALL], "regenerate": True, "vampiric": True}
    result = assert_matches(first, first | {"hp": hp + 1}, {})
    assert result.expected_rounds > 1000
    assert "all but endless" in result.headline


def test_one_hit_point_each_is_a_geometric_series():
    result = duel({"hp": 1, "attacks": [SMALL]}, {"hp": 1, "attacks": [SMALL]})
    assert result.first_wins == pytest.approx(12 / 17, abs=1e-12)
    assert result.expected_rounds == pytest.approx(144 / 119, abs=1e-12)


def test_twins_on_the_most_hit_points_are_even_when_initiative_is_rolled_afresh():
    twin = {"hp": 1000, "attacks": CLAWS * 2}
    assert duel(twin, twin, {"initiative": "every-round"}).first_wins == pytest.approx(0.5, abs=1e-10)


def test_no_chance_goes_missing_on_the_most_hit_points_with_healing():
    twin = {"hp": 150, "attacks": CLAWS, "vampiric": True}
    result = duel(twin, twin)
    assert result.first_wins + result.second_wins == pytest.approx(1, abs=1e-10)


@pytest.mark.parametrize(
    "twin",
    [
        {"hp": 5, "attacks": []},
        {"hp": 150, "attacks": [SMALL], "regenerate": True},
        {"hp": 50, "attacks": [SMALL], "regenerate": True, "vampiric": True},
    ],
)
def test_an_endless_fight_gets_no_odds(twin):
    result = duel(twin, twin)
    assert (result.endless, result.first_wins, result.expected_rounds) == (True, None, None)
    assert "endless" in result.headline


def test_a_win_is_certain_only_if_the_loser_has_no_chance():
    giant = {"hp": 500, "attacks": [{"dice": 60, "to_hit": 3}]}
    assert 0.999 < duel(giant, {"hp": 1, "attacks": [SMALL]}).first_wins < 1
    assert duel(giant, {"hp": 1, "attacks": []}).first_wins == 1
    sure = {"hp": 6, "attacks": [{"dice": 1, "to_hit": 2}]}
    assert duel(sure | {"hp": 31}, {"hp": 6, "attacks": [SMALL]}).first_wins == 1
    assert duel(sure | {"hp": 30}, {"hp": 6, "attacks": [SMALL]}).first_wins < 1


def test_healing_lowers_the_limit_on_hit_points():
    with pytest.raises(ValueError) as refusal:
        duel({"hp": 50, "attacks": [SMALL], "regenerate": True}, {"hp": 151, "attacks": [SMALL]})
    assert "second.hp: must be from 1 to 150" in explain(refusal.value)


@pytest.mark.parametrize("hp", [12, 40])
def test_the_other_readings_have_the_headlines_of_a_full_solve(hp):
    vampire = {"hp": hp, "attacks": CLAWS, "vampiric": True, "poison": True}
    fields = {"first": vampire | {"name": "blob"}, "second": vampire | {"regenerate": True}}
    others = DUEL.work(fields).alternatives
    assert len(others) >= 3
    for other in others:
        assert other.headline == DUEL.work(fields, {other.dispute: other.reading}).outcome.headline
        assert other.headline.startswith("blob wins")
