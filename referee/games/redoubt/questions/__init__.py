"""The questions about Spaceship Redoubt that can be worked out, in the order that they are tried."""

from referee.games.redoubt.questions import calls, dealing, doubts
from referee.games.redoubt.questions.crew import DIALECT

SENTENCES = (*doubts.SENTENCES, *calls.SENTENCES, *dealing.SENTENCES)

__all__ = ["DIALECT", "SENTENCES"]
