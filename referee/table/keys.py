"""A table's key: the secret in its join link and in its phones' cookies."""

import hashlib
import hmac
import re
import secrets

SHAPE = re.compile(r"[0-9a-f]{36}")


def _check_digits(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:4]


def new_key() -> str:
    """Return 128 random bits and check digits, so that a mistyped link is refused and starts no new table."""
    secret = secrets.token_hex(16)
    return secret + _check_digits(secret)


def _signed(phone: str, salt: str) -> str:
    secret = salt + hmac.new(phone.encode(), salt.encode(), "sha256").hexdigest()[:24]
    return secret + _check_digits(f"hosted {secret}")


def hosted_key(phone: str) -> str:
    """Return a new key that only the phone with this secret can show to be its own. Its check digits say so."""
    return _signed(phone, secrets.token_hex(4))


def next_key(phone: str, key: str) -> str:
    """Return what this phone replaces a key with. It is always the same, so the phone can find it again."""
    return _signed(phone, hmac.new(phone.encode(), key.encode(), "sha256").hexdigest()[:8])


def was_made_by(phone: str, key: str) -> bool:
    """Return whether the phone with this secret made the key. One from `new_key` was made by no phone."""
    return hmac.compare_digest(key, _signed(phone, key[:8]))


def is_key(text: str) -> bool:
    if not SHAPE.fullmatch(text):
        return False
    secret, digits = text[:32], text[32:]
    return digits in (_check_digits(secret), _check_digits(f"hosted {secret}"))


def tag(key: str) -> str:
    """Return a tag that tells one table from others, in places where its key must not go. It opens nothing."""
    return hashlib.sha256(f"tag {key}".encode()).hexdigest()[:8]


def hashed(key: str) -> str:
    """Return what the store keeps in place of a key or a secret. The hash of a table's first key is its id."""
    return hashlib.sha256(key.encode()).hexdigest()
