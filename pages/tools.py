"""Tools: a game's calculators, the most used first."""

from importlib import import_module

from calculators.catalogue import calculators_of
from referee.frame import surface, url
from referee.render.addresses import address_of
from referee.views import header
from referee.views.tools import tool_page

game = header.require_game("tools")
calculators = {calculator.tool: calculator for calculator in calculators_of(game.id)}
if calculators:
    chosen = calculators[url.choice("tool", calculators, next(iter(calculators)))]
    url.put(tool=chosen.tool)
    carries = any(address_of(each.op).shared for each in calculators.values())
    surface.show("tool-picker", "tool_picker.html", calculators=[*calculators.values()], chosen=chosen, carries=carries)
    tool_page.show(chosen.op, import_module(f"referee.games.{game.id}.tools").VIEWS[chosen.op])
else:
    surface.notice("no-tools", f"{game.name} has no calculators. Ask and Rules cover it.")
