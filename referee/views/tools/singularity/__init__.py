"""Singularity's calculator pages."""

from calculators.singularity.catalogue import MOVE, SCORE
from referee.views.tools.singularity import move, score

VIEWS = {MOVE.op: move.show, SCORE.op: score.show}
