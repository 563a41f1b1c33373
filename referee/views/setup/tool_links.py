"""Links from a checklist to the calculators, which carry what each can use of the draw."""

from collections.abc import Mapping

from calculators.rally.modes import Colour, Mode
from calculators.rally.seating import Seating
from calculators.setup.checklist import Setup
from referee import links
from referee.views.tools.rally.seating import in_url


def tool_link(op: str, setup: Setup, named: bool) -> tuple[str, str]:
    """A label and a URL."""
    match op:
        case "clockdown.adjacency":
            names = ",".join(seat.name for seat in setup.seats) if named else None
            return "Who is adjacent?", links.tool(op, players=setup.players, names=names)
        case "rally.sheet":
            return "Score sheet", links.tool(op, **_rally_seating(setup))
        case "redoubt.deck":
            return "Odds of the deal", links.tool(op, players=setup.players)
    return "Monster builder (use your own phone)", links.tool(op)


def _rally_seating(setup: Setup) -> Mapping[str, object]:
    owned = {colour for seat in setup.seats for colour in seat.colours}
    seating = Seating(mode=Mode(str(setup.mode)), wanderers=tuple(colour for colour in Colour if colour not in owned))
    if not seating.is_paired:
        return in_url(seating)
    lead = setup.seats[0]
    side = [seat for seat in setup.seats if seat.team == lead.team] if lead.team else [lead]
    team = tuple(dict.fromkeys(Colour(colour) for seat in side for colour in seat.colours))
    return in_url(Seating(mode=seating.mode, wanderers=seating.wanderers, team=team))
