"""ClockDown's calculator pages."""

from calculators.clockdown.catalogue import ADJACENCY, BREAK, CAPTURE, THROW
from referee.games.clockdown.tools import adjacency, break_call, capture, throw

VIEWS = {ADJACENCY.op: adjacency.show, THROW.op: throw.show, CAPTURE.op: capture.show, BREAK.op: break_call.show}
