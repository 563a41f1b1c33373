"""The questions about Claydonia that can be worked out, in the order that they are tried."""

from calculators.claydonia.sentences import attacks, blows, bodies, building, rolls, sums
from calculators.claydonia.sentences.monsters import DIALECT

SENTENCES = (
    *rolls.SENTENCES,
    *blows.SENTENCES,
    *bodies.SENTENCES,
    *building.SENTENCES,
    *attacks.SENTENCES,
    *sums.SENTENCES,
)

__all__ = ["DIALECT", "SENTENCES"]
