"""What everybody sees happen in Dinosaur Expedition."""

from typing import Literal

from cairn.core.values import Event, Value
from cairn.games.dinosaur.components.scene import Pose, Vector
from cairn.games.dinosaur.components.terms import Ending, SquareKind, StrikeResult, ToolName
from cairn.games.dinosaur.rules.physics.frames import Frames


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
