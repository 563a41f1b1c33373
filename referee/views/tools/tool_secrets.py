"""What only one phone may read of a calculator's URL.

The keys that give away a player's secret wait in the server's memory, and the URL holds a ticket for them under
`secret`. So a reload and Back keep the secret, and neither Share nor the address bar can pass it on.
"""

import hmac
import secrets
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import streamlit as st

from referee.frame import phone
from referee.render import links
from referee.render.addresses.address import Address

KEY = "secret"
_MOST_TICKETS = 4096
Params = Mapping[str, str]


def _phone() -> str:
    """Return what tells this phone from others. One that refuses cookies is known only until it reloads."""
    return phone.secret() or str(st.session_state.setdefault("phone", secrets.token_hex(16)))


def signed(text: str) -> str:
    """Return a short tag that only this phone gives for this text."""
    return hmac.new(_phone().encode(), f"tools {text}".encode(), "sha256").hexdigest()[:8]


@lru_cache(maxsize=_MOST_TICKETS)
def _locker(owner: str, ticket: str) -> dict[str, str]:
    """Return the keys that a ticket stands for, and the ticket itself. It is empty until they are put in."""
    return {}


def restored(params: Params) -> dict[str, str]:
    """Return a URL's keys with those that its ticket stands for. A ticket that is not this phone's is dropped."""
    plain = {key: value for key, value in params.items() if key != KEY}
    return {**_locker(_phone(), params[KEY][:100]), **plain} if KEY in params else plain


def concealed(address: Address, params: Params) -> dict[str, str]:
    """Return the keys to show. A page that is not always private hides its secrets only if it came with a ticket."""
    hidden = {key: value for key, value in params.items() if address.reveals(key, value)}
    if KEY not in params and not (address.is_private and hidden):
        return dict(params)
    ticket = signed(repr(sorted(hidden.items())))
    _locker(_phone(), ticket).update(hidden | {KEY: ticket})
    return {key: value for key, value in params.items() if key not in hidden} | {KEY: ticket}


def link(address: Address, fields: Mapping[str, Any]) -> str:
    """Return a link to a calculator on this input, whose secrets only this phone will see there."""
    return links.tool(address.calculator.op, **concealed(address, address.write(fields) | {KEY: ""}))
