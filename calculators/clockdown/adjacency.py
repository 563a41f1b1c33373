"""Who is adjacent to a player, and so who can be captured, who can be hit and who sees a Scope card."""

from itertools import takewhile
from typing import Annotated, Self

from pydantic import model_validator

from calculators.clockdown.circle import BROKEN_GAP, Circle, Direction, Seating, form_circle, neighbour, neighbours
from calculators.core.fields import about
from calculators.core.inputs import Name
from calculators.core.wording import listed
from calculators.core.working import Outcome, Working

_SIDES = {Direction.CLOCKWISE: "left", Direction.ANTICLOCKWISE: "right"}


class Standpoint(Seating):
    player: Annotated[Name, about("Player", "The name of the player whose neighbours are wanted.")]

    @model_validator(mode="after")
    def _possible(self) -> Self:
        self.require_playing("player", [self.player])
        return self


class Reach(Outcome):
    """`adjacent_on_turn` differs from `adjacent` only for a broken player, who recovers as their turn begins."""

    adjacent: tuple[str, ...]
    can_hit: tuple[str, ...]
    can_capture: tuple[str, ...]
    sees_scope_card: tuple[str, ...]
    adjacent_on_turn: tuple[str, ...]


def adjacency(standpoint: Standpoint) -> Reach:
    working, player = Working(standpoint), standpoint.player
    circle = form_circle(standpoint, working)
    adjacent = neighbours(circle, player, working)
    on_turn = neighbours(circle.recovered(player), player, working)
    if player in circle.broken:
        headline = _explain_broken(player, on_turn, working)
    else:
        headline = _explain_unbroken(circle, player, adjacent, working)
    return working.outcome(
        Reach,
        headline,
        adjacent=adjacent,
        can_hit=circle.in_order(set(circle.players_from(player, Direction.CLOCKWISE)).difference(adjacent)),
        can_capture=adjacent,
        sees_scope_card=adjacent,
        adjacent_on_turn=on_turn,
    )


def _explain_broken(player: str, on_turn: tuple[str, ...], working: Working) -> str:
    working.step(
        f"{player} is broken, so is adjacent to nobody: anyone can hit them, and nobody can capture them.",
        "clockdown.broken-not-adjacent",
        "clockdown.broken",
    )
    working.step("A broken Scope shows their card to nobody.", "clockdown.settled.broken-scope")
    working.step(
        f"{player} recovers as their turn begins, and is then adjacent to {listed(on_turn)}.",
        "clockdown.settled.broken-turn",
    )
    return f"{player} is broken, so has no neighbours. On their turn they recover, adjacent to {listed(on_turn)}."


def _explain_unbroken(circle: Circle, player: str, adjacent: tuple[str, ...], working: Working) -> str:
    for direction in Direction:
        _explain_side(circle, player, direction, working)
    working.step(
        f"{player} can capture {listed(adjacent, 'or')}, and can hit any other player with the die.",
        "clockdown.capture-needs-adjacency",
        "clockdown.no-hitting-neighbours",
    )
    if circle.broken:
        working.step("Broken players can be hit even from right beside them.", "clockdown.settled.hit-broken-neighbour")
    working.step(
        f"If {player} is a Scope and Trap hits them, {listed(adjacent)} would see the card.", "clockdown.scope"
    )
    if not adjacent:
        return f"{player} is adjacent to nobody, so can hit anyone but capture nobody."
    if len(adjacent) == 1:
        return f"{player} is adjacent only to {adjacent[0]}, so can capture them and hit anyone else."
    return f"{player} is adjacent to {listed(adjacent)}, so can capture either and hit anyone else."


def _explain_side(circle: Circle, player: str, direction: Direction, working: Working) -> None:
    side = f"On {player}'s {_SIDES[direction]} ({direction})"
    found = neighbour(circle, player, direction, working)
    broken = list(takewhile(circle.broken.__contains__, circle.others(player, direction)))
    ending = f"{found} is adjacent" if found else "nobody is adjacent"
    if broken:
        verb = "is" if len(broken) == 1 else "are"
        working.step(f"{side}, {listed(broken)} {verb} broken, and {ending}.", "clockdown.broken", BROKEN_GAP)
    else:
        working.step(f"{side}, {ending}.", "clockdown.adjacency")
