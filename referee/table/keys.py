"""A table's key: the secret in its join link and in its phones' cookies."""

import hashlib
import hmac
import re
import secrets

_SHAPE = re.compile(r"[0-9a-f]{36}")


def _check_digits(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:4]


def new_key() -> str:
    """128 random bits, then check digits, so that a mistyped link is refused instead of starting a new table."""
    secret = secrets.token_hex(16)
    return secret + _check_digits(secret)


def _signed(phone: str, salt: str) -> str:
    secret = salt + hmac.new(phone.encode(), salt.encode(), "sha256").hexdigest()[:24]
    return secret + _check_digits(f"hosted {secret}")


def hosted_key(phone: str) -> str:
    """A new key that only the phone with this secret can show to be its own. Its check digits mark it as hosted."""
    return _signed(phone, secrets.token_hex(4))


def next_key(phone: str, key: str) -> str:
    """What this phone replaces a key with. It is always the same, so the phone can find it again."""
    return _signed(phone, hmac.new(phone.encode(), key.encode(), "sha256").hexdigest()[:8])


def was_made_by(phone: str, key: str) -> bool:
    """Whether the phone with this secret made the key. One from `new_key` was made by no phone."""
    return hmac.compare_digest(key, _signed(phone, key[:8]))


def is_key(text: str) -> bool:
    return bool(_SHAPE.fullmatch(text)) and text[32:] in map(_check_digits, (text[:32], f"hosted {text[:32]}"))


def tag(key: str) -> str:
    """Tells one table from others, in places where its key must not go. It opens nothing."""
    return hashlib.sha256(f"tag {key}".encode()).hexdigest()[:8]


def table_id(key: str) -> str:
    """What the store keeps in the key's place, so that a copy of the store gives away no links."""
    return hashlib.sha256(key.encode()).hexdigest()
