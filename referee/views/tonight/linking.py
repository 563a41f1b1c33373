"""Links from tonight's game to a calculator."""

from collections.abc import Mapping
from typing import Any

from referee.render import addresses, links


def tool_link(op: str, inputs: Mapping[str, Any], **players: object) -> str:
    """The link holds all its inputs, so it gives the same result anywhere. `who` and `whom` say whose they are."""
    return "&".join(filter(None, (addresses.link(op, inputs), links.query(players))))
