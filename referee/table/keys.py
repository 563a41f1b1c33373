"""A table's key: the secret in its join link and in its phones' cookies."""

import hashlib
import re
import secrets

_SHAPE = re.compile(r"[0-9a-f]{36}")


def _check_digits(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:4]


def new_key() -> str:
    """128 random bits, then check digits, so that a mistyped link is refused instead of starting a new table."""
    secret = secrets.token_hex(16)
    return secret + _check_digits(secret)


def is_key(text: str) -> bool:
    return bool(_SHAPE.fullmatch(text)) and text[32:] == _check_digits(text[:32])


def table_id(key: str) -> str:
    """What the store keeps in the key's place, so that a copy of the store gives away no links."""
    return hashlib.sha256(key.encode()).hexdigest()
