"""The moves of Dinosaur Expedition, and how they are written.

    roll                                 roll the green die
    renounce                             experts: give up the turn instead of rolling
    stop                                 end the turn, after a strike or at an empty deposit
    explore c                            roll boulder C of the deposit
    strike -1.51,5.1,0.67 1,0,0 7.5      a point, a direction and a speed
    strike a right firm                  short for a strike of the menu; it prints as numbers

The tool comes from afar along the line through the point. The direction may have any length.
"""

import math
import re
from dataclasses import dataclass
from numbers import Real
from typing import Any, ClassVar, Final, NamedTuple, get_args

from cairn.core.errors import AmbiguousMoveError, MalformedMoveError
from cairn.core.io.text import quoted
from cairn.games.dinosaur.scene import BOULDERS, LETTERS, SCENE, Vector
from cairn.games.dinosaur.view import Heading, Strength

FARTHEST_COORDINATE = 100
_SHORTEST_DIRECTION = 1e-6
_STRIKE_EXAMPLE = "strike -1.51,5.1,0.67 1,0,0 7.5"
_NUMBER = r"([-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|nan|inf(?:inity)?))"
_STRIKE = re.compile(r"strike\s+" + r"(?:\s*,\s*|\s+)".join([_NUMBER] * 7), re.ASCII)
_NAMED_STRIKE = re.compile(
    f"strike ([a-{LETTERS[-1].lower()}])"
    f"(?: ({'|'.join(get_args(Heading))}))?(?: ({'|'.join(get_args(Strength))}))?"
)


@dataclass(frozen=True)
class Move:
    """Any move of Dinosaur Expedition."""


@dataclass(frozen=True)
class Roll(Move):
    def __str__(self) -> str:
        return "roll"


@dataclass(frozen=True)
class Renounce(Move):
    def __str__(self) -> str:
        return "renounce"


@dataclass(frozen=True)
class Stop(Move):
    def __str__(self) -> str:
        return "stop"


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

_FIXED: Final = {str(move): move for move in (ROLL, RENOUNCE, STOP, *map(Explore, range(BOULDERS)))}


class NamedStrike(NamedTuple):
    """A strike of the menu, by its boulder, heading and strength. The last two may be left out."""

    boulder: int
    heading: str | None
    strength: str | None


def parse_named_strike(notation: str) -> NamedStrike | None:
    """None unless the text has the short form."""
    match = _NAMED_STRIKE.fullmatch(" ".join(notation.split()))
    return NamedStrike(LETTERS.index(match[1].upper()), match[2], match[3]) if match else None


def parse(notation: str) -> Move:
    """The move that lower-case text stands for, legal or not."""
    text = " ".join(notation.split())
    if text in _FIXED:
        return _FIXED[text]
    if match := _STRIKE.fullmatch(text):
        x, y, z, along_x, along_y, along_z, speed = map(float, match.groups())
        return Strike((x, y, z), (along_x, along_y, along_z), speed)
    if text == "explore":
        raise AmbiguousMoveError("say which boulder to roll, as in 'explore c'")
    if text.startswith("explore "):
        raise MalformedMoveError(
            f"{quoted(notation)} names no boulder; they are A to {LETTERS[-1]}"
        )
    if text.startswith("strike"):
        raise MalformedMoveError(
            f"a strike is a point, a direction and a speed, as in '{_STRIKE_EXAMPLE}', "
            f"or one of the menu, as in 'strike a right firm'; not {quoted(notation)}"
        )
    raise MalformedMoveError(
        f"{quoted(notation)} is not a move; "
        f"try roll, renounce, stop, 'explore c' or '{_STRIKE_EXAMPLE}'"
    )


def _vector(name: str, parts: Any) -> Vector:
    try:
        x, y, z = parts
    except (TypeError, ValueError):
        raise MalformedMoveError(f"a {name} is three numbers, not {quoted(parts)}") from None
    x, y, z = (_number(name, part, -FARTHEST_COORDINATE, FARTHEST_COORDINATE) for part in (x, y, z))
    return x, y, z


def _number(name: str, value: Any, least: float, most: float) -> float:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not is_number or not least <= value <= most:
        raise MalformedMoveError(
            f"a strike's {name} takes numbers from {least:g} to {most:g}, not {quoted(value)}"
        )
    return float(value) + 0.0  # which turns -0.0 into 0.0, so that equal moves print alike


def _written(number: float) -> str:
    return repr(number).removesuffix(".0")
