"""Singularity: pieces, the opening roll and the direction of play."""

from enum import StrEnum

from calculators.core import facts
from calculators.core.wording import listed
from calculators.setup.checklist import Checklist, Seat, Setup, Stage, starting_with

_TIE = "singularity.dispute.opening-tie"


class OpeningTie(StrEnum):
    LEADERS_REROLL = "leaders-reroll"
    ALL_REROLL = "all-reroll"


def set_up(checklist: Checklist) -> Setup:
    each = facts.number("singularity.starting-pieces", "pieces_each")
    pieces, cards = each * checklist.party.players, facts.number("singularity.components", "cards")
    spare = facts.number("singularity.components", "pieces") - pieces
    circle = checklist.seat_everyone("Sit round the board", "singularity.components", clockwise=False)
    checklist.task(
        "pieces",
        f"Everyone picks a colour and puts its {each} pieces on START, {pieces} in all."
        + (f" The other {spare} stay in the box." if spare else ""),
        "singularity.starting-pieces",
    )
    rolls, first = _opening_roll(checklist, circle)
    checklist.task(
        "cards", f"Shuffle the {cards} cards into a face-down deck. Nobody is dealt any.", "singularity.card-deck"
    )
    anticlockwise = circle[::-1]
    seats = starting_with(
        [Seat(name=name, rolls=tuple(rolls[name])) for name in anticlockwise], anticlockwise.index(first)
    )
    checklist.task(
        "direction",
        f"Turns pass to the right, which is anticlockwise: {seats[1].name} plays after {first}.",
        "singularity.turn-order",
        stage=Stage.START,
        drawn=True,
    )
    return checklist.finish(
        f"{pieces} pieces on START, and turns pass to the right.",
        seats,
        counts={"pieces": pieces},
        cards={"Cards": cards},
    )


def _opening_roll(checklist: Checklist, circle: list[str]) -> tuple[dict[str, list[int]], str]:
    sides = facts.number("singularity.components", "die_sides")
    rolls: dict[str, list[int]] = {name: [] for name in circle}
    if checklist.party.in_order:
        text = f"The highest roll of the die starts. By your order, that is {circle[0]}."
        checklist.task("first", text, "singularity.first-player", stage=Stage.START, drawn=True)
        return rolls, circle[0]
    rolling, told = circle, ["The highest roll of the die starts. We rolled for you."]
    while True:
        for name in rolling:
            rolls[name].append(checklist.lots.roll(1, sides))
        best = max(rolls[name][-1] for name in rolling)
        leaders = [name for name in rolling if rolls[name][-1] == best]
        if len(leaders) == 1:
            break
        only_leaders = checklist.reading(_TIE, OpeningTie) is OpeningTie.LEADERS_REROLL
        rolling = leaders if only_leaders else circle
        told.append(f"{listed(leaders)} tied on {best}, so {'they' if only_leaders else 'everyone'} rolled again.")
    tied = len(told) > 1
    told.append(f"{leaders[0]} goes first with a {best}.")
    checklist.task(
        "first",
        " ".join(told),
        "singularity.first-player",
        *([_TIE] if tied else []),
        stage=Stage.START,
        ours=tied,
        drawn=True,
    )
    return rolls, leaders[0]
