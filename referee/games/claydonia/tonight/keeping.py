"""Under the monster builder: keeping the monster for the table, and bringing it into the arena."""

from functools import partial

from calculators.claydonia.logic import LOGIC
from calculators.claydonia.monster import Design, Monster
from calculators.claydonia.tonight import tools
from calculators.claydonia.tonight.note import NOTE, Note
from calculators.claydonia.tonight.state import Body
from calculators.claydonia.tonight.tools import ClaydoniaNight
from calculators.core.wording import isolated
from referee.frame import surface
from referee.frame.surface import Fields
from referee.games.claydonia.tonight.forms import place_in
from referee.render import links
from referee.views.tonight import actions, held
from referee.views.tonight.note_actions import revise_note
from referee.views.tools import tool_following
from referee.views.tools.offers import Offer

_NOBODY = "nobody"


def _keep(design: Design, monster: Monster, night: ClaydoniaNight | None, fields: Fields) -> str:
    body = tools.body_of(fields.get("name", ""), design, monster)

    def keeping(note: Note) -> Note:
        if note.named(body.name) not in (None, body) and "replace" not in fields:
            raise ValueError(f"Another monster is called {isolated(body.name)}. Tick the box, or choose another name.")
        return note.keeping(body)

    revise_note(NOTE, fields, keeping)
    if night and fields.get("fighter") not in (None, "", _NOBODY):
        _enter(night.match.id, body, fields)
    return f"{isolated(body.name)} is kept for your table. Its power is not."


def _enter(game_key: str, body: Body, fields: Fields) -> None:
    """Bring a monster into the arena, but ask first if it would take another's place."""
    match = held.night_by_key(LOGIC, game_key).match
    entered = tools.entering(place_in(fields), body)
    event = actions.stamped(entered.stored(), {**fields, "seen": str(len(match.events))})
    there = match.state.fighter(entered.fighter)
    if there.form and there.form.name.casefold() != body.name.casefold():
        question = f"{there.called(match.shown)} is already in the arena. Put {isolated(body.name)} in its place?"
        actions.ask(question, game_key, event)
    else:
        actions.record(game_key, event)
    if not actions.is_asking():
        surface.go(links.page("tonight", game=LOGIC.id))


def offer(design: Design, monster: Monster, night: ClaydoniaNight | None) -> Offer:
    """Offer to keep a monster, for the player whom the link names or else the phone's own. Nobody else is guessed."""
    owners, owner = {}, ""
    if night:
        for place, fighter in enumerate(night.state.fighters):
            if fighter.seat not in night.state.gone:
                owners[str(place)] = night.match.shown[fighter.seat] + (f" ({fighter.half})" if fighter.half else "")
        owners[_NOBODY] = "Nobody yet"
        owner = tool_following.chosen("who") or ("" if night.me is None else str(night.state.place_of(night.me)))
    return Offer(
        template="claydonia/offers/monster.html",
        values={"owners": owners, "owner": owner, "any_kept": bool(held.note(NOTE).monsters)},
        actions={"keep": partial(_keep, design, monster, night)},
    )
