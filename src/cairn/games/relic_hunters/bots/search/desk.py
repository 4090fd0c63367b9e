"""The search, from Python."""

from functools import lru_cache
from typing import Any, NamedTuple, Self

from numpy.typing import NDArray

from cairn.core.caching import Part
from cairn.core.compiled import Struct, with_attributes
from cairn.games.relic_hunters.bots.network.layers import layers_of
from cairn.games.relic_hunters.bots.network.piles import traits_of
from cairn.games.relic_hunters.bots.network.weights import (
    ENOUGH_GAMES,
    WEIGHTS,
    networks_in,
    shipped_weights,
)
from cairn.games.relic_hunters.bots.policy.mind import skilled_mind
from cairn.games.relic_hunters.bots.search.lines import DESK
from cairn.games.relic_hunters.bots.search.turn import search
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.state import NONE
from cairn.games.relic_hunters.text.notation import Move

HASTE = 0.3
"""What progress counts for. It steadies the choice, and decides where the chance is near 0 or 1."""


class Line(NamedTuple):
    """The mover's moves up to the next thing that chance or a rival decides."""

    merit: float
    """What the master goes by: the chance, and a little for getting on with the relics."""
    chance: float
    moves: tuple[Move, ...]


class Desk(Struct):
    """A network, and room to search in. It serves one thread."""

    dtype = with_attributes(DESK)
    __slots__ = ()

    @classmethod
    def with_network(cls, box: Box, weights: NDArray[Any], haste: float = HASTE) -> Self:
        desk = cls()
        desk.array["haste"] = haste
        judge = desk.array["judge"]
        judge["mind"] = skilled_mind(box.setup.players).array
        judge["piles"]["traits"][0, : len(box.cards)] = [traits_of(card) for card in box.cards]
        for name, layer in zip(("first", "second", "last"), layers_of(weights), strict=True):
            judge["network"][name] = layer
        return desk

    def best_line(self, world: RelicHunters, first: Move | None = None) -> Line:
        search(*world.arrays, self.array, world.notation.actions[first] if first else NONE)
        ((merit, chance, _),), (line,) = (self.array[key].tolist() for key in ("best", "best_line"))
        return Line(merit, chance, _moves(world, *line))

    def finalists(self, world: RelicHunters, least: float) -> dict[int, Line]:
        """The last search's best lines with more than that merit, by their places in the desk."""
        return {
            place: Line(merit, chance, _moves(world, *line))
            for place, (_, merit, chance, line) in enumerate(self.array["finalists"][0].tolist())
            if merit > least
        }

    def distances(self) -> list[float]:
        """From each space, about how much Move it takes to reach a relic, as last searched."""
        return list(self.array["judge"]["mind"]["distance"][0].tolist())


def _moves(world: RelicHunters, length: int, actions: NDArray[Any]) -> tuple[Move, ...]:
    return tuple(map(world.notation.moves.__getitem__, actions[:length].tolist()))


def desk_for(box: Box) -> Desk:
    return prepared_desk(box).copy()


def prepared_desk(box: Box) -> Desk:
    """A desk to copy, with the set's own weights or else with those of the built-in set."""
    weights = _own_weights(box)
    weights = shipped_weights() if weights is None else weights
    return _prepared(Part((box, weights), box, id(weights)))


def is_learned(box: Box) -> bool:
    """Whether the network has played this set so much that its chances can be trusted."""
    weights = _own_weights(box)
    return weights is not None and bool(weights[-1] >= ENOUGH_GAMES)


def _own_weights(box: Box) -> NDArray[Any] | None:
    return shipped_weights() if _is_built_in(box) else WEIGHTS.load(box.components)


@lru_cache(maxsize=64)
def _is_built_in(box: Box) -> bool:
    return WEIGHTS.shipped_file(box.components) is not None


@lru_cache(maxsize=16)
def _prepared(part: Part[tuple[Box, NDArray[Any]]]) -> Desk:
    box, weights = part.whole
    return Desk.with_network(box, networks_in(weights)[not box.is_solo])
