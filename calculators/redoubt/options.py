"""What one player may do now."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from pydantic import StrictBool

from calculators.core.fields import about
from calculators.core.wording import listed
from calculators.core.working import Outcome, Scenario, Working
from calculators.redoubt import readings
from calculators.redoubt.player import Player


class Option(StrEnum):
    ABILITY = "ability"
    ABILITY_ON_PRISONER = "ability-on-prisoner"
    ESCAPE = "escape"
    FREE = "free"
    JAIL = "jail"
    DISCARD_AND_ACT = "discard-and-act"
    DOUBT = "doubt"
    STOP_JAILING = "stop-jailing"
    PASS = "pass"
    CALL_END = "call-end"


DISCARDS = (Option.ESCAPE, Option.FREE, Option.JAIL)
_IN_BRIEF = {
    Option.DOUBT: "doubt",
    Option.STOP_JAILING: "stop a jailing",
    Option.PASS: "pass",
    Option.CALL_END: "call the end",
}


class Moment(Scenario, Player):
    """`own_turn` means that the player's turn has come, and they have not yet used it."""

    own_turn: Annotated[StrictBool, about("My turn", "Whether your turn has come, and you have not yet used it.")] = (
        True
    )
    captain: Annotated[StrictBool, about("Captain", "Whether you are the Captain.")] = False
    final_orbit: Annotated[StrictBool, about("Final orbit", "Whether this is the last round.")] = False


class Options(Outcome):
    allowed: tuple[Option, ...]
    last_card: bool


def options(moment: Moment) -> Options:
    working = Working(moment)
    if not moment.cards:
        working.step(
            "With no cards you are in jail, and would go straight back if freed.",
            "redoubt.empty-hand",
            "redoubt.settled.last-card-escape",
        )
    has_powers = moment.captain and (not moment.in_jail or _captain_acts_from_jail(working))
    found = {
        *_turn(moment, has_powers, working),
        *_discards(moment, working),
        *_any_time(moment, has_powers, working),
    }
    if last_card := moment.cards == 1 and not found.isdisjoint(DISCARDS):
        working.step("Discarding your last card leaves you in jail for good.", "redoubt.settled.last-card-escape")
    allowed = [option for option in Option if option in found]
    return working.outcome(Options, _headline(allowed, last_card), allowed=allowed, last_card=last_card)


def _captain_acts_from_jail(working: Working) -> bool:
    captain = working.follow("redoubt.dispute.jailed-captain", readings.JailedCaptain)
    return captain is readings.JailedCaptain.ACTS_NORMALLY


def _turn(moment: Moment, has_powers: bool, working: Working) -> Iterator[Option]:
    if not moment.own_turn:
        working.step("Abilities wait for your own turn.", "redoubt.turn")
        return
    if has_powers or not moment.in_jail:
        if has_powers:
            working.step("As Captain you may use any one ability without penalty.", "redoubt.captaincy")
        else:
            working.step("You may claim any one ability, whether or not you hold its card.", "redoubt.turn")
        yield Option.ABILITY
        target = working.follow("redoubt.dispute.target-prisoner", readings.TargetPrisoner)
        if target is readings.TargetPrisoner.ALLOWED:
            yield Option.ABILITY_ON_PRISONER
    else:
        working.step("In jail you cannot use abilities, and need not do anything.", "redoubt.actions-in-jail")
    if moment.in_jail or working.follow("redoubt.dispute.pass", readings.Passing) is readings.Passing.ANYONE_PASSES:
        yield Option.PASS


def _discards(moment: Moment, working: Working) -> Iterator[Option]:
    if not moment.cards:
        return
    if moment.in_jail:
        working.step(
            "On your own turn you may discard to free yourself or another prisoner.", "redoubt.actions-in-jail"
        )
        if not moment.own_turn:
            return
        yield Option.ESCAPE
    timing = working.follow("redoubt.dispute.discard-timing", readings.DiscardTiming)
    if not moment.own_turn and timing is not readings.DiscardTiming.ANY_TIME:
        return
    yield Option.FREE
    if not moment.in_jail:
        working.step("You may discard to free a prisoner, and nobody can doubt it.", "redoubt.unjailing")
    if _may_jail(moment, working):
        yield Option.JAIL
    extra = timing is readings.DiscardTiming.FREE_EXTRA or (
        timing is readings.DiscardTiming.ANY_TIME and not moment.in_jail
    )
    # A prisoner who escapes with their last card is back in jail before they can act.
    if extra and moment.own_turn and (moment.cards > 1 or not moment.in_jail):
        yield Option.DISCARD_AND_ACT


def _may_jail(moment: Moment, working: Working) -> bool:
    if not moment.final_orbit:
        return False
    working.step("On the final orbit a discard can jail someone, and nobody can doubt it.", "redoubt.final-orbit")
    if not moment.in_jail:
        return True
    return working.follow("redoubt.dispute.prisoner-jails", readings.PrisonerJails) is readings.PrisonerJails.ALLOWED


def _any_time(moment: Moment, has_powers: bool, working: Working) -> Iterator[Option]:
    if moment.cards:
        working.step("You may doubt another player's claim, and lose a card if you are wrong.", "redoubt.doubtful")
    if moment.cards or working.follow("redoubt.dispute.free-doubt", readings.FreeDoubt) is readings.FreeDoubt.NO_RISK:
        yield Option.DOUBT
    if has_powers:
        working.step("You may give up the Captaincy to stop anyone's jailing.", "redoubt.settled.veto-for-others")
        working.follow("redoubt.dispute.captain-veto-scope", readings.CaptainVetoScope)
        working.follow("redoubt.dispute.captaincy-return", readings.CaptaincyReturn)
        yield Option.STOP_JAILING
    if not moment.in_jail:
        working.step("You may call the end at any time.", "redoubt.calling-the-end")
        yield Option.CALL_END
    elif working.follow("redoubt.dispute.prisoner-calls", readings.PrisonerCalls) is readings.PrisonerCalls.ALLOWED:
        yield Option.CALL_END


def _headline(allowed: list[Option], last_card: bool) -> str:
    parts = [words for option, words in _IN_BRIEF.items() if option in allowed]
    if Option.ABILITY in allowed:
        parts.insert(0, "use an ability" if Option.ABILITY_ON_PRISONER in allowed else "act (not on prisoners)")
    sentences = [f"You may {listed(parts, 'or')}."] if parts else []
    if discards := [option for option in DISCARDS if option in allowed]:
        discard = "use your last card" if last_card else "discard"
        extra = ", and still act" if Option.DISCARD_AND_ACT in allowed else ""
        sentences.append(f"{'Or' if parts else 'You may'} {discard} to {listed(discards, 'or')}{extra or ' someone'}.")
    return " ".join(sentences) or "You can do nothing just now."
