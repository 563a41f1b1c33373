"""Links from a checklist to the calculators, which carry what each can use of the draw."""

from calculators.setup.checklist import Setup
from referee.render import links


def tool_link(op: str | None, setup: Setup, named: bool) -> tuple[str, str] | None:
    """A label and a URL. Rally's score sheet has none, since Start opens it."""
    match op:
        case "clockdown.adjacency":
            names = ",".join(seat.name for seat in setup.seats) if named else None
            return "Who is adjacent?", links.tool(op, players=setup.players, names=names)
        case "redoubt.deck":
            return "Odds of the deal", links.tool(op, players=setup.players)
        case "claydonia.monster":
            return "Monster builder (use your own phone)", links.tool(op)
    return None
