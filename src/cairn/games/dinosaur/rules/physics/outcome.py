"""What physics makes of a strike: all that the rules read, and all that a record keeps."""

import math
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StrictBool, model_validator

from cairn.core.errors import RecordError
from cairn.core.values import Value
from cairn.games.dinosaur.components.scene import BOULDERS, Pose, Vector
from cairn.games.dinosaur.rules.physics.frames import Frames
from cairn.games.dinosaur.rules.physics.rock import Rock

_FARTHEST = 1000
_ROCK_REACH = 20


def _require_near(numbers: tuple[float, ...]) -> tuple[float, ...]:
    if max(map(abs, numbers)) > _FARTHEST:
        raise ValueError("lies far off the table")
    return numbers


def _require_unit_end(size: int, name: str) -> AfterValidator:
    def require(numbers: tuple[float, ...]) -> tuple[float, ...]:
        if abs(math.hypot(*numbers[-size:]) - 1) > 1e-3:
            raise ValueError(f"the {name} does not have length 1")
        return numbers

    return AfterValidator(require)


_Pose = Annotated[Pose, AfterValidator(_require_near), _require_unit_end(4, "quaternion")]
_Boulder = Annotated[int, Field(ge=0, lt=BOULDERS, strict=True)]
_Placed = Annotated[tuple[tuple[_Boulder, _Pose], ...], Field(max_length=BOULDERS)]


class Blow(Value):
    """A strike as the trembling hand delivers it."""

    point: Annotated[Vector, AfterValidator(_require_near)]
    direction: Annotated[Vector, _require_unit_end(3, "direction")]
    speed: float = Field(gt=0, le=_FARTHEST)


class Outcome(Value):
    """How things lie after a strike."""

    blow: Blow
    """If it landed, its point is where."""
    missed: StrictBool = False
    standing: _Placed
    """Boulders with their resting poses, in order."""
    fallen: _Placed = ()
    dinosaur: _Pose
    toppled: StrictBool = False
    tim_hit: StrictBool = False
    frames: Frames | None = None

    @model_validator(mode="after")
    def _check_possible(self) -> Self:
        upright = [pose for _, pose in self.standing] + [self.dinosaur] * (not self.toppled)
        if any(pose[1] < 0 or math.hypot(*pose[:3]) > _ROCK_REACH for pose in upright):
            raise ValueError("something that has not fallen lies far from the pedestal")
        if self.missed and (self.fallen or self.toppled or self.tim_hit or self.frames):
            raise ValueError("a strike that missed cannot have moved anything")
        return self

    @property
    def rock(self) -> Rock:
        """What is left of it."""
        standing = sorted(self.standing)
        return Rock(
            tuple(boulder for boulder, _ in standing),
            tuple(pose for _, pose in standing),
            self.dinosaur,
        )

    def check_follows(self, rock: Rock) -> None:
        """Raises `RecordError` unless this can be the outcome of a strike at that rock."""
        listed = sorted(boulder for boulder, _ in self.standing + self.fallen)
        if tuple(listed) != rock.boulders:
            raise RecordError("physics: each boulder of the rock must stand or fall, and no other")
        motions = self.frames.motions if self.frames else ()
        if any(motion.body < BOULDERS and motion.body not in listed for motion in motions):
            raise RecordError("physics: the frames move a boulder that is not in the rock")
