"""The master's choice: the network's best few lines, each rated again by a look past its end."""

from functools import lru_cache
from math import isclose

from cairn.core.chance.door import Chance
from cairn.games.relic_hunters.bots.search.desk import Desk, Line, prepared_desk
from cairn.games.relic_hunters.bots.search.foresight import CLOSE, TRUST, foresee, reach_brink
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.setup import resample
from cairn.games.relic_hunters.rules.state import State
from cairn.games.relic_hunters.text.notation import Move

_SAME_DEAL = Chance.for_playouts(0)


class Master:
    """Thinks about one position, for the seat that is to move."""

    def __init__(self, world: RelicHunters) -> None:
        self._world, self._prepared = world, prepared_desk(world.box)
        self.desk = self._prepared.copy()

    def best_move(self) -> Move:
        lines = self._finalists(None)
        first, *others = {line.moves[0] for line in lines.values()}
        return self._best_of(lines).moves[0] if others else first

    def best_line(self, first: Move | None = None) -> Line:
        return self._best_of(self._finalists(first))

    def _finalists(self, first: Move | None) -> dict[int, Line]:
        least = self.desk.best_line(self._world, first).merit - CLOSE
        return self.desk.finalists(self._world, least)

    def _best_of(self, lines: dict[int, Line]) -> Line:
        return max(map(self._looked_past, lines, lines.values()), key=lambda line: line.merit)

    def _looked_past(self, place: int, line: Line) -> Line:
        world, brink = self._world, self._world.state.copy()
        last = reach_brink(brink.array, world.box.array, self.desk.array, place)
        # However it was reached and dealt, the same brink then has the same bytes.
        resample(brink.array, world.box.array, _SAME_DEAL.copy().array, world.to_move[0])
        merit, chance = _foreseen(self._prepared, world.box, bytes(brink.buffer), last, *line[:2])
        # A flip's outcomes are all gone through, so if each wins the network has nothing to add.
        if line.moves[-1].space and isclose(chance, TRUST + (1 - TRUST) * line.chance):
            chance = 1.0
        return Line(merit, chance, line.moves)


@lru_cache(maxsize=256)
def _foreseen(
    desk: Desk, box: Box, brink: bytes, action: int, merit: float, chance: float
) -> tuple[float, float]:
    """Kept, as the same ends come up at each move of a line and after most other moves."""
    return foresee(State(brink).array, box.array, desk.copy().array, action, merit, chance)
