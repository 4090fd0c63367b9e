"""The keys of games' generators. This loads no Numba."""

import hashlib
import secrets

KEY_BYTES = 32


def key_from(seed: int | None) -> bytes:
    """A generator key: the same for the same seed, and unguessable for None."""
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    return hashlib.sha256(b"cairn:%x" % seed).digest()
