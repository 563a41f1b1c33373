"""The questions about 24/7 Rally that can be worked out."""

from calculators.rally.tonight.note import Note
from calculators.rally.tonight.state import Race
from referee.asking.game_questions import GameQuestions
from referee.games.rally.addresses import ADDRESSES
from referee.games.rally.questions import counting, hands, moving, scoring, tonight
from referee.games.rally.questions.figures import DIALECT

QUESTIONS = GameQuestions[Race, Note](
    game="rally",
    dialect=DIALECT,
    sentences=(*moving.SENTENCES, *scoring.SENTENCES, *hands.SENTENCES, *counting.SENTENCES),
    addresses=ADDRESSES,
    topics=tonight.TOPICS,
    plainly=tonight.PLAINLY,
    named=tonight.named,
)
