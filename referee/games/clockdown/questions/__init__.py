"""The questions about ClockDown that can be worked out."""

from calculators.clockdown.tonight.state import Ring
from referee.asking.game_questions import GameQuestions
from referee.asking.positions.party import about_the_table
from referee.games.clockdown.addresses import ADDRESSES
from referee.games.clockdown.questions import breaks, captures, neighbours, roles, sums, throws, tonight
from referee.games.clockdown.questions.ring import DIALECT

QUESTIONS = GameQuestions[Ring, None](
    game="clockdown",
    dialect=DIALECT,
    sentences=(
        *breaks.SENTENCES,
        *throws.SENTENCES,
        *neighbours.SENTENCES,
        *captures.SENTENCES,
        *sums.SENTENCES,
        *roles.SENTENCES,
        *about_the_table("clockdown", "clockdown.at-a-glance"),
    ),
    addresses=ADDRESSES,
    topics=tonight.TOPICS,
    plainly=tonight.PLAINLY,
)
