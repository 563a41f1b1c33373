"""The one value that a game's folder exports, as `LOGIC` in its `logic.py`."""

from dataclasses import dataclass
from typing import Any, Generic

from calculators.core.working import AnyCalculator
from calculators.setup.logic import PLAIN_SETUP, SetupLogic
from calculators.tonight.logic import TonightLogic
from calculators.tonight.notes import GameNote
from calculators.tonight.score_sheet import SCORE_SHEET
from calculators.tonight.seats import GameState


@dataclass(frozen=True)
class GameLogic(Generic[GameState, GameNote]):
    """All that follows from one game's rules. `id` is that of its YAML, and `calculators` come most used first.

    Without a `setup` of its own, a game gets seats and a first player. Without `tonight`, it gets the score sheet.
    """

    id: str
    calculators: tuple[AnyCalculator, ...] = ()
    setup: SetupLogic = PLAIN_SETUP
    tonight: TonightLogic[GameState, GameNote] = SCORE_SHEET


AnyGameLogic = GameLogic[Any, Any]
