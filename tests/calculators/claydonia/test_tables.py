from collections import Counter

import pytest
from icepool import d6, d10, d12, d20

from calculators.claydonia.tables import TableRoll, consult

WAYS = [
    ("critical", {"crit-die": "2d6"}, 2 @ d6),
    ("critical", {"crit-die": "1d12-reroll"}, d12.reroll([1], depth="inf")),
    ("random-powers", {"mutation-die": "2d10"}, 2 @ d10),
    ("random-powers", {"mutation-die": "1d20-reroll"}, d20.reroll([1], depth="inf")),
    ("random-powers", {"mutation-die": "1d20-choose"}, d20),
    ("victory", {}, 3 @ d10),
]


def look_up(table, readings=None, **fields):
    chosen = {f"claydonia.dispute.{name}": reading for name, reading in (readings or {}).items()}
    return consult(TableRoll.model_validate({"table": table, "readings": chosen, **fields}))


@pytest.mark.parametrize(("table", "readings", "die"), WAYS)
def test_chances_equal_looking_up_every_roll(table, readings, die):
    rows = die.map(lambda roll: look_up(table, readings, roll=roll).row)
    assert look_up(table, readings).chances == pytest.approx({row: float(rows.probability(row)) for row in rows})


@pytest.mark.parametrize(("table", "readings", "die"), WAYS)
def test_seeded_rolls_repeat_and_follow_the_dice(table, readings, die):
    rolls = Counter(look_up(table, readings, seed=seed).roll for seed in range(400))
    assert set(rolls) <= set(die)
    assert max(abs(rolls[total] / 400 - die.probability(total)) for total in die) < 0.06
    assert look_up(table, readings, seed=7) == look_up(table, readings, seed=7)


@pytest.mark.parametrize(
    ("table", "roll", "row"),
    [
        ("critical", 2, "claydonia.stomp"),
        ("critical", 11, "vampiric-regeneration-or-poison"),
        ("random-powers", 3, "choose-one"),
        ("random-powers", 13, "claydonia.scavenger"),
        ("victory", 26, "claydonia.charge"),
        ("victory", 29, "choose-two"),
    ],
)
def test_rows_as_printed(table, roll, row):
    assert look_up(table, roll=roll).row == row


def test_a_one_depends_on_the_dice():
    assert look_up("random-powers", {"mutation-die": "1d20-choose"}, roll=1).row == "choose-one"
    assert "again" in look_up("random-powers", {"mutation-die": "1d20-reroll"}, roll=1).headline
    with pytest.raises(ValueError, match="roll: must be from 2 to 20 on 2d10"):
        look_up("random-powers", roll=1)


@pytest.mark.parametrize(("reading", "picks"), [("pick-one", 1), ("both-powers", 2)])
def test_row_eleven(reading, picks):
    result = look_up("critical", {"crit-eleven": reading}, roll=11)
    assert (len(result.powers), result.picks) == (2, picks)


@pytest.mark.parametrize(
    ("reading", "pools"), [("any-except-crits", [9, 25, 25]), ("same-table", [9, 16, 24]), ("any-two-total", [25] * 3)]
)
def test_what_a_choice_offers(reading, pools):
    rolls = {"critical": 12, "random-powers": 20, "victory": 3}
    assert [len(look_up(table, {"choose-rows": reading}, roll=roll).powers) for table, roll in rolls.items()] == pools


def test_a_roll_and_a_seed_together_are_refused():
    with pytest.raises(ValueError, match="not both"):
        look_up("victory", roll=5, seed=1)
