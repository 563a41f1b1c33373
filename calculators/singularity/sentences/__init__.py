"""The questions about Singularity that can be worked out, in the order that they are tried."""

from calculators.singularity.sentences import counting, moving
from calculators.singularity.sentences.board import DIALECT

SENTENCES = (*counting.SENTENCES, *moving.SENTENCES)

__all__ = ["DIALECT", "SENTENCES"]
