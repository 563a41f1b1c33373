"""The game in progress, as the LLM meets it: a list of plain questions to choose from, and the players' names.

The state itself is never sent. The question that was chosen is put to Tonight's own topics, each time that it is drawn.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from calculators.tonight.night import AnyNight
from calculators.tonight.score_sheet import ScoreSheet
from referee.asking.game_questions import GameQuestions
from referee.asking.llm.instructions import FOR_TONIGHT
from referee.asking.table_state import Tonight
from referee.asking.tonight import answering
from referee.asking.worked import Worked

_OF_ANY_GAME = (
    "who is playing",
    "who went first",
    "whose turn is it",
    "who goes after @",
    "who won",
    "what just happened",
)
_OF_A_SCORE_SHEET = ("what is the score", "who is winning", "how many points does @ have")
_BLANK = re.compile("[@#]")


@dataclass(frozen=True)
class TonightQuestions:
    """What may be asked of one table's `night`."""

    night: AnyNight
    questions: GameQuestions[Any, Any] | None

    @cached_property
    def by_id(self) -> dict[str, str]:
        """The questions, in which `@` stands for a name and `#` for a number."""
        own = self.questions.plainly if self.questions else ()
        of_the_sheet = _OF_A_SCORE_SHEET if isinstance(self.night.state, ScoreSheet) else ()
        return {f"t{number}": each for number, each in enumerate((*own, *of_the_sheet, *_OF_ANY_GAME), 1)}

    @cached_property
    def names(self) -> list[str]:
        """The players, and whatever else the game names in the open, such as its monsters or figures."""
        others = self.questions.named(self.night, self.night.note) if self.questions else {}
        return list(dict.fromkeys([*self.night.names, *others]))

    @property
    def lines(self) -> list[str]:
        listed = "; ".join(f"{id} {question}" for id, question in self.by_id.items())
        return [FOR_TONIGHT, listed, f"Names: {json.dumps([*self.names, 'me'], ensure_ascii=False)}"]

    def worked(self, given: Mapping[str, Any], readings: Mapping[str, str]) -> Worked:
        """Answer the question that was chosen. Raises `ValueError` if it is not on the list, or has no answer now."""
        question, fillings = self.by_id.get(str(given.get("ask"))), given.get("with", [])
        if question is None or not isinstance(fillings, list):
            raise ValueError("no such question")
        for blank, filling in zip(_BLANK.findall(question), fillings, strict=True):
            fits = type(filling) is int if blank == "#" else filling in (*self.names, "me")
            if not fits:
                raise ValueError("no such name or number")
        asked = _BLANK.sub("{}", question).format(*fillings)
        tonight = Tonight(self.night.match.game, self.night, self.night.note)
        result = answering.answer(asked, tonight, self.questions, readings)
        if not isinstance(result, Worked):
            raise ValueError("tonight's game cannot say")
        return result
