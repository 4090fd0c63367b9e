"""The strikes that are listed as legal moves: three strengths along each lane."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from cairn.games.dinosaur.components import Tool
from cairn.games.dinosaur.lanes import HEADINGS, Lane, lanes
from cairn.games.dinosaur.notation import Strike
from cairn.games.dinosaur.rock import Rock
from cairn.games.dinosaur.scene import SCENE
from cairn.games.dinosaur.view import Strength

STRENGTHS: Final[tuple[Strength, ...]] = ("gentle", "firm", "hard")
_GENTLE_SHARE = 0.75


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
        Entry(lane, strength, Strike(lane.point, HEADINGS[lane.heading], speed))
        for lane in lanes(rock)
        for strength, speed in zip(STRENGTHS, _speeds(lane, tool), strict=True)
    )


def _speeds(lane: Lane, tool: Tool) -> tuple[float, float, float]:
    firm = min(max(lane.measured_speed(tool), SCENE.slowest + 1), SCENE.fastest - 1)
    return round(max(firm * _GENTLE_SHARE, SCENE.slowest), 1), round(firm, 1), SCENE.fastest
