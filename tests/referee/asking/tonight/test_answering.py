import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from calculators.claydonia.tonight import state as clay
from calculators.clockdown.tonight import state as clock
from calculators.rally.sheet import Round
from calculators.rally.tonight import state as rally
from calculators.redoubt.tonight import state as redoubt
from calculators.registry import calculators_of
from calculators.singularity.tonight.state import Collected
from calculators.tonight.events import Finished
from referee.asking.table_state import Tonight
from referee.asking.tonight import answering
from referee.asking.tonight.asked import _pattern
from referee.asking.worked import Needs, Worked
from referee.games.questions import QUESTIONS
from rules_kb.loading import library
from tests import TESTS
from tests.calculators.tonight.evenings import Evening

CARDS = [{"name": "Slingshot", "text": "Move back 2."}, {"name": "Thruster", "text": "Leave a Magnetar on any roll."}]
BOARD = {"length": 30, "marks": {"magnetar": [12, 17], "event-horizon": [24]}, "cards": CARDS}


@cache
def night_of(game, me=0):
    if game == "claydonia":
        fang = clay.Body(name="Fang", hp=50, attacks=[{"size": "small"}])
        evening = Evening(game, 3).play(
            clay.Entered(fighter=0, body=fang.model_copy(update={"name": "Hot Dog"})),
            clay.Entered(fighter=1, body=fang),
            *(clay.Damage(fighter=place, amount=amount) for place, amount in enumerate((47, 8, 50))),
            clay.Revealed(fighter=1, power=clay.STOMP),
            clay.Used(fighter=1, power=clay.STOMP),
        )
    elif game == "clockdown":
        evening = Evening(game, 7).play(clock.Broke(seat=1, broken=True), clock.Failed(seat=4, side="red"))
    elif game == "rally":
        evening = Evening(game, 3, note={"boosters": [1, 1, 2, 3]})
        ann, bob, _ = (colours[0] for colours in evening.state.colours)
        evening.play(rally.Scored(round=Round(points={ann: 3, bob: 8})), rally.Moved(figures={ann: 21, bob: 10}))
    elif game == "redoubt":
        evening = Evening(game, 5, note={"orbits": 6, "engine": 8, "green": [6], "orange": [5, 7]})
        evening.play(
            redoubt.Jailed(seat=1, jailed=True),
            redoubt.Holds(seat=4, cards=0),
            redoubt.Captaincy(seat=2),
            redoubt.Orbit(to=4),
            redoubt.Repairs(to=3),
        )
    else:
        evening = Evening(game, 3, note=BOARD).play(Collected(by=1, owner=2, pieces=2))
    return evening.night(me)


def answer(question, game, night, note, readings):
    questions = QUESTIONS[game]() if game in QUESTIONS else None
    return answering.answer(question, Tonight(game, night, note), questions, readings)


def asked(question, game, me=0):
    night = night_of(game, me)
    return answer(question, game, night, night.note, {})


GAMES = ("claydonia", "clockdown", "rally", "redoubt", "singularity")


def sheet_of_questions():
    """In its odds, a small attack hits 21 times in 36, and then does 3 or more 4 times in 6: 38.9%."""
    game = ""
    for line in (Path(__file__).parent / "questions.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            game = line.strip("[]")
        elif " | " in line:
            yield game, *line.split(" | ")


@pytest.mark.parametrize(("game", "question", "said"), list(sheet_of_questions()), ids=lambda each: each[:40])
def test_the_game_answers(game, question, said):
    worked = asked(question, game)
    if said == "-":
        assert worked is None
        return
    assert said in worked.answer
    assert set(worked.rules) <= set(library().entries)
    assert worked.link.startswith(("/tonight", "/tools"))
    if worked.op:
        calculator = next(each for each in calculators_of(game) if each.op == worked.op)
        assert calculator.work(json.loads(json.dumps(worked.input))).outcome == worked.outcome


def test_a_phone_that_has_not_said_whose_it_is_gets_asked():
    worked = asked("Can Bob's monster kill mine?", "claydonia", me=None)
    assert isinstance(worked, Needs) and worked.taps["Ann"] == "Can Bob's monster kill Ann's?"
    assert "38.9%" in asked(worked.taps["Ann"], "claydonia", me=None).answer


def test_a_name_may_be_an_ordinary_word_or_have_two_parts():
    night = Evening("claydonia", 3, names=["Will", "Zoë Lee", "Bob"]).play(clay.Damage(fighter=0, amount=5)).night()
    for question, said in (
        ("will Bob survive 7", "leaves it on 43"),
        ("is will dead", "45 HP"),
        ("zoe's hp", "Zoë Lee"),
    ):
        assert said in answer(question, "claydonia", night, night.note, {}).answer


def test_any_game_knows_its_order_and_its_winner():
    evening = Evening("chess", 3)
    assert answer("who plays before Ann", "chess", evening.night(), None, {}).answer == "Cy goes before Ann."
    night = evening.play(Finished(winners=(1,))).night()
    assert answer("who won?", "chess", night, None, {}).answer == "Bob won."
    assert answer("who plays before Ann", "chess", night, None, {}) is None


@pytest.mark.parametrize("game", GAMES)
def test_questions_about_the_rules_are_left_to_the_rules(game):
    night, files = night_of(game), (TESTS / "questions").glob("*.jsonl")
    rows = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    questions = [row["q"] for row in rows if row.get("game") in (game, None)]
    taken = [question for question in questions if answer(question, game, night, night.note, {})]
    assert len(questions) > 300 and len(taken) <= len(questions) / 100, taken


@pytest.mark.parametrize("game", GAMES)
def test_on_a_phone_that_is_nobodys_can_i_is_about_the_rules(game):
    questions = [
        q for of, q, _ in sheet_of_questions() if of == game and q.lower().startswith(("can i", "how far can"))
    ]
    unnamed = [q for q in questions if not re.search("(?i)ann|bob|cy|dee|gus|fang|hot dog|sling|thrust|space", q)]
    assert unnamed and not any(asked(question, game, me=None) for question in unnamed)


def test_the_tables_ruling_is_followed():
    night = night_of("singularity")
    ruled = replace(night, readings={"singularity.dispute.eliminated": "keep-playing"})
    assert answer("who goes after Bob", "singularity", ruled, night.note, ruled.readings).answer == "Cy goes after Bob."
    said = answer("does Cy get a turn", "singularity", ruled, night.note, ruled.readings).answer
    assert "by your table's ruling still takes turns" in said


@pytest.mark.parametrize(
    ("game", "thing"), [("claydonia", "Spare"), ("rally", "green"), ("singularity", "Slingshot"), ("redoubt", "Ann")]
)
def test_anything_may_stand_where_a_player_was_named(game, thing):
    spare = {"monsters": [{"name": "Spare", "hp": 9, "attacks": [{"size": "small"}]}]}
    evening = Evening(game, 5 if game == "redoubt" else 2, note={"claydonia": spare, "singularity": BOARD}.get(game))
    fresh, over = evening.night(), evening.play(Finished()).night(me=1)
    questions = [re.sub("Bob|Cy|Dee|Eve|Fang", thing, q) for of, q, _ in sheet_of_questions() if of == game]
    replies = [answer(q, game, night, evening.note, {}) for night in (fresh, over, None) for q in questions]
    assert all("None" not in each.answer for each in replies if isinstance(each, Worked)) and any(replies)


def test_no_pattern_is_made_from_a_name(monkeypatch):
    _pattern.cache_clear()
    night, patterns, compile_pattern = Evening("redoubt", 5, names=["Zyx", *"BCDE"]).night(), [], re._compile
    monkeypatch.setattr(re, "_compile", lambda text, flags: patterns.append(str(text)) or compile_pattern(text, flags))
    assert answer("is Zyx in jail", "redoubt", night, night.note, {}).answer == "Zyx is free."
    assert patterns and "zyx" not in "".join(patterns).lower()


def test_only_the_open_points_that_change_what_was_asked_are_shown():
    assert not asked("can Bob call doubtful", "redoubt").open_points
    assert [point.dispute for point in asked("can Eve call doubtful", "redoubt").open_points] == [
        "redoubt.dispute.free-doubt"
    ]


def test_a_card_comes_with_the_rule_for_what_was_asked_of_it():
    night = night_of("singularity")
    for question, rule in (
        ("on Bob's turn", "playing-cards"),
        ("on a Pulsar", "dispute.cards"),
        ("twice", "played-cards"),
    ):
        found = answer(f"can I play Slingshot {question}", "singularity", night, night.note, {})
        assert found.rules == (f"singularity.{rule}",)


def test_the_calculator_opens_on_the_monsters_that_were_asked_about():
    assert asked("can I survive Bob's attack", "claydonia").link.endswith("&who=1&whom=0")


def said_of(evening, question):
    night = evening.night(0)
    found = answer(question, night.match.game, night, night.note, {})
    return found and found.answer


def test_nobody_plays_on_in_a_game_that_is_won_but_not_recorded():
    evening = Evening("singularity", 2).play(Collected(by=1, owner=0, pieces=2))
    assert not said_of(evening, "who goes after Bob") and not said_of(evening, "can Bob move")
    assert "Bob wins with 4 pieces" in said_of(evening, "what's Bob's score")


def test_a_jailed_captain_is_not_said_to_stop_a_jailing():
    evening = Evening("redoubt", 5).play(redoubt.Captaincy(seat=1), redoubt.Jailed(seat=1, jailed=True))
    assert said_of(evening, "can Dee jail Cy") == "Dee may jail Cy on their turn, by claiming Security."


def test_a_half_is_not_given_the_whole_monsters_attacks():
    evening = Evening("claydonia", 2).play(
        clay.Entered(fighter=1, body=clay.Body(name="Fang", hp=50, attacks=[{"size": "small"}]))
    )
    assert said_of(evening, "how fast is Fang")
    assert not said_of(evening.play(clay.Divided(fighter=1)), "how fast is Fang")


def test_the_circle_says_who_is_out():
    evening = Evening("clockdown", 7).play(clock.Failed(seat=2, side="paradox"))
    assert said_of(evening, "what is the circle").endswith("Cy is out of the game.")


def test_attacks_and_wings_that_are_not_noted_are_not_guessed():
    evening = Evening("claydonia", 3).play(
        clay.Entered(fighter=1, body=clay.Body(name="Fang", hp=50, attacks=[{"size": "small"}])),
        clay.Revealed(fighter=1, power="claydonia.flight"),
    )
    assert not said_of(evening, "how far can Bob move") and not said_of(evening, "can Cy counterattack")
    assert said_of(evening, "can Bob counterattack")
    assert not said_of(evening.play(clay.Divided(fighter=1)), "can Bob counterattack")


def test_stomps_left_own_up_to_a_miss_and_end_with_the_monster():
    evening = Evening("claydonia", 3).play(clay.Revealed(fighter=1, power=clay.STOMP))
    assert "our suggestion" not in said_of(evening, "can Bob stomp")
    assert "our suggestion" in said_of(evening.play(clay.Used(fighter=1, power=clay.STOMP, hit=False)), "can Bob stomp")
    assert "left" not in said_of(evening.play(clay.Damage(fighter=1, amount=60)), "can Bob stomp")


def test_a_second_failed_capture_ends_the_questions_about_play():
    evening = Evening("clockdown", 7).play(clock.Failed(seat=2, side="red"), clock.Failed(seat=3, side="red"))
    assert said_of(evening, "who is winning").startswith("Blue wins")
    assert not any(said_of(evening, each) for each in ("what if Ann fails", "is Ann safe", "who has the die"))


@pytest.mark.parametrize("question", ["can Dee jail Cy", "what can Dee do"])
def test_a_next_turn_may_fall_in_the_final_orbit(question):
    evening = Evening("redoubt", 5, note={"orbits": 6})
    warned = ["may fall" in said_of(evening.play(redoubt.Orbit(to=to)), question) for to in (4, 5, 6)]
    assert warned == [False, True, False]


def test_a_divided_monster_is_one_survivor_and_has_no_odds_as_a_whole():
    evening = Evening("claydonia", 2).play(clay.Divided(fighter=0))
    assert "The monster of Ann has divided" in said_of(evening, "can Bob kill Ann")
    assert said_of(evening.play(clay.Damage(fighter=1, amount=60)), "who won").startswith("Ann's monster is the last")


def test_a_monster_that_dies_on_its_own_turn_no_longer_has_it():
    evening = Evening("claydonia", 3).play(clay.Damage(fighter=0, amount=60))
    assert said_of(evening, "whose turn is it") == "The turn was Ann's, whose monster is dead. Bob is next."


def test_landing_on_midnight_is_scored_from_the_last_figure_on_the_dial():
    evening = Evening("rally", 5)
    hours = dict(zip((colours[0] for colours in evening.state.colours), (20, 16, 17, 18, 22), strict=True))
    ann = evening.play(rally.Moved(figures=hours)).state.colours[0][0]
    assert f"{ann.label} 8," in said_of(evening, "how many points would Ann get if she lands on midnight")
