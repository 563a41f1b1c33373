"""What a Doubtful call does to tonight's game: the cards that it costs, and the action that goes ahead."""

from calculators.core.working import Working
from calculators.redoubt.doubtful import Action, Challenge, Resolution
from calculators.redoubt.readings import TargetPrisoner
from calculators.redoubt.tonight.state import Resolved, Ship
from calculators.tonight.events import changed

_AIMED = (Action.ADMIRAL, Action.SECURITY, Action.DISCARD_TO_FREE, Action.DISCARD_TO_JAIL)


def is_repaired(call: Challenge, result: Resolution) -> bool:
    return result.action_happens and call.action is Action.ENGINEER


def _is_jailed_by_recruiting(call: Challenge, result: Resolution) -> bool:
    return result.player_jailed and call.action is Action.RECRUITER and call.player.cards > result.player_loses_card


def needs_the_players(call: Challenge, result: Resolution) -> bool:
    """Say whether noting the action takes more than knowing who lost a card."""
    return (result.action_happens and call.action in _AIMED) or _is_jailed_by_recruiting(call, result)


def resolved(seat: int, doubter: int, call: Challenge, result: Resolution) -> Resolved | None:
    """Return the event for all but what the action does to its target, or None if nothing public changes."""
    payers = []
    if result.player_loses_card or (result.action_happens and call.action.is_discard):
        payers.append(seat)
    if 1 in result.doubters_losing_card:
        payers.append(doubter)
    event = Resolved(
        seats=tuple(payers),
        repair=is_repaired(call, result),
        jails=seat if _is_jailed_by_recruiting(call, result) else None,
    )
    return None if event == Resolved() else event


def targets(seat: int, doubter: int, call: Challenge, result: Resolution, ship: Ship) -> dict[str, dict[int, Resolved]]:
    """Return each thing that the action can do, with the whole event for each seat that it can be done to."""
    if not result.action_happens:
        return {}
    paid, found = resolved(seat, doubter, call, result) or Resolved(), {}
    crew = {each: player for each, player in enumerate(paid.applied(ship).crew) if each not in ship.gone}
    if call.action is Action.ADMIRAL:
        immune = Working(call).reading("redoubt.dispute.target-prisoner", TargetPrisoner) is TargetPrisoner.IMMUNE
        others = [to for to in crew if to not in (seat, ship.captain) and not (immune and crew[to].in_jail)]
        found["Make Captain"] = {to: changed(paid, captain=to) for to in others}
    if call.action in (Action.SECURITY, Action.DISCARD_TO_JAIL):
        free = [to for to in crew if not crew[to].in_jail and not (to == seat and call.action.is_discard)]
        found["Jail"] = {to: changed(paid, jails=to) for to in free}
    if call.action in (Action.SECURITY, Action.DISCARD_TO_FREE):
        found["Free"] = {to: changed(paid, frees=to) for to in crew if crew[to].jailed and crew[to].cards}
    return {deed: events for deed, events in found.items() if events}


def repair_alone(call: Challenge, result: Resolution) -> Resolved | None:
    """Return the event for a repair that costs nobody a card, which is the same whoever made it."""
    is_free = not (result.player_loses_card or result.doubters_losing_card)
    return Resolved(repair=True) if is_free and is_repaired(call, result) else None


def losers(call: Challenge, result: Resolution, ship: Ship) -> dict[int, Resolved]:
    """Return the event for each seat that could be the one player whom the call costs a card."""
    if result.player_loses_card + len(result.doubters_losing_card) != 1:
        return {}
    seats = [seat for seat in ship.in_game if ship.crew[seat].cards]
    if call.captain and ship.captain is not None:
        seats = [seat for seat in seats if (seat == ship.captain) == result.player_loses_card]
    elif result.player_loses_card:
        seats = [seat for seat in seats if seat != ship.captain]
    return {seat: Resolved(seats=(seat,), repair=is_repaired(call, result)) for seat in seats}
