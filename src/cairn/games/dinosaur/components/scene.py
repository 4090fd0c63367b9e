"""What stands on the table, and how large it is.

One unit is a boulder's edge. Y is up, and the floor is at 0. The rows run along X: seen from the
front (+Z), +X is to the right, where the dinosaur's head is.
"""

import math
from string import ascii_uppercase
from typing import Final, TypeAlias

from cairn.core.values import Value

Vector: TypeAlias = tuple[float, float, float]
Pose: TypeAlias = tuple[float, float, float, float, float, float, float]
"""A position x, y, z, then a unit quaternion x, y, z, w."""

LAYERS, ROWS, COLUMNS = 4, 2, 3
BOULDERS = LAYERS * ROWS * COLUMNS
DINOSAUR = BOULDERS
"""The dinosaur's number among the bodies, after the boulders'."""
LETTERS = ascii_uppercase[:BOULDERS]

FACE_NORMALS: Final[tuple[Vector, ...]] = (
    (1, 0, 0),
    (-1, 0, 0),
    (0, 1, 0),
    (0, -1, 0),
    (0, 0, 1),
    (0, 0, -1),
)
FACES = len(FACE_NORMALS)

_COLUMN_PITCH = 1.01
_ROW_OFFSET = 0.67


class DinosaurPart(Value):
    """One of the boxes that the physics takes the dinosaur for."""

    name: str
    centre: Vector
    """In the dinosaur's own frame, whose origin is the middle of the foot's underside."""
    size: Vector


class Scene(Value):
    """Sizes and limits that never change. One unit is a boulder's edge; Y is up from the floor."""

    pedestal: Vector
    """Its size. It stands on the floor, centred on the origin."""
    boulder_rounding: float
    """The radius of a boulder's edges."""
    dinosaur: tuple[DinosaurPart, ...]
    track_radius: float
    tim_radius: float
    tim_height: float
    slowest: float
    """The least speed of a strike, in units a second."""
    fastest: float
    steepest_rise: float
    """A strike may point any way but upwards by more than this many degrees."""


def _part(name: str, x: float, y: float, size: Vector) -> DinosaurPart:
    return DinosaurPart(name=name, centre=(x, y, 0), size=size)


SCENE: Final = Scene(
    pedestal=(3.2, 1.5, 2.5),
    boulder_rounding=0.06,
    dinosaur=(
        _part("foot", 0, 0.15, (2.8, 0.3, 0.12)),
        _part("legs", 0, 0.7, (1.0, 0.8, 0.3)),
        _part("body", 0, 1.7, (1.8, 1.2, 0.3)),
        _part("tail", -1.2, 1.4, (0.6, 0.5, 0.3)),
        _part("neck", 0.55, 2.65, (0.6, 0.7, 0.3)),
        _part("head", 0.8, 3.35, (1.3, 0.7, 0.3)),
    ),
    track_radius=4,
    tim_radius=0.5,
    tim_height=2,
    slowest=4,
    fastest=15,
    steepest_rise=30,
)
PEDESTAL_TOP = SCENE.pedestal[1]

UPRIGHT_DINOSAUR: Final[Pose] = (0, PEDESTAL_TOP, 0, 0, 0, 0, 1)
STACKED_BOULDERS: Final[tuple[Pose, ...]] = tuple(
    ((column - 1) * _COLUMN_PITCH, PEDESTAL_TOP + layer + 0.5, side * _ROW_OFFSET, 0, 0, 0, 1)
    for layer in reversed(range(LAYERS))
    for side in (1, -1)
    for column in range(COLUMNS)
)
"""D1, lettered as one reads: the top layer first, and its front row before its back row."""


def square_position(square: int, squares: int) -> Vector:
    """The middle of a square of the track, which runs clockwise seen from above."""
    angle = math.tau * square / squares
    radius = SCENE.track_radius
    return round(radius * math.cos(angle), 4) + 0.0, 0.0, round(radius * math.sin(angle), 4) + 0.0
