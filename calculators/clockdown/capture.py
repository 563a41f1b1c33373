"""The result of a Capture call."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import StrictBool, model_validator

from calculators.clockdown.circle import PARADOX_OUT, ParadoxOut
from calculators.clockdown.reveal import note_proof
from calculators.core.fields import about
from calculators.core.working import Outcome, Scenario, Working

REPEAT_FAILURE = "clockdown.dispute.repeat-failure"
END_LIST = "clockdown.dispute.end-list"


class Side(StrEnum):
    RED = "red"
    BLUE = "blue"
    PARADOX = "paradox"


class Target(StrEnum):
    RED_SINGULARITY = "red-singularity"
    BLUE_SINGULARITY = "blue-singularity"
    PARADOX = "paradox"
    OTHER = "other"


class EarlierFailure(StrEnum):
    NONE = "none"
    CAPTOR = "captor"
    TEAMMATE = "teammate"


class RepeatFailure(StrEnum):
    TEAMMATE_ONLY = "teammate-only"
    ANYONE = "anyone"


class EndList(StrEnum):
    OTHER_TEAM_WINS = "other-team-wins"
    PLAY_ON = "play-on"


_RIVAL = {Side.RED: Side.BLUE, Side.BLUE: Side.RED}
_TEAM_OF = {Target.RED_SINGULARITY: Side.RED, Target.BLUE_SINGULARITY: Side.BLUE}


class CaptureCall(Scenario):
    captor: Annotated[Side, about("Who called it", "The captor's side.")]
    target: Annotated[Target, about("The target", "What the target turned out to be.")]
    earlier_failure: Annotated[
        EarlierFailure, about("Earlier failed capture", "Who on the captor's team has failed one before.")
    ] = EarlierFailure.NONE
    target_adjacent: Annotated[
        StrictBool, about("The target was adjacent", "Only an adjacent player can be captured.")
    ] = True
    target_broken: Annotated[StrictBool, about("The target was broken", "A broken player cannot be captured.")] = False

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.captor is Side.PARADOX and self.target is Target.PARADOX:
            raise ValueError("target: there is only one Paradox, so it cannot be both captor and target")
        return self


class CaptureResult(Outcome):
    """`eliminated` is a side that has lost although play goes on."""

    legal: bool = True
    winner: Side | None = None
    eliminated: Side | None = None


def capture(call: CaptureCall) -> CaptureResult:
    working = Working(call)
    if call.target_broken or not call.target_adjacent:
        return _not_allowed(call, working)
    if call.target is Target.PARADOX:
        working.step(
            "The target is the Paradox, who wins alone.",
            "clockdown.capturing-the-paradox",
            "clockdown.settled.paradox-wins-alone",
        )
        return working.outcome(CaptureResult, "The Paradox wins alone, by being captured.", winner=Side.PARADOX)
    if call.target in _TEAM_OF:
        return _singularity_caught(call.captor, _TEAM_OF[call.target], working)
    working.step(
        "The target is neither a Singularity nor the Paradox, so the capture fails. A Plurality is no different.",
        "clockdown.failed-capture",
        "clockdown.settled.plurality-capture",
    )
    note_proof("The target", working)
    return _paradox_failed(call, working) if call.captor is Side.PARADOX else _team_failed(call, working)


def _not_allowed(call: CaptureCall, working: Working) -> CaptureResult:
    if call.target_broken:
        reason, rule = "A broken player cannot be captured", "clockdown.broken"
    else:
        reason, rule = "Only an adjacent player can be captured", "clockdown.capture-needs-adjacency"
    working.step(f"{reason}.", rule)
    working.step("The call is not a failed capture. Reveal nothing, and take the turn again.", rule, ours=True)
    return working.outcome(CaptureResult, f"{reason}, so the call does not count.", legal=False)


def _singularity_caught(captor: Side, team: Side, working: Working) -> CaptureResult:
    caught, winner = f"the {team.title()} Singularity", _RIVAL[team]
    if captor is Side.PARADOX:
        winner, headline = captor, f"The Paradox wins alone, by capturing {caught}."
        rules = ("clockdown.paradox", "clockdown.settled.paradox-wins-alone")
    elif captor is team:
        headline = f"{winner.title()} wins, as {team.title()} captured its own Singularity."
        rules = ("clockdown.capturing-own-singularity", "clockdown.settled.own-singularity")
    else:
        headline, rules = f"{winner.title()} wins, by capturing {caught}.", ("clockdown.capture", "clockdown.objective")
    working.step(f"Capturing {caught} ends the game.", "clockdown.game-end")
    working.step(headline, *rules)
    return working.outcome(CaptureResult, headline, winner=winner)


def _paradox_failed(call: CaptureCall, working: Working) -> CaptureResult:
    if call.earlier_failure is not EarlierFailure.NONE:
        working.step("The Paradox has no team, so earlier failures play no part.", "clockdown.paradox")
    working.step("One failed capture puts the Paradox out of the game.", "clockdown.paradox")
    leaves = working.reading(PARADOX_OUT, ParadoxOut) is ParadoxOut.LEAVES_CIRCLE
    place = "leaves the circle" if leaves else "stays in place as an obstacle"
    working.step(f"It reveals its role and {place}. The failure counts against neither team.", PARADOX_OUT)
    headline = "The capture fails, and the Paradox is out. Red and Blue play on."
    return working.outcome(CaptureResult, headline, eliminated=Side.PARADOX)


def _team_failed(call: CaptureCall, working: Working) -> CaptureResult:
    team, rival = call.captor.title(), _RIVAL[call.captor]
    working.step("The captor reveals their team and role to everyone.", "clockdown.failed-capture")
    if not _loses(call, working):
        headline = f"The capture fails, but {team} has not lost. The captor reveals their role."
        return working.outcome(CaptureResult, headline)
    if working.reading(END_LIST, EndList) is EndList.PLAY_ON:
        working.step("The others play on until a Singularity or the Paradox is captured.", END_LIST)
        headline = f"{team} loses by a second failed capture, but nobody has won yet: play goes on."
        return working.outcome(CaptureResult, headline, eliminated=call.captor)
    working.step(f"That ends the game. {rival.title()} wins, and any Paradox loses too.", END_LIST)
    headline = f"{rival.title()} wins, as {team} has failed a second capture."
    return working.outcome(CaptureResult, headline, winner=rival)


def _loses(call: CaptureCall, working: Working) -> bool:
    team = call.captor.title()
    if call.earlier_failure is EarlierFailure.NONE:
        working.step(
            f"It is {team}'s first failure. If a teammate fails too, {team} loses.", "clockdown.failed-capture"
        )
        return False
    if call.earlier_failure is EarlierFailure.TEAMMATE:
        working.step(f"A teammate has failed before, so {team} loses.", "clockdown.failed-capture")
        return True
    loses = working.reading(REPEAT_FAILURE, RepeatFailure) is RepeatFailure.ANYONE
    verdict = (
        f"any second failure counts, so {team} loses" if loses else "only a teammate's failure would lose the game"
    )
    working.step(f"The same player has failed before, and {verdict}.", REPEAT_FAILURE)
    return loses
