"""Under Spaceship Redoubt's calculators: which of tonight's players the result is about."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from calculators.redoubt.doubtful import Challenge, Resolution
from calculators.redoubt.tonight import results, tools
from calculators.tonight.events import Event
from calculators.tonight.night import Inputs, Night
from referee.frame import surface
from referee.frame.surface import Fields
from referee.views.tonight.actions import whole
from referee.views.tonight.linking import tool_link
from referee.views.tonight.tools import Offer, by_name, draw_choice, in_play
from referee.views.tools import tool_following
from referee.views.tools.tool_page import ToolPage

_WITH_PLAYERS = ("redoubt.doubtful", "redoubt.options")


def draw_ending(page: ToolPage) -> None:
    """Who is on which side is known only once the cards are turned over, so a call leaves that to be entered."""
    if (night := in_play("redoubt")) is None:
        page.form.control("event", clears=["free", "free2"])
        return
    ship, left = night.state, tools.orbits_left(night)
    call = {"free": "", "free2": None, "engine": night.note.colour(ship.repairs) or ""}
    first = "jailed" if 0 in ship.jailed else None if ship.orbit or len(night.match.log) > 1 else "opening"
    orbit = {"orbits": "" if left is None else left, "first": first}
    draw_choice(page, "event", {"blue": call, "red": call, "orbit": orbit})


def _choose(op: str, given: Inputs, night: Night, fields: Fields) -> str:
    who, whom = (whole(fields.get(key, "0"), "The player", 0, len(night.names) - 1) for key in ("who", "whom"))
    if op == "redoubt.options":
        surface.go(tool_link(op, tools.options_for(who, night), who=who))
    elif who == whom:
        raise ValueError("Choose two different players.")
    else:
        kept = {key: given[key] for key in ("action", "proof", "final_orbit") if key in given}
        surface.go(tool_link(op, kept | tools.challenge(who, whom, night), who=who, whom=whom))
    return ""


def whose(op: str, night: Night) -> dict[str, str]:
    return {"who": str(night.me)} if op == "redoubt.options" and night.me is not None else {}


def _chosen(key: str, night: Night) -> int | None:
    return night.seat(tool_following.chosen(key))


def chooser(op: str, given: Inputs, night: Night | None) -> Offer | None:
    if night is None or op not in _WITH_PLAYERS:
        return None
    labels = {"who": "For"} if op == "redoubt.options" else {"who": "Acting", "whom": "Doubting"}
    names = dict(enumerate(night.match.shown))
    pickers = [(key, label, names, _chosen(key, night)) for key, label in labels.items()]
    return Offer(
        template="tonight/offers/players.html",
        values={"pickers": pickers},
        actions={"choose": partial(_choose, op, given, night)},
    )


def _named(events: Mapping[int, Event], night: Night) -> dict[str, Event]:
    return {night.match.shown[seat]: event for seat, event in events.items()}


def _between(who: int, whom: int, call: Challenge, result: Resolution, night: Night) -> Offer:
    paid = results.resolved(who, whom, call, result)
    if not (targets := results.targets(who, whom, call, result, night.state)):
        return Offer(paid)
    rows = {f"{deed}:": _named(events, night) for deed, events in targets.items()}
    return by_name(rows, f"Each also notes: {night.match.preview(paid)}" if paid else "")


def _unnamed(call: Challenge, result: Resolution, night: Night) -> Offer:
    if repair := results.repair_alone(call, result):
        return Offer(repair)
    losers = _named(results.losers(call, result, night.state), night)
    lead = f"Take the card from {'whoever acted' if result.player_loses_card else 'the doubter'}:"
    if len(result.doubters_losing_card) > 1:
        return by_name({}, "Note each doubter's card, and the action, on Tonight.")
    if results.needs_the_players(call, result):
        how = "Choose the two players above to note" if len(call.doubters) == 1 else "On Tonight, note"
        return by_name({lead: losers}, f"{how} what the action does.")
    hint = "That also notes the repair." if results.is_repaired(call, result) else ""
    return by_name({lead: losers}, hint) if losers else Offer()


def _shows(who: int, whom: int, call: Challenge, night: Night) -> bool:
    ship = night.state
    return (call.player, call.doubters, call.captain) == (ship.crew[who], (ship.crew[whom],), ship.captain == who)


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    """A Doubtful call is about the two chosen players only while it shows them as they now stand."""
    if night and op == "redoubt.call" and scenario.engine:
        is_current = night.note.colour(night.state.repairs) in (None, scenario.engine)
        return Offer(caution="" if is_current else "The engine above is not where tonight's is.")
    if night is None or op != "redoubt.doubtful":
        return Offer()
    who, whom = _chosen("who", night), _chosen("whom", night)
    rounds = tools.rounds_after(night)
    if who is None or whom is None or who == whom or len(scenario.doubters) > 1:
        made = _unnamed(scenario, outcome, night)
    elif _shows(who, whom, scenario, night):
        made = _between(who, whom, scenario, outcome, night)
    else:
        made = _unnamed(scenario, outcome, night)
        made.caution = "The hands, jail or Captaincy above are not as these two now stand."
    if rounds is not None and scenario.final_orbit != (rounds == 0):
        made.caution = f"Tonight's game {'is not' if rounds else 'is'} on its final orbit, unlike the call above."
    return made
