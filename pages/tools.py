"""Tools: a game's calculators, the most used first."""

from referee.frame import surface, url
from referee.games.screens import screens_of
from referee.views import header
from referee.views.tools import tool

game = header.require_game("tools")
screens = screens_of(game.id)
calculators = {calculator.tool: calculator for calculator in screens.logic.calculators}
if calculators:
    chosen = calculators[url.choice("tool", calculators, next(iter(calculators)))]
    url.put(tool=chosen.tool)
    carries = any(address.shared for address in screens.addresses)
    surface.show(
        "tool-picker",
        "tool_picker.html",
        calculators=[*calculators.values()],
        chosen=chosen,
        carries=carries,
        more_label=screens.more_tools,
    )
    tool.show(screens.tool_for(chosen), screens.addresses)
else:
    surface.notice("no-tools", f"{game.name} has no calculators. Ask and Rules cover it.")
