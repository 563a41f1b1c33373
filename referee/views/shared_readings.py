"""The readings in force on a screen: the table's, or those of the link that opened it.

A screen writes the rulings that it used to `r`, and its table's tag to `rt`. At another table such a link is followed
whole, an open point that it leaves out taking the suggested reading, so that both phones see one result. The page
says when that is not what the table would use. At the table that made it, it gives way to the rulings as they are now.
"""

from collections.abc import Collection, Mapping

from referee.frame import phone, surface, url

_KEY, _MADE_BY = "r", "rt"
_NOBODY = "link"


def _encode(readings: Mapping[str, str]) -> str | None:
    return ",".join(f"{dispute.rpartition('.')[2]}:{reading}" for dispute, reading in readings.items()) or None


def _decode(game: str) -> tuple[dict[str, str], bool]:
    """Return the known readings in the URL, and whether that was all of them."""
    pairs = [item.partition(":") for item in url.text(_KEY).split(",") if item]
    named = {f"{game}.dispute.{name}": reading for name, _, reading in pairs}
    entries = phone.library().entries
    known = {key: reading for key, reading in named.items() if key in entries and entries[key].reading(reading)}
    return known, len(known) == len(named)


def _used(readings: Mapping[str, str], dispute: str) -> str | None:
    suggested = phone.library()[dispute].readings[:1]
    return readings.get(dispute) or (suggested[0].id if suggested else None)


def forget(dispute: str) -> None:
    """Drop the link's reading of a dispute on which the table has just ruled."""
    if url.text(_KEY) or url.text(_MADE_BY):
        game = dispute.partition(".")[0]
        others = {key: reading for key, reading in _decode(game)[0].items() if key != dispute}
        ruled = {key: reading for key, reading in phone.table_readings(game).items() if key == dispute}
        url.put(**{_KEY: _encode(others | ruled)})


class SharedReadings:
    def __init__(self, game: str) -> None:
        self._table = phone.table_readings(game)
        self._in_url, self._all_known = _decode(game)
        if (made_by := url.text(_MADE_BY)) == phone.table_tag():
            self.in_force = self._table
        else:
            self.in_force = self._in_url if made_by else self._table | self._in_url

    def publish(self, disputes: Collection[str]) -> None:
        """Write the readings that bear on this screen to its URL, and say if any is not the table's."""
        if not self._all_known:
            url.complain(_KEY, "a list of dispute:reading for this game")
        used = {key: _used(self.in_force, key) for key in (*disputes, *self._in_url)}
        foreign = {key: reading for key, reading in used.items() if reading != _used(self._table, key)}
        written = {key: reading for key, reading in self.in_force.items() if key in disputes or key in foreign}
        made_by = phone.table_tag() if disputes else None
        if foreign:
            made_by = _NOBODY
        url.put(**{_KEY: _encode(written), _MADE_BY: made_by})
        if linked := {key: reading for key, reading in foreign.items() if key in disputes}:
            surface.show("linked-readings", "linked_readings.html", linked=linked, without=url.href(r=None, rt=None))
