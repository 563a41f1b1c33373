"""The result of a Break call. It asks only what each target answered, never what their card is."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Self

from pydantic import model_validator

from calculators.clockdown.circle import Circle
from calculators.clockdown.reveal import note_proof
from calculators.clockdown.turn import Flight, begin_turn, land, pass_die
from calculators.core.fields import about
from calculators.core.inputs import Input, Name, sized
from calculators.core.wording import listed
from calculators.core.working import Outcome, Working

BREAK_TIMING = "clockdown.dispute.break-timing"


class BreakTiming(StrEnum):
    BEFORE_RELEASE = "before-release"
    BEFORE_STOP = "before-stop"


class Called(StrEnum):
    IN_HAND = "in-hand"
    IN_FLIGHT = "in-flight"
    AT_REST = "at-rest"


class Guess(StrEnum):
    """`SPECIAL_ROLE` is naming the Singularity, Plurality or Paradox, rightly or not."""

    RIGHT = "right"
    WRONG = "wrong"
    SPECIAL_ROLE = "special-role"


class GuessedHit(Input):
    player: Annotated[Name, about("Player", "The name of a player whom the die touched.")]
    guess: Annotated[Guess, about("Guess", "How the guess at their team and role turned out.")]


class BreakCall(Flight):
    """`hits` is in the order of contact."""

    hits: Annotated[tuple[GuessedHit, ...], sized(0, 16), about("Players hit", "In the order of contact.")]
    called: Annotated[Called, about("When Break was called, the die was", "In the hand, in flight or at rest.")] = (
        Called.IN_HAND
    )

    @model_validator(mode="after")
    def _possible(self) -> Self:
        self.require_touchable([hit.player for hit in self.hits])
        return self


class BreakResult(Outcome):
    """`breaks` are the newly broken, and `broken` everyone who now is. After a late call the face decides the rest."""

    in_time: bool
    breaks: tuple[str, ...] = ()
    broken: tuple[str, ...]
    next_player: str | None = None


def call_break(call: BreakCall) -> BreakResult:
    working = Working(call)
    before = begin_turn(call, working)
    if not _is_in_time(call.called, working):
        working.step("A late call is ignored, and the throw counts as an ordinary one.", BREAK_TIMING, ours=True)
        headline = "The Break call came too late, so nobody breaks by it. Use the die's face."
        return working.outcome(BreakResult, headline, in_time=False, broken=before.in_order(before.broken))
    working.step("With Break called, the die's face is ignored.", "clockdown.break-action")
    landing = land(call, before, [hit.player for hit in call.hits], working)
    hits = [hit for hit in call.hits if hit.player in landing.victims]
    breaks = [hit.player for hit in hits if _breaks(hit, before, working)]
    if any(hit.guess is not Guess.SPECIAL_ROLE for hit in hits):
        note_proof("Each target" if len(hits) > 1 else hits[0].player, working)
    after = before.breaking(breaks)
    next_player, passing = pass_die(call.thrower, before, after, landing, working)
    return working.outcome(
        BreakResult,
        f"{landing.reason or _summary(hits, breaks)} {passing}",
        in_time=True,
        breaks=breaks,
        broken=after.in_order(after.broken),
        next_player=next_player,
    )


def _is_in_time(called: Called, working: Working) -> bool:
    if called is Called.AT_REST:
        working.step("Break is called while throwing, not once the die has stopped.", "clockdown.break-action")
        return False
    if called is Called.IN_HAND:
        return True
    allowed = working.reading(BREAK_TIMING, BreakTiming) is BreakTiming.BEFORE_STOP
    working.step(f"A call after the die has left the hand is {'in time' if allowed else 'too late'}.", BREAK_TIMING)
    return allowed


def _breaks(hit: GuessedHit, circle: Circle, working: Working) -> bool:
    if hit.guess is Guess.SPECIAL_ROLE:
        text = f"Singularity, Plurality and Paradox may not be named, so nothing happens to {hit.player}."
        working.step(text, "clockdown.break-action", "clockdown.settled.break-singularity")
    elif hit.guess is Guess.WRONG:
        text = f"Team and role must both be right, so nothing happens to {hit.player}. There is no penalty."
        working.step(text, "clockdown.settled.half-right-break")
    elif hit.player in circle.broken:
        working.step(f"The guess is right, but {hit.player} is broken already.", "clockdown.broken")
    else:
        text = f"The guess is right, so {hit.player} breaks: until their turn they are not adjacent to anyone."
        working.step(text, "clockdown.break-action", "clockdown.broken")
        return True
    return False


def _summary(hits: Sequence[GuessedHit], breaks: Sequence[str]) -> str:
    if breaks:
        return f"{listed(breaks)} {'breaks' if len(breaks) == 1 else 'break'}."
    guesses = {hit.guess for hit in hits}
    if guesses == {Guess.SPECIAL_ROLE}:
        return "Nobody breaks: a Break call cannot name the Singularity, Plurality or Paradox."
    return "Nobody new breaks." if Guess.RIGHT in guesses else "Nobody breaks, and a wrong guess has no penalty."
