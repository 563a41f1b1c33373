"""What may I do now?"""

import streamlit as st

from calculators.redoubt.catalogue import OPTIONS
from calculators.redoubt.options import Option
from calculators.redoubt.player import FULL_HAND
from referee.views import inputs, surface
from referee.views.tool_page import ToolPage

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
    cards = inputs.number_choice("Cards in my hand", "cards", range(FULL_HAND, -1, -1), FULL_HAND)
    with st.container(horizontal=True, key="redoubt-switches"):
        jailed = inputs.toggle("In jail", "jailed", True)
        own_turn = inputs.toggle("My turn", "turn", True)
        captain = inputs.toggle("Captain", "captain")
        final_orbit = inputs.toggle("Final orbit", "final")
    outcome = page.run(OPTIONS, cards=cards, jailed=jailed, own_turn=own_turn, captain=captain, final_orbit=final_orbit)
    if outcome:
        surface.show("options", "tools/redoubt/options.html", lines=_LINES, allowed=outcome.allowed)
