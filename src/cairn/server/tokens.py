"""Making and checking ids and secrets."""

import hashlib
import hmac
import re
import secrets
from base64 import urlsafe_b64encode

_ID = re.compile("[0-9a-f]{32}")


def new_id() -> str:
    return secrets.token_hex(16)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def invite_for(secret: str) -> str:
    """An invite follows from another secret, so it can be shown again without being stored."""
    return urlsafe_b64encode(hmac.digest(secret.encode(), b"invite", "sha256")[:18]).decode()


def derived(secret: str, *purpose: object) -> str:
    """A secret in the form of an id, which all who know `secret` work out alike."""
    return hmac.digest(secret.encode(), " ".join(map(str, purpose)).encode(), "sha256").hex()[:32]


def hashed(secret: str) -> str:
    """What is stored instead of a secret. They are long and random, so no salt is needed."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def matches(digest: str, stored: str | None) -> bool:
    return stored is not None and hmac.compare_digest(digest, stored)
