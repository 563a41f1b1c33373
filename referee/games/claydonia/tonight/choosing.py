"""Above Claydonia's calculators: choosing which of the table's monsters meet."""

from calculators.claydonia.logic import LOGIC
from calculators.claydonia.tonight import tools
from calculators.claydonia.tonight.meetings import Meeting, Pair
from calculators.claydonia.tonight.note import NOTE, Note
from calculators.claydonia.tonight.tools import ClaydoniaNight
from calculators.tonight.night import Chosen, Inputs
from referee.frame import surface, url
from referee.frame.surface import Fields
from referee.games.claydonia.addresses import ADDRESSES
from referee.render.addresses.address import address_of
from referee.views.tonight import held
from referee.views.tools import tool_following
from referee.views.tools.offers import Chooser, Picker


def whose(meeting: Meeting, night: ClaydoniaNight) -> Chosen:
    who, whom = map(str, tools.usual_pair(night))
    return {"who": who, "whom": whom} if meeting.has_target else {"who": who}


def _chosen(meeting: Meeting, night: ClaydoniaNight | None) -> tuple[str, str]:
    """Return the keys of the two monsters that the URL names. A monster that acts alone is its own target.

    With no game in progress they can only be kept monsters, which have no state to follow.
    """
    named = tool_following.chosen if night else url.text
    return named("who"), named("whom" if meeting.has_target else "who")


def places(meeting: Meeting, night: ClaydoniaNight) -> tuple[int | None, int | None]:
    """Return the places of the chosen monster and its target, with None for one that is not alive in the arena."""
    alive = {str(place): place for place in tools.living(night)}
    who, whom = _chosen(meeting, night)
    return alive.get(who), alive.get(whom)


def unarmed(meeting: Meeting) -> list[str]:
    """Return for each chosen monster its name, if it is tonight's and its attacks are not known, or else nothing."""
    night = held.in_play(LOGIC)
    unknown = {key: name for key, (name, fighter) in tools.roster(night, Note()).items() if fighter.form is None}
    return [unknown.get(key, "") for key in _chosen(meeting, night)]


def chooser(meeting: Meeting, given: Inputs, night: ClaydoniaNight | None) -> Chooser | None:
    roster = tools.roster(night, held.note(NOTE))
    names = {key: name for key, (name, fighter) in roster.items() if fighter.body or not meeting.needs_bodies}
    if not names:
        return None

    def choose(fields: Fields) -> str:
        who = fields.get("who", "")
        whom = fields.get("whom", who)
        if "whom" in fields and who == whom and who.isdecimal():  # One in the arena cannot meet itself, so they swap.
            was_who, was_whom = _chosen(meeting, night)
            who, whom = (was_whom, whom) if who == was_who else (who, was_who)
        if who not in roster or whom not in roster:
            raise ValueError("Choose the monsters first.")
        inputs = meeting.inputs(Pair(roster[who][1], roster[whom][1], night))
        if _chosen(meeting, night)[0] in ("", who):  # Another target keeps the attacks that were typed in.
            inputs = given | inputs
        surface.go(address_of(meeting.calculator, ADDRESSES).link(inputs, who=who, whom=whom))
        return ""

    who, whom = _chosen(meeting, night)
    pickers = [Picker("who", meeting.sides[0], names, who)]
    if meeting.has_target:
        pickers.append(Picker("whom", meeting.sides[1], names, whom))
    return Chooser(pickers, choose)
