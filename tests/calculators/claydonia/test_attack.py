from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d3, d6, d12

from calculators.claydonia.attack import Turn, odds
from calculators.claydonia.catalogue import ATTACK
from calculators.core.dice import Spread, hit_chance
from calculators.core.refusals import explain

SMALL = {"dice": 1, "to_hit": 7}
LIMBS = st.fixed_dictionaries({"dice": st.integers(1, 6), "to_hit": st.integers(2, 12), "sharp": st.booleans()})
NOTHING = icepool.Die([0])


def turn(readings=None, **fields):
    chosen = {f"claydonia.dispute.{name}": reading for name, reading in (readings or {}).items()}
    return Turn.model_validate({"target_hp": 10, "readings": chosen, **fields})


def on_a_hit(to_hit, die):
    return (2 @ d6 >= to_hit).if_else(die, 0)


def assert_same(spread, die):
    assert spread.exactly == pytest.approx({total: float(die.probability(total)) for total in die if die[total]})
    assert spread.mean == pytest.approx(float(die.mean()))


@pytest.mark.parametrize(("to_hit", "ways"), [(2, 36), (7, 21), (8, 15), (9, 10), (10, 6), (12, 1), (13, 0)])
def test_hit_chance(to_hit, ways):
    assert hit_chance(to_hit) == Fraction(ways, 36)


def test_a_spread_is_certain_only_of_its_lowest_total():
    spread = Spread.of(30 @ d6)
    assert spread.at_least(30) == 1 > spread.at_least(31)
    assert spread.at_least(180) > spread.at_least(181) == 0
    assert list(spread.tail()) == list(range(30, 181)) and spread.tail()[30] == 1 > spread.tail()[31]
    assert spread.tail() == pytest.approx({total: spread.at_least(total) for total in range(30, 181)}, rel=1e-9, abs=0)


@given(st.lists(LIMBS, min_size=1, max_size=5), st.booleans(), st.integers(1, 60), st.booleans())
def test_damage_equals_rolling_each_attack(limbs, poison, hp, below_zero):
    death = {"death": "below-zero" if below_zero else "at-zero"}
    result = odds(turn(death, attacks=limbs, poison=poison, target_hp=hp))
    total = sum(on_a_hit(limb["to_hit"], (limb["dice"] + (poison and limb["sharp"])) @ d6) for limb in limbs)
    assert_same(result.damage, total)
    assert result.kill_chance == pytest.approx(float(total.probability(">" if below_zero else ">=", hp)))
    assert result.miss_chance == pytest.approx(float(total.probability(0)))


@pytest.mark.parametrize(
    ("ladder", "numbers"), [("as-printed", [7, 8, 9, 9, 10, 10]), ("every-step", [7, 8, 9, 10, 11, 12])]
)
def test_sizes(ladder, numbers):
    sizes = ["small", "medium", "large", "giant", "huge", "whole-body"]
    rated = [odds(turn({"size-ladder": ladder}, attacks=[{"size": size}])).attacks[0] for size in sizes]
    assert [(each.dice, each.to_hit) for each in rated] == list(enumerate(numbers, 1))


@pytest.mark.parametrize(
    ("reading", "expected"),
    [
        ("real-throw", 2 @ d6),
        ("roll-seven", on_a_hit(7, 2 @ d6) + on_a_hit(7, 6 @ d6)),
        ("throw-and-roll", on_a_hit(7, 2 @ d6)),
    ],
)
def test_missiles(reading, expected):
    missiles = [{"dice": 2}, {"dice": 6, "hit": False}]
    assert_same(odds(turn({"missile-hit": reading}, attacks=[], missiles=missiles, poison=True)).damage, expected)


@pytest.mark.parametrize(("reading", "limbs"), [("separate", 5), ("use-attacks", 3)])
def test_missiles_may_use_up_attacks_even_when_they_miss(reading, limbs):
    missiles = [{"dice": 2}, {"dice": 2, "hit": False}]
    result = odds(turn({"missile-budget": reading}, attacks=[SMALL] * 5, missiles=missiles))
    assert_same(result.damage, limbs @ on_a_hit(7, d6) + 2 @ d6)


@pytest.mark.parametrize(
    ("readings", "limb", "missile"),
    [({}, 4, 2), ({"poison-vampire": "limb-only"}, 3, 2), ({"vampire-dice": "per-hit"}, 1, 1)],
)
def test_vampiric_healing(readings, limb, missile):
    attacks = [{"size": "large", "sharp": True}]
    result = odds(turn(readings, attacks=attacks, missiles=[{"dice": 2}], poison=True, vampiric=True))
    assert_same(result.healing, on_a_hit(9, limb @ d3) + missile @ d3)


@pytest.mark.parametrize(
    ("reading", "hp", "room"),
    [("starting-total", 44, 30), ("fifty-less-missiles", 44, 2), ("fifty-less-missiles", 60, 0)],
)
def test_healing_stops_at_the_maximum(reading, hp, room):
    attacker = {"hp": hp, "starting_hp": 74, "missile_dice": 2}
    result = odds(turn({"max-hp": reading}, attacks=[{"size": "large"}], vampiric=True, attacker=attacker))
    assert_same(result.healing, on_a_hit(9, 3 @ d3).map(lambda healed: min(healed, room)))


def critical_dice(resolution, row, limb, hit_number):
    extra = {2: 12, 3: 2, 5: 4, 6: 2, 7: 1, 11: 1, 12: 12}.get(row, 0)
    if resolution == "usual-costs":
        throw, poison = 2 * (hit_number == 3), int(limb["sharp"])
        return limb["dice"] + {3: throw, 7: poison, 11: poison, 12: max(throw, poison)}.get(row, 0)
    return extra + (0 if resolution == "replaces-hit" and row in (2, 3, 4, 5, 6, 12) else limb["dice"])


@pytest.mark.parametrize("resolution", ["free-extra", "replaces-hit", "usual-costs"])
@pytest.mark.parametrize(("die", "rows"), [("2d6", 2 @ d6), ("1d12-reroll", d12.reroll([1], depth="inf"))])
def test_critical_hits_equal_every_roll_played_out(resolution, die, rows):
    limbs = [{"dice": 1, "to_hit": 7, "sharp": True}, {"dice": 2, "to_hit": 8, "sharp": False}] * 2

    def swing(limb):
        def play(state, roll, row):
            hits, dice = state
            if roll < limb["to_hit"]:
                return state
            return hits + 1, dice + (critical_dice(resolution, row, limb, hits + 1) if roll == 12 else limb["dice"])

        return play

    state = icepool.Die([(0, 0)])
    for limb in limbs:
        state = icepool.map(swing(limb), state, 2 @ d6, rows, star=False)
    result = odds(turn({"crit-die": die, "crit-resolution": resolution}, attacks=limbs, criticals=True, bowl_spans=4))
    assert_same(result.damage, state.marginals[1] @ d6)
    assert any("dice damage only" in step.text for step in result.steps)


def test_a_near_certain_kill_is_not_called_certain():
    result = odds(turn(attacks=[{"dice": 60, "to_hit": 2}], target_hp=61))
    assert result.kill_chance < 1
    assert result.headline.count(">99.9%") == 1


def test_a_reading_is_offered_only_if_it_shows_in_the_result():
    for hp, offered in [(5, ["below-zero"]), (40, [])]:
        scenario = turn(attacks=[SMALL], target_hp=hp)
        assert [other.reading for other in ATTACK.alternatives(scenario, odds(scenario))] == offered


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"attacks": [SMALL] * 6}, "attacks: must have 0 to 5"),
        ({"attacks": []}, "attacks: is missing; add 1 to 5"),
        ({"attacks": [{"dice": 10**9, "to_hit": 7}]}, "attacks.0.dice: must be a whole number from 1 to 60"),
        ({"attacks": [{"dice": 1}]}, "attacks.0: give its dice"),
        ({"attacks": [SMALL], "missiles": [{"dice": 2}] * 4}, "missiles: must have 0 to 3"),
        ({"attacks": [SMALL], "target_hp": 0}, "target_hp: must be a whole number from 1"),
    ],
)
def test_refusals(fields, message):
    with pytest.raises(ValueError) as refusal:
        turn(**fields)
    assert message in explain(refusal.value)
