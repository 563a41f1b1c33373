"""A fight with healing, as a Markov chain on both sides' hit points.

Let `visits[a, b]` be the expected number of rounds that begin with a + 1 and b + 1 hit points. It solves
`visits = start + one_round(visits)`, and the odds are sums over it. Were the two sides' hit points independent,
repeated squaring would sum that series at once. A vampire, or a fresh initiative roll, ties them together, so the
independent answer is the preconditioner for GMRES, which then needs a few dozen steps however long the fight is.
No chance of winning is out by more than the sum of the residual's sizes, which is checked at the end.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from calculators.claydonia.fight.chances import Array, damage_by_healing_dice, exactly_and_at_least, totals
from calculators.claydonia.fight.sides import LARGEST_ERROR, Odds, Side
from calculators.core.dice import SIDES

_SQUARINGS = 23  # Covers eight million rounds.
_MOST_STEPS = 80
_MOST_PASSES = 4
_NEGLIGIBLE = 1e-13
_RESIDUAL_PER_ERROR = 0.01  # GMRES watches the residual's length, and the error depends on its sum.


def _shifts(chances: Array) -> Array:
    """Return a matrix for each row of chances, which moves an index up by that much."""
    size = chances.shape[1]
    gap = np.arange(size) - np.arange(size)[:, None]
    return np.where(gap >= 0, chances[:, gap], 0.0)


def _wounds(damage: Array, victim: Side) -> Array:
    """Return the matrix from hit points before some damage to those after it, where the victim lives."""
    return np.ascontiguousarray(_shifts(exactly_and_at_least(damage[None], victim.most_hp)[0])[0].T)


def _healing_moves(side: Side, healing_dice: list[int]) -> Array:
    """Return a matrix for each number of healing dice, from hit points before the side's turn to those after it."""
    regeneration = totals(side.regeneration_dice, SIDES)[-1]
    healed = [np.convolve(row, regeneration) for row in totals(healing_dice[-1], side.healing_sides)[healing_dice]]
    moves = np.tile(np.eye(side.most_hp), (len(healing_dice), 1, 1))
    if side.heals:
        exactly, at_least = exactly_and_at_least(np.array(healed), side.ceiling)
        moves[:, : side.ceiling, : side.ceiling] = _shifts(exactly)
        moves[:, : side.ceiling, side.ceiling - 1] = at_least[:, ::-1]
    return moves


class _Turn:
    """One side's turn. Only a vampire's blows tie its healing to its damage, so the rest is done at one go."""

    def __init__(self, side: Side, foe: Side) -> None:
        healing_dice, damage = damage_by_healing_dice(side)
        exactly, at_least = exactly_and_at_least(damage, foe.most_hp + 1)
        self.own_move: Array = (at_least[:, 0, None, None] * _healing_moves(side, healing_dice)).sum(axis=0)
        self.foe_move = _wounds(exactly.sum(axis=0), foe)
        self._lethal = at_least[:, 1:].sum(axis=0)
        self._regeneration = _healing_moves(side, [0])[0].T if side.regeneration_dice else None
        fed = replace(side, regeneration_dice=0)
        self._bites = [
            (
                1 - blow.chance,
                blow.chance * _healing_moves(fed, [blow.healing_dice])[0].T,
                _wounds(totals(blow.dice, SIDES)[-1], foe),
            )
            for blow in (side.blows if healing_dice[-1] else ())
        ]

    def play(self, chances: Array) -> Array:
        """Take chances by [own, foe's] hit points, and return those by [foe's, own] where the foe lives."""
        if self._regeneration is not None:
            chances = self._regeneration @ chances
        for misses, healing, wounding in self._bites:
            chances = misses * chances + healing @ chances @ wounding
        return (chances if self._bites else chances @ self.foe_move).T

    def kills(self, chances: Array) -> float:
        return float(chances.sum(axis=0) @ self._lethal)


class _Round:
    """`first_leads` is the chance that the first monster acts first."""

    def __init__(self, first: _Turn, second: _Turn, first_leads: float) -> None:
        self._first, self._second, self._leads = first, second, first_leads

    def play(self, chances: Array) -> Array:
        after = self._leads * self._second.play(self._first.play(chances))
        if self._leads < 1:
            after += (1 - self._leads) * self._first.play(self._second.play(chances.T)).T
        return after

    def wins(self, chances: Array) -> Array:
        first, second = self._first, self._second
        leading = np.array([first.kills(chances), second.kills(first.play(chances))])
        following = np.array([first.kills(second.play(chances.T)), second.kills(chances.T)])
        wins: Array = self._leads * leading + (1 - self._leads) * following
        return wins

    def lone_moves(self) -> tuple[Array, Array]:
        """Return how each side's hit points move in a round, taken alone."""
        first, second, leads = self._first, self._second, self._leads
        return (
            leads * first.own_move @ second.foe_move + (1 - leads) * second.foe_move @ first.own_move,
            leads * first.foe_move @ second.own_move + (1 - leads) * second.own_move @ first.foe_move,
        )


def _squares(first: Array, second: Array) -> list[tuple[Array, Array]]:
    """Return both sides' lone moves over 1, 2, 4… rounds, until no fight would last that long."""
    squares = [(first, second)]
    while len(squares) <= _SQUARINGS and first.sum(axis=1).max() * second.sum(axis=1).max() > _NEGLIGIBLE:
        # Subnormal numbers would slow the products a hundredfold.
        first, second = (np.where(square > 1e-100, square, 0.0) for square in (first @ first, second @ second))
        squares.append((first, second))
    return squares


def _gmres(apply: Callable[[Array], Array], target: Array, residual: float) -> Array:
    """Return the x for which `apply(x)` is `target`, as nearly as `_MOST_STEPS` steps can find it."""
    size = float(np.linalg.norm(target))
    if size == 0:
        return target
    basis = np.empty((_MOST_STEPS + 1, target.size))
    basis[0] = target.ravel() / size
    hessenberg = np.zeros((_MOST_STEPS + 1, _MOST_STEPS))
    # The residual's length is 1 over that of the Hessenberg matrix's left null vector.
    null = np.ones(_MOST_STEPS + 1)
    for steps in range(1, _MOST_STEPS + 1):
        column, new = hessenberg[:, steps - 1], apply(basis[steps - 1].reshape(target.shape)).ravel()
        for _ in range(2):
            overlap = np.einsum("ij,j", basis[:steps], new)
            new = new - np.einsum("ij,i", basis[:steps], overlap)
            column[:steps] += overlap
        column[steps] = np.sqrt(np.square(new).sum())
        if column[steps] < _NEGLIGIBLE:
            break
        basis[steps], null[steps] = new / column[steps], -(null[:steps] @ column[:steps]) / column[steps]
        if np.linalg.norm(null[: steps + 1]) * residual > size:
            break
    weights = np.linalg.lstsq(hessenberg[: steps + 1, :steps], size * np.eye(steps + 1)[0], rcond=None)[0]
    solution: Array = np.einsum("ij,i", basis[:steps], weights)
    return solution.reshape(target.shape)


def _visits(start: Array, each_round: _Round, error: float) -> Array | None:
    *squares, (first_at_last, second_at_last) = _squares(*each_round.lone_moves())
    if first_at_last.sum(axis=1) @ start @ second_at_last.sum(axis=1) > _NEGLIGIBLE:
        return None

    def if_independent(chances: Array) -> Array:
        for first, second in squares:
            chances = chances + first.T @ chances @ second
        return chances

    def start_of(visits: Array) -> Array:
        return visits - each_round.play(visits)

    # One pass loses digits as the square of the fight's length, and the next wins them back.
    visits, residual = np.zeros(start.shape), start
    for _ in range(_MOST_PASSES):
        step = _gmres(lambda guess: start_of(if_independent(guess)), residual, error * _RESIDUAL_PER_ERROR)
        visits = visits + if_independent(step)
        residual = start - start_of(visits)
        if np.abs(residual).sum() < error:
            return visits
    return None


def healing_fight(first: Side, second: Side, fresh_initiative: bool, error: float = LARGEST_ERROR) -> Odds | None:
    """Return the odds of a fight with healing, or None if it runs too long to be worked out to within `error`."""
    turns = _Turn(first, second), _Turn(second, first)
    opening, later = _Round(*turns, 1.0), _Round(*turns, 0.5 if fresh_initiative else 1.0)
    start = np.zeros((first.most_hp, second.most_hp))
    start[first.hp - 1, second.hp - 1] = 1
    if (visits := _visits(opening.play(start), later, error)) is None:
        return None
    first_wins, second_wins = (opening.wins(start) + later.wins(visits)).tolist()
    return Odds(first_wins, second_wins, 1 + float(visits.sum()))
