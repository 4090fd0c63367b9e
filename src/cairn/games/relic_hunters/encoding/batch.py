"""Many solo games that step together, on all cores."""

import numpy as np
from numba import prange
from numpy.typing import NDArray

from cairn.core.chance.door import key_from
from cairn.core.chance.draws import CHANCE, Source
from cairn.core.compiled import Fields, compiled_with, inner
from cairn.core.errors import IllegalMoveError, MalformedMoveError
from cairn.games.relic_hunters.encoding.observation import (
    fill_observation,
    observation_size,
    tile_faces,
)
from cairn.games.relic_hunters.rules.apply import apply
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.legal import is_legal, list_legal
from cairn.games.relic_hunters.rules.setup import deal
from cairn.games.relic_hunters.rules.state import STATE, Ending


class SoloBatch:
    """Relic Hunters' `Batch`. Each game has its own chance, so the cores change nothing."""

    def __init__(self, box: Box, size: int, seed: int) -> None:
        self.observations = np.zeros((size, observation_size(box)), np.float32)
        self.masks = np.zeros((size, box.action_count), np.int8)
        self.rewards = np.zeros(size, np.float32)
        self.terminated = np.zeros(size, np.bool_)
        self.truncated = np.zeros(size, np.bool_)
        self._box, self._states, self._chances = (
            box,
            np.zeros(size, STATE),
            np.zeros(size, CHANCE),
        )
        self._faces = tile_faces(box)
        seeds = np.random.SeedSequence(int.from_bytes(key_from(seed)))
        self._chances["playout_state"] = seeds.generate_state(size, np.uint64)
        self._chances["source"] = Source.PLAYOUT
        self.step(np.zeros(size, np.int64))  # a game without legal moves starts anew

    @property
    def states(self) -> tuple[Fields, ...]:
        return self._states, self._chances

    def abandon(self, games: NDArray[np.bool_]) -> None:
        self._states["legal_count"][games] = 0

    def step(self, actions: NDArray[np.int64]) -> None:
        given = np.asarray(actions)
        if given.shape != self.rewards.shape or given.dtype.kind not in "iu":
            raise MalformedMoveError(f"give {len(self.rewards)} whole numbers, an action a game")
        chosen = given.astype(np.int64)
        if (game := _first_refused(self._states, chosen)) < len(chosen):
            raise IllegalMoveError(f"action {given[game]} is not legal in game {game}")
        results = self.observations, self.masks, self.rewards, self.terminated, self.truncated
        _step_all(self._states, self._box.array, self._faces, self._chances, chosen, *results)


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
        rewards[game] = 0 if ending == Ending.NOT_YET else 1 if ending == Ending.RELICS else -1
        truncated[game] = ending == Ending.ROUND_LIMIT
        terminated[game] = ending != Ending.NOT_YET and ending != Ending.ROUND_LIMIT


@inner
def _step(state: Fields, box: Fields, chance: Fields, action: int, mask: Fields) -> int:
    if state.legal_count:
        apply(state, box, chance, action)
        list_legal(state, box)
    else:
        deal(state, box, chance)
    for each in range(len(mask)):
        mask[each] = 0
    for index in range(state.legal_count):
        mask[state.legal[index]] = 1
    return int(state.ending)
