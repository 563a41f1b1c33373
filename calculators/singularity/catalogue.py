"""Singularity's calculators, the most used first."""

from calculators.singularity.score import FinalCount, score
from calculators.working import Calculator

SCORE = Calculator(
    op="singularity.score",
    label="Final score",
    title="Who won?",
    scenario=FinalCount,
    run=score,
    serves=("singularity.winning", "singularity.last-player", "singularity.dispute.tie"),
    asks=("work out the final score", "add up our scores", "score calculator"),
    example={"collected": {"Red": 1, "Blue": 3, "Green": 0}, "survivor": "Red", "pieces_left": 2},
)

CALCULATORS = (SCORE,)
