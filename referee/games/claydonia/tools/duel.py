"""A duel of two monsters, edited one at a time."""

from typing import Any

import streamlit as st

from calculators.claydonia.catalogue import DUEL
from calculators.claydonia.duel import DuelOdds
from calculators.claydonia.tonight.meetings import MEETINGS
from calculators.core.wording import listed
from referee.frame import url
from referee.games.claydonia.addresses import ADDRESSES
from referee.games.claydonia.tonight.choosing import unarmed
from referee.games.claydonia.tools import armoury
from referee.render.addresses.address import address_of
from referee.views.tools.tool_page import ToolPage

_SIDES = ("first", "second")
_CHALLENGER = "duel-challenger"


def challenger() -> dict[str, Any] | None:
    """Return the first monster of the duel that this phone last showed, for one from the builder to meet."""
    found: dict[str, Any] | None = st.session_state.get(_CHALLENGER)
    return found


def _edit(page: ToolPage, side: str) -> None:
    form, powers = page.form, page.form[f"{side}-with"]
    form.controls(f"{side}-hp", f"{side}-with")
    armoury.edit_limbs(page, f"{side}-limbs", "poison" in powers)
    if {"regenerate", "vampiric"} & {*powers}:
        with form.row():
            form.controls(f"{side}-start", f"{side}-paid")
        if form[f"{side}-splits"]:
            form.control(f"{side}-splits")


def _run(page: ToolPage) -> DuelOdds | None:
    """Work the duel out, unless it has a monster of tonight's whose attacks are not known and so look like none."""
    names = zip(_SIDES, unarmed(MEETINGS[DUEL.op]), strict=True)
    unknown = [name for side, name in names if name and not page.form[f"{side}-limbs"]]
    if not unknown:
        return page.run(DUEL)
    page.wait(f"Still needed: the attacks of {listed(unknown)}.")
    return None


def show(page: ToolPage) -> None:
    odds, form, editing = _run(page), page.form, url.choice("edit", _SIDES, "first")
    if odds and not page.is_example:
        st.session_state[_CHALLENGER] = page.fields["first"]
    swapped = address_of(DUEL, ADDRESSES).write(
        {"first": page.fields.get("second"), "second": page.fields.get("first")}
    )
    players = {"who": url.text("whom") or None, "whom": url.text("who") or None}
    form.add(
        "claydonia/tools/duel.html",
        form=form,
        limb_name=armoury.limb_name,
        editing=editing,
        has_secret=page.has_secret,
        edit={side: page.view_href(edit=side) for side in _SIDES},
        wins={"first": odds.first_wins, "second": odds.second_wins} if odds and not odds.endless else None,
        swap=page.href(**dict.fromkeys(page.scenario) | swapped | players),
    )
    _edit(page, editing)
