"""What everybody sees happen in Dinosaur Expedition."""

import base64
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field

from cairn.core.values import Event, Value
from cairn.games.dinosaur.components import SquareKind, ToolName
from cairn.games.dinosaur.scene import DINOSAUR, Pose, Vector
from cairn.games.dinosaur.view import Ending

StrikeResult: TypeAlias = Literal[
    "toppled", "tim hit", "landslide", "bone", "no bone", "nothing", "miss"
]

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


class Fallen(Value):
    """A boulder that fell."""

    boulder: int
    pose: Pose
    """Where it came to rest."""
    face: int
    """Its most upward face, as a place in its `bones`."""
    bone: bool


class Rolled(Event):
    """The green die is rolled, and Tim moves."""

    kind: Literal["rolled"] = "rolled"
    die: int
    path: tuple[int, ...]
    """The squares that Tim hops on, from the one he leaves to the one he reaches."""
    square: SquareKind


class Struck(Event):
    """A strike, and what came of it."""

    kind: Literal["struck"] = "struck"
    tool: ToolName
    point: Vector
    """Where the middle of the tool's face was when it landed, or passed by."""
    direction: Vector
    """A unit vector. This and the speed are after tremor."""
    speed: float
    frames: Frames | None
    """None for a miss, and in a resampled game."""
    fallen: tuple[Fallen, ...]
    result: StrikeResult
    """After "bone" the boulder goes to the seat's pile; after "no bone", "landslide" and
    "tim hit" all that fell go to the deposit. After "nothing" and "miss" none fell."""
    turn_over: bool


class Explored(Event):
    """A boulder of the deposit is rolled. With a bone on top it goes to the seat's pile."""

    kind: Literal["explored"] = "explored"
    boulder: int
    face: int
    """The face on top, as a place in its `bones`."""
    bone: bool


class Declined(Event):
    """A seat gives up its turn, the rest of it, or the game."""

    kind: Literal["declined"] = "declined"
    how: Literal["renounce", "stop", "resign"]


class Ended(Event):
    """The game is over."""

    kind: Literal["ended"] = "ended"
    ending: Ending
    winners: tuple[int, ...]


EVENTS = (Rolled, Struck, Explored, Declined, Ended)
