"""What a calculator's result offers to tonight's game, and what the calculators take from a table's components."""

from itertools import product

import pytest

from calculators.claydonia.tonight import results as clay_results
from calculators.claydonia.tonight import state as clay
from calculators.claydonia.tonight import tools as clay_tools
from calculators.clockdown.tonight import state as clock
from calculators.clockdown.tonight import tools as clock_tools
from calculators.redoubt.doubtful import Action
from calculators.redoubt.tonight import state as redoubt
from calculators.redoubt.tonight.results import losers, resolved, targets
from calculators.redoubt.tonight.tools import challenge
from calculators.registry import calculators_of
from calculators.singularity.plan import Direction, Space
from calculators.singularity.tonight.note import Note
from calculators.singularity.tonight.state import Collected
from calculators.singularity.tonight.tools import capture, captures
from tests.addresses import address_of
from tests.calculators.tonight.evenings import Evening, ending, inputs


def worked(op, **fields):
    return next(each for each in calculators_of(op.partition(".")[0]) if each.op == op).work(fields)


@pytest.mark.parametrize(
    ("op", "fields", "keys"),
    [
        ("claydonia.attack", {"attacks": [{"size": "medium"}], "target_hp": 9}, range(2, 13)),
        ("claydonia.slam", {}, range(1, 19)),
    ],
)
def test_every_total_that_can_be_rolled_is_a_key(op, fields, keys):
    assert clay_results.likeliest_damage(worked(op, **fields).outcome) == list(keys)


def test_healing_has_a_key_for_each_total_of_its_dice_although_the_maximum_is_near():
    assert clay_results.likeliest_healing(worked("claydonia.regenerate", hp=48).outcome) == [1, 2, 3, 4, 5, 6]


def test_a_stomps_damage_counts_the_stomp_only_once_it_is_revealed():
    stomp = worked(clay.STOMP).outcome
    assert set(range(34, 51)) < set(clay_results.likeliest_damage(stomp))
    evening = Evening("claydonia", 2)
    assert "stomp" not in str(clay_results.dealt(stomp, 0, 1, 40, evening.night()).stored())
    evening.play(clay.Revealed(fighter=0, power=clay.STOMP))
    evening.play(clay_results.dealt(stomp, 0, 1, 40, evening.night()))
    assert evening.last_line == "Bob's monster took 40 from Ann's Stomp, leaving 10 HP."
    assert clay_tools.count_of(clay.STOMP, evening.state.fighters[0], evening.night()).text == "1 Stomp left"


FANG = clay.Body(name="Fang", hp=50, attacks=[{"size": "medium"}])
VAMPIRE, FLIGHT, MASTERY = "vampiric-regeneration", "flight", "missile-mastery"
TYPED = {
    "bowl": {"spans": 2},
    "charge": {"spans": 2},
    MASTERY: {"action": "tear", "dice": 1},
    "shape-shift": {"new_form_hp": 40},
    "throw-opponent": {"hits": 3},
}


def on_the_page(tool, evening, **typed):
    """A calculator as it opens on tonight's game, by way of its URL."""
    address = address_of(op := f"claydonia.{tool}")
    known = {**address.read(address.empty).fields, **inputs(op, evening.night(me=0)), **TYPED.get(tool, {}), **typed}
    return worked(op, **address.read(address.write(known)).fields)


@pytest.mark.parametrize(
    ("tool", "fighter", "power", "field"),
    [
        *((tool, 0, VAMPIRE, "vampiric") for tool in ("attack", "bowl", "charge", "drop", "stomp", "swoop")),
        *((tool, 0, "poison", "poison") for tool in ("attack", "drop", "swoop")),
        *((tool, 1, FLIGHT, "target_flies") for tool in ("drop", "toss")),
        *((tool, 1, MASTERY, "target_has_missile_mastery") for tool in ("throw-opponent", "throw-self")),
        *((MASTERY, 0, power, "heals") for power in (VAMPIRE, "regenerate")),
    ],
)
def test_a_revealed_power_reaches_each_calculator_that_it_bears_on(tool, fighter, power, field):
    evening = Evening("claydonia", 2).play(clay.Entered(fighter=0, body=FANG))
    evening.play(clay.Revealed(fighter=1 - fighter, power=f"claydonia.{power}"))
    assert not getattr(on_the_page(tool, evening).scenario, field), "the other monster's power is no matter"
    evening.play(clay.Revealed(fighter=fighter, power=f"claydonia.{power}"))
    assert getattr(on_the_page(tool, evening).scenario, field)


def test_a_shape_shifter_is_in_a_traded_body_until_it_has_its_own_back():
    evening, traded = Evening("claydonia", 3), []
    for other in (1, 2, 2, 1):
        evening.play(clay.Traded(fighter=0, other=other))
        traded.append(on_the_page("shape-shift", evening).scenario.traded_body)
    assert traded == [True, True, True, False]


@pytest.mark.parametrize(
    ("tool", "typed", "owed"),
    [
        ("attack", {}, []),
        ("attack", {"vampiric": True, "attacker": {"hp": 50}}, []),
        ("attack", {"vampiric": True}, [("what Ann's Fang heals", 0, True)]),
        ("stomp", {"vampiric": True}, [("the 12d3 that Ann's Fang heals", 0, True)]),
        ("stomp", {"own_dice": 2}, [("the damage to Ann's Fang", 0, False)]),
        ("stomp", {"bystander_dice": 2}, [("the damage to the others struck", None, False)]),
        ("throw-self", {}, [("the damage to Ann's Fang", 0, False)]),
        ("throw-self", {"struck": [False]}, []),
        ("throw-opponent", {}, [("the thrown monster's damage", None, False)]),
        ("throw-opponent", {"off_table": True}, []),
    ],
)
def test_an_attack_that_touches_another_monster_leaves_that_to_be_noted(tool, typed, owed):
    evening = Evening("claydonia", 2).play(clay.Entered(fighter=0, body=FANG))
    done = on_the_page(tool, evening, **typed)
    assert clay_results.still_owed(done.scenario, done.outcome, 0, evening.night()) == owed


@pytest.mark.parametrize(
    ("op", "fields", "whom"),
    [("claydonia.throw-self", {"hp": 50}, "Ann's monster"), ("claydonia.throw-opponent", {}, "the thrown monster")],
)
def test_a_thrown_monster_that_a_ruling_puts_out_is_left_to_be_noted(op, fields, whom):
    done = worked(op, **fields, off_table=True, readings={"claydonia.dispute.off-table": "eliminated"})
    owed = clay_results.still_owed(done.scenario, done.outcome, 0, Evening("claydonia", 2).night())
    assert [each.what for each in owed] == [f"enough damage to put {whom} out"]


def test_a_monster_that_throws_itself_and_misses_rolls_only_its_own_die():
    done = on_the_page("throw-self", Evening("claydonia", 2), struck=[False])
    assert clay_results.likeliest_damage(done.outcome) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("tool", "typed", "has_a_roll"),
    [
        ("charge", {"spans": 3}, True),
        ("charge", {"spans": 4}, False),
        *((tool, {}, True) for tool in ("attack", "bite", "bowl", "drop", "slam", "stomp", "swoop", "toss")),
        *((tool, {"off_table": True}, False) for tool in ("bowl", "drop", "slam", "toss")),
        *((tool, {"appearance": 0}, False) for tool in ("bite", "slam", "toss")),
        ("bowl", {"spans": 0}, True),
        ("attack", {"attacks": [], "missiles": [{"dice": 2, "hit": False}]}, False),
        ("stomp", {"landed": 2}, False),
        ("throw-opponent", {"struck": False}, False),
        ("throw-self", {"struck": [False]}, True),
        ("regenerate", {}, False),
        ("regenerate", {"hp": 40}, True),
        ("regenerate", {"hp": 40, "move": "still"}, False),
        ("scavenger", {}, False),
        ("scavenger", {"missiles": 1}, True),
    ],
)
def test_only_a_result_that_can_hurt_or_heal_has_a_total_to_enter(tool, typed, has_a_roll):
    done = on_the_page(tool, Evening("claydonia", 2).play(clay.Entered(fighter=0, body=FANG)), **typed)
    if tool in ("regenerate", "scavenger"):
        assert (done.outcome.mean_healed > 0) == has_a_roll
    else:
        assert clay_results.has_a_roll(done.scenario, done.outcome) == has_a_roll


def applied(tool, evening, **typed):
    """The result, once it has been noted for the first monster."""
    done = on_the_page(tool, evening, **typed)
    event = {
        "divide-self": clay_results.divided,
        "shape-shift": clay_results.shape_shifted,
        MASTERY: clay_results.missile_handled,
    }[tool]
    evening.play(event(done.scenario, done.outcome, 0, evening.night()))
    return done.outcome


@pytest.mark.parametrize(("readings", "hp"), [({}, 55), ({"scavenge_cap": "capped"}, 50)])
def test_a_scavengers_meal_stops_where_the_ruling_says(readings, hp):
    evening = Evening("claydonia", 2).play(clay.Damage(fighter=0, amount=2))
    eaten = clay_tools.meal(0, 7, evening.night(**readings))
    assert eaten.applied(evening.state).fighters[0].hp == hp
    assert clay_tools.points(0, 7, True, evening.night(**readings)).applied(evening.state).fighters[0].hp == 50
    evening.play(clay.Revealed(fighter=0, power="claydonia.scavenger"))
    assert clay_tools.points(0, 7, True, evening.night(**readings)) == eaten


def test_a_split_is_noted_with_its_damage_and_a_half_knows_that_it_is_one():
    evening = Evening("claydonia", 2)
    halves = applied("divide-self", evening, split_damage=[5, 3]).halves
    noted = [(each.hp, each.starting_hp) for each in evening.state.fighters if each.half]
    assert noted == [(half.hp, half.maximum) for half in halves] == [(20, 25), (22, 25)]
    assert not on_the_page("divide-self", evening).outcome.allowed
    readings = {"claydonia.dispute.divide-again": "split-again"}
    again = worked("claydonia.divide-self", **inputs("claydonia.divide-self", evening.night()), readings=readings)
    assert [(half.hp, half.maximum) for half in again.outcome.halves] == [(10, 13), (10, 12)]


def test_calculators_open_on_the_living():
    evening = Evening("claydonia", 3).play(clay.Divided(fighter=0), clay.Damage(fighter=0, amount=25))
    assert clay_tools.usual_pair(evening.night(me=0)) == (3, 1)
    assert clay_tools.usual_pair(evening.night(me=2)) == (2, 3)
    evening.play(clay.Damage(fighter=3, amount=25))
    assert clay_tools.usual_pair(evening.night(me=0)) == (1, 2)


def test_a_charge_knows_the_monsters_legs_and_its_last_charge():
    evening = Evening("claydonia", 2).play(clay.Entered(fighter=0, body=FANG))
    assert "can run only 3 spans" in on_the_page("charge", evening, spans=5).outcome.headline
    evening.play(clay.Revealed(fighter=0, power=clay.CHARGE), clay.Used(fighter=0, power=clay.CHARGE))
    allowed = [on_the_page("charge", evening).outcome.allowed]
    for later in (2, 3):
        allowed.append(on_the_page("charge", evening.play(clay.Turn(seat=0, round=later))).outcome.allowed)
    assert allowed == [False, False, True]


def test_torn_clay_lowers_a_healers_maximum():
    evening = Evening("claydonia", 2).play(clay.Revealed(fighter=0, power="claydonia.regenerate"))
    assert applied(MASTERY, evening, dice=5).maximum_follows
    assert evening.last_line == "Ann's monster now has 45 HP of 45."


def test_a_surplus_is_no_new_maximum_and_does_not_outlast_a_shape_shift():
    evening = Evening("claydonia", 2)
    applied(MASTERY, evening, action="absorb", missile="enemy", dice=5)
    assert evening.state.fighters[0].hp == 55
    assert "maximum of 50" in on_the_page("regenerate", evening).outcome.headline
    assert applied("shape-shift", evening).hp == evening.state.fighters[0].hp == 40


@pytest.mark.parametrize(("readings", "left"), [({}, [0, 1]), ({"claydonia.dispute.off-table": "eliminated"}, [0])])
def test_leaving_the_table_ends_a_monsters_game_only_under_that_ruling(readings, left):
    evening, done = Evening("claydonia", 2), worked("claydonia.toss", off_table=True, readings=readings)
    if out := clay_results.sent_out(done.outcome, 1, evening.night()):
        evening.play(out)
    assert clay_tools.living(evening.night()) == left


def called(evening, **call):
    """Ann acts, and Bob doubts."""
    done = worked("redoubt.doubtful", **challenge(0, 1, evening.night()) | call)
    return done.scenario, done.outcome


@pytest.mark.parametrize("action", Action)
def test_an_applied_doubtful_call_leaves_the_ship_as_its_result_says(action):
    recruiting = [{}, {"redoubt.dispute.recruiter-empty": "jailed"}]
    for own, other, proof, captain, readings in product((1, 2), (1, 2), ("hand", "none"), (0, 4), recruiting):
        evening = Evening("redoubt", 5).play(redoubt.Captaincy(seat=captain))
        evening.play(*(redoubt.Holds(seat=seat, cards=1) for seat, cards in enumerate((own, other)) if cards == 1))
        call, result = called(evening, action=action, proof=proof, final_orbit=True, readings=readings)
        ship = event.applied(evening.state) if (event := resolved(0, 1, call, result)) else evening.state
        assert ship.crew[0].cards == own - (result.player_loses_card or action.startswith("discard"))
        assert ship.crew[1].cards == other - len(result.doubters_losing_card)
        assert (0 in ship.jailed, 1 in ship.jailed) == (result.player_jailed, bool(result.doubters_jailed))
        assert ship.repairs == (action == "engineer" and result.action_happens)


@pytest.mark.parametrize(
    ("action", "proof", "offered"),
    [
        ("admiral", "hand", {"Make Captain": [1, 2, 3]}),
        ("security", "hand", {"Jail": [0, 4], "Free": [2]}),
        ("security", "none", {}),
        ("discard-to-jail", "none", {"Jail": [1, 4]}),
        ("discard-to-free", "none", {"Free": [2]}),
        ("science", "hand", {}),
    ],
)
def test_an_action_is_offered_on_those_it_can_be_done_to(action, proof, offered):
    """Bob has one card, Cy is jailed, Dee has no cards and Eve is Captain."""
    evening = Evening("redoubt", 5).play(redoubt.Holds(seat=1, cards=1), redoubt.Jailed(seat=2, jailed=True))
    evening.play(redoubt.Holds(seat=3, cards=0), redoubt.Captaincy(seat=4))
    found = targets(0, 1, *called(evening, action=action, proof=proof, final_orbit=True), evening.state)
    assert {deed: list(events) for deed, events in found.items()} == offered


def test_a_ruling_can_keep_the_captaincy_from_a_prisoner():
    evening = Evening("redoubt", 5).play(redoubt.Jailed(seat=2, jailed=True))
    call = called(evening, action="admiral", proof="hand", readings={"redoubt.dispute.target-prisoner": "immune"})
    assert list(targets(0, 1, *call, evening.state)["Make Captain"]) == [1, 3, 4]


def test_a_call_and_its_action_are_one_step_to_undo():
    evening = Evening("redoubt", 5)
    before, call = evening.state, called(evening, action="security", proof="hand")
    assert evening.play(targets(0, 1, *call, before)["Jail"][2]).last_line == "Bob lost a card. Cy was jailed."
    assert evening.state.jailed == (2,) and evening.undo() and evening.state == before


@pytest.mark.parametrize(
    ("call", "seats"), [({"proof": "none"}, [0, 1, 3]), ({"proof": "hand"}, [0, 1, 2, 3]), ({"captain": True}, [])]
)
def test_a_doubtful_call_can_cost_only_those_who_could_lose_a_card(call, seats):
    night = Evening("redoubt", 5).play(redoubt.Captaincy(seat=2), redoubt.Holds(seat=4, cards=0)).night()
    call = worked("redoubt.doubtful", action="science", **call)
    assert list(losers(call.scenario, call.outcome, night.state)) == seats


def test_a_piece_is_collected_by_someone_who_still_plays_from_someone_who_has_one():
    night = Evening("singularity", 4).play(Collected(by=0, owner=3, pieces=2)).night(me=2)
    move = worked("singularity.move", space="plain", piece="opponent", direction="forward", roll=2, to_singularity=2)
    offered = captures(move.scenario, move.outcome.collected, night)
    assert [(by, list(owners)) for by, owners in offered.items()] == [(2, [0, 1]), (0, [1, 2]), (1, [0, 2])]


@pytest.mark.parametrize(("readings", "collected"), [({}, 1), ({"self_capture": "no-score"}, 0)])
def test_a_players_own_piece_leaves_the_board_and_scores_as_the_ruling_says(readings, collected):
    evening = Evening("singularity", 2)
    evening.play(capture(0, 0, evening.night(**readings)), capture(1, 0, evening.night(**readings)))
    assert (evening.state.left, evening.state.collected) == ((0, 2), (collected, 1))
    assert ending(evening.night(**readings)).result.winners == (1,)


@pytest.mark.parametrize(
    ("captor", "target", "winner", "side"),
    [
        ("red", "red-singularity", "Blue", "Red"),
        ("red", "blue-singularity", "Red", "Red"),
        ("blue", "paradox", "The Paradox", "Blue"),
        ("paradox", "red-singularity", "The Paradox", "The Paradox"),
    ],
)
def test_a_capture_that_ends_the_game_shows_its_captors_side(captor, target, winner, side):
    evening, done = Evening("clockdown", 7), worked("clockdown.capture", captor=captor, target=target)
    evening.play(clock_tools.called(2, done.scenario, done.outcome))
    assert (evening.match.result.side, clock_tools.shown_sides(evening.night())) == (winner, {2: side})


def test_capture_opens_on_the_failure_of_a_captor_whose_side_is_known():
    night = Evening("clockdown", 6).play(clock.Failed(seat=1, side="red"), clock.Passed(to=1)).night()
    assert inputs("clockdown.capture", night) == {"captor": "red", "earlier_failure": "captor"}


@pytest.mark.parametrize(
    ("circle", "line"),
    [
        ((0, 4, 2, 3, 1, 5), "Bob and Eve swapped places. "),
        ((0, 2, 3, 4, 1, 5), "Bob moved to the left of Eve. "),
        ((1, 2, 3, 4, 5, 0), ""),
        ((0, 2, 1, 4, 3, 5), "The circle is now Ann, Cy, Bob, Eve, Dee, Flo. "),
    ],
)
def test_a_throw_is_logged_as_what_moved(circle, line):
    assert Evening("clockdown", 6).play(clock.Thrown(circle=circle, holder=2)).last_line == f"{line}Cy took the die."


def test_midnight_lists_only_the_tables_boosters():
    night = Evening("rally", 3, note={"boosters": [2, 2, 4]}).night()
    ways = worked("rally.midnight", **inputs("rally.midnight", night)).outcome.ways
    assert {way.booster for way in ways} == {0, 2, 4}


def test_a_move_knows_its_place_on_the_board_and_the_cards_that_speak_of_it():
    cards = [{"name": "Thruster", "text": "Leave any MAGNETARS."}, {"name": "Thief", "text": "Take a card."}]
    note = Note(length=30, marks={"magnetar": [12]}, cards=cards)
    plan = note.plan(12, Direction.FORWARD, 3)
    assert (note.number_of(plan), note.number_of(plan | {"space": "plain"})) == (12, None)
    assert [card.name for card in note.cards_about([Space.MAGNETAR, Space.TAKE_CARD])] == ["Thruster"]
    assert not note.cards_about([Space.PLAIN], "back")
