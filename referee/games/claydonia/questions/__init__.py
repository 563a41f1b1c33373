"""The questions about Claydonia that can be worked out."""

from calculators.claydonia.tonight.note import Note
from calculators.claydonia.tonight.state import Arena
from referee.asking.game_questions import GameQuestions
from referee.games.claydonia.addresses import ADDRESSES
from referee.games.claydonia.questions import (
    attacks,
    backwards,
    blows,
    bodies,
    building,
    dice,
    duels,
    healing,
    rolls,
    sums,
    throws,
    tonight,
)
from referee.games.claydonia.questions.monsters import DIALECT

QUESTIONS = GameQuestions[Arena, Note](
    game="claydonia",
    dialect=DIALECT,
    sentences=(
        *rolls.SENTENCES,
        *backwards.SENTENCES,
        *throws.SENTENCES,
        *blows.SENTENCES,
        *healing.SENTENCES,
        *bodies.SENTENCES,
        *building.SENTENCES,
        *duels.SENTENCES,
        *attacks.SENTENCES,
        *dice.SENTENCES,
        *sums.SENTENCES,
    ),
    addresses=ADDRESSES,
    topics=tonight.TOPICS,
    plainly=tonight.PLAINLY,
    named=tonight.named,
    titles=("The Bowl", "The Drop"),
)
