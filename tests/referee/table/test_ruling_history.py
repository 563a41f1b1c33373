"""Rulings that both sides can trust: nothing is reversed unseen, and one for a single game ends with it."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from calculators.tonight.events import Finished, Undone, started
from referee.table import records, ruling_logs, rulings
from referee.table.database import StaleError, StoreError
from referee.table.records import How
from referee.table.store import NONE_IN_FORCE
from rules_kb.loading import library

GAP = library()["clockdown.dispute.broken-gap"]
SIX = list("ABCDEF")
TONIGHT = rulings.adopted(GAP, "leave-gap").lasting(this_game_only=True)


def trail(table, ruling_id=GAP.id):
    return table.rulings(trails=True)[ruling_id].trail


def story(table):
    return [trail(table).verb(place) for place in range(len(trail(table).changes))]


def in_force(table):
    return rulings.readings_of(table.rulings().values(), library()).get(GAP.id)


def test_an_undo_or_a_removal_stays_in_the_history(table):
    table.save(rulings.written(GAP, "First"))
    table.save(rulings.written(GAP, "Second"))
    table.undo(GAP.id, trail(table).version)
    assert (trail(table).replaced.text, trail(table).can_undo) == ("Second", False)
    table.remove(GAP.id)
    table.save(rulings.written(GAP, "Third"))
    assert story(table) == ["Made", "Removed", "Brought back", "Changed", "Made"]
    assert trail(table).replaced.text == "First"
    assert abs(datetime.fromisoformat(trail(table).changes[0].at) - datetime.now(UTC)) < timedelta(hours=1)


def test_a_rule_that_was_never_changed_has_nothing_to_undo(table):
    table.add(rule := rulings.house_rule("rally", "Who pays?", "The loser."))
    with pytest.raises(StoreError, match="nothing to undo"):
        table.undo(rule.id, rule.text)
    assert table.rulings() == {rule.id: rule}


def test_touching_up_the_wording_keeps_the_reading_unless_told(table):
    table.save(rulings.reworded(adopted := rulings.adopted(GAP, "leave-gap"), GAP.title, "Leave a gap!"))
    assert in_force(table) == "leave-gap"
    table.save(rulings.reworded(adopted, GAP.title, "Toss a coin", keep_reading=False))
    assert in_force(table) is None


def test_a_new_rule_with_an_edited_rules_first_wording_is_a_second_rule(table):
    table.add(rule := rulings.house_rule("rally", "Who pays?", "The loser."))
    table.save(rulings.reworded(rule, "Who deals?", "The winner."))
    for _ in range(2):
        table.add(rule)
    assert [each.text for each in table.rulings().values()] == ["The winner.", "The loser."]


def test_a_change_from_a_stale_screen_is_refused_and_a_retry_is_not(table):
    table.save(rulings.written(GAP, "First"))
    seen = trail(table).version
    for _ in range(2):
        table.save(rulings.written(GAP, "Theirs"), seen=seen, once="tap")
    for change in (
        lambda: table.save(rulings.written(GAP, "Mine"), seen=seen),
        lambda: table.remove(GAP.id, seen=seen),
    ):
        with pytest.raises(StaleError, match="now reads “Theirs”"):
            change()
    assert story(table) == ["Changed", "Made"]


def test_a_ruling_for_one_game_gives_way_when_that_game_ends(table):
    table.save(rulings.adopted(GAP, "close-up"))
    table.save(TONIGHT)
    table.games.append("g", started("g", "clockdown", SIX))
    table.games.append("other", started("other", "chess", SIX), Finished(id="x").stored())
    assert in_force(table) == "leave-gap"
    table.games.append("g", Finished(id="end").stored())
    assert (in_force(table), story(table)[0]) == ("close-up", "Back in force after a game")
    table.games.append("g", Undone(id="oops", target="end").stored())
    assert in_force(table) == "leave-gap"
    table.games.append("next", started("next", "clockdown", SIX))
    assert in_force(table) == "close-up"
    table.save(TONIGHT, seen=trail(table).version)
    assert (in_force(table), len(story(table))) == ("leave-gap", 4)


def test_one_that_has_ended_can_be_brought_back_for_the_next_game(table):
    table.save(TONIGHT)
    table.games.append("g", started("g", "clockdown", SIX), Finished(id="end").stored())
    (ended,) = table.removed_rulings(trails=True)
    assert (in_force(table), ended.trail.verb(0)) == (None, "Ended with its game")
    table.undo(GAP.id, ended.trail.version)
    assert in_force(table) == "leave-gap"


def test_with_no_game_started_it_lasts_the_evening(table, monkeypatch):
    table.save(TONIGHT)
    monkeypatch.setattr(ruling_logs, "timestamp", lambda: records.timestamp(datetime.now(UTC) + timedelta(hours=13)))
    assert in_force(table) is None


@pytest.mark.parametrize("earlier", [None, "close-up"])
@pytest.mark.parametrize("is_reworded", [False, True])
def test_a_ruling_that_is_later_made_for_one_game_ends_with_it(table, earlier, is_reworded):
    if earlier:
        table.save(rulings.adopted(GAP, earlier))
    table.games.append("g", started("g", "clockdown", SIX))
    table.save(ruling := rulings.adopted(GAP, "leave-gap"))
    if is_reworded:
        table.save(ruling := rulings.reworded(ruling, GAP.title, "Leave a gap!"), how=How.EDITED)
    for this_game_only in (True, False, True):
        table.save(ruling.lasting(this_game_only=this_game_only))
    assert in_force(table) == "leave-gap"
    table.games.append("g", Finished(id="end").stored())
    assert in_force(table) == earlier
    table.remove_games("g")
    table.games.append("next", started("next", "clockdown", SIX))
    assert in_force(table) == earlier


def test_of_phones_that_settle_one_point_together_one_wins_and_the_rest_are_told(table):
    table.save(rulings.written(GAP, "Long since removed"))
    table.remove(GAP.id)

    def settle(number):
        try:
            table.save(rulings.written(GAP, f"Phone {number}"), seen=NONE_IN_FORCE)
        except StaleError as error:
            return str(error)

    with ThreadPoolExecutor(6) as pool:
        told = list(pool.map(settle, range(6)))
    winner = told.index(None)
    assert table.rulings()[GAP.id].text == f"Phone {winner}"
    assert sum(f"“Phone {winner}”" in (message or "") for message in told) == 5


def test_rulings_move_to_another_game_with_their_history(table):
    table.save(rule := rulings.house_rule("gone-1", "Who pays?", "The loser."))
    table.save(TONIGHT)
    table.move_rulings("gone-1", "rally")
    assert {each.id: each.game for each in table.rulings().values()} == {rule.id: "rally", GAP.id: "clockdown"}
    table.undo(rule.id, trail(table, rule.id).version)
    assert table.rulings()[rule.id] == rule


def test_a_second_house_rule_on_one_question_is_refused_with_the_first(table):
    table.add(rulings.house_rule("rally", "Who pays?", "The loser."))
    with pytest.raises(StaleError, match=r"already has a house rule on that: “The loser\.”"):
        table.add(rulings.house_rule("rally", "who  pays", "The winner."))
    table.add(rulings.house_rule("redoubt", "Who pays?", "The winner."))
    assert len(table.rulings()) == 2
