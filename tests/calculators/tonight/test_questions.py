import json
from functools import cache
from pathlib import Path

import pytest

from calculators.catalogue import calculators_of
from calculators.claydonia import tonight as clay
from calculators.clockdown import tonight as clock
from calculators.rally import tonight as rally
from calculators.rally.sheet import Round
from calculators.redoubt import tonight as redoubt
from calculators.singularity.tonight import Collected
from calculators.tonight.events import Finished
from calculators.tonight.questions import reply
from referee.tonight_answers import answer
from rules_kb.loading import library
from tests.calculators.tonight.evenings import Evening

BOARD = {"length": 30, "marks": {"magnetar": [12, 17]}, "cards": [{"name": "Slingshot", "text": "Move back 2."}]}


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
            redoubt.Jailed(seat=1, jailed=True), redoubt.Captaincy(seat=2), redoubt.Orbit(to=4), redoubt.Repairs(to=3)
        )
    else:
        evening = Evening(game, 3, note=BOARD).play(Collected(by=1, owner=2, pieces=2))
    return evening.night(me)


def asked(question, game, me=0):
    night = night_of(game, me)
    return answer(question, game, night, night.note, {})


# A small attack hits 21 times in 36, and then does 3 or more 4 times in 6.
ANSWERS = {
    "claydonia": {
        "can Bob's monster kill mine?": "Bob's Fang has a 38.9% chance to kill Ann's Hot Dog, which has 3 HP",
        "what are the odds that fang kills hot dog": "38.9% chance",
        "can i kill bob this turn": "Ann's Hot Dog cannot kill Bob's Fang",
        "who would win, Bob or me?": "Bob's Fang, going first, beats Ann's Hot Dog",
        "can bob kill cy": "Cy's monster is already dead",
        "how much hp does Bob have left": "Bob's Fang has 42 HP.",
        "whats my hp": "Ann's Hot Dog has 3 HP.",
        "what's the score": "Hit points: Bob's Fang 42, Ann's Hot Dog 3. Cy's monster is dead.",
        "who's still alive": "Ann's Hot Dog and Bob's Fang are still alive.",
        "would I survive 3 damage": "3 damage kills it",
        "will I die if Bob attacks me": "Bob's Fang has a 38.9% chance to kill",
        "how much damage can fang do": "1d6 on 7+: 2.0 damage",
        "whose turn is it": "It is Ann's turn, in round 1. Bob is next.",
        "who goes after bob": "Ann goes after Bob.",
        "how many stomps does bob have left": "1 Stomp left",
        "what is bob's power": "has revealed Stomp",
        "what is Ann's power": "has revealed no power",
        "how many attacks has Bob saved": "1 attack saved",
    },
    "clockdown": {
        "who is next to Ann": "Ann is adjacent to Cy and Gus",
        "Who are my neighbours?": "Ann is adjacent to Cy and Gus",
        "is dee adjacent to ann": "Dee is not adjacent to Ann.",
        "can I capture Bob": "Ann cannot capture Bob, who is broken",
        "can i hit bob": "Ann can hit Bob, who is broken",
        "can ann hit cy": "Ann cannot hit Cy, who is adjacent",
        "who can bob capture": "Bob can capture Ann or Cy",
        "who is on my left": "Bob on the left",
        "who can capture me": "Bob, Cy or Gus can capture Ann",
        "what team is Bob on": "has not been shown",
        "who's broken": "Bob is broken.",
        "who has the die": "Ann has the die",
        "has anyone failed a capture yet": "Eve (Red)",
        "who goes after me": "Bob goes after Ann.",
    },
    "rally": {
        "what's the score?": "Points: Bob 8, Ann 3, Cy 0.",
        "who is winning": "Points: Bob 8",
        "how many points does Bob need": "Bob: 8 points, 16 short of 24",
        "where am I": "(Ann) is on 21:00",
        "how far is bob from midnight": "has 14 hours to go",
        "what card do i need": "has 3 hours to go",
        "who starts the next round": "Bob starts round 2",
        "what round is it": "round 2",
        "what colour is Cy": "(Cy)",
        "how much is a booster worth": "1, 2 or 3 hours",
    },
    "redoubt": {
        "who is in jail": "Bob is in jail.",
        "is cy jailed": "Cy is free.",
        "who's the captain": "Cy is Captain.",
        "how many orbits are left": "2 orbits still to come",
        "is the engine green yet": "on neither green nor orange. It needs 2 more",
        "how many cards does dee have": "Dee holds 2 cards.",
        "what can bob do": "For Bob:",
        "how long is the engine track": "8 spaces: green on 6; orange on 5 and 7",
    },
    "singularity": {
        "whats the score": "Collected: Bob 2, Ann 0, Cy 0. Left on the board: Bob 2, Ann 2, Cy 0.",
        "how many pieces do I have left": "Ann has collected 0 pieces, and has 2 left",
        "who is on my right": "Bob on the right",
        "who is out": "Cy is off the board.",
        "what does the Slingshot card do?": "Slingshot says: Move back 2.",
        "where are the magnetars": "12 and 17",
        "what is space 12": "Magnetar, 18 spaces from Singularity",
        "can I move an opponent's piece from space 12 with a 4": "odd roll",
    },
}


@pytest.mark.parametrize(("game", "question"), [(game, question) for game in ANSWERS for question in ANSWERS[game]])
def test_the_game_answers(game, question):
    worked, night = asked(question, game), night_of(game)
    assert ANSWERS[game][question] in worked.answer
    assert set(reply(question, game, night, night.note, {}).rules) <= set(library().entries)
    assert worked.link.startswith(("/tonight", "/tools")) and worked.answer in worked.as_text()
    if worked.op:
        calculator = next(each for each in calculators_of(game) if each.op == worked.op)
        assert calculator.work(json.loads(json.dumps(worked.input))).outcome == worked.solved.outcome


def test_a_phone_that_has_not_said_whose_it_is_gets_asked():
    worked = asked("Can Bob's monster kill mine?", "claydonia", me=None)
    assert worked.missing and worked.taps["Ann"] == "Can Bob's monster kill Ann's?"
    assert "38.9%" in asked(worked.taps["Ann"], "claydonia", me=None).answer


def test_a_name_may_be_an_ordinary_word_or_have_two_parts():
    night = Evening("claydonia", 3, names=["Will", "Zoë Lee", "Bob"]).play(clay.Damage(fighter=0, amount=5)).night()
    for question, said in (
        ("will Bob survive 7", "leaves it on 43"),
        ("is will dead", "45 HP"),
        ("zoe's hp", "Zoë Lee"),
    ):
        assert said in reply(question, "claydonia", night, night.note, {}).answer


def test_any_game_knows_its_order_and_its_winner():
    evening = Evening("chess", 3)
    assert reply("who plays before Ann", "chess", evening.night(), None, {}).answer == "Cy goes before Ann."
    night = evening.play(Finished(winners=(1,))).night()
    assert reply("who won?", "chess", night, None, {}).answer == "Bob won."
    assert reply("who plays before Ann", "chess", night, None, {}) is None


@pytest.mark.parametrize("game", ANSWERS)
def test_questions_about_the_rules_are_left_to_the_rules(game):
    night, files = night_of(game), (Path(__file__).parents[2] / "questions").glob("*.jsonl")
    rows = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    questions = [row["q"] for row in rows if row.get("game") in (game, None)]
    taken = [question for question in questions if reply(question, game, night, night.note, {})]
    assert len(questions) > 300 and len(taken) <= len(questions) / 50, taken
