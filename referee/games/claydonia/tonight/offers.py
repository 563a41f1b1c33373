"""Under Claydonia's calculators: noting a result for the monsters that were chosen.

`own` and `target` are their places in the arena. `own` is None for a kept monster, which is not in it.
"""

from collections.abc import Callable, Sequence

from calculators.claydonia.logic import LOGIC
from calculators.claydonia.powers.healing import Healing, Meal, Rest
from calculators.claydonia.powers.trade import Trade, Traded
from calculators.claydonia.tonight import results, tools
from calculators.claydonia.tonight.results import Attack, Owed
from calculators.claydonia.tonight.tools import ClaydoniaNight
from calculators.core.wording import listed
from calculators.core.working import In, Out, Scenario
from calculators.tonight.events import Event
from referee.frame.surface import Fields
from referee.games.claydonia.tonight.forms import amount_in, place_in
from referee.views.tonight import actions
from referee.views.tools.offers import Offer, Onward, by_name, then_to_the_game

Rolled = Callable[[int, int, ClaydoniaNight], Event]
"""Makes the event for a monster's place and the total that was rolled."""


def _keypad(
    rolled: Rolled, totals: Sequence[int], place: int, night: ClaydoniaNight, healing: bool, onward: Onward | None
) -> Offer:
    """Offer a key for each likely total, and a box for any other. Odds are no result, so the player says what fell."""

    def typed(fields: Fields, now: ClaydoniaNight) -> Event:
        amount = amount_in(fields)
        return rolled(place_in(fields), amount, now)

    return Offer(
        template="claydonia/offers/roll.html",
        values={
            "keys": {total: rolled(place, total, night) for total in totals},
            "healing": healing,
            "place": place,
            "target": night.state.fighters[place].called(night.match.shown),
        },
        actions={"points": then_to_the_game(LOGIC.id, actions.form(LOGIC, typed), onward)},
        onward=onward,
    )


def _onward(owed: Sequence[Owed]) -> Onward | None:
    """Return the reminder of the rolls that are left, with the keys that open Tonight on the first of them."""
    if not owed:
        return None
    keys = {"pick": owed[0].place, "heal": 1 if owed[0].healing else None}
    return Onward(f"Now note {listed(each.what for each in owed)}.", keys)


def for_an_attack(scenario: Scenario, attack: Attack, own: int | None, target: int, night: ClaydoniaNight) -> Offer:
    if out := results.sent_out(attack, target, night):
        return Offer(out, label="Take it out of tonight's game")
    owed = results.still_owed(scenario, attack, own, night)
    if not results.has_a_roll(scenario, attack):
        if used := results.spent(attack, own, night):
            return Offer(used, onward=_onward(owed))
        return by_name({}, f"On Tonight, note {listed(each.what for each in owed)}.") if owed else Offer()
    hurt = own if results.hurts_only_itself(attack) else target
    if hurt is None:
        return Offer()

    def dealt(place: int, amount: int, now: ClaydoniaNight) -> Event:
        return results.dealt(attack, own, place, amount, now)

    return _keypad(dealt, results.likeliest_damage(attack), hurt, night, healing=False, onward=_onward(owed))


def for_healing(healed: Rolled) -> Callable[[Rest | Meal, Healing, int | None, int, ClaydoniaNight], Offer]:
    """Return the offer of a power that heals. `healed` makes its event, which says where the healing stops."""

    def offer(scenario: Rest | Meal, healing: Healing, own: int | None, target: int, night: ClaydoniaNight) -> Offer:
        if healing.mean_healed <= 0:
            return Offer()
        keypad = _keypad(healed, results.likeliest_healing(healing), target, night, healing=True, onward=None)
        most = tools.most_hp(night.state.fighters[target], night)
        if scenario.maximum(night.working) != most:
            keypad.caution = f"In tonight's game its maximum is {most} HP, which is not the one used above."
        return keypad

    return offer


def for_a_change(
    event: Callable[[In, Out, int, ClaydoniaNight], Event | None],
) -> Callable[[In, Out, int | None, int, ClaydoniaNight], Offer]:
    """Return the offer of a power that changes its own monster, with nothing left to roll."""

    def offer(scenario: In, outcome: Out, own: int | None, target: int, night: ClaydoniaNight) -> Offer:
        return Offer(event(scenario, outcome, target, night))

    return offer


def for_a_trade(trade: Trade, traded: Traded, own: int | None, target: int, night: ClaydoniaNight) -> Offer:
    if own is None or own == target:
        return Offer()
    return Offer(tools.trade(own, target, night))
