"""What a calculator's result offers to tonight's game, and what the calculators take from a table's components."""

import pytest

from calculators.catalogue import calculators_of
from calculators.claydonia import tonight as clay
from calculators.claydonia import tonight_tools as clay_tools
from calculators.clockdown import tonight as clock
from calculators.redoubt import tonight as redoubt
from calculators.redoubt.tonight_tools import losers
from calculators.singularity.plan import Direction, Space
from calculators.singularity.tonight import Collected
from calculators.singularity.tonight_note import Note
from calculators.singularity.tonight_tools import captures
from calculators.tonight.night import inputs
from tests.calculators.tonight.evenings import Evening


def worked(op, **fields):
    return next(each for each in calculators_of(op.partition(".")[0]) if each.op == op).work(fields)


@pytest.mark.parametrize(
    ("op", "fields", "keys"),
    [
        ("claydonia.attack", {"attacks": [{"size": "medium"}], "target_hp": 9}, range(2, 13)),
        ("claydonia.regenerate", {"hp": 48}, range(1, 7)),
        ("claydonia.slam", {}, range(1, 19)),
    ],
)
def test_every_total_that_can_be_rolled_is_a_key(op, fields, keys):
    assert clay_tools.likeliest_rolls(op, worked(op, **fields).outcome) == list(keys)


def test_a_stomps_damage_counts_the_stomp_only_once_it_is_revealed():
    assert set(range(34, 51)) < set(clay_tools.likeliest_rolls(clay.STOMP, worked(clay.STOMP).outcome))
    evening = Evening("claydonia", 2)
    assert "stomp" not in str(clay_tools.rolled(clay.STOMP, 40, 0, 1, evening.night()).stored())
    evening.play(clay.Revealed(fighter=0, power=clay.STOMP))
    evening.play(clay_tools.rolled(clay.STOMP, 40, 0, 1, evening.night()))
    assert evening.last_line == "Bob's monster took 40 from Ann's Stomp, leaving 10 HP."
    assert clay_tools.count_of(clay.STOMP, evening.state.fighters[0], evening.night()).text == "1 Stomp left"


@pytest.mark.parametrize(
    ("call", "seats"), [({"proof": "none"}, [0, 1, 3]), ({"proof": "hand"}, [0, 1, 2, 3]), ({"captain": True}, [])]
)
def test_a_doubtful_call_can_cost_only_those_who_could_lose_a_card(call, seats):
    night = Evening("redoubt", 5).play(redoubt.Captaincy(seat=2), redoubt.Holds(seat=4, cards=0)).night()
    call = worked("redoubt.doubtful", action="science", **call)
    assert list(losers(call.scenario, call.outcome, night)) == seats


def test_a_piece_is_collected_by_someone_who_still_plays_from_someone_who_has_one():
    night = Evening("singularity", 4).play(Collected(by=0, owner=3, pieces=2)).night(me=2)
    move = worked("singularity.move", space="plain", piece="opponent", direction="forward", roll=2, to_singularity=2)
    offered = captures(move.scenario, move.outcome.collected, night)
    assert [(by, list(owners)) for by, owners in offered.items()] == [(2, [0, 1]), (0, [1, 2]), (1, [0, 2])]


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
