"""Someone called Capture: who won?"""

import streamlit as st

from calculators.clockdown.capture import EarlierFailure, Side, Target
from calculators.clockdown.catalogue import CAPTURE
from referee.views import inputs, url
from referee.views.tool_page import ToolPage

_CAPTORS: dict[str, str] = {Side.RED: "A Red player", Side.BLUE: "A Blue player", Side.PARADOX: "The Paradox"}
_TARGETS: dict[str, str] = {
    Target.RED_SINGULARITY: "Red Singularity",
    Target.BLUE_SINGULARITY: "Blue Singularity",
    Target.PARADOX: "Paradox",
    Target.OTHER: "Anyone else",
}
_FAILURES: dict[str, str] = {
    EarlierFailure.NONE: "No",
    EarlierFailure.CAPTOR: "This player",
    EarlierFailure.TEAMMATE: "A teammate",
}


def show(page: ToolPage) -> None:
    """Everything asked is public once a capture has been called."""
    captor = inputs.choice("Who called it?", "captor", _CAPTORS)
    target = inputs.choice("The target turned out to be", "target", _TARGETS, Target.OTHER)
    if captor == Side.PARADOX and target == Target.PARADOX:
        page.refuse("There is only one Paradox, so it cannot be both captor and target. Change one of them.")
        return
    failure: str = EarlierFailure.NONE
    if captor != Side.PARADOX and target == Target.OTHER:
        failure = inputs.choice("Had their team failed a capture before?", "failed", _FAILURES)
    with st.expander("Was the call allowed?", "1" in (url.text("apart"), url.text("target_broken"))):
        apart = inputs.toggle("The target was not adjacent", "apart")
        broken = inputs.toggle("The target was broken", "target_broken")
    page.run(
        CAPTURE, captor=captor, target=target, earlier_failure=failure, target_adjacent=not apart, target_broken=broken
    )
