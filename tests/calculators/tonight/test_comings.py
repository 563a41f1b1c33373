"""People arrive, sit out and come back, and the state agrees with the reading that is shown."""

import random
from importlib import import_module

import pytest
from pydantic_core import to_jsonable_python

from calculators.claydonia.tonight import state as clay
from calculators.claydonia.tonight import tools as arena
from calculators.clockdown.tonight import state as clock
from calculators.clockdown.tonight.tools import adjacent
from calculators.rally.sheet import Round
from calculators.rally.tonight import state as rally
from calculators.rally.tonight import tools as race
from calculators.redoubt.tonight import state as redoubt
from calculators.redoubt.tonight.tools import is_orbit_due
from calculators.registry import GAMES_WITH_CODE, calculators_of, logic_of
from calculators.singularity.tonight.state import Collected
from calculators.tonight.events import Finished, Renamed, Undone
from calculators.tonight.score_sheet import PointsAdded, RoundScored, ScoringChosen
from calculators.tonight.seats import Absence, CameBack, Joined, SatOut, Waits
from rules_kb.loading import library
from tests.calculators.tonight.evenings import Evening, ending, inputs

SHEET = "an-added-game"
SEEDS = 3
WHOLE_FROM_THE_GAME = (
    "clockdown.adjacency",
    "rally.score",
    "rally.sheet",
    "rally.midnight",
    "redoubt.deck",
    "singularity.score",
    "claydonia.stomp",
)
TABLES = [
    ("claydonia", 2, None),
    ("claydonia", 4, None),
    ("clockdown", 6, None),
    ("clockdown", 7, None),
    ("rally", 2, None),
    ("rally", 3, None),
    ("rally", 4, None),
    ("rally", 5, None),
    ("rally", 4, "teams-of-two"),
    ("rally", 6, "teams-of-two"),
    ("rally", 6, "teams-of-three"),
    ("redoubt", 5, None),
    ("singularity", 2, None),
    ("singularity", 5, None),
    (SHEET, 3, None),
]


def tonight(evening):
    return logic_of(evening.match.game).tonight


def most(game):
    return library().games[game].players.most if game in GAMES_WITH_CODE else 8


def arrive(evening, name, after=None, **readings):
    night = evening.night(**readings)
    return evening.play(tonight(evening).arrival(name, night, most(night.match.game), after))


def leave(evening, seat, way="Sits out", **readings):
    return evening.play(tonight(evening).comings.leaving(seat, evening.night(**readings))[way])


def go_on(evening, times=1, **readings):
    """Pass the turn, and return the names of those who got it."""
    names = []
    for _ in range(times):
        evening.play(tonight(evening).turns(evening.night(**readings)).passing)
        names.append(evening.match.names[evening.state.turn])
    return names


def score(evening, *points):
    colours = [evening.state.colours[seat][0] for seat in evening.state.in_game if evening.state.colours[seat]]
    return evening.play(rally.Scored(round=Round(points=dict(zip(colours, points, strict=True)))))


def totals(evening):
    night = evening.night()
    return {
        night.state.called(side, night.names): race.totals(night).totals["+".join(side)]
        for side in night.state.seating.sides
    }


def test_a_late_monster_enters_last_in_the_next_round_on_the_average_in_any_body():
    evening = Evening("claydonia", 3).play(clay.Damage(fighter=0, amount=29), clay.Damage(fighter=1, amount=50))
    assert arrive(evening, "Zed").last_line == "Zed joins at the next round, on 35 HP."
    assert go_on(evening, 4) == ["Cy", "Ann", "Cy", "Zed"]
    for body_hp, hp in ((46, 35), (30, 30)):
        evening.play(arena.entering(3, clay.Body(name="Imp", hp=body_hp, attacks=[{"size": "small"}])))
        assert evening.state.fighters[3].hp == hp
    assert arrive(evening, "Yan", joining_late="next-fight").state.waiting == ("Yan",)


def test_a_latecomer_has_their_own_monster_although_another_has_divided():
    evening = arrive(Evening("claydonia", 2).play(clay.Divided(fighter=0)), "Zed")
    assert evening.state.place_of(2) == arena.usual_pair(evening.night(me=2))[0] == 3


def test_a_leavers_monster_is_withdrawn_or_dies_or_is_handed_over():
    def hurt():
        return Evening("claydonia", 3).play(clay.Damage(fighter=0, amount=8), clay.Damage(fighter=2, amount=50))

    evening = leave(hurt(), 0)
    assert (evening.state.turn, ending(evening.night()).result) == (1, Finished(winners=(1,)))
    assert ending(evening.play(CameBack(seat=0)).night()) is None and evening.state.fighters[0].hp == 42

    assert leave(evening, 0, "Leaves", leaving_early="dies").state.fighters[0].hp == 0
    with pytest.raises(ValueError, match="for good"):
        evening.add(CameBack(seat=0))

    evening = leave(hurt(), 0, "Hands it to Cy", leaving_early="handed-over")
    assert evening.state.fighters[evening.state.place_of(2)].hp == 42 and ending(evening.night()) is None


def test_the_circle_closes_behind_a_leaver_and_keeps_their_place():
    evening = leave(Evening("clockdown", 6), 0)
    assert (evening.state.holder, adjacent(1, evening.night())) == (1, [2, 5])
    assert ending(evening.night()) is None
    assert ending(evening.night(leaving_early="redeal")).result == Finished()
    evening.play(clock.Thrown(circle=(1, 3, 2, 4, 5), holder=3), CameBack(seat=0))
    assert evening.state.circle == (0, 1, 3, 2, 4, 5)


def test_a_latecomer_waits_for_the_next_deal_unless_the_table_deals_them_in():
    evening = arrive(Evening("clockdown", 7), "Zed")
    assert len(evening.state.circle) == 7 and evening.match.next_players[-1] == "Zed"
    assert arrive(evening, "Zed", joining_late="deal-in").last_line == "Zed joined, on the right of Bob."
    assert evening.state.waiting == () and evening.play(clock.Failed(seat=3, side="paradox")).state.out == 3


def test_the_orbit_still_moves_at_the_seat_of_a_first_player_who_has_left():
    evening = Evening("redoubt", 5).play(redoubt.Captaincy(seat=0), redoubt.Jailed(seat=0, jailed=True))
    assert go_on(evening) == ["Bob"] and evening.state.orbit == 1
    assert (leave(evening, 0).state.captain, evening.state.jailed) == (None, ())
    arrive(evening, "Zed", joining_late="deal-in")
    assert go_on(evening, 4) == ["Cy", "Dee", "Eve", "Zed"] and not is_orbit_due(evening.night())
    assert go_on(evening) == ["Bob"] and is_orbit_due(evening.night())
    evening.play(redoubt.Orbit(to=2))
    assert go_on(evening) == ["Cy"] and evening.state.orbit == 2, "a move that was noted by hand counts once"
    assert inputs("redoubt.deck", evening.night()) == {"players": 5}


def test_nobody_comes_back_to_a_full_ship_and_whoever_takes_over_a_seat_waits_no_more():
    evening = arrive(leave(Evening("redoubt", 7), 2), "Zed", joining_late="deal-in")
    with pytest.raises(ValueError, match="at most 7"):
        evening.add(CameBack(seat=2))
    evening = arrive(Evening("redoubt", 5), "Zed").play(Renamed(names={"0": "Zed"}))
    assert evening.match.next_players == ("Zed", "Bob", "Cy", "Dee", "Eve")


def test_the_orbit_is_due_by_the_tables_readings():
    evening = Evening("redoubt", 5)
    assert is_orbit_due(evening.night()) and not is_orbit_due(evening.night(first_tick="from-second-round"))
    go_on(evening.play(redoubt.Jailed(seat=0, jailed=True)), 5)
    assert is_orbit_due(evening.night()) and not is_orbit_due(evening.night(jailed_timekeeper="stalls"))


def test_singularity_takes_a_newcomer_until_the_first_capture():
    evening = arrive(Evening("singularity", 3), "Zed", after=0)
    assert go_on(evening, 2) == ["Zed", "Bob"] and evening.state.left == (2, 2, 2, 2)
    assert arrive(evening.play(Collected(by=0, owner=1)), "Yan").state.waiting == ("Yan",)


@pytest.mark.parametrize(("reading", "left"), [("remove", 0), ("stay", 2)])
def test_a_leaver_cannot_win_singularity_and_the_others_keep_their_captures(reading, left):
    evening = Evening("singularity", 4).play(Collected(by=0, owner=1, pieces=2), Collected(by=0, owner=2))
    leave(evening, 0, "Leaves", leaving_early=reading).play(Collected(by=3, owner=2))
    assert evening.state.left[0] == left
    assert ending(evening.night()) == (Finished(winners=(3,)), "Dee wins with 3 pieces.")


def test_a_rally_newcomer_takes_a_wanderer_level_with_the_lowest_after_this_round():
    evening = arrive(score(Evening("rally", 3), 5, 2, 9), "Zed")
    assert len(evening.state.seating.wanderers) == 2
    assert totals(score(evening, 1, 6, 0)) == {"Ann": 6, "Bob": 8, "Cy": 9, "Zed": 6}
    assert totals(arrive(evening, "Yan", joining_late="at-once"))["Yan"] == 0
    assert arrive(evening, "Xi").state.waiting == ("Xi",)
    with pytest.raises(ValueError, match="Wu can share"):
        arrive(evening, "Wu")


def test_a_rally_leavers_figure_wanders_and_their_points_no_longer_count():
    evening = score(Evening("rally", 3), 20, 2, 9)
    (colour,) = evening.state.colours[0]
    assert totals(leave(evening, 0, "Leaves")) == {"Bob": 2, "Cy": 9} and colour in evening.state.seating.wanderers
    assert ending(leave(evening, 2, "Leaves").night()).result == Finished(winners=(1,))


def test_a_rally_team_takes_a_leavers_turns_and_a_stopped_game_ends_with_its_round():
    teams = leave(Evening("rally", 4, "teams-of-two"), 1, "Leaves")
    assert go_on(teams, 2) == ["Bob", "Cy"] and len(teams.state.colours[3]) == 2 and ending(teams.night()) is None
    evening = leave(score(Evening("rally", 3), 5, 2, 9), 1, leaving_early="stop")
    assert ending(evening.night()) is None
    assert ending(score(evening, 4, 0, 0).night()).result == Finished(winners=(0, 2))


def test_on_the_sheet_a_newcomer_starts_level_with_the_last_and_a_leader_who_sits_out_does_not_lead():
    evening = Evening(SHEET, 3).play(RoundScored(round=1, points=((0, 4), (1, 9), (2, 6))))
    assert arrive(evening, "Zed").state.total(3) == 4
    assert arrive(evening.play(ScoringChosen(wins="lowest")), "Yan").state.total(4) == 9
    assert [side.seats for side in leave(evening, 0).state.leaders] == [(3,)]
    assert evening.play(CameBack(seat=0)).state.total(0) == 4


@pytest.mark.parametrize(("name", "why"), [("ann", "already has"), ("Bob", "Tap Comes back")])
def test_a_name_that_is_taken_is_refused(name, why):
    with pytest.raises(ValueError, match=why):
        arrive(leave(Evening(SHEET, 3), 1), name)


def _some_play(game, state, lots):
    seat, other = lots.choice(state.order), lots.choice(state.order)
    if game == "claydonia":
        return lots.choice([clay.Damage(fighter=state.place_of(seat), amount=20), clay.Divided(fighter=seat)])
    if game == "clockdown":
        plays = [clock.Moved(seat=seat, left_of=other), clock.Broke(seat=seat, broken=True)]
        return lots.choice([*plays, clock.Failed(seat=seat, side="paradox")])
    if game == "rally":
        points = {colour: lots.randrange(4) for colour in state.seating.owned}
        return rally.Scored(round=Round(points=points, winners=lots.choice(state.seating.sides)[:1]))
    if game == "redoubt":
        return lots.choice([redoubt.Captaincy(seat=seat), redoubt.LostCards(seats=(seat,))])
    return Collected(by=seat, owner=other) if game == "singularity" else PointsAdded(seat=seat, points=3)


def _some_event(night, lots):
    game, state = night.match.game, night.state
    logic, seat = logic_of(game).tonight, lots.choice(state.in_game)
    match lots.choice(["arrive", "leave", "return", "turn", "play"]):
        case "arrive":
            return logic.arrival(f"New {len(night.match.events)}", night, most(game), seat)
        case "leave":
            return lots.choice(list(logic.comings.leaving(seat, night).values()))
        case "return":
            return CameBack(seat=lots.choice([*state.away] or [seat]))
        case "turn":
            return logic.turns(night).passing
    return _some_play(game, state, lots)


def _check_against_the_log(night):
    """The players follow from the log alone, with no word from the game's own state."""
    match, state = night.match, night.state
    names, waiting, gone = [seat.name for seat in match.start.seats], [], set()
    for event, _, _ in match.log:
        if isinstance(event, Joined | Waits):
            (names if isinstance(event, Joined) else waiting).append(event.name)
        elif isinstance(event, SatOut) and event.why in (Absence.OUT, Absence.LEFT):
            gone.add(event.seat)
        elif isinstance(event, CameBack):
            gone.discard(event.seat)
    assert (list(match.names), list(state.waiting), state.gone) == (names, waiting, gone)
    assert sorted(state.order) == list(range(len(names)))
    assert all(match.told(entry) for entry in match.log)

    over, turns = ending(night), logic_of(match.game).tonight.turns(night)
    assert over is None or gone.isdisjoint(over.result.winners)
    if not over and "teams" not in (match.start.mode or ""):
        assert turns.now not in state.away and turns.following not in gone


def _check_the_calculators(night):
    """Each opens on the game by way of its URL, with nobody who has gone."""
    game = night.match.game
    addresses = {
        address.calculator.op: address for address in import_module(f"referee.games.{game}.addresses").ADDRESSES
    }
    for calculator in calculators_of(game):
        opening = inputs(calculator.op, night)
        if opening is None or (game == "singularity" and not night.state.is_over):
            continue
        address = addresses[calculator.op]
        read = address.read(address.write(to_jsonable_python(opening)))
        assert not read.query.complaints, (calculator.op, opening)
        for key in {"circle", "out", "dealt", "wanderers", "collected", "pieces_in_count"} & set(opening):
            assert (read.fields.get(key) or None) == (to_jsonable_python(opening[key]) or None)
        assert not any(repr(night.names[seat]) in repr(read.fields.get("circle", "")) for seat in night.state.gone)
        if calculator.op in WHOLE_FROM_THE_GAME:
            assert calculator.work(read.fields, night.readings).outcome.headline


@pytest.mark.parametrize(("game", "players", "mode"), TABLES)
@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_run_of_arrivals_departures_and_undos_leaves_a_sound_game(game, players, mode, seed):
    lots, evening = random.Random(f"{game}{players}{mode}{seed}"), Evening(game, players, mode)
    readings = {}
    for point in ("joining-late", "leaving-early") if game in GAMES_WITH_CODE else ():
        options = library()[f"{game}.dispute.{point}"].readings
        readings[point] = options[seed % len(options)].id
    earlier, night = [], evening.night(**readings)
    for _ in range(25):
        if earlier and lots.random() < 0.2:
            assert evening.add(Undone(target=night.match.log[-1].event.id))
            night = evening.night(**readings)
            assert (night.state, night.names) == earlier.pop()
            continue
        try:
            event = _some_event(night, lots)
            if event is None or not evening.add(event):
                continue
        except ValueError as refusal:
            assert str(refusal).endswith("."), "a refusal is a sentence of ours"
            continue
        earlier.append((night.state, night.names))
        night = evening.night(**readings)
        _check_against_the_log(night)
        if isinstance(event, Joined | SatOut | CameBack) and game in GAMES_WITH_CODE:
            _check_the_calculators(night)
    assert len(evening.events) > 3
