"""Under 24/7 Rally's calculators: the round for the score sheet, and the table's own Boosters."""

import hashlib
import time
from functools import partial

from calculators.rally.card import Play
from calculators.rally.logic import LOGIC
from calculators.rally.move import Moved
from calculators.rally.score import RoundEnd, RoundScore
from calculators.rally.seating import Seating
from calculators.rally.sheet import Round
from calculators.rally.tonight import tools
from calculators.rally.tonight.note import NOTE
from calculators.rally.tonight.state import Scored, start_without_setup
from calculators.rally.tonight.tools import RallyNight
from referee.frame import phone, url
from referee.frame.surface import Fields
from referee.views.tonight import actions, held
from referee.views.tools.offers import Offer, then_to_the_game


def next_key() -> str:
    """Return the id of the game that the sheet would start now. Two phones that both start it get the same one."""
    keys = [key for key, game in phone.table().games.listed() if game == LOGIC.id]
    return "after-" + hashlib.sha256(" ".join(keys[-1:]).encode()).hexdigest()[:16]


def first_round(seating: Seating, played: Round, fields: Fields) -> str:
    """Start a game on the sheet, with no Setup. If its sides are the last game's, so are its names."""
    key = fields.get("match", "")
    names: dict[str, str] = {}
    last = held.latest_night(LOGIC)
    if last and last.match.id != key:
        if seating.has_sides_of(last.state.seating):
            names = last.state.sheet(last.names).names
        if won := LOGIC.tonight.result_due(last):
            actions.record(last.match.id, actions.stamped(won.result.stored(), {"event": f"{key}-before"}))
    start = start_without_setup(seating, key, names, int(time.time()))
    return actions.record(key, actions.stamped(Scored(round=played).stored(), {**fields, "seen": "1"}), [start])


def for_a_round(end: RoundEnd, scored: RoundScore, night: RallyNight | None) -> Offer:
    """Offer to add the round to tonight's game, or else to start a game with it and say why."""
    if night is None:
        why = ""
    elif not end.has_sides_of(night.state.seating):
        why = "has other sides"
    elif LOGIC.tonight.result_due(night):
        why = "has been won"
    else:
        return Offer(label=f"Add as round {len(night.state.rounds) + 1}")
    return Offer(
        applies=False,
        template="rally/offers/first_round.html",
        values={"key": next_key(), "why": why},
        actions={"first-round": then_to_the_game(LOGIC.id, partial(first_round, end, tools.round_of(scored)))},
    )


def for_a_move(play: Play, moved: Moved, night: RallyNight | None) -> Offer:
    offer = Offer(label="Move the figures there")
    if night and play.figures != night.state.figures:
        offer.caution = "The dial above is not tonight's, so check what would move."
    if play.booster and (values := held.note(NOTE).values):
        offer.template = "rally/offers/boosters.html"
        offer.values = {"boosters": {value: url.href(by=value) for value in values}, "chosen": play.booster.value}
    return offer
