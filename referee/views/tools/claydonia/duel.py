"""A duel of two monsters, edited one at a time."""

from typing import Any

import streamlit as st

from calculators.claydonia.catalogue import DUEL
from referee.addresses import address_of
from referee.views import url
from referee.views.tool_page import ToolPage
from referee.views.tools.claydonia import armoury

_SIDES = ("first", "second")
_CHALLENGER = "duel-challenger"


def challenger() -> dict[str, Any] | None:
    """The first monster of the duel that this phone last showed, for one from the builder to meet."""
    found: dict[str, Any] | None = st.session_state.get(_CHALLENGER)
    return found


def _edit(page: ToolPage, side: str) -> None:
    form, powers = page.form, page.form[f"{side}-with"]
    form.controls(f"{side}-hp", f"{side}-with")
    armoury.edit_limbs(page, f"{side}-limbs", "poison" in powers)
    if {"regenerate", "vampiric"} & {*powers}:
        with form.row():
            form.controls(f"{side}-start", f"{side}-paid")


def show(page: ToolPage) -> None:
    odds, form, editing = page.run(DUEL), page.form, url.choice("edit", _SIDES, "first")
    if odds and not page.is_example:
        st.session_state[_CHALLENGER] = page.fields["first"]
    swapped = address_of(DUEL.op).write({"first": page.fields.get("second"), "second": page.fields.get("first")})
    form.add(
        "tools/claydonia/duel.html",
        form=form,
        limb_name=armoury.limb_name,
        editing=editing,
        edit={side: page.view_href(edit=side) for side in _SIDES},
        wins={"first": odds.first_wins, "second": odds.second_wins} if odds and not odds.endless else None,
        swap=page.href(**dict.fromkeys(page.scenario) | swapped),
    )
    _edit(page, editing)
