"""The readings of Spaceship Redoubt's disputes about play. Those about the deal are in `deck`."""

from enum import StrEnum


class CallVsEngine(StrEnum):
    RED_WINS = "red-wins"
    BLUE_WINS = "blue-wins"
    PLAY_ON = "play-on"


class RedMiscall(StrEnum):
    BLUE_WINS = "blue-wins"
    RED_WINS = "red-wins"
    NOBODY_WINS = "nobody-wins"


class SingleFree(StrEnum):
    AT_LEAST_ONE = "at-least-one"
    EXACTLY_ONE = "exactly-one"


class FinalOrbit(StrEnum):
    PLAY_LAST_SPACE = "play-last-space"
    ENDS_ON_ARRIVAL = "ends-on-arrival"


class FirstTick(StrEnum):
    FROM_FIRST_TURN = "from-first-turn"
    FROM_SECOND_ROUND = "from-second-round"


class JailedTimekeeper(StrEnum):
    KEEPS_MOVING = "keeps-moving"
    STALLS = "stalls"


class ActionAfterDoubt(StrEnum):
    PROVED_RESOLVES = "proved-resolves"
    ALWAYS_CANCELLED = "always-cancelled"
    ALWAYS_RESOLVES = "always-resolves"


class ProofCard(StrEnum):
    KEEP = "keep"
    REDRAW = "redraw"


class LostCard(StrEnum):
    LOSER_CHOOSES = "loser-chooses"
    RANDOM = "random"
    SHOWN = "shown"


class ManyDoubters(StrEnum):
    FIRST_ONLY = "first-only"
    ALL_PAY = "all-pay"


class FreeDoubt(StrEnum):
    NO_RISK = "no-risk"
    NEEDS_CARD = "needs-card"


class CaptainDoubt(StrEnum):
    IMMUNE = "immune"
    NO_CARD_LOST = "no-card-lost"


class CaptainMedical(StrEnum):
    STOPPED = "stopped"
    IMMUNE = "immune"


class MedicalPenalty(StrEnum):
    COSTS_CARD = "costs-card"
    CANCEL_ONLY = "cancel-only"


class MedicalLook(StrEnum):
    BOTH_LOOK = "both-look"
    BLIND = "blind"


class CaptainVetoScope(StrEnum):
    SECURITY_ONLY = "security-only"
    ANY_JAILING = "any-jailing"


class CaptaincyReturn(StrEnum):
    TO_CENTRE = "to-centre"
    PASSED_ON = "passed-on"


class JailedCaptain(StrEnum):
    DORMANT = "dormant"
    ACTS_NORMALLY = "acts-normally"


class DiscardTiming(StrEnum):
    TURN_ACTION = "turn-action"
    FREE_EXTRA = "free-extra"
    ANY_TIME = "any-time"


class PrisonerJails(StrEnum):
    BARRED = "barred"
    ALLOWED = "allowed"


class PrisonerCalls(StrEnum):
    ALLOWED = "allowed"
    BARRED = "barred"


class CallInterrupt(StrEnum):
    FREEZE = "freeze"
    FINISH_ACTION = "finish-action"


class TargetPrisoner(StrEnum):
    ALLOWED = "allowed"
    IMMUNE = "immune"


class TacticalDeck(StrEnum):
    WHOLE_DECK = "whole-deck"
    TOP_CARD = "top-card"


class RecruiterEmpty(StrEnum):
    ONE_STEP = "one-step"
    JAILED = "jailed"


class Passing(StrEnum):
    MUST_ACT = "must-act"
    ANYONE_PASSES = "anyone-passes"
