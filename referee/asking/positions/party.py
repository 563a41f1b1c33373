"""Sentences about the table itself, which are the same in every game."""

from calculators.core.wording import counted
from calculators.setup.fits import player_range, takes
from referee.asking.positions.position import Position, fact
from referee.asking.positions.readers import PLAYERS
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from rules_kb.loading import library

SETTING_UP = (
    r"set ?up|set (?:it|this|the game) up|what do we need|what changes|how does (?:it|that) work|how do we play"
)


def enough_players(game: str, rule: str) -> Sentence:
    """Make the sentence that answers "can we play with 4?". `rule` is the entry that gives the game's range."""

    def read(said: Said) -> Position:
        played = library().games[game]
        players = said.number(r"(?:can|is|are) #(?= (?:play|enough|too|ok))") or said.need(PLAYERS)
        said.note(counted(players, "player"))
        can = "can" if takes(played, players) else "cannot"
        return fact(f"You {can} play with {players}: {played.name} takes {player_range(played)}.", rule)

    playing = r"(?:can|could) (?:we|you|i|it|this|\d+(?: \w+){0,2}) (?:still |all |even )?(?:play|be played)"
    asks = (
        rf"{playing}(?: it| this| this game| the game)?(?: (?:with|at|as) (?:only |just )?\d+(?: \w+){{0,2}})?"
        r"(?=$|[?.,])"
        r"|(?:is|are) (?:that|\d+(?: players| people)?) (?:enough|too many|too few)(?: players| people| to play)?"
        r"(?=$|[?.,])"
        r"|(?<!how )does (?:it|this|the game) work with (?:only |just )?\d+"
    )
    return Sentence(read, about=r"\d+", asks=asks, unless="teams?|card|cards|booster|pieces?|rolled")
