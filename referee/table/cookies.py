"""What a phone's cookies say: the keys of its tables, and its own secret."""

import re
from collections.abc import Mapping
from contextlib import suppress

from referee.table.database import ShutOutError, StoreError
from referee.table.keys import is_key, next_key
from referee.table.store import Table

COOKIE = "referee_tables"
PHONE_COOKIE = "referee_phone"
TABLES_REMEMBERED = 12


def keys_in(cookies: Mapping[str, str]) -> list[str]:
    """The phone's table, then those that it sat at before."""
    return [key for key in cookies.get(COOKIE, "").split(".")[:TABLES_REMEMBERED] if is_key(key)]


def secret_in(cookies: Mapping[str, str]) -> str | None:
    return secret if re.fullmatch("[0-9a-f]{32}", secret := cookies.get(PHONE_COOKIE, "")) else None


def is_shut(key: str) -> bool:
    try:
        Table(key).exists()
    except StoreError as error:
        return isinstance(error, ShutOutError)
    return False


def current_key(key: str, secret: str | None) -> str:
    """The key, or what this very phone has replaced it with. So a host cannot lose its table with a lost reply."""
    latest = key
    while secret and is_shut(latest):
        latest = next_key(secret, latest)
    with suppress(StoreError):
        if latest != key and Table(latest).exists():
            return latest
    return key
