"""Reading a state from Python, by name rather than by number."""

from functools import cached_property

import numpy as np

from cairn.core.compiled import Fields
from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.components.pieces import Relic, Tile, TileBack, back_of
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.legal import cost_to_enter
from cairn.games.relic_hunters.rules.scoring import has_won
from cairn.games.relic_hunters.rules.setup import mark_relic_chances
from cairn.games.relic_hunters.rules.state import ALL_TILES, NONE, Ending, Phase, State


class Position:
    """A state and its box, secrets included. Make a new one after each move."""

    def __init__(self, state: State, box: Box) -> None:
        self.state, self.box = state, box
        self.fields: Fields = state.array[0]
        self.mover = int(self.fields["mover"])
        self.player: Fields = self.fields["seats"][self.mover]

    @property
    def phase(self) -> str:
        return Phase(self.fields["phase"]).name.lower()

    @property
    def ending(self) -> str | None:
        ending = Ending(self.fields["ending"])
        return ending.name.lower().replace("_", " ") if ending else None

    @property
    def winners(self) -> tuple[int, ...]:
        seats = range(self.box.setup.players) if self.ending else ()
        return tuple(s for s in seats if has_won(self.fields, self.box.fields, s))

    @cached_property
    def pools(self) -> Effects:
        pools = self.fields["pools"]
        return Effects(**dict(zip(pools.dtype.names, pools.tolist(), strict=True)))

    @property
    def here(self) -> int:
        """The mover's space."""
        return int(self.player["space"])

    @cached_property
    def hand(self) -> tuple[str, ...]:
        """The mover's."""
        return self.box.listed(self.player["hand"])

    @cached_property
    def tile_numbers(self) -> list[int]:
        return list(self.fields["tile_at"].tolist())

    @cached_property
    def is_flipped(self) -> list[bool]:
        return list(self.fields["is_flipped"].astype(bool).tolist())

    def tile(self, space: int) -> Tile | Relic | None:
        """None for the camp and volcanoes."""
        return self.box.tiles[self.tile_numbers[space]]

    def entry_cost(self, space: int) -> int:
        return cost_to_enter(self.state.array, self.box.array, space)

    def back(self, space: int) -> TileBack | None:
        """None unless the space holds a flipped tile."""
        tile = self.tile(space)
        if tile is None or not self.is_flipped[space]:
            return None
        return back_of(tile, self.fields["relic_taker"][space] != NONE)

    @cached_property
    def relic_chances(self) -> list[float]:
        """For each space, the chance that its unflipped tile is a relic, from public facts."""
        chances, counts = np.zeros(len(self.box.spaces)), np.zeros((2, ALL_TILES), np.int64)
        mark_relic_chances(self.fields, self.box.fields, counts, chances)
        return list(chances.tolist())

    def top_down(self, deck: Fields) -> tuple[str, ...]:
        """A deck's cards in the order that they come up."""
        return tuple(self.box.card_ids[card] for card in deck["cards"][: deck["length"]][::-1])

    def face_up(self, deck: Fields) -> tuple[str, ...]:
        return self.top_down(deck)[deck["length"] - deck["face_up"] :]

    def face_down(self, deck: Fields) -> tuple[str, ...]:
        """Sorted, so that their order stays secret."""
        cards = sorted(deck["cards"][deck["face_up"] : deck["length"]].tolist())
        return tuple(self.box.card_ids[card] for card in cards)
