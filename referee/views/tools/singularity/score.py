"""Who won Singularity?"""

import streamlit as st

from calculators.inputs import distinct, split_names
from calculators.singularity.catalogue import SCORE
from calculators.singularity.score import MOST_COLLECTED
from referee.views import inputs, surface, url
from referee.views.setup.recent import recall
from referee.views.tool_page import ToolPage

_EXAMPLE = {1: 1, 2: 3}


def show(page: ToolPage) -> None:
    if (party := recall(SCORE.game)) and not url.text("players"):
        url.put(players=party.players, names=party.names or None)
    players = inputs.number_choice("Players", "players", range(2, 7), 3, clears=["last"])
    sheet = st.container()
    left = inputs.number_choice("Pieces that the last player has on the board", "left", (2, 1, 0), 2)
    if not left:
        st.caption("One move cleared the board, so mark whoever made it as Last.")
    with st.expander("Names", bool(url.text("names"))):
        typed = split_names(inputs.text("Names or colours, with commas between", "names", placeholder="Ann, Ben, Cy"))
    seats = range(1, players + 1)
    names = [typed[seat - 1] if seat <= len(typed) else f"Player {seat}" for seat in seats]
    counts = [url.number(f"c{seat}", _EXAMPLE.get(seat, 0), 0, MOST_COLLECTED) for seat in seats]
    last = url.number("last", 1, 1, players)
    try:
        distinct(names, "Names")
    except ValueError as error:
        page.refuse(str(error))
        outcome = None
    else:
        outcome = page.run(
            SCORE,
            collected=dict(zip(names, counts, strict=True)),
            survivor=names[last - 1] if left else None,
            mover=None if left else names[last - 1],
            pieces_left=left,
        )
    with sheet:
        surface.show(
            "sheet",
            "tools/singularity/score.html",
            rows=list(zip(seats, names, counts, strict=True)),
            last=last,
            most=MOST_COLLECTED,
            outcome=outcome,
            href=url.href,
        )
