"""The questions about Singularity that can be worked out."""

from calculators.singularity.tonight.note import Note
from calculators.singularity.tonight.state import Pieces
from referee.asking.game_questions import GameQuestions
from referee.games.singularity.addresses import ADDRESSES
from referee.games.singularity.questions import counting, moving, tonight
from referee.games.singularity.questions.words import DIALECT

QUESTIONS = GameQuestions[Pieces, Note](
    game="singularity",
    dialect=DIALECT,
    sentences=(*counting.SENTENCES, *moving.SENTENCES),
    addresses=ADDRESSES,
    topics=tonight.TOPICS,
    plainly=tonight.PLAINLY,
    named=tonight.named,
)
