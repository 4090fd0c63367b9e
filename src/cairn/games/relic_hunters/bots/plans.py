"""A line of the search, read for what it does, and tiles named by what a player sees."""

from collections import Counter
from collections.abc import Sequence

from cairn.games.relic_hunters.bots.search.desk import Line
from cairn.games.relic_hunters.rules.position import Position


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
    def distance(self) -> int:
        """About how much Move is left from there to a relic."""
        return round(self.distances[self.end])

    @property
    def relics(self) -> list[int]:
        """Where it digs one up."""
        return [space for space in self.digs if self.prize(space) == "the relic"]

    @property
    def card(self) -> str:
        """The name of the first move's card."""
        return self.box.card(self.move.card).name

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

    def strength(self, owned: bool = False) -> str:
        return f"{self.total('move', owned)} Move and {self.total('dig', owned)} Dig"

    def prize(self, space: int) -> str:
        """What digging a flipped tile gives."""
        back = self.position.back(space)
        assert back is not None
        return "the relic" if back.kind == "relic" else str(back.reward)

    def sight(self, space: int) -> str:
        """'the unexplored forest to the north-east', 'the desert dig site you stand on'."""
        position, hexagons = self.position, self.box.island.hexagons
        tile, back = position.tile(space), position.back(space)
        if tile is None:
            return "the camp"
        if back is None:
            what = f"unexplored {tile.terrain}"
        else:
            site = {"dig": " dig site", "relic": " relic site"}.get(back.kind, "")
            what = tile.terrain + site * (not back.spent)
        there, here = hexagons[space], hexagons[position.here]
        north, east = here.row - there.row, there.column - here.column
        ways = [
            ("north" if north > 0 else "south") * (0 < abs(east) <= 3 * abs(north) or not east),
            ("east" if east > 0 else "west") * (abs(east) >= abs(north)),
        ]
        link = "to the" if space in self.box.island.neighbours[position.here] else "further"
        where = "you stand on" if there == here else f"{link} {'-'.join(filter(None, ways))}"
        return f"the {what} {where}"
