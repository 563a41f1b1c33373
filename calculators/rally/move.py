"""One Hour card played: where the figures land, what they earn, and whether the round ends."""

from enum import StrEnum
from typing import Any

from calculators.core import facts
from calculators.core.wording import counted, listed
from calculators.core.working import Choice, Outcome, Working
from calculators.rally.card import MODIFIER_ORDER, Play, hours_moved, signed
from calculators.rally.dial import MIDNIGHT, clock, path, reversing_counts, wanderer_ends_round
from calculators.rally.modes import Colour, Mode
from calculators.rally.rewards import Rewards
from calculators.rally.seating import Goal, colour_names, side_name
from rules_kb.models import Frozen

_SECOND_MOVE = "rally.dispute.second-move"
_PARKING = "rally.dispute.duel-parking"
_BOOSTER_HAND = "rally.dispute.booster-hand"


class SecondMove(StrEnum):
    STOP = "stop"
    FINISH_CARD = "finish-card"


class Parking(StrEnum):
    SAFE = "safe"
    PUSHED_OFF = "pushed-off"


class BoosterHand(StrEnum):
    REFILL = "refill"
    DRAW_ONE = "draw-one"
    HOUR_CARDS_ONLY = "hour-cards-only"


class Landing(Frozen):
    """The table after a card. `round_winner` is the first of `finishers`, the figures that won the round."""

    figures: dict[Colour, int]
    round_over: bool
    already_over: bool
    round_winner: Colour | None
    finishers: tuple[Colour, ...]
    on_points: bool
    boosters_gained: int
    special_actions: tuple[Colour, ...]
    owner_boosters: tuple[Colour, ...]
    pile_choices: tuple[Colour, ...]
    ghosts_refreshed: tuple[Colour, ...]
    ghost_cards: int
    mover_special_actions: int
    mover_ghost_refreshed: bool
    cards_to_draw: int


class OtherOrder(Landing):
    summary: str


class Moved(Landing, Outcome):
    """`other_order` is there only if moving the second colour first would end differently."""

    other_order: OtherOrder | None

    def result(self) -> dict[str, Any]:
        return {key: value for key, value in super().result().items() if key != "other_order"}


class _Aside(Working):
    """For a what-if: the readings that it meets count for the real working, and its steps do not."""

    def __init__(self, play: Play, real: Working) -> None:
        super().__init__(play)
        self._real = real

    def reading(self, dispute: str, readings: type[Choice]) -> Choice:
        return self._real.reading(dispute, readings)


class _Turn:
    """The card's two moves, made in one order."""

    def __init__(self, play: Play, hours: dict[Colour, int], working: Working) -> None:
        self._play, self._working = play, working
        self._positions = dict(play.figures)
        self._rewards = Rewards(play, working)
        self._waiting = [colour for colour in play.owned if play.figures[colour] == MIDNIGHT]
        self._arrived: list[Colour] = []
        self._wanderer_finished = False
        self._moves: list[str] = []
        self._already_over = self._check_over()
        for colour, moved in hours.items():
            if self._is_over and working.reading(_SECOND_MOVE, SecondMove) is SecondMove.STOP:
                self._stay(colour, f"The round is over at once, so {colour.label} does not move.", _SECOND_MOVE)
            else:
                self._move(colour, moved)
        self._cards_to_draw = 0 if self._is_over else self._draw()

    @property
    def _needs_both(self) -> bool:
        return self._play.goal(self._working) is Goal.BOTH_FIGURES

    def _wins(self, colour: Colour) -> bool:
        return not self._needs_both or set(self._play.side_of(colour)) <= {*self._waiting, *self._arrived}

    @property
    def _finishers(self) -> list[Colour]:
        return [colour for colour in self._arrived if self._wins(colour)]

    @property
    def _is_over(self) -> bool:
        return self._wanderer_finished or bool(self._finishers)

    def _check_over(self) -> bool:
        if home := [colour for colour in self._waiting if self._wins(colour)]:
            self._working.step(
                f"With {colour_names(home)} on 24:00, the round should have ended before this card. Check the dial.",
                *self._play.victory_rules,
            )
        return bool(home)

    def _stay(self, colour: Colour, why: str, rule: str) -> None:
        self._moves.append(f"{colour.label} stays on {clock(self._positions[colour])}")
        self._working.step(why, rule)

    def _move(self, colour: Colour, hours: int) -> None:
        start = self._positions[colour]
        if self._is_over:
            self._working.step("The card is finished before the round ends.", _SECOND_MOVE)
        if not hours:
            self._stay(colour, f"{colour.label} moves 0 hours, which is not a landing.", MODIFIER_ORDER)
            return
        if colour in self._waiting and self._needs_both:
            if self._working.reading(_PARKING, Parking) is Parking.SAFE:
                self._stay(colour, f"{colour.label} is safe on midnight, so its half of the card is ignored.", _PARKING)
                return
            self._working.step(f"{colour.label} is pushed off midnight, and no longer counts as there.", _PARKING)
        self._waiting = [waiting for waiting in self._waiting if waiting is not colour]
        end = self._positions[colour] = path(start, hours)[-1]
        self._moves.append(f"{colour.label} to {clock(end)}")
        overshot = hours > 0 and MIDNIGHT in path(start, hours)[:-1]
        self._working.step(
            f"{colour.label} goes {signed(hours)} from {clock(start)} to {clock(end)}"
            f"{', past midnight' if overshot else ''}.",
            "rally.missing-midnight" if overshot else "rally.turn",
        )
        self._rewards.collect(colour, start, hours)
        if end == MIDNIGHT:
            self._reach_midnight(colour, hours)

    def _reach_midnight(self, colour: Colour, hours: int) -> None:
        play, working = self._play, self._working
        if colour in play.wanderers and not (play.mode is Mode.FREE_FOR_ALL and wanderer_ends_round(working)):
            working.step("A Wanderer on midnight does not end the round.", "rally.dispute.wanderer-midnight")
        elif hours < 0 and not reversing_counts(working):
            working.step("Backing onto midnight does not count, so play goes on.", "rally.dispute.backward-midnight")
        elif colour in play.wanderers:
            self._wanderer_finished = True
            working.step("A Wanderer on midnight ends the round.", "rally.dispute.wanderer-midnight")
        else:
            self._arrived.append(colour)
            backwards = ["rally.dispute.backward-midnight"] if hours < 0 else []
            result = "which ends the round" if self._wins(colour) else "but its side needs both figures there"
            working.step(f"{colour.label} lands exactly on midnight, {result}.", *play.victory_rules, *backwards)

    def _draw(self) -> int:
        """Return the Hour cards that the mover draws, from a hand that was full before the turn."""
        played, gained = int(self._play.booster is not None), self._rewards.boosters_gained
        if played == gained:
            return 1
        reading = self._working.reading(_BOOSTER_HAND, BoosterHand)
        cards = max(1 + played - gained, 0) if reading is BoosterHand.REFILL else 1
        hand = facts.number("rally.setup", "hand")
        why = {
            BoosterHand.REFILL: f"Boosters count in a hand of {hand}. If yours was full before this turn,",
            BoosterHand.DRAW_ONE: "Whatever Boosters you play or gain,",
            BoosterHand.HOUR_CARDS_ONLY: f"Boosters are held on top of your {hand} Hour cards, so",
        }
        self._working.step(f"{why[reading]} you draw {_hour_cards(cards)}.", "rally.booster-hand-limit", _BOOSTER_HAND)
        return cards

    @property
    def _on_points(self) -> bool:
        return self._is_over and self._play.goal(self._working) is Goal.POINTS

    def landing(self) -> Landing:
        earned = {name: value for name, value in vars(self._rewards).items() if name in Landing.model_fields}
        return Landing(
            figures=self._positions,
            round_over=self._is_over,
            already_over=self._already_over,
            round_winner=next(iter(self._finishers), None),
            finishers=tuple(self._finishers),
            on_points=self._on_points,
            cards_to_draw=self._cards_to_draw,
            **earned,
        )

    def summary(self) -> str:
        warning = ["Round already over."] if self._already_over else []
        draw = [] if self._is_over or self._cards_to_draw == 1 else [f"Draw {_hour_cards(self._cards_to_draw)}."]
        return " ".join([*warning, f"{', '.join(self._moves)}.", *self._ending(), *self._rewards.sentences(), *draw])

    def _ending(self) -> list[str]:
        if not self._finishers:
            return ["The Wanderer ends the round."] if self._wanderer_finished else []
        if self._on_points:
            return [f"{colour_names(self._finishers)} {'ends' if len(self._finishers) == 1 else 'end'} the round."]
        sides = self._play.sides_with(self._finishers)
        return [f"Round {'won' if len(sides) == 1 else 'shared'} by {listed(map(side_name, sides))}."]


def _hour_cards(count: int) -> str:
    return counted(count, "Hour card") if count else "no Hour card"


def _unordered(landing: Landing) -> dict[str, object]:
    fields = dict(landing)
    del fields["round_winner"]
    return {name: sorted(value) if isinstance(value, tuple) else value for name, value in fields.items()}


def move(play: Play) -> Moved:
    working = Working(play)
    play.note_sides(working)
    hours = hours_moved(play, working)
    turn = _Turn(play, hours, working)
    landing = turn.landing()
    if len(play.sides_with(landing.finishers)) > 1:
        working.step("Both finish on the same card, so they share the round.", _SECOND_MOVE, ours=True)
    swapped = _Turn(play, dict(reversed(hours.items())), _Aside(play, working))
    other_order = None
    if _unordered(swapped.landing()) != _unordered(landing):
        other_order = OtherOrder(**dict(swapped.landing()), summary=swapped.summary())
        working.step(
            f"The order matters. With {play.card[1][0].label} first: {other_order.summary}",
            "rally.move-order",
            _SECOND_MOVE,
        )
    return working.outcome(Moved, turn.summary(), **dict(landing), other_order=other_order)
