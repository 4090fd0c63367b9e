"""What the networks see of a rock, and of each strike of the menu.

A strike is seen along its own line, and its boulder's row comes first, so mirror images look alike.
"""

import math
from functools import lru_cache
from typing import Final

import numpy as np

from cairn.games.dinosaur.components.box import Tool
from cairn.games.dinosaur.components.scene import (
    BOULDERS,
    FACE_NORMALS,
    LAYERS,
    PEDESTAL_TOP,
    ROWS,
    SCENE,
    STACKED_BOULDERS,
    Vector,
)
from cairn.games.dinosaur.estimates.network import Numbers
from cairn.games.dinosaur.options import TREMOR_LEFT
from cairn.games.dinosaur.rules.menu import HEADINGS, STRENGTHS, Lane, lanes
from cairn.games.dinosaur.rules.physics.rock import Rock, axes_of
from cairn.games.dinosaur.rules.state import State

CONDITION: Final = (2, 4)
"""The shape of `condition`."""
LEAN = 3
ROW_SIZE = BOULDERS // ROWS

_GRID: Final = np.abs(STACKED_BOULDERS[0][:3]) * (1, 0, 2) + (0, 1, 0)
_CORNERS: Final = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])
_SNAG_DEPTH = 0.3


def condition(rock: Rock) -> Numbers:
    """For the front row and the back: its boulders, height, disorder and the dinosaur's lean."""
    whole: Numbers = _conditions(rock, np.ones((1, len(rock.boulders)), dtype=bool))[0]
    return whole


def without_last(rock: Rock) -> Numbers:
    """For each lane, the rock's `condition` if its last boulder alone were taken away."""
    return _conditions(rock, _frames(rock)[2][:, None] != np.arange(len(rock.boulders)))


def _conditions(rock: Rock, is_kept: Numbers) -> Numbers:
    x, y, z = rock.centres.T
    rows = is_kept[:, None] & np.array([z > 0, z <= 0])
    astray = np.abs(x - x.round()) + np.abs(np.abs(z) - _GRID[2] / 2)
    found = np.empty((len(is_kept), *CONDITION))
    found[..., 0] = rows.sum(axis=2) / ROW_SIZE
    found[..., 1] = (rows * (y - PEDESTAL_TOP + 0.5)).max(axis=2, initial=0) / LAYERS
    found[..., 2] = rows @ astray / 3
    found[..., LEAN] = np.maximum(0, np.multiply((3, -3), axes_of(rock.dinosaur)[1][2]))
    return found


def features(state: State) -> Numbers:
    """A row for each strike of the menu."""
    rock, tool = state.rock, state.tool
    found = lanes(rock)
    of_lanes = np.hstack([_of_lanes(rock), _snags(rock, tool), _of_tim(rock, state.tim_position)])
    speed = np.ravel([lane.speeds(tool) for lane in found]) / SCENE.fastest
    measured = np.repeat([lane.measured_speed(tool) for lane in found], len(STRENGTHS))
    excess = np.log(speed * SCENE.fastest / measured)
    # Held to the built-in tools' range, as other sets borrow what was learned with those.
    of_hand = np.clip(tool.width, 0.3, 0.9), TREMOR_LEFT[state.assist]
    return np.column_stack(
        [
            of_lanes.repeat(len(STRENGTHS), axis=0),
            np.tile(np.eye(len(STRENGTHS)), (len(found), 1)),
            np.tile(of_hand, (len(speed), 1)),
            *(speed, speed * tool.shake, 3 * excess.clip(max=0), 3 * excess.clip(min=0)),
        ]
    ).clip(-4, 4)


def is_at_back(rock: Rock, lane: Lane) -> bool:
    return rock.pose_of(lane.boulder)[2] <= 0


@lru_cache(maxsize=16)
def _frames(rock: Rock) -> tuple[Numbers, Numbers, Numbers]:
    """Each lane's way ahead, up and outwards; and where its first and last boulder are listed."""
    found = lanes(rock)
    first, last = np.searchsorted(rock.boulders, [(it.boulder, it.train[-1]) for it in found]).T
    ahead = np.array([HEADINGS[lane.heading] for lane in found])
    outwards = np.abs(ahead[:, ::-1]) * np.where(rock.centres[first] > 0, 1, -1)
    return np.stack([ahead, np.tile((0, 1, 0), (len(found), 1)), outwards], axis=1), first, last


@lru_cache(maxsize=16)
def landing_faces(rock: Rock) -> Numbers:
    """The leading, upper and outer face of each lane's last boulder, and then their opposites."""
    frames, _, last = _frames(rock)
    along = frames @ rock.axes[last].swapaxes(1, 2) @ np.transpose(FACE_NORMALS)
    return np.hstack([along.argmax(axis=2), along.argmin(axis=2)])


@lru_cache(maxsize=16)
def _of_lanes(rock: Rock) -> Numbers:
    frames, first, last = _frames(rock)
    ahead, centres = frames[:, 0], rock.centres
    x, y, z = centres[first].T
    side = np.where(z > 0, 1, -1)
    offsets = (centres - centres[first, None]) / _GRID @ frames.swapaxes(1, 2)
    before, above, beside = (
        _nearness(offsets[..., axis], places)
        for axis, places in enumerate([(-1, 0, 1, 2), (-1, 0, 1), (-1, 0, 1)])
    )
    around = before.swapaxes(1, 2) @ (above[..., None] * beside[..., None, :]).reshape(
        len(x), -1, 9
    )
    twists = np.sqrt(np.abs(1 - np.abs(rock.axes @ ahead.T).max(axis=1) ** 2))
    rows = condition(rock)
    foot, up, _ = axes_of(rock.dinosaur)
    each = np.arange(len(x))
    return np.column_stack(
        [
            around.reshape(len(x), -1),
            [_of_train(rock, lane) for lane in lanes(rock)],
            np.where((z > 0)[:, None], rows.ravel(), rows[::-1].ravel()),
            _nearness(y - PEDESTAL_TOP - 0.5, tuple(range(LAYERS))),
            *(ahead[:, 0], np.abs(ahead[:, 2]), ahead[:, 2] * side, x, np.abs(x), x * ahead[:, 0]),
            *(3 * (np.abs(centres[it, 2]) - _GRID[2] / 2) for it in (first, last)),
            *(3 * offsets[each, last, 2], 3 * twists[first, each], 3 * twists[last, each]),
            *(5 * up[2] * side, 3 * rock.dinosaur[2] * side),
            np.tile((3 * abs(foot[2]), 3 * abs(up[0])), (len(x), 1)),
        ]
    )


def _of_train(rock: Rock, lane: Lane) -> tuple[float, ...]:
    length = len(lane.train)
    last_gap = math.dist(*(rock.pose_of(it)[:3] for it in lane.train[-2:])) - 1 if length > 1 else 0
    return (
        *(length == 2, length > 2, lane.distance, 2 * lane.slack, 2 * last_gap),
        *(lane.load > 0, lane.load / 3, lane.meets_dinosaur),
        *(math.exp(-3 * lane.distance), len(rock.boulders) / BOULDERS),
    )


def _of_tim(rock: Rock, tim: Vector) -> Numbers:
    frames, _, last = _frames(rock)
    ahead, _, aside = np.einsum("lij,lj->il", frames, tim - rock.centres[last])
    in_line = ((ahead > 0) * np.exp(-((aside / width) ** 2)) for width in (0.7, 1.3, 2.5))
    return np.column_stack([ahead / 4, aside / 4, np.abs(aside) / 4, *in_line])


@lru_cache(maxsize=16)
def _snags(rock: Rock, tool: Tool) -> Numbers:
    """The share of the tool's corners that catch on the way in: when true, and after a slip."""
    frames, first, _ = _frames(rock)
    half_face = np.array([tool.height, tool.width]) / 2
    corners = np.concatenate([_CORNERS * (half_face + slip) for slip in (0, tool.tremor.position)])
    aims = np.array([lane.aim(tool) for lane in lanes(rock)])
    points = (aims[:, None] + corners @ frames[:, 1:]).reshape(-1, 3)
    directions = frames[:, 0].repeat(len(corners), axis=0)
    entries = rock.entries(points, directions)
    entries[np.arange(len(points)), first.repeat(len(corners))] = np.inf
    nearest = np.minimum(entries.min(axis=1), rock.dinosaur_entries(points, directions))
    shares: Numbers = (nearest < _SNAG_DEPTH).reshape(len(aims), 2, -1).mean(axis=2)
    return shares


def _nearness(numbers: Numbers, places: tuple[int, ...]) -> Numbers:
    nearness: Numbers = np.maximum(0, 1 - np.abs(numbers[..., None] - places))
    return nearness
