"""The die, the track, the bones and the tools."""

from collections import Counter
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import Field, ValidationInfo, field_validator
from rich.text import Text

from cairn.core.components import ComponentSet
from cairn.core.io.text import counted
from cairn.core.values import Value
from cairn.games.dinosaur.components.scene import BOULDERS, FACES
from cairn.games.dinosaur.components.terms import SquareKind

HIGHEST_ROLL = 6
LONGEST_TRACK = 24


class Tremor(Value):
    """The standard deviations of a hand's error."""

    position: float = Field(ge=0, le=0.5, strict=True)
    """Across the line of the strike, in boulder edges."""
    angle: float = Field(ge=0, le=15, strict=True)
    """In degrees."""
    speed: float = Field(ge=0, le=0.3, strict=True)
    """As a share of the speed that was meant."""


class Tool(Value):
    """The hammer, or the chisel that it drives."""

    width: float = Field(ge=0.1, le=1.5, strict=True)
    """Of the striking face, which is held level."""
    height: float = Field(ge=0.1, le=1.5, strict=True)
    mass: float = Field(ge=0.5, le=5, strict=True)
    shake: float = Field(ge=0, le=2, strict=True)
    """How fast a full blow sets the dinosaur rocking, in radians a second."""
    tremor: Tremor


class BoulderKind(Value):
    """Some boulders with the same number of bones."""

    count: int = Field(ge=1, le=BOULDERS, strict=True)
    bones: int = Field(ge=0, le=FACES, strict=True)


class Components(ComponentSet):
    """One box of Dinosaur Expedition."""

    folder: ClassVar[Path] = Path(__file__).with_name("data")

    die: tuple[Annotated[int, Field(ge=1, le=HIGHEST_ROLL, strict=True)], ...] = Field(
        min_length=1, max_length=20
    )
    track: tuple[SquareKind, ...] = Field(min_length=4, max_length=LONGEST_TRACK)
    boulders: tuple[BoulderKind, ...] = Field(min_length=1, max_length=BOULDERS)
    hammer: Tool
    chisel: Tool

    @field_validator("track")
    @classmethod
    def _check_track(cls, track: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        for start in range(len(track) if "die" in info.data else 0):
            reached = {start}
            for _ in track:
                reached |= {(at + roll) % len(track) for at in reached for roll in info.data["die"]}
            if all(track[square] == "glass" for square in reached):
                raise ValueError(f"with this die Tim reaches no tool from square {start + 1}")
        return track

    @field_validator("boulders")
    @classmethod
    def _check_boulders(cls, kinds: tuple[BoulderKind, ...]) -> tuple[BoulderKind, ...]:
        if (total := sum(kind.count for kind in kinds)) != BOULDERS:
            raise ValueError(f"the counts add up to {total}, but the rock has {BOULDERS}")
        return kinds

    def warnings(self) -> list[str]:
        found = []
        if not any(kind.bones for kind in self.boulders):
            found.append("no boulder has a bone, so nobody can score")
        if "glass" not in self.track:
            found.append("the track has no magnifying glass, so nothing leaves the deposit")
        if not self.hammer.shake and not self.chisel.shake:
            found.append("no tool shakes the table, so the dinosaur will often outlast the rock")
        return found

    def draw(self) -> Text:
        shares = ", ".join(f"{count} {kind}" for kind, count in Counter(self.track).items())
        kinds = (f"{kind.count} with {counted(kind.bones, 'bone')}" for kind in self.boulders)
        lines = {
            "Die": " ".join(map(str, self.die)),
            "Track": f"{' '.join(kind[0].upper() for kind in self.track)}  ({shares})",
            "Boulders": ", ".join(kinds),
            "Hammer": _summary(self.hammer),
            "Chisel": _summary(self.chisel),
        }
        text = Text.assemble((self.name, "bold"))
        for title, line in lines.items():
            text.append(f"\n{title:<10}", "bold").append(line)
        return text


def _summary(tool: Tool) -> str:
    tremor = tool.tremor
    return (
        f"{tool.width:g} by {tool.height:g}, mass {tool.mass:g}, shake {tool.shake:g}; "
        f"tremor {tremor.position:g}, {tremor.angle:g}°, {tremor.speed:.0%}"
    )
