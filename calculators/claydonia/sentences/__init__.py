"""The questions about Claydonia that can be worked out, in the order that they are tried."""

from calculators.claydonia.sentences import attacks, blows, bodies, building, dice, duels, healing, rolls, sums, throws
from calculators.claydonia.sentences.monsters import DIALECT

SENTENCES = (
    *rolls.SENTENCES,
    *throws.SENTENCES,
    *blows.SENTENCES,
    *healing.SENTENCES,
    *bodies.SENTENCES,
    *building.SENTENCES,
    *duels.SENTENCES,
    *attacks.SENTENCES,
    *dice.SENTENCES,
    *sums.SENTENCES,
)

__all__ = ["DIALECT", "SENTENCES"]
