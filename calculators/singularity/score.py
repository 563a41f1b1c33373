"""The final score, with its tie rule."""

from typing import Annotated, Any, Self

from pydantic import ValidatorFunctionWrapHandler, field_validator, model_validator

from calculators.core import facts
from calculators.core.fields import about
from calculators.core.inputs import Name, between, distinct, quoted, sized
from calculators.core.wording import counted, listed
from calculators.core.working import Outcome, Scenario, Working
from calculators.singularity.readings import NoSurvivor, Tie

MOST_COLLECTED = 99


class FinalCount(Scenario):
    """`survivor` is None when one move cleared the board, and `mover` then names who made it."""

    collected: Annotated[
        dict[Name, Annotated[int, between(0, MOST_COLLECTED)]],
        sized(2, 6),
        about("Pieces collected", "Each player's name, with the pieces that they collected."),
    ]
    survivor: Annotated[
        Name | None, about("Last player", "Who still has pieces on the board, or null if one move cleared it.")
    ]
    pieces_left: Annotated[
        int, between(0, 2), about("Pieces that the last player has on the board", "0 if one move cleared it.")
    ]
    mover: Annotated[
        Name | None, about("Who made the final move", "Needed for a tie, when one move cleared the board.")
    ] = None
    pieces_in_count: Annotated[
        Annotated[int, between(0, MOST_COLLECTED)] | None,
        about("Pieces in the count", "Only if a player has left, so that it is no longer two each."),
    ] = None

    @field_validator("collected", mode="wrap")
    @classmethod
    def _no_merged_names(cls, raw: Any, check: ValidatorFunctionWrapHandler) -> Any:
        if len(collected := check(raw)) < len(raw):
            raise ValueError("two names differ only in spacing or encoding; each name must differ")
        return collected

    @model_validator(mode="after")
    def _possible(self) -> Self:
        distinct(self.collected, "collected")
        for field, name in (("survivor", self.survivor), ("mover", self.mover)):
            if name is not None and name not in self.collected:
                raise ValueError(f"{field}: must be {listed(self.collected, 'or')}, not {quoted(name)}")
        if (self.survivor is None) != (self.pieces_left == 0):
            raise ValueError("pieces_left: must be 1 or 2 when there is a last player, and 0 when there is none")
        if (total := sum(self.collected.values()) + self.pieces_left) > self.pieces:
            raise ValueError(
                f"collected: with those on the board they come to {total}, "
                f"but {len(self.collected)} players have only {self.pieces} pieces"
            )
        return self

    @property
    def pieces(self) -> int:
        if self.pieces_in_count is not None:
            return self.pieces_in_count
        return len(self.collected) * facts.number("singularity.starting-pieces", "pieces_each")


class FinalScore(Outcome):
    winners: tuple[str, ...]
    scores: dict[str, int]


def score(count: FinalCount) -> FinalScore:
    working = Working(count)
    scores = dict(count.collected)
    working.step("Each piece collected scores 1, even for a player with none left to move.", "singularity.winning")
    if count.survivor is not None:
        scores[count.survivor] += count.pieces_left
        working.step(
            f"{count.survivor} adds {counted(count.pieces_left, 'piece')} still on the board, "
            f"making {scores[count.survivor]}.",
            "singularity.last-player",
        )
    best = max(scores.values())
    leaders = [name for name, points in scores.items() if points == best]
    working.step(f"The highest score is {best}, for {listed(leaders)}.", "singularity.winning")
    winners = _break_tie(count, leaders, working) if leaders[1:] else leaders
    if winners[1:]:
        headline = f"{listed(winners)} share the win, with {counted(best, 'piece')} each."
    else:
        how = " on the tie rule," if leaders[1:] else ""
        headline = f"{winners[0]} wins{how} with {counted(scores[winners[0]], 'piece')}."
    return working.outcome(FinalScore, headline + _shortfall(count, working), winners=winners, scores=scores)


def _break_tie(count: FinalCount, leaders: list[str], working: Working) -> list[str]:
    last = count.survivor
    if last is None:
        if working.follow("singularity.dispute.no-survivor", NoSurvivor) is NoSurvivor.CAPTURES_ONLY:
            return leaders
        if (last := count.mover) is None:
            raise ValueError("mover: name who made the final move, as that breaks this tie")
    if last in leaders:
        working.step(f"{last} is the last player, and so wins the draw.", "singularity.last-player")
        return [last]
    return [last] if working.follow("singularity.dispute.tie", Tie) is Tie.SURVIVOR_WINS else leaders


def _shortfall(count: FinalCount, working: Working) -> str:
    """Return the end of a headline, if some pieces are in nobody's score."""
    total = sum(count.collected.values()) + count.pieces_left
    if not (short := count.pieces - total):
        return ""
    working.step(
        f"The scores add up to {total}, but {len(count.collected)} players start with {count.pieces} pieces. "
        "Count again, unless a card or a ruling explains it.",
        "singularity.starting-pieces",
        "singularity.dispute.cards",
    )
    return f" But count again: {short} of the {count.pieces} pieces {'is' if short == 1 else 'are'} missing."
