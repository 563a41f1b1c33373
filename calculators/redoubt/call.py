"""Who has won, when the end is called or a track runs out."""

from enum import StrEnum
from typing import Annotated, NamedTuple, Self

from pydantic import StrictBool, model_validator

from calculators.core.fields import about
from calculators.core.inputs import between
from calculators.core.wording import counted
from calculators.core.working import Outcome, Scenario, Working
from calculators.redoubt import readings
from calculators.redoubt.deck import NoReds

LONGEST_TRACK = 99


class Team(StrEnum):
    BLUE = "blue"
    RED = "red"

    @property
    def most(self) -> int:
        """Return the most players that this team can have against at least one of the other."""
        return 4 if self is Team.RED else 6

    @property
    def other(self) -> "Team":
        return Team.RED if self is Team.BLUE else Team.BLUE


class Engine(StrEnum):
    GREEN = "green"
    ORANGE = "orange"
    OTHER = "other"
    LAST_SPACE = "last-space"


class State(StrEnum):
    WON = "won"
    PLAY_ON = "play-on"
    BOTH_LOSE = "both-lose"
    UNDECIDED = "undecided"
    REDEAL = "redeal"


class Ending(Scenario):
    """A call of the end, or else `orbits_left`: the spaces ahead of the crystal as the first player's turn begins.

    The `_after` fields say how things would stand once an action that the call interrupted was finished.
    """

    caller: Annotated[Team | None, about("Who called the end", "The caller's team, if there was a call.")] = None
    opponents_free: Annotated[
        Annotated[int, between(0, 6)] | None, about("Opponents out of jail", "Players of the other team who are free.")
    ] = None
    engine: Annotated[Engine | None, about("The engine is on", "The space that the Engine Repair track shows.")] = None
    caller_jailed: Annotated[StrictBool, about("The caller is in jail", "One reading bars such a call.")] = False
    opponents_free_after: Annotated[
        Annotated[int, between(0, 6)] | None,
        about("Opponents out of jail afterwards", "If an action that the call interrupted were finished."),
    ] = None
    engine_after: Annotated[
        Engine | None, about("The engine afterwards", "If an action that the call interrupted were finished.")
    ] = None
    no_reds: Annotated[StrictBool, about("It turned out that nobody was red", "Every red card stayed in the deck.")] = (
        False
    )
    orbits_left: Annotated[
        Annotated[int, between(0, LONGEST_TRACK)] | None,
        about("Spaces ahead of the crystal", "As the first player's turn begins, when there is no call."),
    ] = None
    first_player_jailed: Annotated[
        StrictBool, about("The first player is in jail", "One reading then stops the crystal.")
    ] = False
    opening_turn: Annotated[
        StrictBool, about("It is the opening turn", "One reading then leaves the crystal where it is.")
    ] = False

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.caller is None:
            if self.orbits_left is None and self.engine is not Engine.LAST_SPACE:
                raise ValueError(
                    "caller: must be Blue or Red, unless the orbits are counted or the engine track is full"
                )
        elif self.orbits_left is not None:
            raise ValueError("orbits_left: leave it out when there is a caller, as only one thing ends the game")
        elif self.opponents_free is None:
            raise ValueError("opponents_free: is missing; give a whole number from 0 to 6")
        elif self.engine is None:
            raise ValueError("engine: is missing; give 'green', 'orange', 'other' or 'last-space'")
        for field in ("opponents_free", "opponents_free_after"):
            if self.caller and (getattr(self, field) or 0) > (other := self.caller.other).most:
                raise ValueError(f"{field}: must be from 0 to {other.most}, as no game has more {other} players")
        if self.no_reds and (self.caller is Team.RED or self.opponents_free or self.opponents_free_after):
            raise ValueError("no_reds: with no red player, the caller must be blue and no opponent can be free")
        if self.opening_turn and self.first_player_jailed:
            raise ValueError("first_player_jailed: nobody is in jail on the opening turn")
        return self


class Result(Outcome):
    """`rounds_left` counts the round that is beginning, so 1 is the final orbit. It comes with `orbits_left` only."""

    winner: Team | None
    state: State
    rounds_left: int | None


class _Verdict(NamedTuple):
    headline: str
    state: State
    winner: Team | None = None
    rounds_left: int | None = None


def _win(team: Team, why: str) -> _Verdict:
    return _Verdict(f"{team.title()} wins: {why}.", State.WON, team)


def call(ending: Ending) -> Result:
    working = Working(ending)
    if ending.engine is Engine.LAST_SPACE:
        verdict = _over_repaired(working)
    elif ending.caller is not None:
        verdict = _called(ending, ending.caller, working)
    else:
        verdict = _orbit(ending, ending.orbits_left or 0, working)
    if ending.no_reds and verdict.state is not State.PLAY_ON:
        if working.follow("redoubt.dispute.no-reds", NoReds) is NoReds.REDEAL:
            verdict = _Verdict("Nobody was red, so the game does not count. Deal again.", State.REDEAL)
        elif verdict.winner is Team.RED:
            verdict = verdict._replace(headline=verdict.headline.replace("Red wins", "Blue loses, with nobody red"))
    return working.outcome(Result, **verdict._asdict())


def _over_repaired(working: Working) -> _Verdict:
    working.step("A full Engine Repair track ends the game in Red's favour.", "redoubt.settled.over-repair")
    return _win(Team.RED, "the engine track has reached its last space")


def _called(ending: Ending, caller: Team, working: Working) -> _Verdict:
    if ending.caller_jailed:
        calls = working.follow("redoubt.dispute.prisoner-calls", readings.PrisonerCalls)
        if calls is readings.PrisonerCalls.BARRED:
            return _Verdict("Play on: a player in jail cannot call the end.", State.PLAY_ON)
    working.step(f"{caller.title()} calls the end, and everyone shows their alignment.", "redoubt.calling-the-end")
    free, engine = ending.opponents_free or 0, ending.engine
    after = (
        free if ending.opponents_free_after is None else ending.opponents_free_after,
        ending.engine_after or engine,
    )
    if after != (free, engine):
        interrupt = working.follow("redoubt.dispute.call-interrupt", readings.CallInterrupt)
        free, engine = after if interrupt is readings.CallInterrupt.FINISH_ACTION else (free, engine)
    if engine is Engine.LAST_SPACE:
        return _over_repaired(working)
    ready = engine in (Engine.GREEN, Engine.ORANGE)
    return _miscalled(caller, free, ready, working) if free else _all_jailed(caller, ready, working)


def _all_jailed(caller: Team, ready: bool, working: Working) -> _Verdict:
    working.step(
        f"No {caller.other} player is free. Jailed {caller} players do not spoil the call.",
        "redoubt.calling-the-end",
        "redoubt.settled.jailed-blues",
    )
    if caller is Team.RED:
        working.step("Red's call needs nothing from the engine.", "redoubt.settled.red-may-call")
        return _win(Team.RED, "every blue player is in jail")
    if ready:
        working.step("The engine is on green or orange, as Blue needs.", "redoubt.blue-victory")
        return _win(Team.BLUE, "no red player is free, and the engine is ready")
    working.step("Blue also needs the engine on green or orange, and it is not.", "redoubt.blue-victory")
    match working.follow("redoubt.dispute.call-vs-engine", readings.CallVsEngine):
        case readings.CallVsEngine.RED_WINS:
            return _win(Team.RED, "Blue called before the engine was on green or orange")
        case readings.CallVsEngine.BLUE_WINS:
            return _win(Team.BLUE, "no red player is free, whatever the engine shows")
        case readings.CallVsEngine.PLAY_ON:
            return _Verdict("Play on: no red player is free, but the engine is not ready.", State.PLAY_ON)


def _miscalled(caller: Team, free: int, ready: bool, working: Working) -> _Verdict:
    still_free = f"{counted(free, f'{caller.other} player')} {'is' if free == 1 else 'are'} still free"
    working.step(f"The call fails, as {still_free}.", "redoubt.calling-the-end")
    if (
        free > 1
        and working.follow("redoubt.dispute.single-free", readings.SingleFree) is readings.SingleFree.EXACTLY_ONE
    ):
        return _Verdict(f"The rulebook names no winner: {still_free}.", State.UNDECIDED)
    if caller is Team.RED and not ready:
        miscall = working.follow("redoubt.dispute.red-miscall", readings.RedMiscall)
        if miscall is readings.RedMiscall.RED_WINS:
            return _win(Team.RED, "its call failed, but the engine is not ready for Blue")
        if miscall is readings.RedMiscall.NOBODY_WINS:
            return _Verdict("Both teams lose: Red's call failed, and the engine is not ready.", State.BOTH_LOSE)
    return _win(caller.other, f"{caller.title()} called the end, but {still_free}")


def _orbit(ending: Ending, spaces: int, working: Working) -> _Verdict:
    working.assume("redoubt.dispute.tracks")
    working.step(
        f"The first player's turn begins with {counted(spaces, 'space')} ahead of the orbit crystal.", "redoubt.orbits"
    )
    final = working.follow("redoubt.dispute.final-orbit", readings.FinalOrbit)
    # The crystal's fatal move is the one onto the last space, or the one after that.
    moves_to_end = spaces + (final is readings.FinalOrbit.PLAY_LAST_SPACE)
    moves = moves_to_end > 0 and _crystal_moves(ending, working)
    rounds = moves_to_end - moves
    if not rounds:
        working.step("The orbits have run out, which wins the game for Red.", "redoubt.red-victory")
        return _win(Team.RED, "the orbits have run out")
    left = "this is the final orbit" if rounds == 1 else f"{rounds} rounds are left, counting this one"
    headline = f"Play on: the crystal {'moves' if moves else 'stays put'}, and {left}."
    return _Verdict(headline, State.PLAY_ON, rounds_left=rounds)


def _crystal_moves(ending: Ending, working: Working) -> bool:
    if ending.opening_turn:
        return working.follow("redoubt.dispute.first-tick", readings.FirstTick) is readings.FirstTick.FROM_FIRST_TURN
    if ending.first_player_jailed:
        timekeeper = working.follow("redoubt.dispute.jailed-timekeeper", readings.JailedTimekeeper)
        return timekeeper is readings.JailedTimekeeper.KEEPS_MOVING
    return True
