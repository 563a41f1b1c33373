"""The help for a turn, and the scoreboard."""

from importlib import import_module

from calculators.claydonia.tonight import state as clay
from calculators.clockdown.tonight.state import Failed
from calculators.redoubt.tonight import state as redoubt
from tests.calculators.tonight.evenings import Evening
from tests.calculators.tonight.test_comings import go_on, leave, score, tonight


def screen(evening):
    return import_module(f"referee.games.{evening.match.game}.tonight.screen").SCREEN


def shown(evening):
    night = evening.night()
    help_ = screen(evening).turn_help(night, tonight(evening).turns(night).now)
    return " ".join(each.text for each in (*help_.due, *help_.can)).replace("\N{NO-BREAK SPACE}", " ")


def board(evening):
    return {row.name: row.figure for row in screen(evening).board(evening.night())}


def test_the_numbers_to_hit_are_each_sizes_until_every_monster_is_named():
    body = clay.Body(name="Imp", hp=50, attacks=[{"size": "large"}] * 2)
    evening = Evening("claydonia", 3).play(clay.Entered(fighter=0, body=body), clay.Entered(fighter=1, body=body))
    assert "small 7+ (1d6)" in shown(evening)
    assert "two dice: 2 × 3d6 on 9+." in shown(leave(evening, 2))
    assert board(evening.play(clay.Damage(fighter=1, amount=50))) == {"Ann": "50", "Bob": "Dead"}


def test_redoubt_reminds_of_the_orbit_and_says_what_a_prisoner_or_the_captain_can_do():
    evening = Evening("redoubt", 5, note={"orbits": 2})
    evening.play(redoubt.Jailed(seat=1, jailed=True), redoubt.Captaincy(seat=2))
    assert shown(evening).startswith("Move the orbit crystal") and "Final orbit" not in shown(evening)
    assert go_on(evening) == ["Bob"] and "free yourself" in shown(evening) and "Move the" not in shown(evening)
    assert go_on(evening) == ["Cy"] and "no penalty" in shown(evening)
    assert go_on(evening, 3)[-1] == "Ann" and "Final orbit" in shown(evening)


def test_a_rally_round_opens_on_its_starter_and_the_catch_up_card():
    evening = score(Evening("rally", 3), 5, 7, 2)
    assert tonight(evening).turns(evening.night()).now == 1
    assert tonight(evening).turns(evening.night(first_player="loser-starts")).now == 2
    assert "catch-up card to Cy" in shown(evening) and board(evening) == {"Ann": "5", "Bob": "7", "Cy": "2"}
    assert go_on(evening) == ["Cy"] and "catch-up" not in shown(evening)


def test_clockdown_names_whom_to_capture_and_the_team_that_has_failed():
    evening = leave(Evening("clockdown", 6), 1).play(Failed(seat=3, side="blue"))
    assert "Capture Cy or Flo" in shown(evening) and "Blue has failed" in shown(evening)
