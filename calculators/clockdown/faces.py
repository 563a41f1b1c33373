"""What Move, Swap, TickTock and Trap do to players who are dealt with at the same moment: usually just one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from calculators.clockdown.circle import Circle, Direction, neighbours
from calculators.core.fields import about
from calculators.core.inputs import Input, Name
from calculators.core.wording import listed
from calculators.core.working import Working

HIT_ORDER = "clockdown.dispute.multi-hit-order"
TICKTOCK_STEP = "clockdown.dispute.ticktock-step"
WEAKNESS_POSITION = "clockdown.dispute.weakness-position"


class Face(StrEnum):
    MOVE = "move"
    SWAP = "swap"
    TICKTOCK = "ticktock"
    TRAP = "trap"

    @property
    def label(self) -> str:
        return "TickTock" if self is Face.TICKTOCK else self.title()


class Weakness(StrEnum):
    """`ROLE` is the weakness that the Singularity, Plurality and Paradox share."""

    ROLE = "role"
    CADET = "cadet"
    SCOPE = "scope"
    CASTER = "caster"


class TickTockStep(StrEnum):
    NEXT_BODY = "next-body"
    NEXT_UNBROKEN = "next-unbroken"


class WeaknessPosition(StrEnum):
    DIRECTLY_RIGHT = "directly-right"
    ANYWHERE_RIGHT = "anywhere-right"


class Hit(Input):
    """A player whom the die touched, and the choice that the face needs."""

    player: Annotated[Name, about("Player", "The name of a player whom the die touched.")]
    left_of: Annotated[
        Name | None, about("Moves to the left of", "For Move, or a Trap that lets them pick a place.")
    ] = None
    swap_with: Annotated[Name | None, about("Swaps with", "For Swap: a player's name.")] = None
    direction: Annotated[Direction | None, about("Direction", "For TickTock: which way they go.")] = None
    weakness: Annotated[Weakness | None, about("Weakness", "For Trap: what everyone saw them do.")] = None


class IllegalChoiceError(Exception):
    """The rules forbid what was chosen. The message says why, as a sentence."""


@dataclass
class Effects:
    """The circle as a face is carried out, with the cards shown and who was free to pick a place."""

    circle: Circle
    thrower: str
    working: Working
    shown: dict[str, tuple[str, ...]] = field(default_factory=dict)
    may_choose: list[str] = field(default_factory=list)

    def carry_out(self, face: Face, hits: Sequence[Hit]) -> None:
        """Apply a face to some hits, which are all judged from the circle as it stands."""
        {Face.MOVE: self._move, Face.SWAP: self._swap, Face.TICKTOCK: self._ticktock, Face.TRAP: self._trap}[face](hits)

    def _illegal(self, reason: str, rule: str, *, ours: bool = False) -> IllegalChoiceError:
        self.working.step(reason, rule, ours=ours)
        return IllegalChoiceError(reason)

    def _right_of(self, player: str) -> str:
        return self.circle.others(player, Direction.ANTICLOCKWISE)[0]

    def _move(self, hits: Sequence[Hit]) -> None:
        gaps = {hit.player: hit.left_of for hit in hits if hit.left_of}
        for player, left_of in gaps.items():
            if self._right_of(player) == left_of:
                reason = f"{player} is already on {left_of}'s left, and Move must send them somewhere else."
                raise self._illegal(reason, "clockdown.move")
            self.working.step(f"{player} steps in on {left_of}'s left.", "clockdown.move")
        self._step_in(gaps)

    def _step_in(self, gaps: dict[str, str]) -> None:
        if len(set(gaps.values())) < len(gaps):
            self.working.step("Players who step into one gap together keep their order.", HIT_ORDER, ours=True)
        self.circle = self.circle.stepped_in(gaps)

    def _swap(self, hits: Sequence[Hit]) -> None:
        places = {hit.player: hit.swap_with for hit in hits if hit.swap_with}
        for player, partner in places.items():
            self.working.step(f"{player} trades places with {partner}.", "clockdown.swap")
        self._trade(places)

    def _ticktock(self, hits: Sequence[Hit]) -> None:
        self._trade({hit.player: self._one_space(hit.player, hit.direction) for hit in hits if hit.direction})

    def _one_space(self, player: str, direction: Direction) -> str:
        """Return the player whose place is one space along."""
        ahead, rules = self.circle.players_from(player, direction), ["clockdown.ticktock"]
        partner = ahead[0]
        if partner in self.circle.broken:
            rules.append(TICKTOCK_STEP)
            if self.working.reading(TICKTOCK_STEP, TickTockStep) is TickTockStep.NEXT_UNBROKEN:
                partner = next(name for name in ahead if name not in self.circle.broken)
        if self.circle.others(player, direction)[0] == self.circle.obstacle:
            self.working.step(f"{player} steps past {self.circle.obstacle}, who is out.", *rules, ours=True)
        self.working.step(f"{player} goes one space {direction}, trading places with {partner}.", *rules)
        return partner

    def _trade(self, places: dict[str, str]) -> None:
        for owner in places.values():
            if len(rivals := [player for player in places if places[player] == owner]) > 1:
                raise self._illegal(f"{listed(rivals)} cannot take {owner}'s place at once.", HIT_ORDER, ours=True)
        if any(places.get(owner, player) != player for player, owner in places.items()):
            text = (
                "These trades overlap, so each player hit takes the place named, and anyone pushed out fills the gap."
            )
            self.working.step(text, HIT_ORDER, ours=True)
        self.circle = self.circle.traded(places)

    def _trap(self, hits: Sequence[Hit]) -> None:
        gaps, cadets = {}, []
        for hit in hits:
            if hit.weakness is Weakness.CADET:
                cadets.append(hit.player)
                self.working.step(f"{hit.player} breaks.", "clockdown.trap", "clockdown.cadet")
            elif hit.weakness is Weakness.SCOPE:
                rule = "clockdown.settled.broken-scope" if hit.player in self.circle.broken else "clockdown.scope"
                self._show(hit.player, neighbours(self.circle, hit.player, self.working), rule)
            elif hit.weakness is Weakness.CASTER:
                self._show(hit.player, (self.thrower,), "clockdown.caster")
            else:
                gaps[hit.player] = self._gap_on_right(hit)
        self._step_in(gaps)
        self.circle = self.circle.breaking(cadets)

    def _show(self, player: str, viewers: tuple[str, ...], rule: str) -> None:
        self.shown[player] = tuple(sorted(viewers))
        self.working.step(f"{player} shows their card to {listed(self.shown[player])}.", "clockdown.trap", rule)

    def _gap_on_right(self, hit: Hit) -> str:
        """Return the player on whose left the shared weakness puts the one who was hit."""
        player, rules = hit.player, ("clockdown.role-weakness", WEAKNESS_POSITION)
        if self.working.reading(WEAKNESS_POSITION, WeaknessPosition) is WeaknessPosition.DIRECTLY_RIGHT:
            self.working.step(f"{player} steps in directly on {self.thrower}'s right.", *rules)
        elif hit.left_of is None:
            self.may_choose.append(player)
            text = f"{player} may pick any place in the half on {self.thrower}'s right. The nearest is shown."
            self.working.step(text, *rules)
        else:
            rightwards = self.circle.stepped_in({player: hit.left_of}).others(self.thrower, Direction.ANTICLOCKWISE)
            if player not in rightwards[: len(rightwards) // 2]:
                reason = f"{player} must stand in the half of the circle on {self.thrower}'s right."
                raise self._illegal(reason, WEAKNESS_POSITION)
            self.working.step(f"{player} picks the place on {hit.left_of}'s left.", *rules)
            return hit.left_of
        return self._right_of(self.thrower)
