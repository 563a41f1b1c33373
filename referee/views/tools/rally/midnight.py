"""What gets the picked figure to midnight, listed by the cards that each way needs."""

import streamlit as st

from calculators.rally.card import LARGEST_BOOSTER, MOST_TIME_JUMPS
from calculators.rally.catalogue import MIDNIGHT
from calculators.rally.midnight import BOOSTERS_LISTED, Way
from calculators.wording import listed
from referee.views import inputs, surface
from referee.views.tool_page import ToolPage
from referee.views.tools.rally.dial import TapDial


def show(page: ToolPage) -> None:
    dial = TapDial(MIDNIGHT.example)
    dial.draw({})
    listing = st.container()
    with st.expander(
        "Bigger Boosters, more Time Jumps", expanded=any(key in st.query_params for key in ("up-to", "jumps"))
    ):
        largest = inputs.number("Largest Booster to list", "up-to", BOOSTERS_LISTED, 0, LARGEST_BOOSTER)
        jumps = inputs.number("Most Time Jumps to list", "jumps", 1, 0, MOST_TIME_JUMPS)
    found = page.run(MIDNIGHT, **dial.fields, colour=dial.picked, largest_booster=largest, time_jumps=jumps)
    if found and found.ways:
        by_cards: dict[str, list[Way]] = {}
        for way in found.ways:
            by_cards.setdefault(f"With {listed(way.extras)}" if way.extras else "Hour card alone", []).append(way)
        with listing:
            surface.show("rally-ways", "tools/rally/ways.html", by_cards=by_cards, colour=dial.picked)
