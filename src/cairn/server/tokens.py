"""Making and checking the secrets of a table."""

import hashlib
import hmac
import re
import secrets
from base64 import urlsafe_b64encode

_TABLE_ID = re.compile("[0-9a-f]{32}")


def new_table_id() -> str:
    return secrets.token_hex(16)


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def invite_for(host_token: str) -> str:
    """The invite follows from the host's token, so it can be shown again without being stored."""
    return urlsafe_b64encode(hmac.digest(host_token.encode(), b"invite", "sha256")[:18]).decode()


def hashed(secret: str) -> str:
    """What is stored instead of a secret. They are long and random, so no salt is needed."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def matches(digest: str, stored: str | None) -> bool:
    return stored is not None and hmac.compare_digest(digest, stored)
