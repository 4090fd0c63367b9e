"""The rock at rest, and its geometry. Nothing here needs the physics engine."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cairn.games.dinosaur.components.scene import (
    FACE_NORMALS,
    LAYERS,
    PEDESTAL_TOP,
    SCENE,
    STACKED_BOULDERS,
    UPRIGHT_DINOSAUR,
    Pose,
    Vector,
)

Floats: TypeAlias = NDArray[np.float64]

FALLEN_BELOW = PEDESTAL_TOP + 0.25
_FALLEN_BEYOND = SCENE.track_radius - 1  # for one that comes to rest on Tim's hat
TOPPLED_TILT = 45.0
TOPPLED_BELOW = PEDESTAL_TOP - 0.5
LEANING_TILT = 8.0
# A page picks its point on a drawn surface, which may lie a hair outside the true one.
_AIM_MARGIN = 0.02

_PART_CENTRES = np.array([part.centre for part in SCENE.dinosaur])
_PART_HALVES = np.array([part.size for part in SCENE.dinosaur]) / 2


@dataclass(frozen=True)
class Rock:
    """The boulders that have not fallen, and the dinosaur."""

    boulders: tuple[int, ...]
    poses: tuple[Pose, ...]
    """One for each of `boulders`."""
    dinosaur: Pose

    @cached_property
    def centres(self) -> Floats:
        return np.array([pose[:3] for pose in self.poses], dtype=np.float64).reshape(-1, 3)

    @cached_property
    def axes(self) -> Floats:
        """For each boulder, its own X, Y and Z as the rows of a matrix."""
        return np.array([axes_of(pose) for pose in self.poses], dtype=np.float64).reshape(-1, 3, 3)

    def pose_of(self, boulder: int) -> Pose:
        return self.poses[self.boulders.index(boulder)]

    def entries(self, points: ArrayLike, directions: ArrayLike, reach: float = 0.5) -> Floats:
        """Where each line enters each boulder, as a multiple of its direction, or infinity.

        A boulder counts as a cube that extends `reach` from its centre.
        """
        return _box_entries(points, directions, self.centres, self.axes, reach)

    def dinosaur_entries(self, points: ArrayLike, directions: ArrayLike, skin: float = 0) -> Floats:
        """Where each line comes within `skin` of the dinosaur, or infinity."""
        axes = np.array(axes_of(self.dinosaur))
        centres = self.dinosaur[:3] + _PART_CENTRES @ axes
        all_axes = np.broadcast_to(axes, (len(centres), 3, 3))
        entries = _box_entries(points, directions, centres, all_axes, _PART_HALVES + skin)
        nearest: Floats = entries.min(axis=1)
        return nearest

    def is_met(self, point: Vector, direction: Vector) -> bool:
        """Whether `first_met` finds one. Most lines cross the ball inside a boulder."""
        dx, dy, dz = unit(direction)
        for pose in self.poses:
            x, y, z = pose[0] - point[0], pose[1] - point[1], pose[2] - point[2]
            if math.hypot(y * dz - z * dy, z * dx - x * dz, x * dy - y * dx) < 0.5:
                return True
        return self.first_met(point, direction) is not None

    def first_met(self, point: Vector, direction: Vector) -> int | None:
        """The boulder that a tool coming from afar along this line is aimed at."""
        entries = self.entries([point], [unit(direction)], 0.5 + _AIM_MARGIN)[0]
        return self.boulders[int(entries.argmin())] if np.isfinite(entries).any() else None


INTACT: Final = Rock(tuple(range(len(STACKED_BOULDERS))), STACKED_BOULDERS, UPRIGHT_DINOSAUR)


def axes_of(pose: Pose) -> tuple[Vector, Vector, Vector]:
    """Where a body's own X, Y and Z point."""
    x, y, z, w = pose[3:]
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
        (2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
        (2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)),
    )


def face_towards(pose: Pose, direction: Vector) -> int:
    """The face of a boulder that points most nearly that way."""
    along = np.array(FACE_NORMALS) @ np.array(axes_of(pose)) @ direction
    return int(along.argmax())


def top_face(pose: Pose) -> int:
    """D11: a boulder that lies tilted is read by its most upward face."""
    return face_towards(pose, (0, 1, 0))


def has_fallen(boulder: Pose) -> bool:
    """D11: one that rests on the pedestal, or on a lower layer, has not."""
    x, y, z = boulder[:3]
    return y < FALLEN_BELOW or math.hypot(x, z) > _FALLEN_BEYOND


def layer_at(height: float) -> int:
    """The layer of a boulder's centre, from 1 on the pedestal."""
    return min(max(1, round(height - PEDESTAL_TOP + 0.5)), LAYERS)


def tilt(pose: Pose) -> float:
    """How far a body is from upright, in degrees."""
    return math.degrees(math.acos(max(-1.0, min(1.0, axes_of(pose)[1][1]))))


def has_toppled(dinosaur: Pose) -> bool:
    return tilt(dinosaur) > TOPPLED_TILT or dinosaur[1] < TOPPLED_BELOW


def is_leaning(dinosaur: Pose) -> bool:
    return tilt(dinosaur) > LEANING_TILT


def unit(vector: Vector) -> Vector:
    length = math.hypot(*vector)
    return vector[0] / length, vector[1] / length, vector[2] / length


def across(direction: Vector) -> tuple[Vector, Vector]:
    """Two unit vectors at right angles to a unit direction: a level one, and the one above it."""
    x, y, z = direction
    side_x, _, side_z = unit((z, 0, -x)) if math.hypot(x, z) > 1e-6 else (1.0, 0.0, 0.0)
    return (side_x, 0.0, side_z), (y * side_z, z * side_x - x * side_z, -y * side_x)


def rounded(vector: ArrayLike, digits: int) -> Vector:
    x, y, z = (round(part, digits) + 0.0 for part in np.asarray(vector, dtype=np.float64).tolist())
    return x, y, z


def _box_entries(
    points: ArrayLike, directions: ArrayLike, centres: Floats, axes: Floats, halves: Floats | float
) -> Floats:
    """The slab test of every line against every box."""
    # By axis, line and box: NumPy is slow to reduce a short last axis.
    normals = axes.transpose(1, 2, 0)
    starts = np.asarray(points) @ normals - (normals * centres.T).sum(axis=1, keepdims=True)
    slopes = np.asarray(directions, dtype=np.float64) @ normals
    slopes[np.abs(slopes) < 1e-12] = 1e-12
    middle, spread = -starts / slopes, np.atleast_2d(halves).T[:, None] / np.abs(slopes)
    enter, leave = (middle - spread).max(axis=0), (middle + spread).min(axis=0)
    return np.where(enter <= leave, enter, np.inf)
