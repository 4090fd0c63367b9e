"""What a server and its own workers send each other through their pipes."""

import copyreg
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
    packer = pickle.Pickler(content)
    # Games find what they derived from a set-up by its identity, so each must arrive as one object.
    packer.dispatch_table = copyreg.dispatch_table | {
        Setup: lambda setup: (_unpacked_setup, (_packed_setup(setup),))
    }
    packer.dump(message)
    return LENGTH.pack(content.tell()) + content.getvalue()


def unpack(content: bytes) -> Any:
    return pickle.loads(content)


@lru_cache(maxsize=64)
def _packed_setup(setup: Setup[Any]) -> bytes:
    return pickle.dumps((setup.spec, setup.players, setup.options, setup.components, setup.rules))


@lru_cache(maxsize=64)
def _unpacked_setup(content: bytes) -> Setup[Any]:
    return Setup(*pickle.loads(content))
