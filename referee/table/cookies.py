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
_SECRET = re.compile("[0-9a-f]{32}")


def keys_in(cookies: Mapping[str, str]) -> list[str]:
    """Return the key of the phone's table, then of those that it sat at before."""
    return [key for key in cookies.get(COOKIE, "").split(".")[:TABLES_REMEMBERED] if is_key(key)]


def secret_in(cookies: Mapping[str, str]) -> str | None:
    secret = cookies.get(PHONE_COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def is_shut(key: str) -> bool:
    """Return whether a key has been replaced, and so opens nothing."""
    try:
        Table(key).exists()
    except StoreError as error:
        return isinstance(error, ShutOutError)
    return False


def current_key(key: str, secret: str | None) -> str:
    """Return the key, or what this very phone has replaced it with, so that a lost reply costs no host their table."""
    latest = key
    while secret and is_shut(latest):
        latest = next_key(secret, latest)
    with suppress(StoreError):
        if latest != key and Table(latest).exists():
            return latest
    return key
