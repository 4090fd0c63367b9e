"""How each strike of the menu is likely to end, judged by eye: from geometry, without physics."""

import hashlib
import math
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from cairn.core.io.weights import Weights
from cairn.games.dinosaur.components.box import Components, Tool
from cairn.games.dinosaur.components.scene import FACES, LAYERS, PEDESTAL_TOP, SCENE, Vector
from cairn.games.dinosaur.rules.menu import HEADINGS, Entry, Lane, lanes, menu
from cairn.games.dinosaur.rules.physics.rock import (
    TOPPLED_TILT,
    Floats,
    Rock,
    across,
    axes_of,
    face_towards,
    layer_at,
    tilt,
)
from cairn.games.dinosaur.rules.state import State

_CORNERS: Final = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])
_SNAG_DEPTH = 0.3
FEATURES = 24
WEIGHTS = Weights(
    game="dinosaur",
    version=1,
    size=FEATURES * 4 + LAYERS * FACES,  # a logistic model, then each layer's `faces_along`
    components=Components,
    shipped=Path(__file__).with_name("trained"),
    shape_of=lambda box: hashlib.sha256(repr((box.hammer, box.chisel)).encode()).hexdigest()[:16],
)


class Odds(NamedTuple):
    """The chance of each way that D3 lets a strike end."""

    nothing: float
    one: float
    several: float
    tim_hit: float
    toppled: float


def odds(state: State) -> dict[Entry, Odds]:
    """The menu, with the odds of each strike for an unassisted hand."""
    seen = features(state.rock, state.tool, state.tim_position)
    rows = map(Odds._make, predicted(seen, _weights(state)[: FEATURES * 4]).tolist())
    return dict(zip(menu(state.rock, state.tool), rows, strict=True))


def predicted(seen: Floats, weights: Floats) -> Floats:
    scores = np.pad(seen @ weights.reshape(FEATURES, -1), ((0, 0), (1, 0)))
    chances: Floats = np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))
    return chances


def _weights(state: State) -> Floats:
    own = WEIGHTS.load(state.components)
    return WEIGHTS.read(WEIGHTS.shipped / "valley.npz") if own is None else own


def landing_bone_chance(state: State, lane: Lane) -> float:
    """Of a bone on top if the lane's last boulder falls. It tips forwards, so faces differ."""
    boulder = lane.train[-1]
    landings = _weights(state)[FEATURES * 4 :].reshape(LAYERS, FACES).tolist()
    shares = landings[layer_at(state.rock.pose_of(boulder)[1]) - 1]
    faces = zip(shares, faces_along(state.rock, lane), strict=True)
    return float(sum(share for share, face in faces if state.bones[boulder][face]))


def faces_along(rock: Rock, lane: Lane) -> list[int]:
    """The upper, trailing, lower, leading and two side faces of the lane's last boulder."""
    pose = rock.pose_of(lane.train[-1])
    x, _, z = HEADINGS[lane.heading]
    ways = (0, 1, 0), (-x, 0, -z), (0, -1, 0), (x, 0, z), (z, 0, -x), (-z, 0, x)
    return [face_towards(pose, way) for way in ways]


@lru_cache(maxsize=64)
def features(rock: Rock, tool: Tool, tim: Vector) -> Floats:
    """What the model sees of each strike of the menu."""
    snags = dict(zip(lanes(rock), _snags(rock, tool).tolist(), strict=True))
    of_lanes = {lane: _of_lane(rock, lane, tim) | {"snag": snags[lane]} for lane in snags}
    rows = (of_lanes[it.lane] | _of_strike(it, tool, of_lanes[it.lane]) for it in menu(rock, tool))
    return np.array([list(row.values()) for row in rows], dtype=np.float64)


def _of_lane(rock: Rock, lane: Lane, tim: Vector) -> dict[str, float]:
    along_x, _, along_z = HEADINGS[lane.heading]
    x, y, z = rock.pose_of(lane.train[-1])[:3]
    to_tim_x, to_tim_z = tim[0] - x, tim[2] - z
    tim_ahead = to_tim_x * along_x + to_tim_z * along_z > 0
    tim_aside = to_tim_z * along_x - to_tim_x * along_z
    lean = tilt(rock.dinosaur) / TOPPLED_TILT
    leans_this_way = axes_of(rock.dinosaur)[1][2] * z > 0
    # The boulders that keep the dinosaur up: near it, and not about to be driven off.
    props = [
        pose
        for boulder, pose in zip(rock.boulders, rock.poses, strict=True)
        if boulder != lane.train[-1] and abs(pose[0]) < 1.4
    ]

    def exposure(side: float) -> float:
        return math.exp(-sum(pose[2] * side > 0 for pose in props) / 3)

    return {
        "always": 1,
        "crosswise": abs(along_z),
        "train_of_two": len(lane.train) == 2,
        "longer_train": len(lane.train) > 2,
        "distance": lane.distance,
        "loaded": lane.load > 0,
        "load": min(lane.load, 9) / 3,
        "height": (y - PEDESTAL_TOP) / 4,
        "bottom_layer": y < PEDESTAL_TOP + 1,
        "into_dinosaur": lane.meets_dinosaur,
        "into_dinosaur_high": lane.meets_dinosaur * (y - PEDESTAL_TOP) / 4,
        "into_dinosaur_unpropped": lane.meets_dinosaur * exposure(along_z),
        "lean": lean,
        "lean_this_way": lean * leans_this_way,
        "this_row_thin": exposure(z),
        "other_row_thin": exposure(-z),
        "tim_in_line": tim_ahead * math.exp(-((tim_aside / 1.3) ** 2)),
    }


def _of_strike(entry: Entry, tool: Tool, lane: dict[str, float]) -> dict[str, float]:
    speed = entry.strike.speed / SCENE.fastest
    excess = math.log(entry.strike.speed / entry.lane.measured_speed(tool))
    return {
        "tool_width": tool.width,
        "shake": tool.shake * speed,
        "too_weak": max(-excess, 0),
        "too_strong": max(excess, 0),
        "too_strong_for_train": max(excess, 0) * (len(entry.lane.train) > 1),
        "speed_into_dinosaur": speed * lane["into_dinosaur"],
    }


def _snags(rock: Rock, tool: Tool) -> Floats:
    """For each lane, the share of the tool's corners that catch on something else on the way in."""
    half_face = np.array([tool.width, tool.height]) / 2
    corners = np.concatenate([_CORNERS * (half_face + slip) for slip in (0, tool.tremor.position)])
    found = lanes(rock)
    points = np.concatenate(
        [lane.aim(tool) + corners @ np.array(across(HEADINGS[lane.heading])) for lane in found]
    )
    directions = np.repeat([HEADINGS[lane.heading] for lane in found], len(corners), axis=0)
    entries = rock.entries(points, directions)
    targets = np.repeat([rock.boulders.index(lane.boulder) for lane in found], len(corners))
    entries[np.arange(len(points)), targets] = np.inf
    nearest = np.minimum(entries.min(axis=1), rock.dinosaur_entries(points, directions))
    shares: Floats = (nearest < _SNAG_DEPTH).reshape(len(found), -1).mean(axis=1)
    return shares
