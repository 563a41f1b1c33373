"""Trade Bodies: the roll, and what each player ends up with."""

from enum import StrEnum
from typing import Annotated

from pydantic import StrictBool

from calculators.claydonia.powers.bodies import Piece, note_surplus, out_of
from calculators.claydonia.powers.circumstances import Borrowed
from calculators.claydonia.powers.rolls import roll_for, spend_all_attacks, when
from calculators.core.fields import about
from calculators.core.working import Outcome, Scenario, Working

TRADE_BODIES = "claydonia.trade-bodies"


class TradedMaximum(StrEnum):
    WITH_BODY = "with-body"
    WITH_PLAYER = "with-player"


class Wingless(StrEnum):
    DORMANT = "dormant"
    STILL_FLIES = "still-flies"


class Trade(Scenario):
    """`wingless_flyer` says that one of you has Flight and gets a body with no means to fly."""

    own: Annotated[Piece, about("Your monster", "The one that has the power.")]
    target: Annotated[Piece, about("The target", "The adjacent monster that it trades with.")]
    wingless_flyer: Annotated[
        StrictBool, about("A flyer loses its wings", "Whether one with Flight gets a body with no means to fly.")
    ] = False
    borrowed: Borrowed = False


class Traded(Outcome):
    """The hit points and maxima are each player's after a successful roll."""

    success_chance: float
    own_hp: int
    own_maximum: int
    target_hp: int
    target_maximum: int
    flight_works: bool | None


def _maxima(trade: Trade, working: Working) -> tuple[int, int]:
    own, target = trade.own.maximum(working, "Your old"), trade.target.maximum(working, "The target's old")
    note_surplus(trade.own, working)
    note_surplus(trade.target, working, "The target's")
    dispute = "claydonia.dispute.trade-max"
    with_body = working.reading(dispute, TradedMaximum) is TradedMaximum.WITH_BODY
    place = "go with the body" if with_body else "stay with the player"
    working.step(f"Maximum hit points and unthrown missiles {place}.", dispute)
    return (target, own) if with_body else (own, target)


def _does_flight_work(working: Working) -> bool:
    dispute = "claydonia.dispute.trade-flight"
    works = working.reading(dispute, Wingless) is Wingless.STILL_FLIES
    working.step(f"Flight {'still works' if works else 'does nothing'} in a body with no wings.", dispute)
    return works


def trade_bodies(trade: Trade) -> Traded:
    working = Working(trade)
    spend_all_attacks(TRADE_BODIES, working)
    chance = roll_for(TRADE_BODIES, working, trade.borrowed)
    if trade.borrowed:
        working.assume("claydonia.dispute.borrow-trade")
    working.step(
        "You and an adjacent monster swap hit points, attacks and movement. You each keep your powers.",
        TRADE_BODIES,
        "claydonia.settled.trade-powers",
    )
    own, target = _maxima(trade, working)
    flies = _does_flight_work(working) if trade.wingless_flyer else None
    flight = "" if flies is None else f" Flight {'still works' if flies else 'is dormant'}."
    return working.outcome(
        Traded,
        f"{when(TRADE_BODIES, chance)}, you get {out_of(trade.target.hp, own)}, "
        f"and the target {out_of(trade.own.hp, target)}.{flight}",
        success_chance=float(chance),
        own_hp=trade.target.hp,
        own_maximum=own,
        target_hp=trade.own.hp,
        target_maximum=target,
        flight_works=flies,
    )
