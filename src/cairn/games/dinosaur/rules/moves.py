"""The moves. Each prints as its notation."""

import math
from dataclasses import dataclass
from functools import lru_cache
from numbers import Real
from typing import Any, ClassVar, Final

from cairn.core.errors import MalformedMoveError
from cairn.core.io.text import quoted
from cairn.games.dinosaur.components.scene import BOULDERS, LETTERS, SCENE, Vector

FARTHEST_COORDINATE = 100
_SHORTEST_DIRECTION = 1e-6


@dataclass(frozen=True)
class Move:
    """Any move of Dinosaur Expedition."""

    def __str__(self) -> str:
        return type(self).__name__.lower()


class Roll(Move):
    """Rolling the green die."""


class Renounce(Move):
    """An expert gives up the turn instead of rolling."""


class Stop(Move):
    """Ending the turn, after a strike or at an empty deposit."""


@dataclass(frozen=True)
class Explore(Move):
    """Rolling a boulder of the deposit. Boulder 0 is A."""

    boulder: int

    def __post_init__(self) -> None:
        if type(self.boulder) is not int or not 0 <= self.boulder < BOULDERS:
            raise MalformedMoveError(
                f"boulders are 0 to {BOULDERS - 1}, not {quoted(self.boulder)}"
            )

    def __str__(self) -> str:
        return f"explore {LETTERS[self.boulder].lower()}"


@dataclass(frozen=True)
class Strike(Move):
    """A strike as it is meant, before tremor. Numbers out of range raise `MalformedMoveError`."""

    is_free: ClassVar[bool] = True
    """A strike need not be among the listed moves."""

    point: Vector
    direction: Vector
    speed: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "point", _vector("point", self.point))
        object.__setattr__(self, "direction", _vector("direction", self.direction))
        speed = _number("speed", self.speed, SCENE.slowest, SCENE.fastest)
        object.__setattr__(self, "speed", speed)
        if math.hypot(*self.direction) < _SHORTEST_DIRECTION:
            raise MalformedMoveError("a strike's direction cannot be zero")

    def __str__(self) -> str:
        point, direction = (",".join(map(_written, part)) for part in (self.point, self.direction))
        return f"strike {point} {direction} {_written(self.speed)}"


ROLL: Final = Roll()
RENOUNCE: Final = Renounce()
STOP: Final = Stop()


def _vector(name: str, parts: Any) -> Vector:
    try:
        x, y, z = parts
    except (TypeError, ValueError):
        raise MalformedMoveError(f"a {name} is three numbers, not {quoted(parts)}") from None
    x, y, z = (_number(name, part, -FARTHEST_COORDINATE, FARTHEST_COORDINATE) for part in (x, y, z))
    return x, y, z


def _number(name: str, value: Any, least: float, most: float) -> float:
    is_number = isinstance(value, (float, int, Real)) and not isinstance(value, bool)
    if not is_number or not least <= value <= most:
        raise MalformedMoveError(
            f"a strike's {name} takes numbers from {least:g} to {most:g}, not {quoted(value)}"
        )
    return float(value) + 0.0  # which turns -0.0 into 0.0, so that equal moves print alike


@lru_cache(maxsize=4096)
def _written(number: float) -> str:
    return repr(number).removesuffix(".0")
