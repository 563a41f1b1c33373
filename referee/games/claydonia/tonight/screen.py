"""Claydonia's screen: a card for each monster, and the taps for the one that is open."""

from collections import Counter
from typing import Any, NamedTuple

from calculators.claydonia.catalogue import ATTACK, DUEL
from calculators.claydonia.health import MOST_HP
from calculators.claydonia.limbs import Limb, Size, strikes_of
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
from calculators.core.wording import isolated
from calculators.core.working import AnyCalculator
from calculators.tonight.events import Event
from referee.frame import url
from referee.frame.surface import Fields
from referee.games.claydonia.addresses import ADDRESSES
from referee.games.claydonia.tonight.forms import amount_in, place_in
from referee.render.addresses.address import address_of
from referee.views.tonight.actions import form
from referee.views.tonight.glance import BoardRow, Reminder, TurnHelp, summary_lines
from referee.views.tonight.note_actions import revise_note
from referee.views.tonight.screen import TonightScreen, picked
from rules_kb.loading import library


class Card(NamedTuple):
    place: int
    fighter: Fighter
    alive: bool
    most: int
    powers: list[tuple[str, str, tools.Count | None]]
    strikes: str
    href: str


def _values(night: ClaydoniaNight) -> dict[str, Any]:
    arena = night.state
    opened = picked(night, len(arena.fighters))
    places = sorted(range(len(arena.fighters)), key=lambda place: arena.order.index(arena.fighters[place].seat))
    places = [place for place in places if arena.fighters[place].seat not in arena.gone]
    values = {
        "arena": arena,
        "cards": [_card(place, opened, night) for place in places],
        "picked": opened,
        "power_lines": summary_lines(night, *all_powers()),
        "events": events,
        "moved_up": [(seat, _moved_up(arena, seat)) for seat in arena.in_game],
    }
    return values | _panel(opened, night) if opened >= 0 else values


def _card(place: int, opened: int, night: ClaydoniaNight) -> Card:
    fighter = night.state.fighters[place]
    powers = [(power, library()[power].title, tools.count_of(power, fighter, night)) for power in fighter.powers]
    href = url.href(pick=None if place == opened else place, heal=None)
    alive, most = tools.is_alive(fighter, night), tools.most_hp(fighter, night)
    return Card(place, fighter, alive, most, powers, _strikes(fighter, night), href)


def _strikes(fighter: Fighter, night: ClaydoniaNight) -> str:
    """Return a monster's damage dice and numbers to hit, or nothing if its attacks are not known."""
    limbs = fighter.form.attacks if fighter.form else ()
    alike = Counter(map(str, strikes_of(limbs, POISON in fighter.powers, night.working)))
    return ", ".join(f"{count} × {strike}" if count > 1 else strike for strike, count in alike.items())


def _turn_help(night: ClaydoniaNight, seat: int) -> TurnHelp:
    """Remind them of their own numbers to hit, or of every size's while some monster's attacks are not known."""
    fighters = [night.state.fighters[place] for place in tools.living(night)]
    own = [each for each in fighters if each.seat == seat]
    if own and all(each.form for each in fighters):
        numbers = "; ".join(_strikes(each, night) for each in own)
    else:
        strikes = strikes_of([Limb(size=size) for size in Size], False, night.working)
        numbers = ", ".join(
            f"{size.label.lower()} {strike.to_hit}+ ({strike.dice}d6)".replace(" ", "\N{NO-BREAK SPACE}")
            for size, strike in zip(Size, strikes, strict=True)
        )
    due = Reminder(f"To hit, on two dice: {numbers}.", "claydonia.attack-sizes")
    return TurnHelp(summary_lines(night, "claydonia.turn"), [due], night.state.round)


def _board(night: ClaydoniaNight) -> list[BoardRow]:
    rows = []
    for seat in night.state.in_game:
        for fighter in (each for each in night.state.fighters if each.seat == seat):
            figure = str(fighter.hp) if tools.is_alive(fighter, night) else "Dead"
            rows.append(
                BoardRow(night.match.shown[seat], (seat,), figure, isolated(fighter.body.name) if fighter.body else "")
            )
    return rows


def _panel(place: int, night: ClaydoniaNight) -> dict[str, Any]:
    arena = night.state
    fighter, healing = arena.fighters[place], url.flag("heal")
    others = [other for other in tools.living(night) if other != place]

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
        "closes": "pick heal",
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
    if not (at := arena.in_game.index(seat)):
        return None
    swap = {seat: arena.in_game[at - 1], arena.in_game[at - 1]: seat}
    return events.Ordered(order=tuple(swap.get(each, each) for each in arena.order))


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
    turn_help=_turn_help,
    board=_board,
    actions={
        "points": form(LOGIC, _typed_points),
        "starts-on": form(LOGIC, _starts_on),
        "reveal": form(LOGIC, _revealed),
        "enter": form(LOGIC, _entered),
        "forget": _forget,
    },
)
