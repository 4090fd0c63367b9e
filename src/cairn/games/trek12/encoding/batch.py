"""Many solo games that step together, on all cores."""

import numpy as np
from numba import prange
from numpy.typing import NDArray

from cairn.core.chance.door import Chance
from cairn.core.chance.draws import CHANCE, Source
from cairn.core.compiled import Fields, compiled, compiled_with
from cairn.core.errors import IllegalMoveError, MalformedMoveError
from cairn.core.spec import Setup
from cairn.games.trek12.encoding.actions import fill_mask, move_of
from cairn.games.trek12.encoding.observation import fill_observation
from cairn.games.trek12.options import Trek12Options
from cairn.games.trek12.rules.apply import choose
from cairn.games.trek12.rules.bits import wide
from cairn.games.trek12.rules.scoring import points_of
from cairn.games.trek12.rules.setup import laid_out, start
from cairn.games.trek12.rules.state import TABLE


class SoloBatch:
    """Trek 12's `Batch`. Each game has its own dice, so the number of cores changes nothing."""

    def __init__(
        self, setup: Setup[Trek12Options], cells: int, shape: tuple[int, int, int], seed: int
    ) -> None:
        """`shape` is the number of games, the size of an observation and the number of actions."""
        games, observation_size, action_count = shape
        self.observations = np.zeros((games, observation_size), np.float32)
        self.masks = np.zeros((games, action_count), np.int8)
        self.rewards = np.zeros(games, np.float32)
        self.terminated = np.zeros(games, np.bool_)
        self.truncated = np.zeros(games, np.bool_)
        self._cells = cells
        self._tables = np.zeros(games, TABLE)
        self._tables[:] = laid_out(setup).table
        self._chances = np.zeros(games, CHANCE)
        self._chances["source"] = Source.PLAYOUT
        first = int(Chance.for_playouts(seed).array["playout_state"][0])
        self._chances["playout_state"] = np.random.SeedSequence(first).generate_state(
            games, np.uint64
        )
        self.step(np.zeros(games, np.int64))  # starts every game

    @property
    def states(self) -> tuple[Fields, ...]:
        return self._tables, self._chances

    def abandon(self, games: NDArray[np.bool_]) -> None:
        self._tables["thinking"][games] = 0

    def step(self, actions: NDArray[np.int64]) -> None:
        actions = np.asarray(actions)
        if actions.shape != self.rewards.shape or actions.dtype.kind not in "iu":
            raise MalformedMoveError(f"actions are {len(self.rewards)} whole numbers")
        actions = np.array(actions, np.int64)
        game = _first_illegal(self._tables, self._cells, actions)
        if game < len(actions):
            raise IllegalMoveError(f"action {actions[game]} is not legal in game {game}")
        outputs = self.observations, self.masks, self.rewards, self.terminated
        _step_all(self._tables, self._chances, self._cells, actions, *outputs)


@compiled_with(parallel=True)
def _first_illegal(tables: Fields, cells: int, actions: Fields) -> int:
    """The number of games if there is none. In parallel, to keep a table in one core's cache."""
    first = len(tables)
    for game in prange(len(tables)):
        if not _accepts(tables[game], cells, actions[game]):
            first = min(first, wide(game))
    return first


@compiled
def _accepts(table: Fields, cells: int, action: int) -> bool:
    return not table.thinking or (action >= 0 and move_of(table, wide(0), cells, action) >= 0)


@compiled_with(parallel=True)
def _step_all(
    tables: Fields,
    chances: Fields,
    cells: int,
    actions: Fields,
    observations: Fields,
    masks: Fields,
    rewards: Fields,
    terminated: Fields,
) -> None:
    for game in prange(len(tables)):
        rewards[game] = _step(
            tables[game], chances[game], cells, actions[game], observations[game], masks[game]
        )
        terminated[game] = not tables[game].thinking


@compiled
def _step(
    table: Fields, chance: Fields, cells: int, action: int, seen: Fields, mask: Fields
) -> int:
    """Plays an action, or starts anew after the end. Returns the points that it gained."""
    seat, gain = wide(0), 0
    if table.thinking:
        before = points_of(table, seat)
        choose(table, chance, seat, move_of(table, seat, cells, action))
        gain = points_of(table, seat) - before
    else:
        start(table, chance)
    fill_observation(table, seat, cells, seen)
    fill_mask(table, seat, cells, mask)
    return gain
