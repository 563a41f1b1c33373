"""Under Spaceship Redoubt's calculators: which of tonight's players the result is about."""

from collections.abc import Mapping

from calculators.redoubt.call import Ending, Result
from calculators.redoubt.catalogue import DOUBTFUL, OPTIONS
from calculators.redoubt.doubtful import Challenge, Resolution
from calculators.redoubt.logic import LOGIC
from calculators.redoubt.tonight import results, tools
from calculators.redoubt.tonight.tools import RedoubtNight
from calculators.tonight.events import Event
from calculators.tonight.night import Inputs
from referee.frame import surface
from referee.frame.surface import Fields
from referee.games.redoubt.addresses import ADDRESSES
from referee.render.addresses.address import address_of
from referee.views.tonight import held
from referee.views.tonight.typed import whole
from referee.views.tools import tool_following
from referee.views.tools.offers import Chooser, Offer, Picker, by_name
from referee.views.tools.tool_page import ToolPage


def draw_ending(page: ToolPage) -> None:
    """Lay out the choice of what ended the game. Each option brings along what tonight's tracks say of it.

    Who is on which side is known only once the cards are turned over, so a call leaves that to be entered.
    """
    night = held.in_play(LOGIC)
    if night is None:
        page.form.control("event", clears=["free", "free2"])
        return
    left = tools.orbits_left(night)
    call = {"free": "", "free2": None, "engine": night.note.colour(night.state.repairs) or ""}
    orbit = {"orbits": "" if left is None else left, "first": _first_player(night)}
    page.choice_with_keys("event", {"blue": call, "red": call, "orbit": orbit})


def _first_player(night: RedoubtNight) -> str | None:
    """Return the URL's word for how the first player stands, or None if they are simply free."""
    if 0 in night.state.jailed:
        return "jailed"
    has_begun = night.state.orbit or len(night.match.log) > 1
    return None if has_begun else "opening"


def options_link(seat: int, night: RedoubtNight) -> str:
    return address_of(OPTIONS, ADDRESSES).link(tools.options_for(seat, night), who=seat)


def _chosen(key: str, night: RedoubtNight) -> int | None:
    return night.seat(tool_following.chosen(key))


def _picker(key: str, label: str, night: RedoubtNight) -> Picker:
    return Picker(key, label, {seat: night.match.shown[seat] for seat in night.state.in_game}, _chosen(key, night))


def _seat(key: str, fields: Fields, night: RedoubtNight) -> int:
    return whole(fields.get(key, "0"), "The player", 0, len(night.names) - 1)


def choose_one_player(given: Inputs, night: RedoubtNight | None) -> Chooser | None:
    if night is None:
        return None

    def choose(fields: Fields) -> str:
        surface.go(options_link(_seat("who", fields, night), night))
        return ""

    return Chooser([_picker("who", "For", night)], choose)


def choose_two_players(given: Inputs, night: RedoubtNight | None) -> Chooser | None:
    if night is None:
        return None

    def choose(fields: Fields) -> str:
        who, whom = _seat("who", fields, night), _seat("whom", fields, night)
        if who == whom:
            raise ValueError("Choose two different players.")
        kept = {key: given[key] for key in ("action", "proof", "final_orbit") if key in given}
        surface.go(address_of(DOUBTFUL, ADDRESSES).link(kept | tools.challenge(who, whom, night), who=who, whom=whom))
        return ""

    return Chooser([_picker("who", "Acting", night), _picker("whom", "Doubting", night)], choose)


def _named(events: Mapping[int, Event], night: RedoubtNight) -> dict[str, Event]:
    return {night.match.shown[seat]: event for seat, event in events.items()}


def _between(who: int, whom: int, call: Challenge, result: Resolution, night: RedoubtNight) -> Offer:
    paid = results.resolved(who, whom, call, result)
    targets = results.targets(who, whom, call, result, night.state)
    if not targets:
        return Offer(paid)
    rows = {f"{deed}:": _named(events, night) for deed, events in targets.items()}
    return by_name(rows, f"Each also notes: {night.match.preview(paid)}" if paid else "")


def _unnamed(call: Challenge, result: Resolution, night: RedoubtNight) -> Offer:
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


def _shows(who: int, whom: int, call: Challenge, night: RedoubtNight) -> bool:
    ship = night.state
    return (call.player, call.doubters, call.captain) == (ship.crew[who], (ship.crew[whom],), ship.captain == who)


def for_a_doubt(call: Challenge, result: Resolution, night: RedoubtNight | None) -> Offer:
    """Offer to note a Doubtful call. It is about the two chosen players only while it shows them as they now stand."""
    if night is None:
        return Offer()
    who, whom = _chosen("who", night), _chosen("whom", night)
    if who is None or whom is None or who == whom or len(call.doubters) > 1:
        offer = _unnamed(call, result, night)
    elif _shows(who, whom, call, night):
        offer = _between(who, whom, call, result, night)
    else:
        offer = _unnamed(call, result, night)
        offer.caution = "The hands, jail or Captaincy above are not as these two now stand."
    rounds = tools.rounds_after(night)
    if rounds is not None and call.final_orbit != (rounds == 0):
        offer.caution = f"Tonight's game {'is not' if rounds else 'is'} on its final orbit, unlike the call above."
    return offer


def for_an_ending(ending: Ending, result: Result, night: RedoubtNight | None) -> Offer:
    if night and ending.engine and night.note.colour(night.state.repairs) not in (None, ending.engine):
        return Offer(caution="The engine above is not where tonight's is.")
    return Offer()
