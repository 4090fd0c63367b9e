"""The strikes that are listed as legal moves: three strengths along each way into the rock."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

import numpy as np

from cairn.games.dinosaur.components.box import Tool
from cairn.games.dinosaur.components.scene import SCENE, Vector
from cairn.games.dinosaur.components.terms import Heading, Strength
from cairn.games.dinosaur.rules.moves import Strike
from cairn.games.dinosaur.rules.physics.rock import Rock, rounded

HEADINGS: Final[dict[Heading, Vector]] = {
    "left": (-1, 0, 0),
    "right": (1, 0, 0),
    "back": (0, 0, -1),
    "front": (0, 0, 1),
}
STRENGTHS: Final[tuple[Strength, ...]] = ("gentle", "firm", "hard")

_GENTLE_SHARE = 0.75
_SLIDING_LOSS = 28.0  # of speed squared, for each unit that a boulder slides
_TIPPING = 3.0
_LEAST_PUSHED = 1.6  # a lone boulder has none behind it to fall as well, so it can take more
_LIFT, _SIDESTEP = 0.25, 0.18  # as shares of the tool's face


@dataclass(frozen=True)
class Lane:
    """A level line to the middle of one boulder."""

    boulder: int
    heading: Heading
    point: Vector
    """Where the line meets the boulder."""
    train: tuple[int, ...]
    """The boulder and those that it would push, in order. The last is the one to fall."""
    distance: float
    """How far the last has to slide to leave the pedestal."""
    slack: float
    """The sum of the gaps in the train."""
    load: int
    """How many boulders rest on the train."""
    meets_dinosaur: bool
    """Whether the train would be driven into it."""

    def aim(self, tool: Tool) -> Vector:
        """A little high and outwards if there is room, to keep a wide tool clear of the rest."""
        x, y, z = self.point
        if self.load:
            return self.point
        outwards = math.copysign(_SIDESTEP * tool.width, z) if HEADINGS[self.heading][0] else 0
        return rounded((x, y + _LIFT * tool.height, z + outwards), 2)

    def measured_speed(self, tool: Tool) -> float:
        """The speed that just carries the last boulder over the edge."""
        pushed = max(len(self.train), _LEAST_PUSHED) + 0.5 * self.load
        needed = math.sqrt(_SLIDING_LOSS * (self.distance + 0.5 * self.slack) + _TIPPING)
        return needed * (tool.mass + pushed) / tool.mass

    def speeds(self, tool: Tool) -> tuple[float, float, float]:
        """One for each of `STRENGTHS`."""
        firm = min(max(self.measured_speed(tool), SCENE.slowest + 1), SCENE.fastest - 1)
        return round(max(firm * _GENTLE_SHARE, SCENE.slowest), 1), round(firm, 1), SCENE.fastest


@dataclass(frozen=True)
class Entry:
    """A strike of the menu."""

    lane: Lane
    strength: Strength
    strike: Strike


@lru_cache(maxsize=64)
def menu(rock: Rock, tool: Tool) -> tuple[Entry, ...]:
    """A firm strike is measured to drop one boulder, a gentle one less, and a hard one is full."""
    return tuple(
        Entry(lane, strength, Strike(aim, HEADINGS[lane.heading], speed))
        for lane in lanes(rock)
        for aim in [lane.aim(tool)]
        for strength, speed in zip(STRENGTHS, lane.speeds(tool), strict=True)
    )


@lru_cache(maxsize=64)
def lanes(rock: Rock) -> tuple[Lane, ...]:
    """Every lane that nothing blocks, by boulder and then by heading."""
    count = len(rock.boulders)
    points = np.repeat(rock.centres, len(HEADINGS), axis=0)
    directions = np.tile(np.array(list(HEADINGS.values()), dtype=np.float64), (count, 1))
    entries = rock.entries(points, directions)
    own = entries[np.arange(len(points)), np.repeat(np.arange(count), len(HEADINGS))]
    first = own <= entries.min(axis=1)
    clear = first & (own <= rock.dinosaur_entries(points, directions))
    grazes = rock.dinosaur_entries(points, directions, skin=0.35)
    return tuple(
        _lane(
            rock,
            line // len(HEADINGS),
            list(HEADINGS)[line % len(HEADINGS)],
            rounded(points[line] + directions[line] * own[line], 2),
            bool(own[line] < grazes[line] < np.inf),
        )
        # Should the dinosaur ever shield all that is left, there must still be a move.
        for line in np.flatnonzero(clear if clear.any() else first).tolist()
    )


def _lane(rock: Rock, index: int, heading: Heading, point: Vector, meets_dinosaur: bool) -> Lane:
    along_x, _, along_z = HEADINGS[heading]
    placed = [
        (x * along_x + z * along_z, y, z * along_x - x * along_z, boulder)
        for boulder, (x, y, z, *_) in zip(rock.boulders, rock.poses, strict=True)
    ]
    start, height, side, _ = placed[index]
    ahead = (
        (along, boulder)
        for along, y, aside, boulder in placed
        if along > start and abs(y - height) < 0.7 and abs(aside - side) < 0.85
    )
    train = [(start, rock.boulders[index]), *sorted(ahead)]
    load = sum(
        y > height + 0.7
        and abs(aside - side) < 0.85
        and any(abs(along - under) < 0.85 for under, _ in train)
        for along, y, aside, _ in placed
    )
    edge = abs(along_x * SCENE.pedestal[0] + along_z * SCENE.pedestal[2]) / 2
    return Lane(
        boulder=rock.boulders[index],
        heading=heading,
        point=point,
        train=tuple(boulder for _, boulder in train),
        distance=max(0.0, edge - train[-1][0]),
        slack=max(0.0, train[-1][0] - start - (len(train) - 1)),
        load=load,
        meets_dinosaur=meets_dinosaur,
    )


def loose_strikes(rock: Rock, tool: Tool) -> list[Entry]:
    """Those at a boulder that lies on top, and not into the dinosaur; or all, if there are none."""
    entries = menu(rock, tool)
    return [it for it in entries if not it.lane.load and not it.lane.meets_dinosaur] or [*entries]
