"""Claydonia's screen: a card for each monster, and the taps for the one that is open."""

from typing import Any, NamedTuple

from calculators.claydonia.health import MOST_HP
from calculators.claydonia.limbs import strikes_of
from calculators.claydonia.monster import ENDURANCE, MUTATION, POISON
from calculators.claydonia.tables import all_powers
from calculators.claydonia.tonight import state as events
from calculators.claydonia.tonight import tools
from calculators.claydonia.tonight.note import Note
from calculators.claydonia.tonight.state import Arena, Body, Fighter
from calculators.core import facts
from calculators.tonight.events import Event
from calculators.tonight.match import Match
from calculators.tonight.night import Night
from referee.frame import url
from referee.frame.surface import Fields
from referee.views.tonight import actions, held
from referee.views.tonight.actions import form, whole
from referee.views.tonight.linking import tool_link
from rules_kb.loading import library


class Card(NamedTuple):
    place: int
    fighter: Fighter
    alive: bool
    most: int
    powers: list[tuple[str, str, tools.Count | None]]
    href: str


def values(night: Night) -> dict[str, Any]:
    arena: Arena = night.state
    picked = url.number("pick", -1, 0, len(arena.fighters) - 1) if night.match.in_play else -1
    places = sorted(range(len(arena.fighters)), key=lambda place: arena.order.index(arena.fighters[place].seat))
    cards = [_card(place, picked, night) for place in places]
    shown = {"arena": arena, "cards": cards, "picked": picked, "next_turn": tools.next_turn(night), "events": events}
    shown["moved_up"] = [(seat, _moved_up(arena, seat)) for seat in arena.order]
    return shown | (_panel(picked, night) if picked >= 0 else {})


def _card(place: int, picked: int, night: Night) -> Card:
    fighter = night.state.fighters[place]
    powers = [(power, library()[power].title, tools.count_of(power, fighter, night)) for power in fighter.powers]
    href = url.href(pick=None if place == picked else place, heal=None)
    return Card(place, fighter, tools.is_alive(fighter, night), tools.most_hp(fighter, night), powers, href)


def _panel(place: int, night: Night) -> dict[str, Any]:
    arena: Arena = night.state
    fighter, healing = arena.fighters[place], url.flag("heal")
    others = [other for other in tools.living(night) if other != place]
    limbs = fighter.form.attacks if fighter.form else ()

    def meeting(op: str, other: int) -> str:
        inputs = tools.meeting(op, fighter, arena.fighters[other], night)
        return tool_link(op, inputs, who=place, whom=other)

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
            (arena.fighters[other], meeting("claydonia.attack", other), meeting("claydonia.duel", other))
            for other in (others if fighter.body else ())
        ],
        "trades": {
            arena.fighters[other].called(night.match.shown): tools.trade(place, other, night) for other in others
        },
    }


def _moved_up(arena: Arena, seat: int) -> Event | None:
    order, at = list(arena.order), arena.order.index(seat)
    if not at:
        return None
    order[at - 1 : at + 1] = seat, order[at - 1]
    return events.Ordered(order=tuple(order))


def _place(fields: Fields) -> int:
    return whole(fields.get("fighter", ""), "The monster", 0, 999)


def _typed_points(fields: Fields, match: Match) -> Event:
    amount = whole(fields.get("amount", ""), "The amount", 1, MOST_HP)
    return tools.points(_place(fields), amount, fields.get("healing") == "1", held.night(match))


def _starts_on(fields: Fields, match: Match) -> Event:
    return events.StartsOn(fighter=_place(fields), amount=whole(fields.get("amount", ""), "Hit points", 1, MOST_HP))


def _revealed(fields: Fields, match: Match) -> Event:
    if not fields.get("power"):
        raise ValueError("Choose the power.")
    return events.Revealed(fighter=_place(fields), power=fields["power"])


def kept(name: str) -> Body:
    note: Note = held.note("claydonia")
    if (body := note.named(name)) is None:
        raise ValueError("That monster is no longer kept.")
    return body


def _entered(fields: Fields, match: Match) -> Event:
    return tools.entering(_place(fields), kept(fields.get("monster", "")))


def _forget(fields: Fields) -> str:
    actions.revise_note("claydonia", fields, lambda note: note.without(fields.get("monster", "")))
    return "Monster removed. Undo brings it back."


def note_values(note: Note) -> dict[str, Any]:
    return {}


ACTIONS = {
    "points": form(_typed_points),
    "starts-on": form(_starts_on),
    "reveal": form(_revealed),
    "enter": form(_entered),
    "forget": _forget,
}
