"""The powers' pages."""

from functools import partial

from calculators.claydonia.powers import attacking, changing
from referee.games.claydonia.tools.powers import blows, bodies, grapples, healing, teleport, throws

POWER_VIEWS = {
    attacking.BITE.op: partial(grapples.show, attacking.BITE),
    attacking.BOWL.op: blows.bowl,
    attacking.CHARGE.op: blows.charge,
    attacking.DROP.op: blows.drop,
    attacking.SLAM.op: partial(grapples.show, attacking.SLAM),
    attacking.STOMP.op: blows.stomp,
    attacking.SWOOP.op: blows.swoop,
    attacking.THROW_OPPONENT.op: throws.throw_opponent,
    attacking.THROW_SELF.op: throws.throw_self,
    attacking.TOSS.op: partial(grapples.show, attacking.TOSS),
    changing.DIVIDE_SELF.op: bodies.divide_self,
    changing.ENDURANCE.op: healing.endurance,
    changing.MISSILE_MASTERY.op: healing.missile_mastery,
    changing.REGENERATE.op: healing.regenerate,
    changing.SCAVENGER.op: healing.scavenger,
    changing.SHAPE_SHIFT.op: bodies.shape_shift,
    changing.TELEPORT.op: teleport.show,
    changing.TRADE_BODIES.op: bodies.trade_bodies,
}
