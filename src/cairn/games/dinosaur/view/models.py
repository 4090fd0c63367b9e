"""What the table shows. Nothing is secret (D13), so seats differ only in the choices they have."""

from typing import Literal

from cairn.core.values import Value, View
from cairn.games.dinosaur.components.box import Tool
from cairn.games.dinosaur.components.scene import Pose, Scene, Vector
from cairn.games.dinosaur.components.terms import (
    Ending,
    Heading,
    Phase,
    SquareKind,
    Strength,
    ToolName,
)
from cairn.games.dinosaur.options import Mode


class BoulderView(Value):
    """One of the 24 boulders, wherever it is."""

    letter: str
    """Its name, A to X."""
    bones: tuple[bool, ...]
    """Whether each face has a bone, in its own frame: +X, -X, +Y, -Y, +Z, -Z."""
    place: Literal["rock", "deposit", "pile", "ground"]
    """On the ground lie those that fell with the dinosaur, and belong to nobody."""
    pose: Pose | None
    """x, y, z and a quaternion x, y, z, w; only in the rock or on the ground."""


class DinosaurFigure(Value):
    """The dinosaur."""

    pose: Pose
    leaning: bool
    """Whether it tilts enough to warn of."""
    toppled: bool


class Square(Value):
    """A square of Tim's track."""

    kind: SquareKind
    position: Vector


class SeatView(Value):
    """One player."""

    pile: tuple[int, ...]
    """The boulders they have kept, oldest first."""
    assist: int
    """From 0 (none) to 3 (full)."""
    steadiness: float
    """The share of the tool's tremor that their assist takes away, from 0 to 1."""
    renounced: bool
    """Whether they have renounced since the die was last rolled."""
    resigned: bool


class StrikeChoice(Value):
    """A strike that is ready to play."""

    move: str
    """Its notation."""
    text: str
    """It in plain words."""
    boulder: int
    """The boulder that it hits."""
    heading: Heading
    """Where it drives the boulder: left is -X, right +X, back -Z, front +Z."""
    strength: Strength
    point: Vector
    direction: Vector
    speed: float


class Suggestion(Value):
    """What a tap on a boulder sets up for a seat with assist."""

    tapped: int
    strike: StrikeChoice
    """It hits a loose boulder nearby instead, if the tapped one cannot come out alone."""


class ExploreChoice(Value):
    """A boulder of the deposit that may be rolled."""

    move: str
    boulder: int
    chance: float
    """Of a bone on top."""


class Choices(Value):
    """What the seat may do now. Each of the first three is a notation, if that move is legal."""

    roll: str | None
    renounce: str | None
    stop: str | None
    explore: tuple[ExploreChoice, ...]
    strikes: tuple[StrikeChoice, ...]
    """The menu. While it is not empty, any strike whose line meets a boulder is legal too."""
    suggestions: tuple[Suggestion, ...]
    """With assist, one for each boulder in the rock."""


class DinosaurView(View):
    """A game of Dinosaur Expedition. Boulders are numbered by their place in `boulders`."""

    mode: Mode
    scene: Scene
    hammer: Tool
    chisel: Tool
    die_faces: tuple[int, ...]
    track: tuple[Square, ...]
    """Clockwise."""
    tim: int
    """The square that he stands on."""
    boulders: tuple[BoulderView, ...]
    dinosaur: DinosaurFigure
    deposit: tuple[int, ...]
    """Oldest first."""
    seats: tuple[SeatView, ...]
    round: int
    """From 1."""
    round_limit: int
    turn: int | None
    """Whose turn it is; None once the game is over."""
    phase: Phase
    """The "reroll" phase follows a magnifying glass at an empty deposit: roll again, or stop."""
    die: int | None
    """The latest roll."""
    tool: ToolName | None
    """While excavating."""
    strikes_left: int
    strikes_made: int
    """In this excavation."""
    choices: Choices | None
    """Only in the view of the seat whose turn it is."""
    renouncing_ends: bool
    """Whether the game ends if the mover renounces now."""
    ending: Ending | None
    toppled_by: int | None
    winners: tuple[int, ...]
