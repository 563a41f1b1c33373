"""The powers that heal, move or reshape a monster."""

from itertools import product

import pytest
from pytest import approx

from calculators.claydonia.powers import changing as powers
from tests.calculators.claydonia.test_power_damage import FACES, chance, dice, mixed, work

PLAIN_MAXIMUM = {"max-hp": "fifty-less-missiles"}


@pytest.mark.parametrize(("ruled", "most"), [({}, 52), (PLAIN_MAXIMUM, 46)])
@pytest.mark.parametrize("hp", [30, 44, 49])
def test_regenerate_stops_at_the_maximum_and_never_hurts(hp, ruled, most):
    ends = []
    for rolls in product(FACES, repeat=3):
        now = hp
        for roll in rolls:
            now += min(roll, max(most - now, 0))
        ends.append((1 / 216, {now: 1}))
    healing = work(powers.REGENERATE, ruled, hp=hp, rounds=3, starting_hp=52, missile_dice=2)
    assert healing.hp.exactly == approx(mixed(*ends))


@pytest.mark.parametrize(
    ("ruled", "walked_still_teleported"),
    [
        ({}, [1, 0, 1]),
        ({"regen-move": "every-turn", "teleport-regen": "walking-only"}, [1, 1, 1]),
        ({"regen-move": "forced-too"}, [3, 2, 3]),
        ({"teleport-regen": "walking-only"}, [1, 0, 0]),
    ],
)
def test_what_counts_as_moving(ruled, walked_still_teleported):
    moves = ["walked", "still", "teleported"]
    rolled = [work(powers.REGENERATE, ruled, hp=9, move=move, pushes=2).dice for move in moves]
    assert rolled == walked_still_teleported


@pytest.mark.parametrize(
    ("ruled", "corpse", "count"),
    [
        ({}, {}, 5),
        ({}, {"missile_dice": 2}, 4),
        ({"rounding": "nearest"}, {"missile_dice": 2}, 5),
        ({"rounding": "up"}, {"missile_dice": 4}, 5),
        ({}, {"starting_hp": 80, "endurance": 30}, 8),
        ({"endurance-scavenger": "base-only"}, {"starting_hp": 80, "endurance": 30}, 5),
        (PLAIN_MAXIMUM | {"endurance-scavenger": "base-only"}, {"starting_hp": 80, "endurance": 30}, 5),
        (PLAIN_MAXIMUM, {"starting_hp": 35}, 5),
        ({}, {"half": True}, 2),
        ({"divide-scavenger": "full-value"}, {"half": True}, 5),
    ],
)
def test_what_a_corpse_is_worth(ruled, corpse, count):
    healing = work(powers.SCAVENGER, ruled, hp=45, missiles=2, corpses=[corpse])
    assert healing.hp.exactly == approx(dict(dice(count + 2, 45)))


def test_a_capped_scavenger_stops_at_its_maximum():
    assert work(powers.SCAVENGER, {"scavenge-cap": "capped"}, hp=45, corpses=[{}]).hp.exactly == {50: 1}


def test_endurance():
    assert work(powers.ENDURANCE).maximum.exactly == approx(dict(dice(8, 50)))
    assert work(powers.ENDURANCE, mutant=True).hp.mean == 63
    rolled = work(powers.ENDURANCE, PLAIN_MAXIMUM, roll=30, missile_dice=3, victory_bonus=14)
    assert (rolled.hp.exactly, rolled.maximum.exactly) == ({88: 1}, {44: 1})


@pytest.mark.parametrize(
    ("reading", "hp", "keeps"), [("reroll", 20, False), ("wasted", 20, True), ("add-now", 48, True)]
)
def test_endurance_after_a_split(reading, hp, keeps):
    toughness = work(powers.ENDURANCE, {"endurance-divide": reading}, half_hp=20)
    assert (toughness.hp.mean, toughness.keeps_power) == (hp, keeps)


@pytest.mark.parametrize(
    ("reading", "purpose", "scatters"),
    [("always-scatter", "travel", range(2, 7)), ("near-miss", "travel", [5, 6]), ("always-scatter", "escape", [])],
)
def test_teleport_odds_agree_with_each_real_roll(reading, purpose, scatters):
    def chances(**roll):
        arrival = work(powers.TELEPORT, {"teleport-fail": reading}, purpose=purpose, **roll)
        return [arrival.success_chance, arrival.scatter_chance, arrival.stay_chance]

    totals = [sum(roll) for roll in product(FACES, repeat=2)]
    expected = [[total >= 7, total in scatters, total < 7 and total not in scatters] for total in totals]
    assert [chances(roll=total) for total in totals] == expected
    assert chances() == approx([sum(column) / 36 for column in zip(*expected, strict=True)])


def test_teleport_scatter_and_limit():
    arrival = work(powers.TELEPORT, roll=3, direction=7, distance=4)
    assert (arrival.heading, arrival.spans) == ("west", 4)
    assert not work(powers.TELEPORT, teleported_this_round=True).allowed


@pytest.mark.parametrize(("action", "sign"), [("tear", -1), ("absorb", 1)])
@pytest.mark.parametrize(
    ("reading", "worth"),
    [("one-per-die", lambda _: 3), ("two-per-die", lambda _: 6), ("half-rolled", lambda n: n // 2)],
)
def test_what_torn_clay_is_worth(action, sign, reading, worth):
    expected = mixed(*((1 / 216, {30 + sign * worth(sum(roll)): 1}) for roll in product(FACES, repeat=3)))
    handled = work(powers.MISSILE_MASTERY, {"missile-halving": reading}, action=action, dice=3, hp=30)
    assert handled.hp.exactly == approx(expected)


@pytest.mark.parametrize(
    ("ruled", "fields", "expected"),
    [
        ({}, {"action": "tear", "dice": 6}, {"allowed": False}),
        ({}, {"action": "tear", "hp": 2}, {"death_chance": 1}),
        ({"death": "below-zero"}, {"action": "tear", "hp": 2}, {"death_chance": 0}),
        ({}, {"action": "tear", "heals": True}, {"maximum_follows": True}),
        ({"mastery-healing": "current-only"}, {"action": "tear", "heals": True}, {"maximum_follows": False}),
        ({}, {"action": "absorb", "missile": "blob"}, {"allowed": False}),
        ({}, {"action": "absorb", "missile": "enemy"}, {"allowed": True}),
        ({"mastery-enemy-clay": "own-only"}, {"action": "absorb", "missile": "enemy"}, {"allowed": False}),
        ({}, {"action": "catch", "missile": "blob"}, {"death_chance": (1 - chance(7)) * chance(9)}),
        ({"blobs-catch": "uncatchable"}, {"action": "catch", "missile": "blob"}, {"catch_chance": 0}),
    ],
)
def test_missile_mastery_readings(ruled, fields, expected):
    handled = work(powers.MISSILE_MASTERY, ruled, **{"dice": 2, "hp": 9} | fields)
    assert {name: getattr(handled, name) for name in expected} == approx(expected)


@pytest.mark.parametrize(
    ("ruled", "fields", "expected"),
    [
        ({}, {"new_form_hp": 31}, (True, 1, False)),
        ({}, {}, (False, None, False)),
        ({"shape-lethal": "fatal"}, {}, (True, 0, True)),
        ({"death": "below-zero"}, {}, (True, 0, False)),
        ({}, {"new_form_hp": 50, "failed_this_round": True}, (False, None, False)),
        ({}, {"new_form_hp": 50, "traded_body": True}, (True, 20, False)),
        ({"trade-shape": "no-shifting"}, {"new_form_hp": 50, "traded_body": True}, (False, None, False)),
    ],
)
def test_wounds_carry_into_the_new_form(ruled, fields, expected):
    form = work(powers.SHAPE_SHIFT, ruled, **{"wounds": 30, "new_form_hp": 30} | fields)
    assert (form.allowed, form.hp, form.dies) == expected


@pytest.mark.parametrize("rounding", ["down", "nearest", "up"])
def test_dividing_neither_makes_nor_loses_a_hit_point(rounding):
    for hp in range(1, 60):
        first, second = work(powers.DIVIDE_SELF, {"rounding": rounding}, hp=hp, starting_hp=63).halves
        assert (first.hp + second.hp, first.hp - second.hp, second.alive) == (hp, hp % 2, hp > 1)
        assert (first.maximum, second.maximum) == (32, 31)


def test_divide_self_readings():
    assert not work(powers.DIVIDE_SELF, hp=20, earlier_splits=1).allowed
    again = work(powers.DIVIDE_SELF, {"divide-again": "split-again"}, hp=20, earlier_splits=1, split_damage=[0, 4])
    assert [(half.hp, half.maximum) for half in again.halves] == [(10, 13), (6, 12)]
    assert work(powers.DIVIDE_SELF, hp=20, limbs=[7, 2]).attacks == 7
    assert work(powers.DIVIDE_SELF, {"divide-attacks": "five-shared"}, hp=20, limbs=[7, 2]).attacks == 5


@pytest.mark.parametrize(
    ("ruled", "expected"),
    [
        ({}, (78, 46, False)),
        ({"trade-max": "with-player"}, (46, 78, False)),
        (PLAIN_MAXIMUM | {"trade-flight": "still-flies"}, (50, 46, True)),
    ],
)
def test_trade_bodies(ruled, expected):
    own, target = {"hp": 12, "missile_dice": 2}, {"hp": 60, "starting_hp": 78}
    traded = work(powers.TRADE_BODIES, ruled, own=own, target=target, wingless_flyer=True)
    assert (traded.success_chance, traded.own_hp, traded.target_hp) == (chance(7), 60, 12)
    assert (traded.own_maximum, traded.target_maximum, traded.flight_works) == expected


@pytest.mark.parametrize(
    ("power", "fields", "message"),
    [
        (powers.SCAVENGER, {"hp": 5, "corpses": [{"starting_hp": 1000}] * 3}, "0 to 200 dice"),
        (powers.SCAVENGER, {"hp": 5, "corpses": [{"endurance": 30}]}, "starting_hp"),
        (powers.ENDURANCE, {"roll": 7}, "from 8 to 48"),
        (powers.ENDURANCE, {"missile_dice": 24, "mutant": True}, "missile_dice"),
        (powers.TELEPORT, {"direction": 9}, "from 1 to 8"),
        (powers.DIVIDE_SELF, {"hp": 9, "limbs": [1]}, "exactly 2"),
    ],
)
def test_refusals(power, fields, message):
    with pytest.raises(ValueError, match=message):
        work(power, **fields)


def test_hit_points_above_the_maximum_are_called_that():
    split = powers.DIVIDE_SELF.work({"hp": 80}).outcome
    assert split.headline == "Each half has 40 HP (15 above a maximum of 25)."
    assert any("change its HP at the start" in step.text for step in split.steps)
    traded = powers.TRADE_BODIES.work({"own": {"hp": 40, "starting_hp": 25}, "target": {"hp": 9}}).outcome
    assert "you get 9 HP of 50, and the target 40 HP (15 above a maximum of 25)" in traded.headline
