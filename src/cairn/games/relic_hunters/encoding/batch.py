"""Many games that step together, on all cores."""

from typing import Any

import numpy as np
from numba import prange
from numpy.typing import NDArray

from cairn.core.compiled import Fields, compiled_with, rule
from cairn.core.offers.encoding import Batch, Encoding, Seeds
from cairn.games.relic_hunters.encoding.observation import (
    fill_observation,
    tile_faces,
)
from cairn.games.relic_hunters.rules.apply import apply
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.legal import is_legal, list_legal
from cairn.games.relic_hunters.rules.scoring import has_won
from cairn.games.relic_hunters.rules.setup import deal
from cairn.games.relic_hunters.rules.state import STATE, Ending


class RelicHuntersBatch(Batch):
    def __init__(self, encoding: Encoding[Any], box: Box, size: int, seed: Seeds) -> None:
        self._fixed = box.array, tile_faces(box)
        super().__init__(encoding, np.zeros(size, STATE), seed)

    def abandon(self, games: NDArray[np.bool_]) -> None:
        self.states["legal_count"][games] = 0

    def _first_illegal(self, actions: NDArray[np.int64]) -> int:
        return _first_refused(self.states, actions)

    def _advance(self, actions: NDArray[np.int64]) -> None:
        _step_all(self.states, *self._fixed, self.chances, actions, *self.outputs)


@compiled_with(parallel=True)
def _first_refused(states: Fields, actions: Fields) -> int:
    """The number of games if there is none. In parallel, to keep a state in one core's cache."""
    first = len(states)
    for game in prange(len(states)):
        if states[game].legal_count and not is_legal(states[game], actions[game]):
            first = min(first, int(np.int64(game)))  # prange counts unsigned
    return first


@compiled_with(parallel=True)
def _step_all(
    states: Fields,
    boxes: Fields,
    faces: Fields,
    chances: Fields,
    actions: Fields,
    seats: Fields,
    observations: Fields,
    masks: Fields,
    rewards: Fields,
    terminated: Fields,
    truncated: Fields,
) -> None:
    for game in prange(len(states)):
        state = states[game]
        ending = _step(state, boxes[0], chances[game], actions[game], masks[game])
        fill_observation(state, boxes[0], faces, state.mover, observations[game])
        seats[game] = state.mover
        _pay(state, boxes[0], rewards[game])
        truncated[game] = ending == Ending.ROUND_LIMIT
        terminated[game] = ending != Ending.NOT_YET and ending != Ending.ROUND_LIMIT


@rule
def _step(state: Fields, box: Fields, chance: Fields, action: int, mask: Fields) -> int:
    if state.legal_count:
        apply(state, box, chance, action)
        list_legal(state, box)
    else:
        deal(state, box, chance)
    chance.used = 0
    for each in range(len(mask)):
        mask[each] = 0
    for index in range(state.legal_count):
        mask[state.legal[index]] = 1
    return int(state.ending)


@rule
def _pay(state: Fields, box: Fields, rewards: Fields) -> None:
    """As `Encoding.payoff` does."""
    winners = 0
    for seat in range(box.players):
        winners += has_won(state, box, seat)
    is_decided = state.ending != Ending.NOT_YET and not winners == box.players > 1
    for seat in range(box.players):
        rewards[seat] = 0 if not is_decided else 1 if has_won(state, box, seat) else -1
