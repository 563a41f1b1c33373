"""The final score, with its tie rule."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import model_validator

from calculators.inputs import Name, between, distinct, quoted, sized
from calculators.wording import counted, listed
from calculators.working import Outcome, Scenario, Working


class Tie(StrEnum):
    LEADERS_SHARE = "leaders-share"
    SURVIVOR_WINS = "survivor-wins"


class FinalCount(Scenario):
    collected: Annotated[dict[Name, Annotated[int, between(0, 12)]], sized(2, 6)]
    survivor: Name
    pieces_left: Annotated[int, between(1, 2)]

    @model_validator(mode="after")
    def _possible(self) -> Self:
        distinct(self.collected, "collected")
        if self.survivor not in self.collected:
            raise ValueError(f"survivor: {quoted(self.survivor)} must be one of {listed(self.collected, 'or')}")
        return self


class FinalScore(Outcome):
    winners: tuple[str, ...]
    scores: dict[str, int]


def score(count: FinalCount) -> FinalScore:
    working = Working(count)
    scores = count.collected | {count.survivor: count.collected[count.survivor] + count.pieces_left}
    working.step(
        f"{count.survivor} adds {counted(count.pieces_left, 'piece')} still on the board.", "singularity.last-player"
    )
    winners = [name for name, points in scores.items() if points == max(scores.values())]
    working.step(f"The highest score is {max(scores.values())}.", "singularity.winning")
    working.assume("singularity.dispute.eliminated")
    if len(winners) > 1 and (
        count.survivor in winners or working.reading("singularity.dispute.tie", Tie) is Tie.SURVIVOR_WINS
    ):
        winners = [count.survivor]
        working.step("The last player on the board wins the draw.", "singularity.last-player")
    headline = f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}."
    return working.outcome(FinalScore, headline, winners=winners, scores=scores)
