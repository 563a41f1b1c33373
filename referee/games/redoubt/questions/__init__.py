"""The questions about Spaceship Redoubt that can be worked out."""

from calculators.redoubt.tonight.note import Note
from calculators.redoubt.tonight.state import Ship
from referee.asking.game_questions import GameQuestions
from referee.games.redoubt.addresses import ADDRESSES
from referee.games.redoubt.questions import calls, dealing, doubts, tonight
from referee.games.redoubt.questions.crew import DIALECT

QUESTIONS = GameQuestions[Ship, Note](
    game="redoubt",
    dialect=DIALECT,
    sentences=(*doubts.SENTENCES, *calls.SENTENCES, *dealing.SENTENCES),
    addresses=ADDRESSES,
    topics=tonight.TOPICS,
)
