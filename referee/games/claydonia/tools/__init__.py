"""Claydonia's calculator pages."""

from calculators.claydonia.catalogue import ATTACK, DUEL, MONSTER, TABLE
from referee.games.claydonia.tools import attack, duel, monster, tables
from referee.games.claydonia.tools.powers import POWER_VIEWS

VIEWS = {ATTACK.op: attack.show, MONSTER.op: monster.show, TABLE.op: tables.show, DUEL.op: duel.show, **POWER_VIEWS}
