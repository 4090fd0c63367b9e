"""Vector environments, which step a whole batch of games in compiled code."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from cairn.core.errors import IllegalMoveError, OptionError
from cairn.core.offers.encoding import Batch, Seeds
from cairn.core.spec import Setup, at_least_one, whole_number
from cairn.envs.episodes import encoding_of, observation_space, refuse_reset_options, setup_of

Array = NDArray[Any]
Step = tuple[Array, Array, Array, Array, dict[str, Any]]


class BatchEnv(VectorEnv[Array, Array, Array]):
    """In each game a step plays for `info["seat"]`, and rewards every seat.

    A game that ended starts anew on the next step. With `copy=False` the arrays that it returns
    are its own, and the next step overwrites them.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(self, setup: Setup[Any], num_envs: int, strict: bool, copy: bool) -> None:
        self.num_envs, self.players = at_least_one("num_envs", num_envs), setup.players
        self._encoding = encoding_of(setup)
        self._strict, self._copy = strict, copy
        self.single_observation_space = observation_space(self._encoding)
        self.single_action_space = spaces.Discrete(self._encoding.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._every_game = np.ones(self.num_envs, np.bool_)
        self._earned = np.zeros((self.num_envs, self.players), np.float32)
        self._batch: Batch | None = None

    def reset(
        self, *, seed: Seeds | Array | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Starts every game anew, or only those in `options["reset_mask"]`.

        With a seed for each game, they are the games of `cairn.new` with those seeds.
        """
        refuse_reset_options(options, known="reset_mask")
        chosen = self._reset_mask(options["reset_mask"]) if options else self._every_game
        new = self._encoding.batch(int(chosen.sum()), self._seeds(seed, chosen))
        if new is None:
            raise OptionError(
                f"{self._encoding.setup.spec.title} has no compiled batch; use cairn.envs.aec, "
                'or vectorization_mode="sync"'
            )
        if options:
            self._running().replace(chosen, new)
        else:
            self._batch = new
        self._earned[chosen] = 0
        return self._handed(self._running().observations), self._info()

    def step(self, actions: Array) -> Step:
        batch, illegal = self._running(), np.zeros(self.num_envs, np.bool_)
        try:
            batch.step(actions)
        except IllegalMoveError:  # the batch checks on all cores, and a refusal changes nothing
            if self._strict:
                raise
            illegal = batch.masks[np.arange(self.num_envs), actions] == 0
            illegal &= ~(batch.terminated | batch.truncated)
            self._step_forfeiting(batch, actions, illegal)
        if not self._strict:  # only a forfeit asks what was earned
            self._earned += batch.rewards
            self._earned[batch.terminated | batch.truncated] = 0
        return (
            self._handed(batch.observations),
            self._handed(batch.rewards),
            self._handed(batch.terminated),
            self._handed(batch.truncated),
            self._info(illegal_action=illegal),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """The masks, a row for each game."""
        return self._running().masks.astype(np.bool_)

    def _step_forfeiting(self, batch: Batch, actions: Array, lost: NDArray[np.bool_]) -> None:
        last_seen, offenders = batch.observations[lost], batch.seats[lost]
        batch.abandon(lost)
        batch.step(actions)
        batch.abandon(lost)  # that step restarted them, a step too early
        batch.observations[lost], batch.seats[lost] = last_seen, offenders
        batch.masks[lost], batch.terminated[lost] = 0, True
        batch.rewards[lost, offenders] = self._encoding.worst_payoff - self._earned[lost, offenders]

    def _seeds(self, seed: Seeds | Array | None, chosen: NDArray[np.bool_]) -> Seeds:
        if isinstance(seed, Sequence | np.ndarray) and np.ndim(seed) == 1:
            if len(seed) != self.num_envs:
                raise OptionError(f"give one seed, or {self.num_envs}: one for each game")
            return [each for each, is_chosen in zip(seed, chosen, strict=True) if is_chosen]
        super().reset(seed=None if seed is None else whole_number("seed", seed))
        return int(self.np_random.integers(2**63))

    def _reset_mask(self, given: object) -> NDArray[np.bool_]:
        mask = np.asarray(given)
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_ or not mask.any():
            raise OptionError(f"reset_mask is {self.num_envs} truth values, at least one True")
        return mask

    def _running(self) -> Batch:
        if self._batch is None:
            raise OptionError("call reset() first")
        return self._batch

    def _handed(self, array: Array) -> Array:
        return array.copy() if self._copy else array

    def _info(self, **arrays: Array) -> dict[str, Any]:
        """Gymnasium pairs each key with `_key`, which says which games have a value for it."""
        batch = self._running()
        arrays |= {"action_mask": self._handed(batch.masks), "seat": self._handed(batch.seats)}
        return arrays | {f"_{key}": self._every_game for key in arrays}


class SoloVectorEnv(BatchEnv):
    """`num_envs` of `SoloEnv`, as Gymnasium has it: one reward for each game."""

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
                'this batch plays solo and draws nothing; use vectorization_mode="sync", '
                "or cairn.envs.batch for self-play"
            )
        super().__init__(setup_of(name, 1, options), num_envs, strict, copy)

    def step(self, actions: Array) -> Step:
        observations, rewards, terminated, truncated, info = super().step(actions)
        return observations, rewards[:, 0], terminated, truncated, info


def batch(
    name: str,
    /,
    num_envs: int,
    players: int | None = 2,
    strict: bool = False,
    copy: bool = True,
    **options: Any,
) -> BatchEnv:
    """`num_envs` games for self-play, with the options of `cairn.new`."""
    return BatchEnv(setup_of(name, players, options), num_envs, strict, copy)
