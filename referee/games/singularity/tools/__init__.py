"""Singularity's calculator pages."""

from calculators.singularity.catalogue import MOVE, SCORE
from referee.games.singularity.tools import move, score

VIEWS = {MOVE.op: move.show, SCORE.op: score.show}
