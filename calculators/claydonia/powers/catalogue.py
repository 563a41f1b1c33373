"""The powers' calculators. Each is labelled with its power's name, and they are in the order of those."""

from calculators.claydonia.powers import attacking, changing
from calculators.core.working import AnyCalculator

POWER_CALCULATORS: tuple[AnyCalculator, ...] = (
    attacking.BITE,
    attacking.BOWL,
    attacking.CHARGE,
    changing.DIVIDE_SELF,
    attacking.DROP,
    changing.ENDURANCE,
    attacking.SWOOP,
    changing.MISSILE_MASTERY,
    changing.REGENERATE,
    changing.SCAVENGER,
    changing.SHAPE_SHIFT,
    attacking.SLAM,
    attacking.STOMP,
    changing.TELEPORT,
    attacking.TOSS,
    changing.TRADE_BODIES,
    attacking.THROW_OPPONENT,
    attacking.THROW_SELF,
)
