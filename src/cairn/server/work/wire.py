"""What a server and its own workers send each other through their pipes."""

import io
import pickle
import struct
from functools import lru_cache
from typing import Any

from cairn.core.spec import Setup

LENGTH = struct.Struct("!I")


def pack(message: object) -> bytes:
    """A message with its length in front."""
    content = io.BytesIO()
    _Packer(content).dump(message)
    return LENGTH.pack(content.tell()) + content.getvalue()


def unpack(content: bytes) -> Any:
    return _Unpacker(io.BytesIO(content)).load()


# Games find what they derived from a set-up by its identity, so each must arrive as one object.
class _Packer(pickle.Pickler):
    def persistent_id(self, part: object) -> bytes | None:
        return _packed_setup(part) if isinstance(part, Setup) else None


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, content: bytes) -> Any:
        return _unpacked_setup(content)


@lru_cache(maxsize=64)
def _packed_setup(setup: Setup[Any]) -> bytes:
    return pickle.dumps((setup.spec, setup.players, setup.options, setup.components, setup.rules))


@lru_cache(maxsize=64)
def _unpacked_setup(content: bytes) -> Setup[Any]:
    return Setup(*pickle.loads(content))
