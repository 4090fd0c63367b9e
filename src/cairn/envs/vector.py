"""Gymnasium's vector environment, stepping a whole batch of solo games in compiled code."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from cairn.core.encoding import Batch
from cairn.core.errors import IllegalMoveError, MalformedMoveError, OptionError
from cairn.core.spec import at_least_one, whole_number
from cairn.envs.episodes import encoding_of, observation_space, refuse_reset_options, setup_of

Array = NDArray[Any]


class SoloVectorEnv(VectorEnv[Array, Array, Array]):
    """`num_envs` of `SoloEnv`. A game that ended starts anew on the next step.

    With `copy=False` the arrays that it returns are its own, and the next step overwrites them.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        num_envs: int = 1,
        players: int = 1,
        strict: bool = False,
        copy: bool = True,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if players != 1 or render_mode is not None:
            raise OptionError(
                'the compiled batch plays solo and draws nothing; use vectorization_mode="sync"'
            )
        self.num_envs = at_least_one("num_envs", num_envs)
        self._encoding = encoding_of(setup_of(name, 1, options))
        self._strict, self._copy = strict, copy
        self.single_observation_space = observation_space(self._encoding)
        self.single_action_space = spaces.Discrete(self._encoding.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._every_game = np.ones(self.num_envs, np.bool_)
        self._earned = np.zeros(self.num_envs, np.float32)
        self._batch: Batch | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Starts every game anew, or only those in `options["reset_mask"]`."""
        refuse_reset_options(options, known="reset_mask")
        chosen = self._reset_mask(options["reset_mask"]) if options else None
        super().reset(seed=None if seed is None else whole_number("seed", seed))
        if chosen is None:
            self._batch, chosen = self._new_games(self.num_envs), self._every_game
        else:
            new = self._new_games(int(chosen.sum()))
            for ours, theirs in zip(_arrays_of(self._running()), _arrays_of(new), strict=True):
                ours[chosen] = theirs
        self._earned[chosen] = 0
        batch = self._running()
        return self._handed(batch.observations), self._info(action_mask=self._handed(batch.masks))

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        batch, chosen = self._running(), self._indices(actions)
        illegal = np.zeros(self.num_envs, np.bool_)
        try:
            batch.step(chosen)
        except IllegalMoveError:  # the batch checks on all cores, and a refusal changes nothing
            if self._strict:
                raise
            illegal = batch.masks[np.arange(self.num_envs), chosen] == 0
            illegal &= ~(batch.terminated | batch.truncated)
            self._step_forfeiting(batch, chosen, illegal)
        self._earned += batch.rewards
        self._earned[batch.terminated | batch.truncated] = 0
        return (
            self._handed(batch.observations),
            self._handed(batch.rewards),
            self._handed(batch.terminated),
            self._handed(batch.truncated),
            self._info(action_mask=self._handed(batch.masks), illegal_action=illegal),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """The masks, a row for each game."""
        return self._running().masks.astype(np.bool_)

    def _step_forfeiting(self, batch: Batch, actions: Array, lost: NDArray[np.bool_]) -> None:
        last_seen = batch.observations[lost]
        batch.abandon(lost)
        batch.step(actions)
        batch.abandon(lost)  # that step restarted them, a step too early
        batch.observations[lost], batch.masks[lost], batch.terminated[lost] = last_seen, 0, True
        batch.rewards[lost] = self._encoding.worst_payoff - self._earned[lost]

    def _new_games(self, count: int) -> Batch:
        batch = self._encoding.batch(count, int(self.np_random.integers(2**63)))
        if batch is None:
            raise OptionError('this game has no compiled batch; use vectorization_mode="sync"')
        return batch

    def _reset_mask(self, given: object) -> NDArray[np.bool_]:
        mask = np.asarray(given)
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_ or not mask.any():
            raise OptionError(f"reset_mask is {self.num_envs} truth values, at least one True")
        return mask

    def _running(self) -> Batch:
        if self._batch is None:
            raise OptionError("call reset() first")
        return self._batch

    def _indices(self, actions: Array) -> NDArray[np.int64]:
        chosen, count = np.asarray(actions), self._encoding.action_count
        if chosen.shape == (self.num_envs,) and chosen.dtype.kind in "iu":
            chosen = chosen.astype(np.int64)
            if chosen.min() >= 0 and chosen.max() < count:
                return chosen
        raise MalformedMoveError(f"actions are {self.num_envs} whole numbers from 0 to {count - 1}")

    def _handed(self, array: Array) -> Array:
        return array.copy() if self._copy else array

    def _info(self, **arrays: Array) -> dict[str, Any]:
        """Gymnasium pairs each key with `_key`, which says which games have a value for it."""
        return arrays | {f"_{key}": self._every_game for key in arrays}


def _arrays_of(batch: Batch) -> tuple[Array, ...]:
    outputs = batch.observations, batch.masks, batch.rewards, batch.terminated, batch.truncated
    return *outputs, *batch.states
