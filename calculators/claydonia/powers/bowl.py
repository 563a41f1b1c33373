"""The Bowl: a die for each hand-span that the target rolls."""

from typing import Annotated

from calculators.claydonia.limbs import Strike
from calculators.claydonia.powers import harm
from calculators.claydonia.powers.circumstances import Borrowed, LeftTheTable, Vampiric
from calculators.claydonia.powers.rolls import d6s, either, roll_for, when
from calculators.claydonia.powers.rounding import Spans, whole_spans
from calculators.core import facts
from calculators.core.fields import about
from calculators.core.wording import counted
from calculators.core.working import Working

BOWL = "claydonia.bowl"


class Delivery(harm.Judged):
    spans: Annotated[Spans, about("Hand-spans bowled", "How far the target rolled.")]
    off_table: LeftTheTable = False
    borrowed: Borrowed = False
    vampiric: Vampiric = False


def bowl_dice(spans: int) -> int:
    return spans * facts.number(BOWL, "dice_per_span")


def bowl(delivery: Delivery) -> harm.Blow:
    working = Working(delivery)
    if delivery.off_table:
        return harm.sent_off_the_table(harm.Blow, delivery, working)
    chance = roll_for(BOWL, working, delivery.borrowed)
    spans = whole_spans(delivery.spans, working)
    dice = bowl_dice(spans)
    working.step(
        f"It uses one attack. Rolling {counted(spans, 'hand-span')} gives {counted(dice, 'die', 'dice')}.", BOWL
    )
    looks = harm.judged(delivery.appearance, BOWL, working)
    healing = harm.healing_dice(Strike(dice, None), delivery.vampiric, working)
    fields = harm.harm(either(chance, d6s(dice) + looks), delivery.target_hp, working)
    harm.note_average(chance, fields, BOWL, working)
    headline = f"{when(BOWL, chance)}, the Bowl deals {harm.formula(dice, delivery.appearance)}."
    headline += harm.kill_note(fields) + harm.healing_note(healing)
    return working.outcome(harm.Blow, headline, hit_chance=float(chance), dice=dice, healing_dice=healing, **fields)
