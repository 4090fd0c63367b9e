"""A position. It is immutable, so copies of a game may share it."""

from dataclasses import dataclass

from cairn.games.dinosaur.components.box import Components, Tool
from cairn.games.dinosaur.components.scene import Pose, Vector, square_position
from cairn.games.dinosaur.components.terms import Ending, Phase, ToolName
from cairn.games.dinosaur.options import DinosaurOptions
from cairn.games.dinosaur.rules.physics.rock import INTACT, Rock


@dataclass(frozen=True, kw_only=True)
class State:
    """All of a game but its history and its chance."""

    options: DinosaurOptions
    components: Components
    bones: tuple[tuple[bool, ...], ...]
    """Whether each face of each boulder has a bone."""
    tim: int
    piles: tuple[tuple[int, ...], ...]
    turn: int
    rock: Rock = INTACT
    deposit: tuple[int, ...] = ()
    ground: tuple[tuple[int, Pose], ...] = ()
    """The boulders that fell with the dinosaur."""
    phase: Phase = "roll"
    round: int = 1
    die: int | None = None
    strikes_left: int = 0
    strikes_made: int = 0
    renounced: tuple[int, ...] = ()
    """The seats that have, since the die was last rolled."""
    resigned: tuple[int, ...] = ()
    ending: Ending | None = None
    toppled_by: int | None = None

    @property
    def is_expert(self) -> bool:
        return self.options.mode == "expert"

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.piles))

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have not resigned."""
        return tuple(seat for seat in range(len(self.piles)) if seat not in self.resigned)

    @property
    def tool_name(self) -> ToolName:
        """The tool of an excavation."""
        return "chisel" if self.components.track[self.tim] == "chisel" else "hammer"

    @property
    def tool(self) -> Tool:
        return self.components.hammer if self.tool_name == "hammer" else self.components.chisel

    @property
    def assist(self) -> int:
        """That of the seat whose turn it is."""
        return self.options.assist_of(self.turn)

    @property
    def tim_position(self) -> Vector:
        return square_position(self.tim, len(self.components.track))

    def bone_chance(self, boulder: int) -> float:
        """Of a bone on top when the boulder is rolled."""
        return sum(self.bones[boulder]) / len(self.bones[boulder])
