"""What may I do now?"""

from calculators.redoubt.catalogue import OPTIONS
from calculators.redoubt.options import Option
from referee.views.tools.tool_page import ToolPage

_LINES = {
    Option.ABILITY: ("Use a character's ability", "redoubt.turn"),
    Option.ABILITY_ON_PRISONER: ("Use any ability on a prisoner", "redoubt.dispute.target-prisoner"),
    Option.ESCAPE: ("Discard to escape from jail", "redoubt.actions-in-jail"),
    Option.FREE: ("Discard to free someone else", "redoubt.unjailing"),
    Option.JAIL: ("Discard to jail someone", "redoubt.final-orbit"),
    Option.DISCARD_AND_ACT: ("Discard and act in one turn", "redoubt.dispute.discard-timing"),
    Option.DOUBT: ("Call “Doubtful”", "redoubt.doubtful"),
    Option.STOP_JAILING: ("Give up the Captaincy to stop a jailing", "redoubt.captaincy"),
    Option.PASS: ("Pass your turn", "redoubt.dispute.pass"),
    Option.CALL_END: ("Call the end of the game", "redoubt.calling-the-end"),
}


def show(page: ToolPage) -> None:
    if outcome := page.run(OPTIONS):
        page.figure("redoubt/tools/options.html", lines=_LINES, allowed=outcome.allowed)
    page.form.control("cards", among=OPTIONS.field("cards").span[::-1])
    with page.form.row():
        page.form.controls("jailed", "turn", "captain", "final")
