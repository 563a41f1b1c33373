import pytest

from calculators.claydonia.monster import Design, build

MUTANT = {"power": "claydonia.mutation"}


def monster(readings=None, sizes="small", **fields):
    chosen = {f"claydonia.dispute.{name}": reading for name, reading in (readings or {}).items()}
    limbs = [{"size": size} for size in sizes.split()]
    return build(Design.model_validate({"legs": 2, "limbs": limbs, "readings": chosen, **fields}))


def test_movement():
    assert [monster(legs=legs).movement for legs in (0, 1, 2, 3, 4, 5, 100)] == [1, 2, 2, 3, 3, 4, 4]
    assert [monster({"legs-typo": "one-uncovered"}, legs=legs).movement for legs in (1, 2)] == [None, 2]
    flyers = [monster(power="claydonia.flight", flying_limbs=wings) for wings in range(5)]
    assert [flyer.flying_movement for flyer in flyers] == [None, 3, 6, 9, 9]


@pytest.mark.parametrize(
    ("readings", "fields", "starts_on"),
    [
        ({}, {}, "50"),
        ({}, {"missiles": [2, 6]}, "34"),
        ({}, MUTANT, "35"),
        ({}, MUTANT | {"rolled_powers": ["claydonia.endurance"]}, "35 + 8d6"),
        ({}, {"power": "claydonia.endurance", "endurance_roll": 30, "missiles": [2]}, "76"),
        ({"blob-cost": "free-blobs"}, {"power": "claydonia.blobs-of-death"}, "50"),
        ({"blob-cost": "paid-blobs"}, {"power": "claydonia.blobs-of-death"}, "42"),
    ],
)
def test_hit_points(readings, fields, starts_on):
    assert monster(readings, **fields).headline.startswith(f"{starts_on} HP,")


@pytest.mark.parametrize(("reading", "most"), [("starting-total", 31), ("fifty-less-missiles", 46)])
def test_a_mutants_maximum(reading, most):
    healer = monster({"max-hp": reading}, missiles=[2], rolled_powers=["claydonia.regenerate"], **MUTANT)
    assert (healer.hit_points, healer.max_hit_points) == (31, most)


def test_too_many_missiles_is_a_result():
    assert "fewer missiles" in monster(missiles=[5] * 5).headline


def test_the_best_five_limbs_attack():
    built = monster(sizes="small medium small giant medium medium large")
    assert (built.limbs_used, built.damage_dice) == ((1, 3, 4, 5, 6), 13)
    assert built.mean_damage == pytest.approx(3.5 * (6 * 15 + 7 * 10) / 36)


def test_no_limbs_means_the_whole_body():
    assert [(attack.dice, attack.to_hit) for attack in monster(sizes="").attacks] == [(6, 10)]


@pytest.mark.parametrize(
    ("readings", "sizes", "fields", "warnings"),
    [
        ({}, "giant giant giant", {}, []),
        ({}, "giant giant giant small", {}, ["too-many-dice"]),
        ({"twelve-dice": "as-printed"}, "giant giant giant small", {}, []),
        ({}, "huge", {}, []),
        ({}, "huge small", {}, ["huge-not-alone"]),
        ({"huge-only": "one-among-others"}, "huge small", {}, []),
        ({"huge-only": "one-among-others"}, "huge huge", {}, ["two-huge"]),
        ({}, "whole-body small", {}, ["body-with-limbs"]),
        ({}, "small", {"power": "claydonia.poison"}, ["nothing-sharp"]),
        ({}, "small", {"power": "claydonia.flight"}, ["no-wings"]),
    ],
)
def test_warnings_and_waiving_them(readings, sizes, fields, warnings):
    assert list(monster(readings, sizes, **fields).warnings) == warnings
    waived = monster(readings, sizes, waived=warnings, **fields)
    assert (waived.warnings, list(waived.waived)) == ((), warnings)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"power": "claydonia.turn"}, "is not a power"),
        ({"rolled_powers": ["claydonia.poke"]}, "rolled_powers: only"),
        (MUTANT | {"rolled_powers": ["claydonia.poke"] * 2}, "twice"),
        ({"endurance_roll": 20}, "endurance_roll: only"),
        ({"legs": -1}, "from 0 to 1,000"),
    ],
)
def test_refusals(fields, message):
    with pytest.raises(ValueError, match=message):
        monster(**fields)
