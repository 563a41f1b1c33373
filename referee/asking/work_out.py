"""The third stage: work out what a question asks of the game in progress, or of a position that it describes."""

import logging
from collections.abc import Mapping

from referee.asking.game_questions import Registry
from referee.asking.guess import Result
from referee.asking.positions import solving
from referee.asking.read import Question
from referee.asking.table_state import NO_TABLE, TableState
from referee.asking.tonight import answering
from referee.asking.worked import Worked
from referee.table.rulings import readings_of
from rules_kb.loading import library
from rules_kb.search.outside import names_another_game
from rules_kb.text.sentences import sentences
from rules_kb.text.words import plain_words


def work_out(question: Question, game: str | None, registry: Registry, table: TableState = NO_TABLE) -> Result | None:
    """Return a question's result under the table's readings, a guess, or the input that it needs. Most get None."""
    readings = readings_of(table.rulings, library())
    if tonight := table.tonight_in(game):
        questions = registry[tonight.game]() if tonight.game in registry else None
        if result := answering.answer(question.text, tonight, questions, readings):
            return result
    if names_another_game(plain_words(sentences(question.text)[-1])):
        return None
    try:
        return _of_a_position(question, game, registry, readings)
    except Exception:  # A fault in one sentence's reader must not cost the player the rule that search found.
        logging.getLogger(__name__).exception("A question could not be read")
        return None


def _of_a_position(
    question: Question, game: str | None, registry: Registry, readings: Mapping[str, str]
) -> Result | None:
    """Work out a position in this game. With no game, the position must fit exactly one."""
    tried = [solving.solve(question, load(), readings) for name, load in registry.items() if game in (None, name)]
    results = [each for each in tried if each]
    if any(isinstance(each, Worked) for each in results):
        results = [each for each in results if isinstance(each, Worked)]
    return results[0] if len(results) == 1 else None
