"""Many games that step together, on all cores. The seats of a round choose in turn."""

from typing import Any

import numpy as np
from numba import prange
from numpy.typing import NDArray

from cairn.core.compiled import Fields, compiled_with, rule
from cairn.core.offers.encoding import Batch, Encoding, Seeds
from cairn.games.trek12.encoding.actions import fill_mask, move_of
from cairn.games.trek12.encoding.observation import fill_observation
from cairn.games.trek12.rules.apply import choose
from cairn.games.trek12.rules.bits import lowest, wide
from cairn.games.trek12.rules.scoring import points_of
from cairn.games.trek12.rules.setup import laid_out, start
from cairn.games.trek12.rules.state import TABLE


class Trek12Batch(Batch):
    def __init__(self, encoding: Encoding[Any], cells: int, size: int, seed: Seeds) -> None:
        self._cells, tables = cells, np.zeros(size, TABLE)
        tables[:] = laid_out(encoding.setup).table
        super().__init__(encoding, tables, seed)

    def abandon(self, games: NDArray[np.bool_]) -> None:
        self.states["thinking"][games] = 0

    def _first_illegal(self, actions: NDArray[np.int64]) -> int:
        return _first_refused(self.states, self._cells, actions)

    def _advance(self, actions: NDArray[np.int64]) -> None:
        _step_all(self.states, self.chances, self._cells, actions, *self.outputs)


@compiled_with(parallel=True)
def _first_refused(tables: Fields, cells: int, actions: Fields) -> int:
    """The number of games if there is none. In parallel, to keep a table in one core's cache."""
    first = len(tables)
    for game in prange(len(tables)):
        if not _accepts(tables[game], cells, actions[game]):
            first = min(first, wide(game))
    return first


@rule
def _accepts(table: Fields, cells: int, action: int) -> bool:
    return not table.thinking or move_of(table, _mover(table), cells, action) >= 0


@rule
def _mover(table: Fields) -> int:
    seat: int = wide(lowest(table.thinking) if table.thinking else 0)
    return seat


@compiled_with(parallel=True)
def _step_all(
    tables: Fields,
    chances: Fields,
    cells: int,
    actions: Fields,
    seats: Fields,
    observations: Fields,
    masks: Fields,
    rewards: Fields,
    terminated: Fields,
    truncated: Fields,
) -> None:
    for game in prange(len(tables)):
        table = tables[game]
        _step(table, chances[game], cells, actions[game], rewards[game])
        seats[game], terminated[game] = _mover(table), not table.thinking
        fill_observation(table, seats[game], cells, observations[game])
        fill_mask(table, seats[game], cells, masks[game])


@rule
def _step(table: Fields, chance: Fields, cells: int, action: int, gains: Fields) -> None:
    """Plays an action, or starts anew after the end. Notes the points that each seat gained."""
    is_running, mover = table.thinking != 0, _mover(table)
    for seat in range(len(gains)):
        gains[seat] = -points_of(table, seat) if is_running else 0
    if is_running:
        choose(table, chance, mover, move_of(table, mover, cells, action))
        for seat in range(len(gains)):
            gains[seat] += points_of(table, seat)
    else:
        start(table, chance)
    chance.used = 0
