"""Spaceship Redoubt's calculator pages. None asks for a hand or an alignment that the table has not seen."""

from calculators.redoubt.catalogue import CALL, DECK, DOUBTFUL, OPTIONS
from referee.games.redoubt.tools import call, deck, doubtful, options

VIEWS = {DOUBTFUL.op: doubtful.show, OPTIONS.op: options.show, CALL.op: call.show, DECK.op: deck.show}
