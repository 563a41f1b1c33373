"""The powers' calculators, by label, so that a long menu is easy to scan."""

from calculators.claydonia.powers import attacking, changing
from calculators.core.working import AnyCalculator

POWER_CALCULATORS: tuple[AnyCalculator, ...] = (
    attacking.BITE,
    attacking.BOWL,
    attacking.CHARGE,
    changing.DIVIDE_SELF,
    attacking.DROP,
    changing.ENDURANCE,
    changing.MISSILE_MASTERY,
    changing.REGENERATE,
    changing.SCAVENGER,
    changing.SHAPE_SHIFT,
    attacking.SLAM,
    attacking.STOMP,
    attacking.SWOOP,
    changing.TELEPORT,
    attacking.THROW_OPPONENT,
    attacking.THROW_SELF,
    attacking.TOSS,
    changing.TRADE_BODIES,
)
