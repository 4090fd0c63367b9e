"""Gymnasium environments: one agent, in seat 0."""

from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cairn.core.bots import bot_maker
from cairn.core.encoding import Controls
from cairn.core.game import AnyGame
from cairn.envs.episodes import RENDER_MODES, Episodes, observation_space

AGENT = 0

Observation = NDArray[np.float32]
Step = tuple[Observation, float, bool, bool, dict[str, Any]]


class _OneAgent(gymnasium.Env[Observation, Any]):
    """Bots play the other seats, between the agent's steps."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        players: int | None = None,
        opponent: Any = "skilled",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._episodes = Episodes(name, players, render_mode, options)
        self._make_opponent = bot_maker(self._episodes.setup.spec, opponent)
        self.render_mode = render_mode
        self.observation_space = observation_space(self._episodes.encoding)

    @property
    def game(self) -> AnyGame:
        """The game being played, secrets and all: for saving it, not for agents."""
        return self._episodes.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.start(self._draw_seed() if seed is None else seed)
        rivals = range(AGENT + 1, self.game.players)
        self._opponents = {seat: self._make_opponent(self._draw_seed()) for seat in rivals}
        return self._settle(), self._info()

    def render(self) -> Any:
        return self._episodes.render(AGENT)

    def _draw_seed(self) -> int:
        return int(self.np_random.integers(2**63))

    def _settle(self) -> Observation:
        """Lets the opponents play until the agent is to move, and observes."""
        game = self.game
        while game.to_move and AGENT not in game.to_move:
            seat = game.to_move[0]
            game.play(seat, self._opponents[seat].choose(game, seat))
        self._episodes.show(AGENT)
        return self._episodes.encoding.observe(game, AGENT)

    def _finish_step(self, **info: Any) -> Step:
        observation, episodes = self._settle(), self._episodes
        reward = episodes.collect_reward(AGENT)
        return observation, reward, episodes.terminated, episodes.truncated, self._info() | info

    def _info(self) -> dict[str, Any]:
        return {"score": self.game.scores[AGENT]}


class SoloEnv(_OneAgent):
    """Discrete actions, with their mask in `info["action_mask"]` and `action_masks()`.

    See `Episodes.allowed` for actions that the mask forbids.
    """

    def __init__(self, name: str, players: int = 1, strict: bool = False, **options: Any) -> None:
        super().__init__(name, players, **options)
        self._strict = strict
        self.action_space = spaces.Discrete(self._episodes.encoding.action_count)

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, as Stable-Baselines3's masked PPO asks for it."""
        return self._mask().astype(np.bool_)

    def step(self, action: Any) -> Step:
        self._episodes.require_running()
        chosen = self._episodes.allowed(AGENT, action, self._strict)
        self._episodes.play(AGENT, chosen)
        return self._finish_step(illegal_action=bool(chosen != action))

    def _mask(self) -> NDArray[np.int8]:
        return self._episodes.encoding.mask(self.game, AGENT)

    def _info(self) -> dict[str, Any]:
        return super()._info() | {"action_mask": self._mask()}


class ControlEnv(_OneAgent):
    """Continuous actions: every vector of finite numbers is a legal move, once clipped to ±1."""

    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(name, **options)
        self._controls = cast(Controls, self._episodes.encoding)
        self.action_space = spaces.Box(-1.0, 1.0, (self._controls.control_size,), np.float32)

    def step(self, action: Any) -> Step:
        self._episodes.require_running()
        self.game.play(AGENT, self._controls.controlled_move(self.game, AGENT, action))
        return self._finish_step()
