"""PettingZoo environments: an agent in every seat."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv

from cairn.core.errors import MalformedMoveError, OptionError
from cairn.core.game import AnyGame
from cairn.core.io.text import unknown
from cairn.envs.episodes import RENDER_MODES, Episodes, observation_space

Observation = dict[str, Any]
Infos = dict[str, dict[str, Any]]


class _Seats:
    """The agents, spaces and rendering of both kinds of environment."""

    def __init__(
        self, name: str, players: int | None, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        self._episodes = Episodes(name, players, render_mode, options)
        codec, spec = self._episodes.encoding, self._episodes.setup.spec
        self.render_mode = render_mode
        self.metadata = {
            "name": f"cairn_{spec.name.replace('-', '_')}_v{spec.encoding_version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._seat_of = {f"player_{seat}": seat for seat in range(self._episodes.setup.players)}
        self.possible_agents = list(self._seat_of)
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(codec.action_count) for agent in self._seat_of
        }
        self.observation_spaces: dict[str, Any] = {
            agent: spaces.Dict(
                observation=observation_space(codec),
                action_mask=spaces.Box(0, 1, (codec.action_count,), np.int8),
            )
            for agent in self._seat_of
        }

    def __getattr__(self, name: str) -> Any:
        """Only a missing attribute comes here, such as those that `reset` sets."""
        hint = "; call reset() first" if name in ("agents", "agent_selection") else ""
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}{hint}")

    @property
    def game(self) -> AnyGame:
        """The game being played, secrets and all: for saving it, not for agents."""
        return self._episodes.game

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        codec, seat = self._episodes.encoding, self._seat_of[agent]
        return {
            "observation": codec.observe(self.game, seat),
            "action_mask": self._episodes.mask(seat),
        }

    def render(self) -> str | None:
        return self._episodes.render(None)

    def close(self) -> None:
        """There is nothing to release."""

    def _outcome(self) -> tuple[dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Each agent's reward, termination, truncation and info after a step."""
        episodes, seats = self._episodes, self._seat_of
        return (
            {agent: episodes.collect_reward(seat) for agent, seat in seats.items()},
            dict.fromkeys(seats, episodes.terminated),
            dict.fromkeys(seats, episodes.truncated),
            {agent: {"score": self.game.scores[seat]} for agent, seat in seats.items()},
        )


class TurnEnv(_Seats, AECEnv[str, Observation, Any]):
    """One agent acts at a time. An agent may act many times in a row."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episodes.start(seed, options)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._advance()

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._episodes.play(self._seat_of[agent], action)
        self._cumulative_rewards[agent] = 0.0
        self._advance()

    def _advance(self) -> None:
        self.rewards, self.terminations, self.truncations, self.infos = self._outcome()
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[(self.game.to_move or (0,))[0]]
        self._episodes.show(None)


class RoundEnv(_Seats, ParallelEnv[str, Observation, Any]):
    """All agents act at once. See `Episodes.play_or_forfeit` for actions that a mask forbids."""

    strict = False

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._episodes.start(seed, options)
        self.agents = self.possible_agents.copy()
        self._episodes.show(None)
        return self._observations(), self._outcome()[-1]

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        episodes, seats = self._episodes, self._seat_of
        episodes.require_running()
        if missing := [agent for agent in self.agents if agent not in actions]:
            raise MalformedMoveError(f"a step needs an action for {', '.join(missing)}")
        for stranger in actions.keys() - seats.keys():
            raise unknown("agent", stranger, seats)
        episodes.play_or_forfeit({seats[agent]: actions[agent] for agent in seats}, self.strict)
        if episodes.terminated or episodes.truncated:
            self.agents = []
        episodes.show(None)
        rewards, terminations, truncations, infos = self._outcome()
        for agent, seat in seats.items():
            infos[agent]["illegal_action"] = seat in episodes.offenders
        return self._observations(), rewards, terminations, truncations, infos

    def _observations(self) -> dict[str, Observation]:
        return {agent: self.observe(agent) for agent in self.possible_agents}


def aec(
    name: str, /, players: int | None = None, render_mode: str | None = None, **options: Any
) -> TurnEnv:
    """A game as a PettingZoo AEC environment, with the options of `cairn.new`."""
    return TurnEnv(name, players, render_mode, options)


def parallel(
    name: str,
    /,
    players: int | None = None,
    render_mode: str | None = None,
    strict: bool = False,
    **options: Any,
) -> RoundEnv:
    """A game of simultaneous moves as a PettingZoo parallel environment."""
    env = RoundEnv(name, players, render_mode, options)
    if not env.game.spec.simultaneous:
        raise OptionError(f"{env.game.spec.title} is played in turns; use cairn.envs.aec")
    env.strict = strict
    return env
