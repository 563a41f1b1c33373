"""The readings in force on a screen: the table's, and those that its link carries in `r`.

A link's readings win, so that its sender and its receiver see the same result. The page says when they are not
the table's own. A link that this same table made, which its tag in `rt` shows, gives way to the table's rulings now.
"""

from collections.abc import Collection, Mapping

import streamlit as st

from referee.views import phone, surface, url

_KEY, _MADE_BY = "r", "rt"


def _encode(readings: Mapping[str, str]) -> str | None:
    return ",".join(f"{dispute.rpartition('.')[2]}:{reading}" for dispute, reading in readings.items()) or None


def _decode(game: str) -> tuple[dict[str, str], bool]:
    """The known readings in the URL, and whether that was all of them."""
    pairs = [item.partition(":") for item in url.text(_KEY).split(",") if item]
    named = {f"{game}.dispute.{name}": reading for name, _, reading in pairs}
    entries = phone.library().entries
    known = {key: reading for key, reading in named.items() if key in entries and entries[key].reading(reading)}
    return known, len(known) == len(named)


def forget(dispute: str) -> None:
    """The table has just ruled on this dispute, so the link's reading of it gives way."""
    game = dispute.partition(".")[0]
    url.put(**{_KEY: _encode({key: reading for key, reading in _decode(game)[0].items() if key != dispute})})


class SharedReadings:
    def __init__(self, game: str) -> None:
        self._table = phone.table_readings(game)
        in_url, self._all_known = _decode(game)
        # What this phone wrote to the URL itself follows the table when the table changes its mind.
        made_here = url.text(_MADE_BY) == phone.table_tag()
        ours = in_url if made_here else st.session_state.get("readings-written", {})
        self._linked = {key: reading for key, reading in in_url.items() if ours.get(key) != reading}
        self._linked = {key: reading for key, reading in self._linked.items() if self._table.get(key) != reading}
        self.in_force = self._table | self._linked

    def publish(self, disputes: Collection[str]) -> None:
        """Write the readings that bear on this screen to its URL, and say if any is not the table's."""
        if not self._all_known:
            url.complain(_KEY, "a list of dispute:reading for this game")
        written = {key: self._table[key] for key in disputes if key in self._table and key not in self._linked}
        st.session_state["readings-written"] = written
        made_by = phone.table_tag() if written and not self._linked else None
        url.put(**{_KEY: _encode(written | self._linked), _MADE_BY: made_by})
        if linked := {key: reading for key, reading in self._linked.items() if key in disputes}:
            surface.show("linked-readings", "linked_readings.html", linked=linked, without=url.href(r=None))
