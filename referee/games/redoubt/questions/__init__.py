"""The questions about Spaceship Redoubt that can be worked out."""

from calculators.redoubt.tonight.note import Note
from calculators.redoubt.tonight.state import Ship
from referee.asking.game_questions import GameQuestions
from referee.asking.positions.party import about_the_table
from referee.games.redoubt.addresses import ADDRESSES
from referee.games.redoubt.questions import calls, dealing, doubts, hands, tonight
from referee.games.redoubt.questions.crew import DIALECT

QUESTIONS = GameQuestions[Ship, Note](
    game="redoubt",
    dialect=DIALECT,
    sentences=(
        *doubts.SENTENCES,
        *hands.SENTENCES,
        *calls.SENTENCES,
        *dealing.SENTENCES,
        *about_the_table("redoubt", "redoubt.at-a-glance"),
    ),
    addresses=ADDRESSES,
    topics=tonight.TOPICS,
    plainly=tonight.PLAINLY,
)
