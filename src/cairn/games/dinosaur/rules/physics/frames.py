"""A strike's motion, as records and events hold it."""

import base64
from typing import Annotated

from pydantic import AfterValidator, Field

from cairn.core.values import Value
from cairn.games.dinosaur.components.scene import DINOSAUR

KEY_BYTES = 16
LONGEST_STRIKE = 8.0
"""In simulated seconds."""

_Seconds = Annotated[float, Field(ge=0, le=LONGEST_STRIKE)]


def _require_whole_keys(text: str) -> str:
    size = len(base64.b64decode(text, validate=True))
    if not size or size % KEY_BYTES:
        raise ValueError(f"must hold whole keys of {KEY_BYTES} bytes")
    return text


class Motion(Value):
    """How one body moved."""

    body: int = Field(ge=0, le=DINOSAUR, strict=True)
    """A boulder's number, or 24 for the dinosaur."""
    keys: Annotated[str, Field(max_length=30_000), AfterValidator(_require_whole_keys)]
    """Base64 of little-endian 16-bit integers, eight a key, each in thousandths: the time in
    seconds, the position x, y, z, and a quaternion x, y, z, w. Times rise from 0. Interpolate
    between keys (normalising the quaternion), and hold the last."""


class Knock(Value):
    """A body hits something: a cue for sound."""

    time: _Seconds
    loudness: float = Field(ge=0, le=1)


class Frames(Value):
    """A strike's motion, for display only. Time 0 is when the tool lands."""

    duration: _Seconds
    motions: tuple[Motion, ...] = Field(max_length=DINOSAUR + 1)
    """Bodies that are not listed stay where they were."""
    knocks: tuple[Knock, ...] = Field(max_length=64)
    tim_hit_at: _Seconds | None
