"""A line of the search, read for what it does."""

from collections import Counter
from collections.abc import Sequence

from cairn.core.io.words import listed
from cairn.games.relic_hunters.bots.search.desk import Line
from cairn.games.relic_hunters.components.effects import amount_of
from cairn.games.relic_hunters.components.pieces import TileBack
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.names import (
    card_name,
    sight,
)


class Plan:
    """A move, and how the master would go on from it."""

    def __init__(self, position: Position, line: Line, distances: Sequence[float]) -> None:
        self.position, self.box, self.distances = position, position.box, distances
        self.move, self.moves, self.chance = line.moves[0], line.moves, line.chance
        self.steps: list[int] = []
        self.digs: list[int] = []
        for move in line.moves:
            if move.space:
                self.steps.append(self.box.spaces.index(move.space))
            elif move.verb == "dig":
                self.digs.append(self.end)

    @property
    def end(self) -> int:
        """Where its walk stops."""
        return self.steps[-1] if self.steps else self.position.here

    @property
    def walk_cost(self) -> int:
        """In Move. A specialist's step is free."""
        walked = zip(self.steps, (move for move in self.moves if move.space), strict=True)
        return sum(self.position.entry_cost(space) for space, move in walked if not move.card)

    @property
    def distance(self) -> int:
        """About how much Move is left from there to a relic."""
        return round(self.distances[self.end])

    @property
    def relics(self) -> list[int]:
        """Where it digs one up."""
        return [space for space in self.digs if self.site(space).kind == "relic"]

    @property
    def card(self) -> str:
        """The name of the first move's card."""
        return card_name(self.box, self.move.card)

    def cards(self, *verbs: str) -> list[str]:
        return [move.card for move in self.moves if move.verb in verbs and move.card]

    def held(self) -> Counter[str]:
        """The cards that are still in hand at its end."""
        return Counter(self.position.hand) - Counter(self.cards("play", "move", "dig", "discard"))

    def total(self, effect: str, owned: bool = False) -> int:
        """The most that the hand and the deck give of an effect; with `owned`, the discards too."""
        position = self.position
        cards = position.hand + position.top_down(position.player["deck"])
        cards += self.box.listed(position.player["discards"]) * owned
        options = (self.box.card(card).options for card in cards)
        return sum(max((getattr(one, effect) for one in each), default=0) for each in options)

    def left(self, effect: str) -> int:
        """The most of an effect that this trip can still give, with what is pooled already."""
        return self.total(effect) + int(getattr(self.position.pools, effect))

    def strength(self, owned: bool = False) -> str:
        return listed(amount_of(effect, self.total(effect, owned)) for effect in ("move", "dig"))

    def site(self, space: int) -> TileBack:
        """The back of a tile that it digs."""
        back = self.position.back(space)
        assert back is not None
        return back

    def sight(self, space: int) -> str:
        return sight(self.position, space)
