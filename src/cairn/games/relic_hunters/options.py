"""What a table chooses before a game of Relic Hunters."""

from typing import Any, ClassVar

from pydantic import Field

from cairn.core.errors import OptionError
from cairn.core.io.text import counted, quoted
from cairn.core.options import ComponentSource, Options, Seat, check_first


class RelicHuntersOptions(Options):
    """The options of Relic Hunters. The number of players picks the rules."""

    component_option: ClassVar[str | None] = "components"

    first: Seat = Field(
        default=0,
        title="Who starts",
        description="By tradition, whoever travelled last. Later seats start with more coins.",
        json_schema_extra={"kind": "seat"},
    )
    components: ComponentSource = Field(
        default="island",
        title="Components",
        description="The cards, tiles and maps: a built-in set, or a .toml file.",
    )

    def check(self, players: int, components: tuple[Any, ...]) -> None:
        check_first(self.first, players)
        (chosen,) = components
        if chosen.layout_for(players) is None:
            raise OptionError(
                f"option components: {quoted(chosen.name)} has no map "
                f"for {counted(players, 'player')}"
            )
