"""The questions about Singularity that can be worked out, in the order that they are tried."""

from referee.games.singularity.questions import counting, moving
from referee.games.singularity.questions.board import DIALECT

SENTENCES = (*counting.SENTENCES, *moving.SENTENCES)

__all__ = ["DIALECT", "SENTENCES"]
