"""Claydonia's screen: a card for each monster, and the taps for the one that is open."""

from typing import Any, NamedTuple

from calculators.claydonia.catalogue import ATTACK, DUEL
from calculators.claydonia.health import MOST_HP
from calculators.claydonia.limbs import strikes_of
from calculators.claydonia.logic import LOGIC
from calculators.claydonia.monster import ENDURANCE, MUTATION, POISON
from calculators.claydonia.tables import all_powers
from calculators.claydonia.tonight import state as events
from calculators.claydonia.tonight import tools
from calculators.claydonia.tonight.meetings import MEETINGS, Pair
from calculators.claydonia.tonight.note import NOTE
from calculators.claydonia.tonight.state import Arena, Fighter
from calculators.claydonia.tonight.tools import ClaydoniaNight
from calculators.core import facts
from calculators.core.working import AnyCalculator
from calculators.tonight.events import Event
from referee.frame import url
from referee.frame.surface import Fields
from referee.games.claydonia.addresses import ADDRESSES
from referee.games.claydonia.tonight.forms import amount_in, place_in
from referee.render.addresses.address import address_of
from referee.views.tonight.actions import form
from referee.views.tonight.note_actions import revise_note
from referee.views.tonight.screen import TonightScreen, picked
from rules_kb.loading import library


class Card(NamedTuple):
    place: int
    fighter: Fighter
    alive: bool
    most: int
    powers: list[tuple[str, str, tools.Count | None]]
    href: str


def _values(night: ClaydoniaNight) -> dict[str, Any]:
    arena = night.state
    opened = picked(night, len(arena.fighters))
    places = sorted(range(len(arena.fighters)), key=lambda place: arena.order.index(arena.fighters[place].seat))
    values = {
        "arena": arena,
        "cards": [_card(place, opened, night) for place in places],
        "picked": opened,
        "next_turn": tools.next_turn(night),
        "events": events,
        "moved_up": [(seat, _moved_up(arena, seat)) for seat in arena.order],
    }
    return values | _panel(opened, night) if opened >= 0 else values


def _card(place: int, opened: int, night: ClaydoniaNight) -> Card:
    fighter = night.state.fighters[place]
    powers = [(power, library()[power].title, tools.count_of(power, fighter, night)) for power in fighter.powers]
    href = url.href(pick=None if place == opened else place, heal=None)
    return Card(place, fighter, tools.is_alive(fighter, night), tools.most_hp(fighter, night), powers, href)


def _panel(place: int, night: ClaydoniaNight) -> dict[str, Any]:
    arena = night.state
    fighter, healing = arena.fighters[place], url.flag("heal")
    others = [other for other in tools.living(night) if other != place]
    limbs = fighter.form.attacks if fighter.form else ()

    def link(calculator: AnyCalculator, other: int) -> str:
        inputs = MEETINGS[calculator.op].inputs(Pair(fighter, arena.fighters[other], night))
        return address_of(calculator, ADDRESSES).link(inputs, who=place, whom=other)

    return {
        "healing": healing,
        "modes": {"Damage": url.href(heal=None), "Heal": url.href(heal=True)},
        "keys": {amount: tools.points(place, amount, healing, night) for amount in tools.KEYPAD},
        "most_hp": MOST_HP,
        "changes_start": {
            MUTATION: f"Take {facts.number(MUTATION, 'hit_point_cost')} off",
            ENDURANCE: f"Add {facts.number(ENDURANCE, 'dice')}d6 to",
        },
        "strikes": strikes_of(limbs, POISON in fighter.powers, night.working),
        "unrevealed": {power: library()[power].title for power in all_powers() if power not in fighter.powers},
        "odds": [
            (arena.fighters[other], link(ATTACK, other), link(DUEL, other))
            for other in (others if fighter.body else ())
        ],
        "trades": {
            arena.fighters[other].called(night.match.shown): tools.trade(place, other, night) for other in others
        },
    }


def _moved_up(arena: Arena, seat: int) -> Event | None:
    """Return the event that moves a seat one place up the turn order, or None for the first."""
    order, at = list(arena.order), arena.order.index(seat)
    if not at:
        return None
    order[at - 1 : at + 1] = seat, order[at - 1]
    return events.Ordered(order=tuple(order))


def _typed_points(fields: Fields, night: ClaydoniaNight) -> Event:
    amount = amount_in(fields)
    return tools.points(place_in(fields), amount, fields.get("healing") == "1", night)


def _starts_on(fields: Fields, night: ClaydoniaNight) -> Event:
    return events.StartsOn(fighter=place_in(fields), amount=amount_in(fields, "Hit points"))


def _revealed(fields: Fields, night: ClaydoniaNight) -> Event:
    if not fields.get("power"):
        raise ValueError("Choose the power.")
    return events.Revealed(fighter=place_in(fields), power=fields["power"])


def _entered(fields: Fields, night: ClaydoniaNight) -> Event:
    body = night.note.named(fields.get("monster", ""))
    if body is None:
        raise ValueError("That monster is no longer kept.")
    return tools.entering(place_in(fields), body)


def _forget(fields: Fields) -> str:
    revise_note(NOTE, fields, lambda note: note.without(fields.get("monster", "")))
    return "Monster removed. Undo brings it back."


SCREEN = TonightScreen(
    _values,
    actions={
        "points": form(LOGIC, _typed_points),
        "starts-on": form(LOGIC, _starts_on),
        "reveal": form(LOGIC, _revealed),
        "enter": form(LOGIC, _entered),
        "forget": _forget,
    },
)
