"""Shape-Shift: the wounds that carry into the other form."""

from enum import StrEnum
from typing import Annotated

from pydantic import StrictBool

from calculators.claydonia.health import MOST_HP, HitPoints
from calculators.claydonia.powers.bodies import is_dead
from calculators.claydonia.powers.rolls import needs, roll_for
from calculators.core.fields import about
from calculators.core.inputs import between
from calculators.core.working import Outcome, Scenario, Working

SHAPE_SHIFT = "claydonia.shape-shift"


class WeakForm(StrEnum):
    REFUSED = "refused"
    FATAL = "fatal"


class TradedShifter(StrEnum):
    KEEPS_SPARE = "keeps-spare"
    NO_SHIFTING = "no-shifting"


class Shift(Scenario):
    """`wounds` are the hit points lost so far, and `new_form_hp` is the other form's total when unhurt."""

    wounds: Annotated[int, between(0, MOST_HP), about("HP lost so far", "The wounds that carry over.")]
    new_form_hp: Annotated[HitPoints, about("New form's full HP", "The other form's total when unhurt.")]
    failed_this_round: Annotated[
        StrictBool, about("Failed this round", "One failure ends your tries for the round.")
    ] = False
    traded_body: Annotated[StrictBool, about("In a traded body", "Whether your body came from Trade Bodies.")] = False


class NewForm(Outcome):
    """`hp` and `dies` hold if the roll succeeds."""

    allowed: bool = False
    success_chance: float = 0
    hp: int | None = None
    dies: bool = False


def _may_shift_after_a_trade(working: Working) -> bool:
    dispute = "claydonia.dispute.trade-shape"
    may = working.reading(dispute, TradedShifter) is TradedShifter.KEEPS_SPARE
    working.step("You carry the traded body's wounds." if may else "A traded body cannot shift.", dispute)
    return may


def shift_shape(shift: Shift) -> NewForm:
    working = Working(shift)
    if shift.failed_this_round:
        working.step("One failure ends your tries for the round.", SHAPE_SHIFT)
        return working.outcome(NewForm, "You failed a Shape-Shift this round, so you cannot try again until the next.")
    if shift.traded_body and not _may_shift_after_a_trade(working):
        return working.outcome(NewForm, "You cannot Shape-Shift in a body that came from Trade Bodies.")
    hp = shift.new_form_hp - shift.wounds
    working.step(
        f"Your wounds carry over: {shift.new_form_hp:,} − {shift.wounds:,} = {hp:,}.".replace("-", "−"),
        SHAPE_SHIFT,
        "claydonia.settled.shape-wounds",
    )
    if dies := is_dead(hp, working):
        dispute = "claydonia.dispute.shape-lethal"
        refused = working.reading(dispute, WeakForm) is WeakForm.REFUSED
        working.step(f"Shifting into a form too weak to live is {'not allowed' if refused else 'fatal'}.", dispute)
        if refused:
            return working.outcome(
                NewForm, "You cannot shift, as your wounds would kill that form. You stay as you are."
            )
    chance = roll_for(SHAPE_SHIFT, working)
    working.step("Only one form may attack in a round, and a failure ends your tries for the round.", SHAPE_SHIFT)
    result = "and your wounds kill the new form" if dies else f"and have {hp:,} HP in the new form"
    headline = f"On {needs(SHAPE_SHIFT)}, you shift {result}."
    return working.outcome(NewForm, headline, allowed=True, success_chance=float(chance), hp=max(hp, 0), dies=dies)
