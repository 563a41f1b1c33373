"""Under Claydonia's calculators: naming a built monster, and choosing which monsters meet."""

import time
from functools import partial
from typing import Any

from calculators.claydonia import tonight_results as results
from calculators.claydonia import tonight_tools as tools
from calculators.claydonia.health import MOST_HP
from calculators.claydonia.monster import Design, Monster
from calculators.claydonia.tonight import Entered, Fighter
from calculators.claydonia.tonight_note import Note
from calculators.tonight.events import Event
from calculators.tonight.fold import Match
from calculators.tonight.night import Inputs, Night
from calculators.wording import isolated, listed
from referee import links
from referee.views import surface, url
from referee.views.surface import Fields
from referee.views.tonight import actions, held
from referee.views.tonight.actions import whole
from referee.views.tonight.linking import tool_link
from referee.views.tonight.tools import Offer, Onward, then_to_the_game


def _keep(design: Design, monster: Monster, night: Night | None, fields: Fields) -> str:
    body = tools.body_of(fields.get("name", ""), design, monster)

    def keeping(note: Note) -> Note:
        if note.named(body.name) not in (None, body) and "replace" not in fields:
            raise ValueError(f"Another monster is called {isolated(body.name)}. Tick the box, or choose another name.")
        return note.keeping(body)

    actions.revise_note("claydonia", fields, keeping)
    if night and fields.get("fighter"):
        entered = Entered(id=fields["event"], at=int(time.time()), fighter=_place(fields), body=body)
        actions.record(night.match.id, entered.stored())
        surface.go(links.page("tonight", game="claydonia"))
    return f"{isolated(body.name)} is kept for your table. Its power is not."


def _place(fields: Fields) -> int:
    return whole(fields.get("fighter", ""), "The monster", 0, 999)


def _builder(design: Design, monster: Monster, night: Night | None, note: Note) -> Offer:
    fighters: tuple[Fighter, ...] = night.state.fighters if night else ()
    unnamed = next((place for place, fighter in enumerate(fighters) if not fighter.body), -1)
    usual = unnamed if night is None or night.me is None else night.me
    values = {
        "owners": {place: night.match.shown[each.seat] for place, each in enumerate(fighters)} if night else {},
        "owner": url.number("who", usual, 0, len(fighters) - 1) if night else -1,
        "any_kept": bool(note.monsters),
    }
    return Offer(template="monster", values=values, actions={"keep": partial(_keep, design, monster, night)})


def _roster(night: Night | None, note: Note) -> dict[str, tuple[str, Fighter]]:
    """By a place in the arena, or by a kept monster's name."""
    fighters = night.state.fighters if night else ()
    living = (
        {str(at): (fighters[at].called(night.match.shown), fighters[at]) for at in tools.living(night)} if night else {}
    )
    fighting = [fighter.body for _, fighter in living.values()]
    kept = {
        tools.KEPT + body.name: (isolated(body.name), tools.fresh(body))
        for body in note.monsters
        if body not in fighting
    }
    return living | kept


def _choose(op: str, given: Inputs, night: Night | None, note: Note, fields: Fields) -> str:
    roster, who = _roster(night, note), fields.get("who", "")
    whom = fields.get("whom", who)
    if who not in roster or whom not in roster:
        raise ValueError("Choose the monsters first.")
    inputs = tools.meeting(op, roster[who][1], roster[whom][1], night)
    kept = given if who == _chosen(op, night)[0] else {}  # Another target keeps the attacks that were typed in.
    surface.go(tool_link(op, kept | inputs, who=who, whom=whom))
    return ""


def _typed(op: str, who: int, fields: Fields, match: Match) -> Event:
    amount = whole(fields.get("amount", ""), "The amount", 1, MOST_HP)
    return results.rolled(op, amount, who, _place(fields), held.night(match))


def _roll(op: str, scenario: Any, outcome: Any, who: int | None, whom: int, night: Night) -> Offer:
    """Odds are no result, so the tap is the total that was really rolled. `who` is None for a kept monster."""
    if out := results.sent_out(op, outcome, whom, night):
        return Offer(out, label="Take it out of tonight's game")
    if not getattr(outcome, "allowed", True):
        return Offer()
    if results.hurts_only_itself(op, outcome):
        if who is None:
            return Offer()
        whom = who
    counted_as, by = ("claydonia.attack", whom) if who is None else (op, who)  # A kept monster has no powers to count.
    totals = results.likeliest_rolls(op, outcome)
    values = {
        "keys": {total: results.rolled(counted_as, total, by, whom, night) for total in totals},
        "healing": op in tools.HEALING,
        "place": whom,
        "target": night.state.fighters[whom].called(night.match.shown),
    }
    onward = _onward(results.still_owed(op, scenario, outcome, who, night))
    typed = then_to_the_game("claydonia", actions.form(partial(_typed, counted_as, by)), onward)
    caution = _other_maximum(op, scenario, night.state.fighters[whom], night)
    return Offer(template="roll", values=values, actions={"points": typed}, onward=onward, caution=caution)


def _other_maximum(op: str, scenario: Any, fighter: Fighter, night: Night) -> str:
    """The calculators know only whole monsters, which matters under one reading of the maximum."""
    most = tools.most_hp(fighter, night)
    differs = op in tools.HEALING and fighter.half and scenario.maximum(night.working) != most
    return f"This half's maximum is {most} HP, which is not the one used above." if differs else ""


def _onward(owed: list[results.Owed]) -> Onward | None:
    """Tonight opens on the keys for the next roll."""
    if not owed:
        return None
    keys = {"pick": owed[0].place, "heal": 1 if owed[0].healing else None}
    return Onward(f"Now note {listed(each.what for each in owed)}.", keys)


def whose(op: str, night: Night) -> dict[str, str]:
    who, whom = map(str, tools.usual_pair(night))
    return {"who": who, "whom": whom} if op in tools.OF_TWO else {"who": who}


def _chosen(op: str, night: Night | None) -> tuple[str, str]:
    """Unless the link says, they are the two that the calculator opens on."""
    usual = whose(op, night) if night and tools.inputs(op, night) else {}
    who, whom = (url.text(key, usual.get(key, "")) for key in ("who", "whom"))
    return who, whom if op in tools.OF_TWO else who


def chooser(op: str, given: Inputs, night: Night | None) -> Offer | None:
    if op not in tools.OF_ONE + tools.OF_TWO:
        return None
    note, is_duel = held.note("claydonia"), op == tools.DUEL
    labels = {key: label for key, (label, fighter) in _roster(night, note).items() if fighter.body or not is_duel}
    if not labels:
        return None
    who, whom = _chosen(op, night)
    pickers = [("who", "First" if is_duel else "Monster", labels, who)]
    pickers += [("whom", "Second" if is_duel else "Target", labels, whom)] * (op in tools.OF_TWO)
    choose = partial(_choose, op, given, night, note)
    return Offer(template="players", values={"pickers": pickers}, actions={"choose": choose})


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    if op == "claydonia.monster":
        return _builder(scenario, outcome, night, held.note("claydonia"))
    if night is None or op not in tools.OF_ONE + tools.OF_TWO:
        return Offer()
    (who, whom), alive = _chosen(op, night), list(map(str, tools.living(night)))
    if whom not in alive:
        return Offer()
    if op in tools.HEALING or op.partition(".")[2] in tools.AIMED:
        return _roll(op, scenario, outcome, int(who) if who in alive else None, int(whom), night)
    return Offer(results.outcome_for(op, scenario, outcome, int(who), int(whom), night) if who in alive else None)
