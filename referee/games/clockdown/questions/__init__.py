"""The questions about ClockDown that can be worked out."""

from calculators.clockdown.tonight.state import Ring
from referee.asking.game_questions import GameQuestions
from referee.games.clockdown.addresses import ADDRESSES
from referee.games.clockdown.questions import breaks, endings, neighbours, throws, tonight
from referee.games.clockdown.questions.ring import DIALECT

QUESTIONS = GameQuestions[Ring, None](
    game="clockdown",
    dialect=DIALECT,
    sentences=(*breaks.SENTENCES, *throws.SENTENCES, *neighbours.SENTENCES, *endings.SENTENCES),
    addresses=ADDRESSES,
    topics=tonight.TOPICS,
)
