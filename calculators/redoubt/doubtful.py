"""The result of a "Doubtful" call: whether the action happens, who loses a card and who goes to jail."""

from enum import StrEnum
from typing import Annotated, NamedTuple, Self

from pydantic import StrictBool, model_validator

from calculators.core.fields import about
from calculators.core.inputs import sized
from calculators.core.wording import listed
from calculators.core.working import Outcome, Scenario, Working
from calculators.redoubt import readings
from calculators.redoubt.player import Player


class Action(StrEnum):
    ADMIRAL = "admiral"
    ENGINEER = "engineer"
    MEDICAL = "medical"
    RECRUITER = "recruiter"
    SCIENCE = "science"
    SECURITY = "security"
    TACTICAL = "tactical"
    DISCARD_TO_FREE = "discard-to-free"
    DISCARD_TO_JAIL = "discard-to-jail"

    @property
    def is_discard(self) -> bool:
        return self in (Action.DISCARD_TO_FREE, Action.DISCARD_TO_JAIL)

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


class Proof(StrEnum):
    HAND = "hand"
    NONE = "none"
    ALIGNMENT = "alignment"


class Challenge(Scenario):
    """`player` took the action, and is described as they were before it. `doubters` are in the order they called."""

    action: Annotated[Action, about("The action", "The ability claimed, or the discard.")]
    proof: Annotated[Proof, about("The card shown", "Whether they showed that character, and from where.")] = Proof.NONE
    captain: Annotated[StrictBool, about("By the Captain", "Whether the player who acted is the Captain.")] = False
    final_orbit: Annotated[StrictBool, about("Final orbit", "Whether this is the last round.")] = False
    player: Annotated[Player, about("The player who acted", "As they were before the action.")] = Player()
    doubters: Annotated[tuple[Player, ...], sized(1, 6), about("Doubters", "In the order that they called.")] = (
        Player(),
    )

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.proof is Proof.HAND and not self.player.cards:
            raise ValueError("proof: a player with no cards has none to show from their hand")
        return self


class Resolution(Outcome):
    """Doubters are numbered from 1. The `jailed` fields are for those whom this sends to jail."""

    allowed: bool
    action_happens: bool
    player_loses_card: bool
    player_jailed: bool
    doubters_losing_card: tuple[int, ...]
    doubters_jailed: tuple[int, ...]


class _Verdict(NamedTuple):
    lead: str
    happens: bool
    player_pays: bool = False
    payers: tuple[int, ...] = ()


def doubtful(challenge: Challenge) -> Resolution:
    working = Working(challenge)
    allowed = _may_act(challenge, working)
    verdict = _judge(challenge, working) if allowed else _Verdict("That play is not allowed", happens=False)
    if verdict.player_pays or verdict.payers:
        working.follow("redoubt.dispute.lost-card", readings.LostCard)
    player = challenge.player
    spent = verdict.player_pays or (verdict.happens and challenge.action.is_discard)
    player_jailed = spent and player.cards == 1 and not player.in_jail
    jailed = tuple(seat for seat in verdict.payers if challenge.doubters[seat - 1] == Player(cards=1))
    if player_jailed or jailed:
        working.step("Whoever has just lost their last card goes straight to jail.", "redoubt.empty-hand")
        working.follow("redoubt.dispute.captain-veto-scope", readings.CaptainVetoScope)
    if verdict.happens and _carry_out(challenge.action, working) and not player.in_jail:
        player_jailed = True
    return working.outcome(
        Resolution,
        _headline(challenge, verdict, player_jailed, jailed),
        allowed=allowed,
        action_happens=verdict.happens,
        player_loses_card=verdict.player_pays,
        player_jailed=player_jailed,
        doubters_losing_card=verdict.payers,
        doubters_jailed=jailed,
    )


def _may_act(challenge: Challenge, working: Working) -> bool:
    action, player = challenge.action, challenge.player
    if action.is_discard and not player.cards:
        working.step("The player has no card to discard.", "redoubt.empty-hand")
        return False
    if action is Action.DISCARD_TO_JAIL and not challenge.final_orbit:
        working.step("Jailing someone by discarding is for the final orbit only.", "redoubt.jailing")
        return False
    if not player.in_jail or action is Action.DISCARD_TO_FREE:
        return True
    if action is Action.DISCARD_TO_JAIL:
        return (
            working.follow("redoubt.dispute.prisoner-jails", readings.PrisonerJails) is readings.PrisonerJails.ALLOWED
        )
    if challenge.captain:
        captain = working.follow("redoubt.dispute.jailed-captain", readings.JailedCaptain)
        return captain is readings.JailedCaptain.ACTS_NORMALLY
    working.step(
        "A prisoner cannot use a character's ability, so there is nothing to doubt.", "redoubt.actions-in-jail"
    )
    return False


def _judge(challenge: Challenge, working: Working) -> _Verdict:
    ignored = _Verdict("The doubt does not count", happens=True)
    if challenge.action.is_discard:
        working.step("An action paid for with a discard cannot be doubted.", "redoubt.settled.paid-security")
        return ignored
    if not (doubters := _entitled(challenge, working)):
        return ignored
    if challenge.action is Action.MEDICAL and challenge.final_orbit:
        return _last_medical(challenge, working) or ignored
    if challenge.captain:
        working.step("The Captain may use any ability without penalty.", "redoubt.captaincy")
        if working.follow("redoubt.dispute.captain-doubt", readings.CaptainDoubt) is readings.CaptainDoubt.IMMUNE:
            return ignored
    if challenge.proof is Proof.HAND:
        return _proved(challenge, doubters, working)
    if challenge.proof is Proof.ALIGNMENT:
        working.step("An alignment card proves nothing.", "redoubt.settled.alignment-no-proof")
    if challenge.captain:
        return _Verdict("The bluff is caught", happens=False)
    working.step(
        f"The player shows no {challenge.action.title()} from their hand, so loses a card.", "redoubt.doubtful"
    )
    after = working.follow("redoubt.dispute.action-after-doubt", readings.ActionAfterDoubt)
    return _Verdict("The bluff is caught", after is readings.ActionAfterDoubt.ALWAYS_RESOLVES, player_pays=True)


def _entitled(challenge: Challenge, working: Working) -> list[int]:
    """Return the doubters who may call at all."""
    seats = dict(enumerate(challenge.doubters, 1))
    if any(doubter.jailed and doubter.cards for doubter in challenge.doubters):
        working.step("A player in jail may doubt, at the usual risk.", "redoubt.actions-in-jail")
    if all(doubter.cards for doubter in challenge.doubters):
        return list(seats)
    no_risk = working.follow("redoubt.dispute.free-doubt", readings.FreeDoubt) is readings.FreeDoubt.NO_RISK
    return [seat for seat, doubter in seats.items() if doubter.cards or no_risk]


def _last_medical(challenge: Challenge, working: Working) -> _Verdict | None:
    """Return the verdict on a Medical that is doubted on the final orbit, or None if the doubt does not count."""
    working.step("On the final orbit a doubt beats Medical, even if the player holds it.", "redoubt.final-orbit")
    if challenge.captain:
        captain = working.follow("redoubt.dispute.captain-medical", readings.CaptainMedical)
        return _Verdict("The doubt succeeds", happens=False) if captain is readings.CaptainMedical.STOPPED else None
    penalty = working.follow("redoubt.dispute.medical-penalty", readings.MedicalPenalty)
    return _Verdict(
        "The doubt succeeds",
        happens=False,
        player_pays=penalty is readings.MedicalPenalty.COSTS_CARD,
    )


def _proved(challenge: Challenge, doubters: list[int], working: Working) -> _Verdict:
    working.step(
        f"The player shows {challenge.action.title()} from their hand, so the penalty falls on the doubter.",
        "redoubt.doubtful",
        "redoubt.settled.wrong-doubter",
    )
    if doubters[1:]:
        many = working.follow("redoubt.dispute.many-doubters", readings.ManyDoubters)
        doubters = doubters if many is readings.ManyDoubters.ALL_PAY else doubters[:1]
    after = working.follow("redoubt.dispute.action-after-doubt", readings.ActionAfterDoubt)
    working.follow("redoubt.dispute.proof-card", readings.ProofCard)
    payers = tuple(seat for seat in doubters if challenge.doubters[seat - 1].cards)
    return _Verdict("The claim is true", after is not readings.ActionAfterDoubt.ALWAYS_CANCELLED, payers=payers)


def _carry_out(action: Action, working: Working) -> bool:
    """Note what is open about the action itself. Returns whether it jails its own player."""
    if action is Action.MEDICAL:
        working.follow("redoubt.dispute.medical-look", readings.MedicalLook)
    elif action is Action.TACTICAL:
        working.follow("redoubt.dispute.tactical-deck", readings.TacticalDeck)
    elif action in (Action.SECURITY, Action.DISCARD_TO_JAIL):
        working.step("A Captain may still stop a jailing by giving up the Captaincy.", "redoubt.captaincy")
    elif action is Action.RECRUITER:
        recruiter = working.follow("redoubt.dispute.recruiter-empty", readings.RecruiterEmpty)
        return recruiter is readings.RecruiterEmpty.JAILED
    return False


def _headline(challenge: Challenge, verdict: _Verdict, player_jailed: bool, jailed: tuple[int, ...]) -> str:
    def named(seats: tuple[int, ...]) -> str:
        if len(challenge.doubters) == 1:
            return "the doubter"
        return f"{'doubter' if len(seats) == 1 else 'doubters'} {listed(seats)}"

    def fate(who: str, pays: bool, to_jail: bool, one: bool = True) -> str:
        parts = []
        if pays:
            parts.append("loses a card" if one else "lose a card")
        if to_jail:
            parts.append("goes to jail" if one else "go to jail")
        return f"{who.capitalize()} {listed(parts)}." if parts else ""

    action = "The discard" if challenge.action.is_discard else challenge.action.label
    kept_out = tuple(seat for seat in verdict.payers if seat not in jailed)
    fates = [
        fate("the player who acted", verdict.player_pays, player_jailed),
        *(fate(named(seats), True, seats == jailed, len(seats) == 1) for seats in (kept_out, jailed) if seats),
        "" if verdict.player_pays or verdict.payers else "It costs nobody a card.",
    ]
    opening = f"{verdict.lead}. {action} {'goes ahead' if verdict.happens else 'is cancelled'}."
    return " ".join(filter(None, [opening, *fates]))
