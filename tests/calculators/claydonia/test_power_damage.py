"""The attacking powers, against dice counted out the slow way and the rulebook's own examples."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from pytest import approx

from calculators.claydonia.powers import attacking as powers

FACES = range(1, 7)
SMALL, LARGE = {"size": "small"}, {"size": "large"}


def work(calculator, ruled=None, **fields):
    readings = {f"claydonia.dispute.{dispute}": reading for dispute, reading in (ruled or {}).items()}
    return calculator.run(calculator.scenario.model_validate({**fields, "readings": readings}))


def chance(to_hit):
    return sum(sum(roll) >= to_hit for roll in product(FACES, repeat=2)) / 36


def added(first, second):
    totals = Counter()
    for (one, share), (other, other_share) in product(first.items(), second.items()):
        totals[one + other] += share * other_share
    return totals


@cache
def dice(count, plus=0):
    return added(dice(count - 1, plus), dict.fromkeys(FACES, 1 / 6)) if count else {plus: 1}


def mixed(*branches):
    totals = Counter()
    for weight, branch in branches:
        for total, share in branch.items():
            totals[total] += weight * share
    return {total: share for total, share in totals.items() if share}


def on(hit, damage):
    return mixed((hit, damage), (1 - hit, {0: 1}))


def test_four_legs_at_full_stretch_charge_for_seven_dice():
    impact = work(powers.CHARGE, spans=5, movement=3)
    assert impact.damage.exactly == approx(on(chance(8), dice(7)))
    assert (impact.confusion_chance, impact.uses_all_attacks) == (0, False)


def test_a_charge_that_falls_short_confuses_and_deals_nothing():
    impact = work(powers.CHARGE, spans=5.25, movement=3)
    assert (impact.confusion_chance, impact.mean_damage) == (1, 0)


@pytest.mark.parametrize(
    ("ruled", "fields", "expected"),
    [
        ({}, {"charged_last_round": True}, {"allowed": False}),
        ({"charge-short": "miss-too"}, {}, {"confusion_chance": 21 / 36}),
        ({"charge-cost": "all-attacks"}, {}, {"uses_all_attacks": True}),
        ({}, {"flying_movement": 9}, {"longest_run": 11}),
        ({"flight-charge": "legs-only"}, {"flying_movement": 9}, {"longest_run": 6}),
        ({}, {"doubled": True}, {"longest_run": 10}),
        ({"move-charge": "add-first"}, {"doubled": True}, {"longest_run": 12}),
        ({}, {"teleported_spans": 3}, {"dice": 4}),
        ({"teleport-charge": "adds-dice"}, {"teleported_spans": 3}, {"dice": 7}),
        ({}, {"poison": True, "vampiric": True}, {"dice": 5, "healing_dice": 5}),
        ({"poison-special": "limbs-only"}, {"poison": True}, {"dice": 4}),
        ({"poison-vampire": "limb-only"}, {"poison": True, "vampiric": True}, {"healing_dice": 4}),
        ({"vampire-dice": "per-hit"}, {"vampiric": True}, {"healing_dice": 1}),
    ],
)
def test_charge_readings(ruled, fields, expected):
    impact = work(powers.CHARGE, ruled, spans=2, movement=4, **fields)
    assert {name: getattr(impact, name) for name in expected} == expected


@pytest.mark.parametrize(("rounding", "counts"), [("down", [2, 2, 3]), ("nearest", [2, 3, 3]), ("up", [3, 3, 3])])
def test_bowl_rounds_part_spans(rounding, counts):
    for spans, count in zip([2.25, 2.5, 3], counts, strict=True):
        blow = work(powers.BOWL, {"rounding": rounding}, spans=spans, appearance=4)
        assert blow.damage.exactly == approx(on(chance(7), dice(count, 4)))


@pytest.mark.parametrize(("death", "lethal"), [("at-zero", 8), ("below-zero", 9)])
def test_kill_chance_counts_the_miss(death, lethal):
    assert work(powers.BOWL, {"death": death}, spans=2, target_hp=8).kill_chance == approx(chance(7) * chance(lethal))


@pytest.mark.parametrize("fate", ["return-at-edge", "eliminated"])
@pytest.mark.parametrize(
    ("power", "fields"),
    [(powers.BOWL, {"spans": 6}), (powers.DROP, {"attacks": [LARGE]}), (powers.SLAM, {}), (powers.TOSS, {})],
)
def test_a_victim_off_the_table_takes_nothing(power, fields, fate):
    blow = work(power, {"off-table": fate}, off_table=True, appearance=9, **fields)
    assert (blow.mean_damage, blow.out_of_game) == (0, fate == "eliminated")


@pytest.mark.parametrize("limit", ["repeatable", "once-a-round"])
@pytest.mark.parametrize("roll", ["standard-seven", "limb-number"])
@pytest.mark.parametrize(("flight", "save"), [(None, 0), ("saving-roll", 21 / 36), ("automatic", 1)])
def test_drops(limit, roll, flight, save):
    expected = {0: 1}
    for limb, to_hit in [(3, 9), (1, 7)][: 2 if limit == "repeatable" else 1]:
        landed = mixed((save, dice(limb, 5)), (1 - save, dice(limb + 2, 5)))
        expected = added(expected, on(chance(to_hit if roll == "limb-number" else 7), landed))
    ruled = {"drop-limit": limit, "drop-roll": roll, "flight-drop": flight or "automatic"}
    fall = work(powers.DROP, ruled, attacks=[LARGE, SMALL], appearance=5, target_flies=bool(flight))
    assert fall.damage.exactly == approx(dict(expected))


def d3s(count):
    return mixed(*((3**-count, {sum(roll): 1}) for roll in product((1, 2, 3), repeat=count)))


@pytest.mark.parametrize(
    ("ruled", "soft", "hard"),
    [({}, 2, 4), ({"poison-vampire": "limb-only"}, 1, 3), ({"vampire-dice": "per-hit"}, 1, 1)],
)
def test_a_vampire_drops_a_flyer_twice(ruled, soft, hard):
    once = on(chance(7), mixed((chance(7), d3s(soft)), (1 - chance(7), d3s(hard))))
    claws = [SMALL | {"sharp": True}] * 2
    fall = work(powers.DROP, ruled, attacks=claws, poison=True, vampiric=True, target_flies=True, appearance=9)
    assert fall.healing.exactly == approx(dict(added(once, once)))


@pytest.mark.parametrize("reading", ["roll-each", "automatic"])
@pytest.mark.parametrize(
    ("ruled", "from_large"), [({}, 4), ({"poison-vampire": "limb-only"}, 3), ({"vampire-dice": "per-hit"}, 1)]
)
def test_a_vampire_swoops(reading, ruled, from_large):
    rolls = reading == "roll-each"
    large, small = on(chance(9) if rolls else 1, d3s(from_large)), on(chance(7) if rolls else 1, d3s(1))
    both = added(large, small)
    expected = mixed((chance(7), mixed((1 / 6, large), (5 / 6, both))), (1 - chance(7), both if rolls else {0: 1}))
    limbs = [SMALL, LARGE | {"sharp": True}]
    dive = work(powers.SWOOP, ruled | {"swoop-rolls": reading}, attacks=limbs, poison=True, vampiric=True)
    assert dive.healing.exactly == approx(expected)


def test_only_the_first_borrowed_drop_is_already_rolled():
    fall = work(powers.DROP, attacks=[LARGE, LARGE], borrowed=True)
    assert [each.hit_chance for each in fall.drops] == [1, chance(7)]


@pytest.mark.parametrize(("reading", "mean"), [("same-hit", 42), ("roll-again", 24.5)])
def test_a_borrowed_stomp(reading, mean):
    assert work(powers.STOMP, {"borrow-reroll": reading}, borrowed=True).mean_damage == approx(mean)


@pytest.mark.parametrize(
    ("landed", "missed", "by_successes", "by_attempts"), [(0, 0, 2, 2), (0, 1, 2, 1), (1, 3, 1, 0), (2, 0, 0, 0)]
)
def test_stomps_left(landed, missed, by_successes, by_attempts):
    for reading, left in {"two-successes": by_successes, "two-attempts": by_attempts}.items():
        crush = work(powers.STOMP, {"stomp-limit": reading}, landed=landed, missed=missed)
        assert (crush.uses_left, crush.allowed) == (left, left > 0)


@pytest.mark.parametrize(
    ("ruled", "healing"), [({}, 9), ({"stomp-vampire": "all-twelve"}, 12), ({"vampire-dice": "per-hit"}, 1)]
)
def test_a_shared_stomp(ruled, healing):
    crush = work(powers.STOMP, ruled, own_dice=3, bystander_dice=4, vampiric=True)
    assert crush.damage.exactly == approx(on(chance(7), dice(5)))
    assert crush.healing_dice == healing


@pytest.mark.parametrize("reading", ["roll-each", "automatic"])
def test_swoop(reading):
    rolls = reading == "roll-each"
    large, small = on(chance(9) if rolls else 1, dice(3)), on(chance(7) if rolls else 1, dice(1))
    both = added(large, small)
    expected = mixed((chance(7), mixed((1 / 6, large), (5 / 6, both))), (1 - chance(7), both if rolls else {0: 1}))
    dive = work(powers.SWOOP, {"swoop-rolls": reading}, attacks=[SMALL, LARGE])
    assert dive.damage.exactly == approx(expected)
    assert dive.attacks_granted.exactly == approx({1: 1 / 6, 2: 5 / 6})


@pytest.mark.parametrize(("power", "to_hit"), [(powers.SLAM, 8), (powers.TOSS, 7), (powers.BITE, 7)])
def test_judged_damage_is_entered_and_never_guessed(power, to_hit):
    assert work(power).damage.exactly == {0: 1}
    assert work(power, appearance=11).damage.exactly == approx(on(chance(to_hit), {11: 1}))


def test_the_working_names_the_judge():
    assert any("whole table" in step.text for step in work(powers.SLAM, {"appearance": "consensus"}).steps)


@pytest.mark.parametrize(
    ("ruled", "save"), [({}, 21 / 36), ({"flight-drop": "automatic"}, 1), ({"flight-toss": "no-effect"}, 0)]
)
def test_a_tossed_flyer(ruled, save):
    softened = mixed(*((1 / 36, {max(8 - sum(roll), 0): 1}) for roll in product(FACES, repeat=2)))
    landing = work(powers.TOSS, ruled, appearance=8, target_flies=True)
    assert landing.damage.exactly == approx(on(chance(7), mixed((save, softened), (1 - save, {8: 1}))))


def test_bite_readings():
    usual = work(powers.BITE, appearance=8, poison=True)
    other = work(powers.BITE, {"poison-special": "limbs-only", "bite-lasting": "clay-and-points"}, poison=True)
    assert usual.damage.exactly == approx(on(chance(7), dice(1, 8)))
    assert (usual.wounds_last, other.wounds_last, other.dice) == (True, False, 0)


@pytest.mark.parametrize(
    ("ruled", "fields", "expected"),
    [
        ({}, {"appearance": 3}, {"mean_damage": 17}),
        ({}, {"hits": 2}, {"allowed": False}),
        ({}, {"hits": 2, "drops_and_bowls": 1}, {"allowed": True}),
        ({"drop-throw": "plain-hits"}, {"hits": 2, "drops_and_bowls": 1}, {"allowed": False}),
        ({}, {"struck": False}, {"mean_damage": 0}),
        ({"throw-opponent": "always-lands"}, {"struck": False}, {"mean_damage": 14}),
        ({}, {"declined": True}, {"allowed": False, "may_attack_on": True}),
        ({"throw-opponent": "attacks-end"}, {"declined": True}, {"may_attack_on": False}),
        ({}, {"target_has_missile_mastery": True}, {"mean_damage": 14}),
        ({"mastery-thrown-monster": "catchable"}, {"target_has_missile_mastery": True}, {"mean_damage": 14 * 15 / 36}),
        ({}, {"attacks": [SMALL] * 4}, {"enough_hits_chance": 4 * (7 / 12) ** 3 * 5 / 12 + (7 / 12) ** 4}),
    ],
)
def test_throwing_an_opponent(ruled, fields, expected):
    throw = work(powers.THROW_OPPONENT, ruled, **fields)
    assert {name: getattr(throw, name) for name in expected} == approx(expected)


def test_the_thrown_opponent_is_hurt_unless_it_leaves_the_table():
    assert work(powers.THROW_OPPONENT, thrown_appearance=2).thrown_damage.exactly == approx(dict(dice(2, 2)))
    assert work(powers.THROW_OPPONENT, off_table=True).thrown_damage.mean == 0


@pytest.mark.parametrize(
    ("hp", "rounding", "count"),
    [(50, "up", 7), (40, "down", 6), (78, "down", 9), (45, "nearest", 7), (44, "nearest", 6), (41, "up", 7)],
)
def test_dice_for_throwing_yourself(hp, rounding, count):
    throw = work(powers.THROW_SELF, {"rounding": rounding}, hp=hp, struck=[True, True])
    assert throw.damage.exactly == approx(dict(dice(count)))
    assert throw.thrown_damage.mean == 3.5


@pytest.mark.parametrize("hp", [8, 23])
@pytest.mark.parametrize(("death", "least_alive"), [("at-zero", 1), ("below-zero", 0)])
def test_three_throws_count_their_dice_from_what_is_left(hp, death, least_alive):
    struck, branches, deaths = [True, False, True], [], 0
    for recoils in product(FACES, repeat=3):
        left, count, hits = hp, 0, 0
        for hit, recoil in zip(struck, recoils, strict=True):
            if left >= least_alive:
                count, hits, left = count + hit * (2 + left // 10), hits + hit, left - recoil - 1
        branches.append((1 / 216, dice(count, 3 * hits)))
        deaths += left < least_alive
    ruled = {"self-missile-cost": "three-throws", "death": death}
    throw = work(powers.THROW_SELF, ruled, hp=hp, struck=struck, appearance=3, thrown_appearance=1)
    assert throw.damage.exactly == approx(mixed(*branches))
    assert throw.death_chance == approx(deaths / 216)


@pytest.mark.parametrize(
    ("power", "fields", "message"),
    [
        (powers.CHARGE, {"spans": 10**400}, "from 0 to 60"),
        (powers.BOWL, {"spans": float("nan")}, "from 0 to 60"),
        (powers.BOWL, {"spans": True}, "from 0 to 60"),
        (powers.DROP, {"attacks": [SMALL] * 6}, "1 to 5"),
        (powers.DROP, {"attacks": [SMALL] * 2, "off_table": True}, "off_table"),
        (powers.STOMP, {"own_dice": 6, "bystander_dice": 7}, "only 12 to share"),
        (powers.THROW_OPPONENT, {"hits": 3, "drops_and_bowls": 3}, "only 5 attacks"),
        (powers.SLAM, {"appearance": -1}, "from 0 to 500"),
    ],
)
def test_refusals(power, fields, message):
    with pytest.raises(ValueError, match=message):
        work(power, **fields)


@pytest.mark.parametrize(("reading", "hit"), [("same-hit", 1), ("roll-again", chance(8))])
def test_a_borrowed_charge(reading, hit):
    impact = work(powers.CHARGE, {"borrow-reroll": reading}, spans=2, borrowed=True)
    assert impact.damage.exactly == approx(on(hit, dice(4)))
    assert impact.headline.startswith("With no new roll") == (hit == 1)


@pytest.mark.parametrize(("reading", "said"), [("separate", "may still throw"), ("use-attacks", "cannot throw")])
@pytest.mark.parametrize(
    "power", [powers.BITE, powers.CHARGE, powers.SLAM, powers.STOMP, powers.TOSS], ids=lambda power: power.op
)
def test_missiles_after_a_power_that_takes_every_attack(power, reading, said):
    fields = {"spans": 4} if power is powers.CHARGE else power.example
    outcome = work(power, {"missile-budget": reading, "charge-cost": "all-attacks"}, **fields)
    assert any(said in step.text for step in outcome.steps)
