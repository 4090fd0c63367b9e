"""What a table chooses before a game of Trek 12."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from pydantic import Field, model_validator

from cairn.core.errors import OptionError
from cairn.core.io.words import say
from cairn.core.options import NOT_A_TRUTH_VALUE, ComponentSource, Options

Mode: TypeAlias = Literal["quick-start", "expedition"]

MOST_PLAYERS = 12
EXPEDITION = ("dunai", "kagkot", "dhaulagiri")
PRINTED_USES = 4
QUICK_START_USES = 5

_Yellow = Annotated[int, Field(ge=0, le=5), NOT_A_TRUTH_VALUE]
_Red = Annotated[int, Field(ge=1, le=6), NOT_A_TRUTH_VALUE]


class Trek12Options(Options):
    """The options of Trek 12."""

    component_option: ClassVar[str | None] = "sheet"
    secret_options: ClassVar[tuple[str, ...]] = ("dice",)

    mode: Mode = Field(
        default="quick-start",
        title="Game",
        description="One sheet for points, or Dunai, Kagkot and Dhaulagiri in turn for stars.",
        json_schema_extra={
            "choices": [
                {"value": "quick-start", "label": "One mountain"},
                {"value": "expedition", "label": "Expedition"},
            ]
        },
    )
    sheet: ComponentSource = Field(
        default=EXPEDITION[0],
        title="Mountain",
        description="The sheet of a single game. An Expedition always starts on Dunai.",
    )
    uses: Annotated[int, Field(ge=PRINTED_USES, le=QUICK_START_USES)] | None = Field(
        default=None,
        title="Boxes for each operation",
        description="5, or 4 as on the printed sheets. Unless chosen: 5, and 4 in an Expedition.",
        json_schema_extra={
            "choices": [
                {"value": None, "label": "Usual (5; Expedition 4)"},
                {"value": QUICK_START_USES, "label": "5: quick start"},
                {"value": PRINTED_USES, "label": "4: as printed"},
            ]
        },
    )
    dice: tuple[tuple[_Yellow, _Red], ...] = Field(
        default=(),
        max_length=1000,
        title="Given dice",
        description="Rolls to use before random ones, each as (yellow 0-5, red 1-6).",
    )

    @model_validator(mode="before")
    @classmethod
    def _settle_uses(cls, given: Any) -> Any:
        """A record then says how many boxes it was played with."""
        if isinstance(given, Mapping) and given.get("uses") is None:
            printed = given.get("mode") == "expedition"
            return {**given, "uses": PRINTED_USES if printed else QUICK_START_USES}
        return given

    @property
    def boxes(self) -> int:
        """`uses`, which is never None once the options are checked."""
        assert self.uses is not None
        return self.uses

    def component_sources(self) -> tuple[str, ...]:
        return EXPEDITION if self.mode == "expedition" else (self.sheet,)

    def check(self, players: int, components: tuple[Any, ...]) -> None:
        if self.mode == "expedition" and self.sheet.strip().lower() != EXPEDITION[0]:
            raise OptionError(
                say(
                    "option sheet: an Expedition climbs Dunai, Kagkot and Dhaulagiri in turn, "
                    "so it takes no other sheet"
                )
            )
        for sheet in components:
            sheet.check_uses(self.boxes)
