"""The one value for a game's screens, which its folder exports as `SCREENS` in its `screens.py`."""

from dataclasses import dataclass
from typing import Any, Generic

from calculators.core.working import AnyCalculator
from calculators.logic import GameLogic
from calculators.tonight.notes import GameNote
from calculators.tonight.seats import GameState
from referee.render.addresses.address import Address
from referee.views.setup.additions import SetupAdditions
from referee.views.tonight.score_sheet import SCORE_SHEET_SCREEN
from referee.views.tonight.screen import TonightScreen
from referee.views.tools.tool import Tool


@dataclass(frozen=True)
class GameScreens(Generic[GameState, GameNote]):
    """What the Tools, Tonight and Setup pages show of one game. Each of its calculators needs an address and a tool.

    Without `tonight`, that page shows the plain score sheet, so a game with a state of its own must give one.
    `more_tools` labels the menu of the calculators after the first four.
    """

    logic: GameLogic[GameState, GameNote]
    addresses: tuple[Address, ...] = ()
    tools: tuple[Tool[GameState, GameNote], ...] = ()
    more_tools: str = "More"
    tonight: TonightScreen[GameState, GameNote] = SCORE_SHEET_SCREEN
    setup: type[SetupAdditions] = SetupAdditions

    def tool_for(self, calculator: AnyCalculator) -> Tool[GameState, GameNote]:
        """Return a calculator's page. Raises `LookupError` if it has none."""
        for tool in self.tools:
            if tool.calculator is calculator:
                return tool
        raise LookupError(f"{calculator.op} has no tool")


AnyGameScreens = GameScreens[Any, Any]
