"""Under Claydonia's calculators: naming a built monster, and choosing which monsters meet."""

from functools import partial
from typing import Any

from calculators.claydonia.health import MOST_HP
from calculators.claydonia.monster import Design, Monster
from calculators.claydonia.tonight import results, tools
from calculators.claydonia.tonight.note import Note
from calculators.claydonia.tonight.state import Body, Fighter
from calculators.core.wording import isolated, listed
from calculators.tonight.events import Event
from calculators.tonight.match import Match
from calculators.tonight.night import Inputs, Night
from referee.frame import surface, url
from referee.frame.surface import Fields
from referee.render import links
from referee.views.tonight import actions, held
from referee.views.tonight.actions import whole
from referee.views.tonight.linking import tool_link
from referee.views.tonight.tools import Offer, Onward, by_name, in_play, then_to_the_game
from referee.views.tools import tool_following

_NOBODY = "nobody"


def _keep(design: Design, monster: Monster, night: Night | None, fields: Fields) -> str:
    body = tools.body_of(fields.get("name", ""), design, monster)

    def keeping(note: Note) -> Note:
        if note.named(body.name) not in (None, body) and "replace" not in fields:
            raise ValueError(f"Another monster is called {isolated(body.name)}. Tick the box, or choose another name.")
        return note.keeping(body)

    actions.revise_note("claydonia", fields, keeping)
    if night and fields.get("fighter") not in (None, "", _NOBODY):
        _enter(night.match.id, body, fields)
    return f"{isolated(body.name)} is kept for your table. Its power is not."


def _place(fields: Fields) -> int:
    return whole(fields.get("fighter", ""), "The monster", 0, 999)


def _enter(game_key: str, body: Body, fields: Fields) -> None:
    """Bring a monster into the arena, but ask first if it would take another's place."""
    if (match := held.match(game_key)) is None:
        raise ValueError("That game is no longer kept.")
    entered = tools.entering(_place(fields), body)
    event = actions.stamped(entered.stored(), {**fields, "seen": str(len(match.events))})
    there = match.state.fighter(entered.fighter)
    if there.form and there.form.name.casefold() != body.name.casefold():
        question = f"{there.called(match.shown)} is already in the arena. Put {isolated(body.name)} in its place?"
        actions.ask(question, game_key, event)
    else:
        actions.record(game_key, event)
    if not actions.is_asking():
        surface.go(links.page("tonight", game="claydonia"))


def _builder(design: Design, monster: Monster, night: Night | None, note: Note) -> Offer:
    """It is for the player whom the link names, or else for the phone's own. Nobody else is guessed."""
    owners, owner = {}, ""
    if night:
        for place, fighter in enumerate(night.state.fighters):
            owners[str(place)] = night.match.shown[fighter.seat] + (f" ({fighter.half})" if fighter.half else "")
        owners[_NOBODY] = "Nobody yet"
        owner = tool_following.chosen("who") or ("" if night.me is None else str(night.me))
    values = {"owners": owners, "owner": owner, "any_kept": bool(note.monsters)}
    return Offer(
        template="claydonia/offers/monster.html",
        values=values,
        actions={"keep": partial(_keep, design, monster, night)},
    )


def _choose(op: str, given: Inputs, night: Night | None, note: Note, fields: Fields) -> str:
    roster, who = tools.roster(night, note), fields.get("who", "")
    whom = fields.get("whom", who)
    if who not in roster or whom not in roster:
        raise ValueError("Choose the monsters first.")
    inputs = tools.meeting(op, roster[who][1], roster[whom][1], night)
    kept = given if _chosen(op, night)[0] in ("", who) else {}  # Another target keeps the attacks that were typed in.
    surface.go(tool_link(op, kept | inputs, who=who, whom=whom))
    return ""


def _typed(op: str, who: int, fields: Fields, match: Match) -> Event:
    amount = whole(fields.get("amount", ""), "The amount", 1, MOST_HP)
    return results.rolled(op, amount, who, _place(fields), held.night(match))


def _roll(op: str, scenario: Any, outcome: Any, who: int | None, whom: int, night: Night) -> Offer:
    """Odds are no result, so the tap is the total that was really rolled. `who` is None for a kept monster."""
    if out := results.sent_out(op, outcome, whom, night):
        return Offer(out, label="Take it out of tonight's game")
    owed = results.still_owed(op, scenario, outcome, who, night) if getattr(outcome, "allowed", True) else []
    if not results.has_a_roll(op, scenario, outcome):
        if who is not None and (used := results.spent(op, outcome, who, night)):
            return Offer(used, onward=_onward(owed))
        return by_name({}, f"On Tonight, note {listed(each.what for each in owed)}.") if owed else Offer()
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
    onward = _onward(owed)
    typed = then_to_the_game("claydonia", actions.form(partial(_typed, counted_as, by)), onward)
    caution = _other_maximum(op, scenario, night.state.fighters[whom], night)
    return Offer(
        template="claydonia/offers/roll.html", values=values, actions={"points": typed}, onward=onward, caution=caution
    )


def _other_maximum(op: str, scenario: Any, fighter: Fighter, night: Night) -> str:
    most = tools.most_hp(fighter, night)
    differs = op in tools.HEALING and scenario.maximum(night.working) != most
    return f"In tonight's game its maximum is {most} HP, which is not the one used above." if differs else ""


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
    """With no game in progress they can only be kept monsters, which have no state to follow."""
    who, whom = map(tool_following.chosen if night else url.text, tool_following.PLAYER_KEYS)
    return who, whom if op in tools.OF_TWO else who


def unarmed() -> list[str]:
    """For each side of a duel, the name of tonight's monster there if its attacks are not known, or else nothing."""
    night = in_play("claydonia")
    alive = tools.roster(night, Note())
    unknown = {key: name for key, (name, fighter) in alive.items() if fighter.form is None}
    return [unknown.get(key, "") for key in _chosen(tools.DUEL, night)]


def chooser(op: str, given: Inputs, night: Night | None) -> Offer | None:
    if op not in tools.OF_ONE + tools.OF_TWO:
        return None
    note, is_duel = held.note("claydonia"), op == tools.DUEL
    labels = {key: label for key, (label, fighter) in tools.roster(night, note).items() if fighter.body or not is_duel}
    if not labels:
        return None
    who, whom = _chosen(op, night)
    pickers = [("who", "First" if is_duel else "Monster", labels, who)]
    pickers += [("whom", "Second" if is_duel else "Target", labels, whom)] * (op in tools.OF_TWO)
    choose = partial(_choose, op, given, night, note)
    return Offer(template="tonight/offers/players.html", values={"pickers": pickers}, actions={"choose": choose})


def offer(op: str, scenario: Any, outcome: Any, night: Night | None) -> Offer:
    if op == tools.BUILDER:
        return _builder(scenario, outcome, night, held.note("claydonia"))
    if night is None or op not in tools.OF_ONE + tools.OF_TWO:
        return Offer()
    (who, whom), alive = _chosen(op, night), list(map(str, tools.living(night)))
    if whom not in alive:
        return Offer()
    if op in tools.HEALING or op.partition(".")[2] in tools.AIMED:
        return _roll(op, scenario, outcome, int(who) if who in alive else None, int(whom), night)
    return Offer(results.outcome_for(op, scenario, outcome, int(who), int(whom), night) if who in alive else None)
