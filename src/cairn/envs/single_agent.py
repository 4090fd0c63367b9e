"""Gymnasium environments: one agent, in seat 0."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cairn import games
from cairn.core.errors import OptionError
from cairn.core.game import AnyGame
from cairn.core.offers.bots import bot_maker
from cairn.core.offers.encoding import Controls
from cairn.envs.episodes import RENDER_MODES, Episodes, observation_space

AGENT = 0

Observation = NDArray[np.float32]
Step = tuple[Observation, float, bool, bool, dict[str, Any]]


class SoloEnv(gymnasium.Env[Observation, Any]):
    """The agent plays alone if the game allows; bots play any other seats between its steps.

    If the encoding has `Controls`, every vector of finite numbers is a legal action. Otherwise
    actions are discrete: see `Episodes.play_or_forfeit` for those that the mask forbids.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        players: int | None = None,
        opponent: Any = None,
        render_mode: str | None = None,
        strict: bool = False,
        **options: Any,
    ) -> None:
        if players is None and 1 in games.find(name).players:
            if opponent is not None:
                raise OptionError("this game is solo by default; to seat an opponent, give players")
            players = 1
        self._episodes = Episodes(name, players, render_mode, options)
        opponent = "skilled" if opponent is None else opponent
        self._make_opponent = bot_maker(self._episodes.setup.spec, opponent)
        self.render_mode, self._strict = render_mode, strict
        codec = self._episodes.encoding
        self._controls = codec if isinstance(codec, Controls) else None
        self.observation_space = observation_space(codec)
        self.action_space = (
            spaces.Box(-1.0, 1.0, (self._controls.control_size,), np.float32)
            if self._controls
            else spaces.Discrete(codec.action_count)
        )

    @property
    def game(self) -> AnyGame:
        """The game being played, secrets and all: for saving it, not for agents."""
        return self._episodes.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.start(self._draw_seed() if seed is None else seed, options)
        rivals = range(AGENT + 1, self.game.players)
        self._opponents = {seat: self._make_opponent(self._draw_seed()) for seat in rivals}
        return self._settle(), self._info()

    def step(self, action: Any) -> Step:
        episodes = self._episodes
        episodes.require_running()
        if self._controls:
            self.game.play(AGENT, self._controls.controlled_move(self.game, AGENT, action))
        else:
            episodes.play_or_forfeit({AGENT: action}, self._strict)
        observation, reward = self._settle(), episodes.collect_reward(AGENT)
        info = self._info() | {"illegal_action": bool(episodes.offenders)}
        return observation, reward, episodes.terminated, episodes.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask of discrete actions, as Stable-Baselines3's masked PPO asks for it."""
        return self._episodes.mask(AGENT).astype(np.bool_)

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

    def _info(self) -> dict[str, Any]:
        mask = {} if self._controls else {"action_mask": self._episodes.mask(AGENT)}
        return {"score": self.game.scores[AGENT], **mask}
