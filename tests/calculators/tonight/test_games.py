"""Each game's own state, and the way to and from its calculators."""

import pytest

from calculators.claydonia.tonight import state as clay
from calculators.claydonia.tonight import tools as arena
from calculators.claydonia.tonight.meetings import MEETINGS
from calculators.clockdown.capture import Side
from calculators.clockdown.tonight import state as clock
from calculators.clockdown.tonight.tools import capture_by
from calculators.rally import old_sheet
from calculators.rally.modes import modes_for
from calculators.rally.sheet import Round, standings
from calculators.rally.tonight import state as rally
from calculators.rally.tonight import tools as race
from calculators.redoubt.tonight import state as redoubt
from calculators.redoubt.tonight import tools as ship
from calculators.redoubt.tonight.results import resolved
from calculators.registry import calculators_of, logic_of
from calculators.replay import replay
from calculators.singularity.plan import Direction
from calculators.singularity.tonight.state import Collected
from calculators.tonight.events import Finished
from calculators.tonight.night import Night
from referee.table.file_format import TableFile
from tests.calculators.tonight.evenings import Evening, ending, inputs

BLOB = clay.Body(name="Blob", hp=46, attacks=[{"size": "large", "sharp": True}], missiles=[2])


def worked(op, night, **more):
    calculator = next(each for each in calculators_of(night.match.game) if each.op == op)
    return calculator.work((inputs(op, night) or {}) | more, night.readings)


def applied(evening, op, **more):
    done = worked(op, evening.night(), **more)
    return evening.play(logic_of(evening.match.game).tonight.event(op, done.scenario, done.outcome, evening.night()))


def test_turns_skip_the_dead_and_a_new_round_brings_attacks_back():
    evening = Evening("claydonia", 3).play(clay.Saved(fighter=0, attacks=1), clay.Damage(fighter=1, amount=50))
    assert arena.next_turn(evening.night()) == clay.Turn(seat=2, round=1)
    assert arena.next_turn(evening.night(death="below-zero")) == clay.Turn(seat=1, round=1)
    assert evening.play(arena.next_turn(evening.night())).state.fighters[0].saved == 1
    assert evening.play(arena.next_turn(evening.night())).last_line == "Round 2: Ann's turn."
    assert evening.state.fighters[0].saved == 5


def test_healing_stops_at_the_maximum_and_wounds_carry_over_to_a_new_body():
    evening = Evening("claydonia", 2).play(clay.Damage(fighter=0, amount=10), clay.Entered(fighter=0, body=BLOB))
    assert evening.state.fighters[0].hp == 36
    most = arena.most_hp(evening.state.fighters[0], evening.night())
    assert evening.play(clay.Healed(fighter=0, amount=15, most=most)).last_line == (
        "Ann's Blob healed 10, to 46 HP, its maximum."
    )


def test_what_a_revealed_power_counts():
    evening = Evening("claydonia", 2).play(clay.Entered(fighter=0, body=BLOB))
    assert not worked("claydonia.attack", evening.night()).scenario.poison
    evening.play(*(clay.Revealed(fighter=0, power=power) for power in (clay.STOMP, clay.CHARGE, arena.POISON)))
    evening.play(clay.Used(fighter=0, power=clay.STOMP, hit=False), clay.Used(fighter=0, power=clay.CHARGE))

    def count(power, **readings):
        return arena.count_of(power, evening.state.fighters[0], evening.night(**readings)).text

    assert (count(clay.STOMP), count(clay.STOMP, stomp_limit="two-attempts")) == ("2 Stomps left", "1 Stomp left")
    assert count(arena.POISON) == "Poison: +1d6 on 1 sharp attack"
    assert worked("claydonia.attack", evening.night()).outcome.mean_damage == pytest.approx(10 / 36 * 4 * 3.5)
    evening.play(clay.Turn(seat=0, round=2))
    assert count(clay.CHARGE) == "Charge waits for round 3"
    evening.play(clay.Turn(seat=0, round=3))
    assert count(clay.CHARGE) == "Charge is ready"


def test_a_divided_monster_lives_while_either_half_does():
    evening = Evening("claydonia", 2).play(clay.Damage(fighter=0, amount=9), clay.Divided(fighter=0))
    assert [fighter.hp for fighter in evening.state.fighters] == [21, 50, 20]
    assert ending(evening.play(clay.Damage(fighter=0, amount=30)).night()) is None
    assert ending(evening.play(clay.Damage(fighter=1, amount=50)).night()).result == Finished(winners=(0,))


@pytest.mark.parametrize("op", MEETINGS)
def test_any_two_monsters_fit_every_calculator_that_takes_them(op):
    evening = Evening("claydonia", 2).play(*(clay.Entered(fighter=place, body=BLOB) for place in (0, 1)))
    evening.play(clay.Damage(fighter=1, amount=6), clay.Revealed(fighter=0, power=arena.VAMPIRIC))
    calculator = next(each for each in calculators_of("claydonia") if each.op == op)
    given = calculator.work({**calculator.example, **inputs(op, evening.night())}).scenario.model_dump_json()
    assert '"wounds":0' in given or 'hp":40' in given or '"hp":46' in given


def test_a_kept_monster_has_no_place_for_a_power():
    builder = next(each for each in calculators_of("claydonia") if each.op == "claydonia.monster")
    built = builder.work({"legs": 2, "limbs": [{"size": "small", "sharp": True}], "power": arena.POISON})
    body = arena.body_of("Fang", built.scenario, built.outcome)
    assert "poison" not in body.model_dump_json() and body.attacks[0].dice is None


def test_a_throw_and_a_break_move_the_circle_on():
    evening = applied(
        Evening("clockdown", 7), "clockdown.throw", face="swap", hits=[{"player": "Dee", "swap_with": "Bob"}]
    )
    assert (evening.state.circle, evening.state.holder) == ((0, 3, 2, 1, 4, 5, 6), 3)
    applied(evening, "clockdown.break", hits=[{"player": "Flo", "guess": "right"}])
    assert evening.last_line == "Flo broke. Cy took the die."
    assert evening.play(clock.Passed(to=5)).state.broken == frozenset()


def test_a_throw_keeps_the_place_of_a_paradox_who_is_out():
    evening = Evening("clockdown", 7).play(clock.Failed(seat=1, side="paradox"))
    applied(evening, "clockdown.throw", face="swap", hits=[{"player": "Dee", "swap_with": "Eve"}])
    assert (evening.state.circle, evening.state.holder) == ((0, 1, 2, 4, 3, 5, 6), 2)


def test_failed_captures_end_the_game_by_the_ruling():
    evening = applied(Evening("clockdown", 6), "clockdown.capture", captor="red", target="other").play(
        clock.Passed(to=0)
    )
    again = capture_by(0, Side.RED, evening.night())
    assert again["earlier_failure"] == "captor"
    applied(evening, "clockdown.capture", target="other", **again)
    assert ending(evening.night()) is None
    assert ending(evening.night(repeat_failure="anyone")).result.side == "Blue"
    teammate = capture_by(1, Side.RED, evening.night())
    assert applied(evening, "clockdown.capture", target="other", **teammate).last_line == (
        "Bob failed a capture for Red."
    )
    assert ending(evening.night()).result.side == "Blue"


@pytest.mark.parametrize(("players", "mode"), [(count, mode) for count in range(2, 7) for mode in modes_for(count)])
def test_every_mode_of_rally_reaches_a_winner_with_their_teammates(players, mode):
    evening = Evening("rally", players, mode)
    first = evening.match.start.seats[0]
    team = [
        seat
        for seat, each in enumerate(evening.match.start.seats)
        if not seat or (first.team and each.team == first.team)
    ]
    side = evening.state.seating.side_of(first.colours[0])
    while not (won := ending(evening.night())):
        applied(evening.play(rally.Moved(figures=dict.fromkeys(side, 24))), "rally.score")
        assert set(evening.state.figures.values()) == {7}
    assert list(won.result.winners) == team
    assert len(evening.state.rounds) == (5 if race.on_points(evening.night()) else 2)


def test_a_card_moves_only_its_two_figures():
    evening = applied(Evening("rally", 4), "rally.move", card=[["red", 3], ["blue", 4]])
    assert evening.last_line == "Moved Red from 07:00 to 10:00 and Blue from 07:00 to 11:00."


def test_two_phones_can_each_correct_their_own_points():
    evening = Evening("rally", 5).play(rally.Scored(round=(was := Round(points={"red": 8, "blue": 3}))))
    for points in ({"red": 9, "blue": 3}, {"red": 8, "blue": 4}):
        evening.play(rally.Corrected(round="e1", was=was, now=Round(points=points)))
    assert evening.state.rounds["e1"].points == {"red": 9, "blue": 4}
    with pytest.raises(ValueError, match="Another phone has just changed Red's points"):
        evening.add(rally.Corrected(round="e1", was=was, now=Round(points={"red": 1, "blue": 3})))


@pytest.mark.parametrize(
    "document",
    [
        {"wanderers": ["yellow"], "names": {"red": "Blue", "green": "דנה"}, "rounds": [{"points": {"red": 8}}] * 2},
        {"mode": "duel", "wanderers": ["red"], "team": ["blue", "yellow"], "rounds": [{"winners": ["green"]}], "x": 1},
        {"mode": "teams-of-two", "wanderers": ["red", "blue"], "rounds": [{"id": "a", "winners": ["green"]}]},
    ],
)
def test_a_saved_sheet_opens_whole(document):
    sheet, now = old_sheet.read(document), race.sheet(Night(replay(old_sheet.events_of(document)), None))
    assert (now.rounds, now.sides) == (sheet.rounds, sheet.sides) and now.names.items() >= sheet.names.items()
    assert standings(now).result() == standings(sheet).result()


def test_redoubts_tracks_tell_the_final_orbit_and_the_winner():
    tracks = {"orbits": 3, "engine": 6, "green": [4], "orange": [3, 5]}
    evening = Evening("redoubt", 5, note=tracks).play(redoubt.Orbit(to=3), redoubt.Repairs(to=3))
    assert inputs("redoubt.doubtful", evening.night())["final_orbit"] and not ending(evening.night())
    assert ending(evening.night(final_orbit="ends-on-arrival")).result.side == "Red"
    assert applied(evening, "redoubt.call", caller="blue", opponents_free=0).last_line == "Blue won."


def test_a_caught_bluff_can_empty_a_hand():
    evening = Evening("redoubt", 5).play(redoubt.Holds(seat=2, cards=1))
    done = worked("redoubt.doubtful", evening.night(), **ship.challenge(2, 4, evening.night()), action="science")
    evening.play(resolved(2, 4, done.scenario, done.outcome))
    assert evening.last_line == "Cy lost a card. With no cards, Cy is jailed."
    with pytest.raises(ValueError, match="stays in jail"):
        evening.add(redoubt.Jailed(seat=2, jailed=False))


def test_singularitys_survivor_wins_a_tie():
    evening = Evening("singularity", 3).play(Collected(by=1, owner=0, pieces=2), Collected(by=1, owner=2))
    assert ending(evening.night()) is None
    won = ending(evening.play(Collected(by=2, owner=1, pieces=2)).night())
    assert (won.result.winners, won.why) == ((2,), "Cy wins on the tie rule, with 3 pieces.")


def test_a_board_gives_the_distances_and_the_landing():
    board = logic_of("singularity").tonight.note.read(
        {"length": 30, "marks": {"event-horizon": [22], "wormhole": [9, 25], "pulsar": [5]}}
    )
    assert board.plan(5, Direction.FORWARD, 4) == {
        **{"space": "pulsar", "direction": "forward", "roll": 4, "to_singularity": 25, "to_start": 5, "to_horizon": 17},
        **{"wormhole_spans_horizon": True, "landings": [{"space": "wormhole", "end": "outer"}]},
    }
    move = calculators_of("singularity")[0]
    for number in range(30):
        for piece, direction in (("own", Direction.BACKWARD), ("opponent", Direction.FORWARD)):
            verdict = move.work(board.plan(number, direction, 2) | {"piece": piece}).outcome
            assert verdict.collected == (number == 28 and piece == "opponent")


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("rally-components", {"boosters": [1] * 8}, "0 to 7"),
        ("redoubt-components", {"engine": 5, "green": [5]}, "before space 5"),
        ("redoubt-components", {"engine": 5, "green": [2], "orange": [2]}, "both green and orange"),
        ("singularity-components", {"length": 9, "marks": {"wormhole": [3]}}, "both ends"),
        ("singularity-components", {"length": 9, "marks": {"green": [3], "pulsar": [3]}}, "there twice"),
        ("clockdown.roles", {"red": "foam-cadet"}, "must be a list of roles"),
        ("claydonia-monsters", {"monsters": [{**BLOB.model_dump(), "power": "claydonia.stomp"}]}, "unknown key"),
    ],
)
def test_an_impossible_note_is_refused(name, body, cause):
    with pytest.raises(ValueError, match=cause):
        TableFile(format="", version=2, component_notes={name: body})
