"""The readings of Singularity's disputes that the calculators obey."""

from enum import StrEnum


class Cards(StrEnum):
    CARD_WINS_IF_STATED = "card-wins-if-stated"
    SPACES_WIN = "spaces-win"


class DropZone(StrEnum):
    SAME_AS_START = "same-as-start"
    SEPARATE = "separate"


class OneMove(StrEnum):
    ONE_PIECE_OR_GROUP = "one-piece-or-group"
    SEVERAL_PIECES = "several-pieces"
    SPLIT_ROLL = "split-roll"


class MixedStack(StrEnum):
    ANY_SUBSET = "any-subset"
    ALL_OR_ONE = "all-or-one"
    RIDE_ALONG = "ride-along"


class Chain(StrEnum):
    REPEATS = "repeats"
    ONCE = "once"


class ChainBlocked(StrEnum):
    STOP_THERE = "stop-there"
    WHOLE_MOVE_ILLEGAL = "whole-move-illegal"
    IGNORES_LIMITS = "ignores-limits"


class ChainSpaceEffect(StrEnum):
    EVERY_LANDING = "every-landing"
    FINAL_SPACE = "final-space"


class MustMove(StrEnum):
    MOVE_IF_ABLE = "move-if-able"
    MAY_PASS = "may-pass"
    ROLL_AGAIN = "roll-again"


class OneWaySpaces(StrEnum):
    RESTRICT_ONLY = "restrict-only"
    ANY_PIECE = "any-piece"


class GreenDirection(StrEnum):
    EITHER_WAY = "either-way"
    USUAL_DIRECTIONS = "usual-directions"


class GreenHorizon(StrEnum):
    INWARD_ALLOWED = "inward-allowed"
    NO_CROSSING = "no-crossing"


class HorizonRetreat(StrEnum):
    ILLEGAL = "illegal"
    STOP_ON_HORIZON = "stop-on-horizon"


class HorizonCard(StrEnum):
    ON_REACHING = "on-reaching"
    ON_PASSING = "on-passing"


class WormholeLimits(StrEnum):
    BOTH_WAYS = "both-ways"
    INWARD_ONLY = "inward-only"
    OVERRIDES_HORIZON = "overrides-horizon"


class SelfCapture(StrEnum):
    SCORES = "scores"
    NO_SCORE = "no-score"


class Eliminated(StrEnum):
    NO_TURNS = "no-turns"
    KEEP_PLAYING = "keep-playing"


class Tie(StrEnum):
    LEADERS_SHARE = "leaders-share"
    SURVIVOR_WINS = "survivor-wins"


class NoSurvivor(StrEnum):
    CAPTURES_ONLY = "captures-only"
    MOVER_IS_LAST = "mover-is-last"
