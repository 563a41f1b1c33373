"""Claydonia's screens, as the registry lists them."""

from collections.abc import Callable, Mapping
from functools import partial

from calculators.claydonia.catalogue import ATTACK, DUEL, MONSTER, TABLE
from calculators.claydonia.logic import LOGIC
from calculators.claydonia.powers import attacking, changing
from calculators.claydonia.tonight import results, tools
from calculators.claydonia.tonight.meetings import MEETINGS
from calculators.claydonia.tonight.note import Note
from calculators.claydonia.tonight.state import Arena
from calculators.core.working import Calculator, In, Out
from calculators.setup.checklist import Setup
from referee.games.claydonia.addresses import ADDRESSES
from referee.games.claydonia.tonight import choosing, keeping, offers
from referee.games.claydonia.tonight.screen import SCREEN
from referee.games.claydonia.tools import attack, duel, monster, tables
from referee.games.claydonia.tools.powers import blows, bodies, grapples, healing, teleport, throws
from referee.render import links
from referee.views.game_screens import GameScreens
from referee.views.setup.additions import Button, SetupAdditions
from referee.views.tools.offers import Offer
from referee.views.tools.tool import Tool
from referee.views.tools.tool_page import ToolPage


class _ClaydoniaSetup(SetupAdditions):
    def buttons(self, setup: Setup, named: bool) -> Mapping[str, Button]:
        return {"rate": Button("Monster builder (use your own phone)", links.tool(MONSTER.op))}


def _of_monsters(
    calculator: Calculator[In, Out],
    draw: Callable[[ToolPage], None],
    offer: Callable[[In, Out, int | None, int, tools.ClaydoniaNight], Offer],
) -> Tool[Arena, Note]:
    """Return the page of a calculator that is about tonight's monsters, with the menus that choose them.

    `offer` is also given the places of the monster that acts, or None for a kept one, and of its target.
    """
    meeting = MEETINGS[calculator.op]

    def for_the_chosen(scenario: In, outcome: Out, night: tools.ClaydoniaNight | None) -> Offer:
        if night is None:
            return Offer()
        own, target = choosing.places(meeting, night)
        return Offer() if target is None else offer(scenario, outcome, own, target, night)

    whose, chooser = partial(choosing.whose, meeting), partial(choosing.chooser, meeting)
    return Tool(calculator, draw, whose=whose, chooser=chooser, offer=for_the_chosen)


SCREENS = GameScreens(
    logic=LOGIC,
    addresses=ADDRESSES,
    tools=(
        Tool(MONSTER, monster.show, offer=keeping.offer),
        Tool(TABLE, tables.show),
        Tool(changing.ENDURANCE, healing.endurance),
        Tool(changing.TELEPORT, teleport.show),
        _of_monsters(ATTACK, attack.show, offers.for_an_attack),
        _of_monsters(DUEL, duel.show, lambda *_: Offer()),
        _of_monsters(attacking.BITE, partial(grapples.show, attacking.BITE), offers.for_an_attack),
        _of_monsters(attacking.BOWL, blows.bowl, offers.for_an_attack),
        _of_monsters(attacking.CHARGE, blows.charge, offers.for_an_attack),
        _of_monsters(attacking.DROP, blows.drop, offers.for_an_attack),
        _of_monsters(attacking.SLAM, partial(grapples.show, attacking.SLAM), offers.for_an_attack),
        _of_monsters(attacking.STOMP, blows.stomp, offers.for_an_attack),
        _of_monsters(attacking.SWOOP, blows.swoop, offers.for_an_attack),
        _of_monsters(attacking.THROW_OPPONENT, throws.throw_opponent, offers.for_an_attack),
        _of_monsters(attacking.THROW_SELF, throws.throw_self, offers.for_an_attack),
        _of_monsters(attacking.TOSS, partial(grapples.show, attacking.TOSS), offers.for_an_attack),
        _of_monsters(changing.REGENERATE, healing.regenerate, offers.for_healing(tools.healed)),
        _of_monsters(changing.SCAVENGER, healing.scavenger, offers.for_healing(tools.meal)),
        _of_monsters(changing.DIVIDE_SELF, bodies.divide_self, offers.for_a_change(results.divided)),
        _of_monsters(changing.MISSILE_MASTERY, healing.missile_mastery, offers.for_a_change(results.missile_handled)),
        _of_monsters(changing.SHAPE_SHIFT, bodies.shape_shift, offers.for_a_change(results.shape_shifted)),
        _of_monsters(changing.TRADE_BODIES, bodies.trade_bodies, offers.for_a_trade),
    ),
    more_tools="Powers",
    tonight=SCREEN,
    setup=_ClaydoniaSetup,
)
