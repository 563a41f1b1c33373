"""Under 24/7 Rally's calculators: the round for the score sheet, and the table's own Boosters."""

import hashlib
import time
from functools import partial
from typing import Any

from calculators.rally.saved_sheet import same_game
from calculators.rally.seating import Seating
from calculators.rally.sheet import Round, side_id
from calculators.rally.tonight import tools
from calculators.rally.tonight.sheet import start_for
from calculators.rally.tonight.state import Scored
from calculators.tonight.events import Finished
from calculators.tonight.night import Inputs, Night, ending
from referee.frame import phone, url
from referee.frame.surface import Fields
from referee.views.tonight import actions, held
from referee.views.tonight.tools import Offer, then_to_the_game


def next_key() -> str:
    """The id of the game that the sheet would start now. Two phones that both start it get the same one."""
    keys = [key for key, game in phone.table().games.listed() if game == "rally"]
    return "after-" + hashlib.sha256(" ".join(keys[-1:]).encode()).hexdigest()[:16]


def first_round(seating: Seating, played: Round, fields: Fields) -> str:
    """Start a game on the sheet, with no Setup. If its sides are the last game's, so are its names."""
    key, names = fields.get("match", ""), {}
    if (last := held.latest("rally")) and last.id != key:
        if same_game(last.state.seating, seating):
            names = last.state.sheet(last.names).names
        if last.in_play and (won := ending(held.night(last))):
            result: Finished = won.result
            actions.record(last.id, actions.stamped(result.stored(), {"event": f"{key}-before"}))
    start = start_for(
        seating, key, {side: names[side] for side in map(side_id, seating.sides) if side in names}, int(time.time())
    )
    return actions.record(key, actions.stamped(Scored(round=played).stored(), {**fields, "seen": "1"}), [start])


def _round(scenario: Any, outcome: Any, night: Night | None) -> Offer:
    fits = night is not None and same_game(scenario, night.state.seating)
    if night and fits and not ending(night):
        return Offer(label=f"Add as round {len(night.state.rounds) + 1}")
    return Offer(
        applies=False,
        template="rally/offers/first_round.html",
        values={"key": next_key(), "why": "" if night is None else "has been won" if fits else "has other sides"},
        actions={"first-round": then_to_the_game("rally", partial(first_round, scenario, tools.round_of(outcome)))},
    )


def chooser(op: str, given: Inputs, night: Night | None) -> Offer | None:
    return None


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    if op == "rally.score":
        return _round(scenario, outcome, night)
    if op != "rally.move":
        return Offer()
    made = Offer(label="Move the figures there")
    if night and scenario.figures != night.state.figures:
        made.caution = "The dial above is not tonight's, so check what would move."
    if scenario.booster and (values := held.note("rally").values):
        made.template = "rally/offers/boosters.html"
        made.values = {"boosters": {value: url.href(by=value) for value in values}, "chosen": scenario.booster.value}
    return made
