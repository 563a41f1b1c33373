"""Singularity's calculator pages."""

from calculators.singularity.catalogue import SCORE
from referee.views.tools.singularity import score

VIEWS = {SCORE.op: score.show}
