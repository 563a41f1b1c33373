import json
from contextlib import suppress
from random import Random

import pytest

from calculators.claydonia.tonight import state as clay
from calculators.clockdown.tonight import state as clock
from calculators.rally.modes import Colour
from calculators.rally.sheet import Round
from calculators.rally.tonight import state as rally
from calculators.redoubt.tonight import state as redoubt
from calculators.replay import admit, replay
from calculators.singularity.tonight.state import Collected
from calculators.tonight.events import MOST_EVENTS, Finished, QuestionError, Renamed, Undone, started
from tests.calculators.tonight.evenings import Evening

PLAYERS = {"claydonia": 4, "clockdown": 7, "rally": 3, "redoubt": 5, "singularity": 6}
MODULES = {"claydonia": clay, "clockdown": clock, "rally": rally, "redoubt": redoubt}


def candidates(game, state, random):
    """One event of every kind. A seat may be one past the last, and the event may be impossible."""
    count = PLAYERS[game]
    seat, other = (random.randrange(count + 1) for _ in range(2))
    flag, small, order = random.random() < 0.6, random.randint(1, 2), tuple(random.sample(range(count), count))
    if game == "singularity":
        return [Collected(by=seat, owner=other, pieces=small)]
    if game == "redoubt":
        return [
            redoubt.Jailed(seat=seat, jailed=flag),
            redoubt.Holds(seat=seat, cards=small - flag),
            redoubt.LostCards(seats=(seat, other)),
            redoubt.Captaincy(seat=seat if flag else None),
            redoubt.Orbit(to=seat),
            redoubt.TurnEnded(seat=seat, orbits=flag),
            redoubt.Repairs(to=other),
            redoubt.Resolved(
                seats=(seat,) * flag, repair=flag, **{random.choice(["captain", "jails", "frees"]): other}
            ),
        ]
    if game == "clockdown":
        return [
            clock.Broke(seat=seat, broken=flag),
            clock.Passed(to=seat),
            clock.Swapped(seat=seat, other=other),
            clock.Moved(seat=seat, left_of=other),
            clock.Thrown(circle=order, broken=order[:small], holder=seat),
            clock.Failed(seat=seat, side=random.choice(["red", "blue", "paradox"])),
        ]
    if game == "rally":
        colour, second = random.sample(list(Colour), 2)
        played, key = Round(points={colour: random.randrange(12)}), random.choice([*state.rounds, "gone"][:3])
        return [
            rally.Moved(figures={colour: random.randint(1, 24)}),
            rally.Recoloured(colour=colour, other=second),
            rally.Scored(round=played),
            rally.Corrected(round=key, was=state.rounds.get(key, played), now=played),
            rally.Struck(round=key),
        ]
    amount, power = random.randint(1, 30), clay.STOMP
    return [
        clay.Entered(fighter=seat, body=clay.Body(name="Blob", hp=20 + amount, attacks=[{"size": "large"}] * small)),
        clay.Damage(fighter=seat, amount=amount),
        clay.Reshaped(fighter=seat, hp=amount, most=amount + small),
        clay.Healed(fighter=seat, amount=amount, most=50),
        clay.StartsOn(fighter=seat, amount=amount),
        clay.Saved(fighter=seat, attacks=small),
        clay.Revealed(fighter=seat, power=power),
        clay.Used(fighter=seat, power=power, hit=flag),
        clay.Divided(fighter=seat),
        clay.Traded(fighter=seat, other=other),
        clay.Turn(seat=seat, round=small),
        clay.Ordered(order=order),
    ]


def standing(match):
    return match.state, match.names, match.result


def check_invariants(game, state):
    if game == "singularity":
        assert sum(state.left) + sum(state.collected) == 2 * PLAYERS[game] and min(state.left) >= 0
    if game == "clockdown":
        assert sorted(state.circle) == list(range(7)) and state.out not in (state.holder, *state.broken)
    if game == "rally":
        assert sorted([*sum(state.colours, ()), *state.seating.wanderers]) == sorted(Colour)
        assert all(set(played.points) <= set(state.seating.owned) for played in state.rounds.values())


@pytest.mark.parametrize("game", PLAYERS)
def test_undo_restores_and_replay_is_idempotent(game):
    kinds = set()
    for seed in range(20):
        random, evening = Random(seed), Evening(game, PLAYERS[game])
        for _ in range(25):
            before = evening.match
            event = random.choice(candidates(game, before.state, random))
            try:
                if not evening.add(event):
                    continue
            except ValueError:
                assert evening.match == before
                continue
            kinds.add(type(event))
            after = evening.match
            assert after.told(after.log[-1]).endswith(".")
            assert not admit(evening.events, evening.events[-1])
            if random.random() < 0.4:
                assert evening.undo() and standing(evening.match) == standing(before)
                assert evening.undo() and standing(evening.match) == standing(after)
            elif random.random() < 0.3:
                with suppress(ValueError):
                    evening.undo(random.randrange(1, len(evening.events)))
            check_invariants(game, evening.state)
        match, events = evening.match, json.loads(json.dumps(evening.events))
        assert replay([*events, *random.sample(events, len(events))]) == match
        assert standing(replay(entry.event.stored() for entry in match.log)) == standing(match)
    assert kinds == set(MODULES[game].CHANGES if game in MODULES else [Collected])


def test_an_early_change_is_undone_and_the_later_ones_stay():
    evening = Evening("claydonia", 2).play(*(clay.Damage(fighter=0, amount=amount) for amount in (5, 7, 11)))
    assert evening.undo(1) and evening.state.fighters[0].hp == 50 - 7 - 11
    assert not evening.undo(1)
    assert evening.match.last_undone[1] == "Ann's monster took 5, leaving 45 HP."


def test_an_undo_that_would_strand_or_change_nothing_is_refused():
    evening = Evening("claydonia", 2).play(
        clay.Revealed(fighter=0, power=clay.STOMP), clay.Used(fighter=0, power=clay.STOMP)
    )
    with pytest.raises(ValueError, match="rests on that one"):
        evening.undo(1)
    evening = Evening("redoubt", 5).play(redoubt.Orbit(to=1), redoubt.Orbit(to=2))
    with pytest.raises(ValueError, match="has replaced that one"):
        evening.undo(1)


def test_a_finished_game_changes_only_by_undoing_its_result():
    evening = Evening("claydonia", 3).play(clay.Damage(fighter=0, amount=5), Finished(winners=(1,)))
    assert evening.match.winners == ("Bob",) and not evening.add(Finished(winners=(1,)))
    for late in (clay.Damage(fighter=0, amount=1), Finished(winners=(2,)), Undone(target="e1")):
        with pytest.raises(ValueError, match="This game is over"):
            evening.add(late)
    assert evening.play(Renamed(names={"1": "Rob"})).match.winners == ("Rob",)
    assert evening.undo(2) and evening.match.in_play


def test_a_team_can_be_named_after_its_win():
    evening = Evening("redoubt", 5).play(Finished(side="Red"), Finished(side="Red", winners=(0, 3)))
    assert evening.last_line == "Red won: Ann and Dee."


def test_a_start_can_be_called_off_and_brought_back():
    evening = Evening("my-own-game", 3)
    assert evening.undo(0) and evening.match.called_off
    with pytest.raises(ValueError, match="called off"):
        evening.add(Finished())
    assert evening.undo() and evening.play(Finished(winners=(2,))).last_line == "Cy won."


def test_two_phones_adding_a_round_get_one_round_or_a_question():
    evening = Evening("rally", 3)
    colour = evening.state.colours[0][0]
    same, other = (rally.Scored(round=Round(points={colour: points})) for points in (13, 12))
    assert evening.add(same, seen=1, at=0)
    for event, seen, question in ((same, 1, "already noted"), (same, 2, "already noted"), (other, 1, "just changed")):
        with pytest.raises(QuestionError, match=f"{question}.*Round 1: .*Ann 13"):
            evening.add(event, seen=seen, at=900)
    with pytest.raises(QuestionError, match="already noted"):
        evening.add(rally.Scored(round=Round(points={colour: 13}, winners=[colour])), seen=2)
    assert len(evening.state.rounds) == 1
    assert evening.add(same) and len(evening.state.rounds) == 2


def test_more_points_than_a_dial_can_give_are_asked_about():
    evening = Evening("rally", 3)
    most, slip = (Round(points={evening.state.colours[0][0]: points}) for points in (23, 24))
    with pytest.raises(QuestionError, match="No figure can gain 24"):
        evening.add(rally.Scored(round=slip), seen=1)
    assert evening.add(rally.Scored(round=most), seen=1)
    with pytest.raises(QuestionError, match="No figure can gain 24"):
        evening.add(correction := rally.Corrected(round="e1", was=most, now=slip), seen=2)
    assert evening.add(correction)


def test_a_question_is_asked_only_if_another_phone_changed_what_was_relied_on():
    evening = Evening("claydonia", 3)
    evening.add(clay.Damage(fighter=0, amount=4), seen=1, at=0)
    assert evening.add(clay.Damage(fighter=0, amount=4), own={"e1"}, seen=1, at=1)
    assert evening.add(clay.Damage(fighter=1, amount=9), seen=1, at=2)
    with pytest.raises(QuestionError, match="Ann's monster took 6, leaving 36 HP"):
        evening.add(clay.Damage(fighter=0, amount=6), seen=1, at=3)
    assert evening.add(clay.Damage(fighter=1, amount=9), seen=4, at=60)


def test_right_to_left_names_are_isolated_in_the_log():
    evening = Evening("singularity", 2, names=["דנה", "\u202eBob"]).play(Collected(by=0, owner=1))
    assert evening.last_line == "\u2068דנה\u2069 collected 1 of Bob's pieces."


START = started("s", "claydonia", ["Ann", "Bob"])


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        ([], "must begin"),
        ([{"id": "f", "kind": "finished"}], "must begin"),
        ([START, "damage"], "event 2: an event must be an object"),
        ([START, {"id": "a", "kind": "jailed"}], "'jailed' is not something that happens"),
        ([START, {"id": "a", "kind": "damage", "fighter": 0, "amount": "lots"}], "event 2: .*whole number"),
        ([START, {"id": "a", "kind": "damage", "fighter": 2, "amount": 1}], "not in this game"),
        ([START, {"id": "a", "kind": "finished", "winners": [5]}], "not in this game"),
        ([START, {"id": "a", "kind": "undone", "target": "a"}], "no such change"),
        ([START, {"id": "a", "kind": "renamed", "names": {"0": "bob"}}], "there twice"),
        ([START, {**START, "id": "t"}], "already started"),
        ([{**START, "game": "rally"}], "needs a colour"),
        ([{**START, "game": "clockdown"}], "cannot be played by 2"),
        ([START] * (MOST_EVENTS + 1), "at most 2,000"),
    ],
)
def test_a_list_that_is_no_game_is_refused_with_its_cause(events, cause):
    with pytest.raises(ValueError, match=cause):
        replay(events)


def test_a_full_game_can_still_be_finished():
    hits = ({"id": f"h{n}", "kind": "damage", "fighter": 0, "amount": 1} for n in range(MOST_EVENTS - 21))
    events = [START, *hits]
    with pytest.raises(ValueError, match="Record its winner"):
        admit(events, clay.Damage(fighter=1, amount=1).stored())
    assert admit(events, Finished(winners=(1,)).stored())
