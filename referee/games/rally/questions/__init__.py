"""The questions about 24/7 Rally that can be worked out, in the order that they are tried."""

from referee.games.rally.questions import counting, moving, scoring
from referee.games.rally.questions.figures import DIALECT

SENTENCES = (*moving.SENTENCES, *scoring.SENTENCES, *counting.SENTENCES)

__all__ = ["DIALECT", "SENTENCES"]
