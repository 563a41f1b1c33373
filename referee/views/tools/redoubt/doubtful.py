"""Someone called "Doubtful"."""

import streamlit as st

from calculators.redoubt.catalogue import DOUBTFUL
from calculators.redoubt.doubtful import Action, Proof
from calculators.redoubt.player import FULL_HAND
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage

_ACTIONS = {action.value: action.replace("-", " ").capitalize() for action in Action}
_PROOFS = {Proof.HAND.value: "From hand", Proof.NONE.value: "No", Proof.ALIGNMENT.value: "As alignment"}
_MOST_DOUBTERS = 6


def show(page: ToolPage) -> None:
    action = Action(inputs.choice("The action", "action", _ACTIONS, Action.ENGINEER.value))
    proof = Proof.NONE if action.is_discard else inputs.choice("Did they show that character?", "proof", _PROOFS)
    with st.container(horizontal=True):
        captain = inputs.toggle("By the Captain", "captain")
        final_orbit = inputs.toggle("Final orbit", "final")
    hands = st.container()
    with st.expander("Jail, or several doubters", bool(url.text("jailed") or url.text("doubters"))):
        jailed = inputs.toggle("The player who acted is in jail", "jailed")
        count = inputs.number_choice("Doubters, in the order they called", "doubters", range(1, _MOST_DOUBTERS + 1), 1)
    seats = range(1, count + 1)
    cards = {key: url.number(key, FULL_HAND, 0, FULL_HAND) for key in ("cards", *(f"d{seat}" for seat in seats))}
    outcome = page.run(
        DOUBTFUL,
        action=action,
        proof=proof,
        captain=captain,
        final_orbit=final_orbit,
        player={"cards": cards["cards"], "jailed": jailed},
        doubters=[{"cards": cards[f"d{seat}"]} for seat in seats],
    )
    with hands:
        surface.show(
            "hands",
            "tools/redoubt/hands.html",
            cards=cards,
            seats=seats,
            full=FULL_HAND,
            outcome=outcome,
            href=url.href,
        )
