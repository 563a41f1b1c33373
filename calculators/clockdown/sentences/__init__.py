"""The questions about ClockDown that can be worked out, in the order that they are tried."""

from calculators.clockdown.sentences import endings, throws
from calculators.clockdown.sentences.ring import DIALECT

SENTENCES = (*throws.SENTENCES, *endings.SENTENCES)

__all__ = ["DIALECT", "SENTENCES"]
