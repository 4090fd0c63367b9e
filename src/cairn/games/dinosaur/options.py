"""What a table chooses before a game of Dinosaur Expedition."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import Field

from cairn.core.components import ComponentSet
from cairn.core.errors import OptionError
from cairn.core.io.text import counted
from cairn.core.options import NOT_A_TRUTH_VALUE, ComponentSource, Options, Seat, check_first

Mode: TypeAlias = Literal["basic", "expert"]

TREMOR_LEFT = (1.0, 0.6, 0.3, 0.1)
"""The share of the hand's tremor that each level of assist leaves."""
FULL_ASSIST = len(TREMOR_LEFT) - 1

_AssistLevel = Annotated[int, Field(ge=0, le=FULL_ASSIST), NOT_A_TRUTH_VALUE]


class DinosaurOptions(Options):
    """The options of Dinosaur Expedition."""

    component_option: ClassVar[str | None] = "components"

    mode: Mode = Field(
        default="basic",
        title="Rules",
        description="Experts strike as often as the die shows, may renounce a turn, "
        "and lose if they topple the dinosaur.",
        json_schema_extra={
            "choices": [
                {"value": "basic", "label": "Basic game"},
                {"value": "expert", "label": "Expedition for experts"},
            ]
        },
    )
    assist: tuple[_AssistLevel, ...] = Field(
        default=(),
        title="Helping hand",
        description="A level from 0 to 3 for each seat. It steadies the hand, "
        "and suggests aim and strength.",
        json_schema_extra={
            "kind": "per-seat",
            "choices": [
                {"value": 0, "label": "No help"},
                {"value": 1, "label": "A little help"},
                {"value": 2, "label": "A lot of help"},
                {"value": 3, "label": "Full help"},
            ],
        },
    )
    first: Seat = Field(
        default=0,
        title="Who starts",
        description="The box says: whoever can name the most dinosaurs, or else the youngest.",
        json_schema_extra={"kind": "seat"},
    )
    components: ComponentSource = Field(
        default="valley",
        title="Components",
        description="The die, track, bones and tools: a built-in set, or a .toml file.",
    )

    def check(self, players: int, components: tuple[ComponentSet, ...]) -> None:
        check_first(self.first, players)
        if self.assist and len(self.assist) != players:
            raise OptionError(
                f"option assist: {counted(len(self.assist), 'level')} for {players} players; "
                "give one for each seat"
            )

    def assist_of(self, seat: int) -> int:
        return self.assist[seat] if self.assist else 0
