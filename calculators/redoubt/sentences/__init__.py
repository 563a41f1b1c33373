"""The questions about Spaceship Redoubt that can be worked out, in the order that they are tried."""

from calculators.redoubt.sentences import calls, dealing, doubts
from calculators.redoubt.sentences.crew import DIALECT

SENTENCES = (*doubts.SENTENCES, *calls.SENTENCES, *dealing.SENTENCES)

__all__ = ["DIALECT", "SENTENCES"]
