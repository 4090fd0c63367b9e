"""What a table chooses before a game of Relic Hunters."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from cairn.core.components import ComponentSet
from cairn.core.errors import OptionError
from cairn.core.options import ComponentSource, Options
from cairn.core.text import counted, quoted
from cairn.games.relic_hunters.components import Components


def _refuse_truth_value(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"must be a whole number, not {value}")
    return value


class RelicHuntersOptions(Options):
    """The options of Relic Hunters. The number of players picks the rules."""

    component_option: ClassVar[str | None] = "components"

    first: Annotated[int, Field(ge=0), BeforeValidator(_refuse_truth_value)] = Field(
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

    def check(self, players: int, components: tuple[ComponentSet, ...]) -> None:
        if self.first >= players:
            raise OptionError(f"option first: seats are 0 to {players - 1}, not {self.first}")
        (chosen,) = components
        assert isinstance(chosen, Components)
        if chosen.layout_for(players) is None:
            raise OptionError(
                f"option components: {quoted(chosen.name)} has no map "
                f"for {counted(players, 'player')}"
            )
