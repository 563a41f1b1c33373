"""The questions about ClockDown that can be worked out, in the order that they are tried."""

from referee.games.clockdown.questions import breaks, endings, neighbours, throws
from referee.games.clockdown.questions.ring import DIALECT

SENTENCES = (*breaks.SENTENCES, *throws.SENTENCES, *neighbours.SENTENCES, *endings.SENTENCES)

__all__ = ["DIALECT", "SENTENCES"]
