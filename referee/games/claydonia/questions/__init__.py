"""The questions about Claydonia that can be worked out, in the order that they are tried."""

from referee.games.claydonia.questions import (
    attacks,
    blows,
    bodies,
    building,
    dice,
    duels,
    healing,
    rolls,
    sums,
    throws,
)
from referee.games.claydonia.questions.monsters import DIALECT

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
