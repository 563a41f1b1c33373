"""A Claydonian's hit points, maximum and attacks through a split or a change of body."""

import pytest

from calculators.claydonia.tonight import state as clay
from calculators.claydonia.tonight import tools
from calculators.claydonia.tonight.meetings import MEETINGS, Pair
from calculators.registry import calculators_of
from tests.addresses import address_of
from tests.calculators.tonight.evenings import Evening, inputs

FIFTY_LESS = {"max_hp": "fifty-less-missiles"}
ENDURANCE = clay.Revealed(fighter=0, power="claydonia.endurance")
DIVIDE = clay.Divided(fighter=0)


def body(hp=50, missiles=(), size="large"):
    return clay.Body(name="Blob", hp=hp, missiles=missiles, attacks=[{"size": size}])


def enters(*arguments, **keys):
    return tools.entering(0, body(*arguments, **keys))


def starts_on(amount):
    return clay.StartsOn(fighter=0, amount=amount)


def hurt(amount):
    return clay.Damage(fighter=0, amount=amount)


@pytest.mark.parametrize(
    ("events", "hp", "total"),
    [
        ([hurt(21), DIVIDE, enters()], 15, 25),
        ([enters(68), DIVIDE, enters(40, [5])], 34, 34),
        ([starts_on(68), enters(40, [5])], 68, 68),
        ([starts_on(68), hurt(8), enters(40, [5]), enters(46, [2])], 66, 74),
        ([enters(40, [5]), starts_on(68), enters(40, [5], "small")], 68, 68),
        ([enters(68, [5]), ENDURANCE, enters(40, [5])], 68, 68),
        ([enters(40, [5]), starts_on(68), enters(68, [5])], 68, 68),
        ([enters(35), starts_on(49), enters(35, size="small")], 49, 49),
        ([starts_on(46), enters(74, [2])], 74, 74),
        ([enters(68, [5]), enters()], 78, 78),  # Its power is hidden, and the 28 that it gave are not.
        ([enters(), hurt(20), enters(30, [10]), enters()], 30, 50),
        ([enters(), hurt(20), clay.Reshaped(fighter=0, hp=10, most=30), enters(30, [10])], 10, 30),
    ],
)
def test_a_new_body_keeps_wounds_a_share_and_a_bonus_and_counts_none_twice(events, hp, total):
    fighter = Evening("claydonia", 2).play(*events).state.fighters[0]
    assert (fighter.hp, fighter.starting_hp) == (hp, total)


@pytest.mark.parametrize(("before", "hp"), [([hurt(21), DIVIDE], 40), ([starts_on(68)], 50)])
def test_an_entry_stored_without_keeps_total_folds_as_it_always_has(before, hp):
    fighter = Evening("claydonia", 2).play(*before, clay.Entered(fighter=0, body=body())).state.fighters[0]
    assert (fighter.hp, fighter.starting_hp) == (hp, 50)


@pytest.mark.parametrize("tool", ["attack", "drop", "swoop"])
def test_a_halfs_attacks_are_unknown_until_it_has_a_body(tool):
    evening = Evening("claydonia", 2).play(enters(), DIVIDE)
    assert "attacks" not in inputs(f"claydonia.{tool}", evening.night(me=0))
    evening.play(clay.Traded(fighter=0, other=1))
    assert "attacks" not in inputs(f"claydonia.{tool}", evening.night(me=1)), "nor for whoever trades into it"
    evening.play(tools.entering(1, body(size="small")))
    assert inputs(f"claydonia.{tool}", evening.night(me=1))["attacks"] == [{"size": "small"}]


@pytest.mark.parametrize(
    ("events", "by_total", "by_fifty"),
    [
        ([DIVIDE], 25, 25),
        ([starts_on(68), DIVIDE], 34, 25),
        ([enters(68, [5]), DIVIDE], 34, 20),
        ([enters(68, [5]), DIVIDE, enters()], 34, 20),
        ([enters(35), DIVIDE], 18, 25),
        ([enters(), DIVIDE, DIVIDE], 13, 13),
        ([enters(), DIVIDE, DIVIDE, clay.Traded(fighter=0, other=3)], 12, 12),
        ([enters(68, [5]), DIVIDE, clay.Traded(fighter=0, other=1)], 50, 50),
        ([enters(68, [5]), tools.entering(1, body()), clay.Traded(fighter=0, other=1, own_maximum=True)], 68, 40),
    ],
)
def test_tonight_and_every_calculator_give_a_half_its_share_of_the_maximum(events, by_total, by_fifty):
    evening = Evening("claydonia", 2).play(*events, clay.Revealed(fighter=0, power=tools.VAMPIRIC))
    own, other = evening.state.fighters[:2]
    holders = {"regenerate": "", "scavenger": "", "attack": "attacker", "duel": "first", "trade-bodies": "own"}
    for readings, most in (({}, by_total), (FIFTY_LESS, by_fifty)):
        night = evening.night(**readings)
        assert tools.most_hp(own, night) == most
        for calculator in calculators_of("claydonia"):
            if calculator.tool in holders:
                address = address_of(calculator.op)
                given = address.read(
                    address.write({**calculator.example, **MEETINGS[calculator.op].inputs(Pair(own, other))})
                )
                scenario = night.scenario(calculator.scenario, given.fields)
                assert getattr(scenario, holders[calculator.tool], scenario).maximum(night.working) == most
