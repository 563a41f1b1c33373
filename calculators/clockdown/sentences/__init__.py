"""The questions about ClockDown that can be worked out, in the order that they are tried."""

from calculators.clockdown.sentences import breaks, endings, neighbours, throws
from calculators.clockdown.sentences.ring import DIALECT

SENTENCES = (*breaks.SENTENCES, *throws.SENTENCES, *neighbours.SENTENCES, *endings.SENTENCES)

__all__ = ["DIALECT", "SENTENCES"]
