"""What all environments share: a run of seeded games, their rewards and their rendering."""

import pkgutil
from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cairn import games
from cairn.core.errors import IllegalMoveError, OptionError
from cairn.core.game import AnyGame
from cairn.core.io.text import quoted, unknown
from cairn.core.offers.bots import seed_from
from cairn.core.offers.encoding import Encoding, action_index
from cairn.core.spec import Setup

RENDER_MODES = ("ansi", "human")
ROUND_LIMIT = "round limit"


def encoding(game: AnyGame) -> Encoding[Any]:
    """The observations and action indices that the environments use for a game like this one."""
    return encoding_of(game.setup)


@lru_cache(maxsize=64)
def encoding_of(setup: Setup[Any]) -> Encoding[Any]:
    if setup.spec.encoding is None:
        raise OptionError(f"{setup.spec.title} has no encoding, so it has no environment")
    kind: type[Encoding[Any]] = pkgutil.resolve_name(setup.spec.encoding)
    return kind(setup)


def observation_space(codec: Encoding[Any]) -> spaces.Space[Any]:
    return spaces.Box(-1.0, 1.0, (codec.observation_size,), np.float32)


def setup_of(name: str, players: int | None, options: dict[str, Any]) -> Setup[Any]:
    if "seed" in options:
        raise OptionError("an environment takes its seed in reset(seed=...)")
    return games.find(name).setup(players, options)


def refuse_reset_options(options: dict[str, Any] | None, known: str) -> None:
    for name in (options or {}).keys() - {known}:
        raise OptionError(
            f"reset takes no option {quoted(name)}; give a game's options to the environment"
        )


class Episodes:
    """The game that an environment is playing."""

    def __init__(
        self, name: str, players: int | None, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise unknown("render mode", render_mode, RENDER_MODES)
        self.setup = setup_of(name, players, options)
        self.encoding = encoding_of(self.setup)
        self._render_mode = render_mode
        self._seed: int | None = None
        self.start(None)

    def start(self, seed: int | None, options: dict[str, Any] | None = None) -> None:
        """Starts the game with that seed. Without one, it follows from the last seed given."""
        refuse_reset_options(options, known="options")  # which PettingZoo's own tests pass
        if seed is None and self._seed is not None:
            seed = seed_from(self._seed)
        self._seed = seed
        self.game = games.start(self.setup, seed)
        self.offenders: list[int] = []
        """The seats whose forbidden actions ended the episode."""
        self._paid = [self.encoding.payoff(self.game, seat) for seat in range(self.setup.players)]

    def play(self, seat: int, action: Any) -> None:
        """Plays an action index. Raises a `MoveError` for one that the mask forbids."""
        index = action_index(action, self.encoding.action_count)
        self.game.play(seat, self.encoding.move(self.game, seat, index))

    def play_or_forfeit(self, actions: dict[int, Any], strict: bool) -> None:
        """Plays each seat's action. If a mask forbids any, none is played and the episode ends.

        Both libraries' own tools sample without the mask, so it raises only if `strict`.
        """
        count = self.encoding.action_count
        offenders = [
            seat
            for seat, action in actions.items()
            if not self.mask(seat)[action_index(action, count)]
        ]
        if offenders and strict:
            seat = offenders[0]
            raise IllegalMoveError(f"the mask of seat {seat} forbids action {actions[seat]}")
        self.offenders = offenders
        if not offenders:
            for seat, action in actions.items():
                self.play(seat, action)

    def mask(self, seat: int) -> NDArray[np.int8]:
        mask = self.encoding.mask(self.game, seat)
        return np.zeros_like(mask) if self.offenders else mask

    def require_running(self) -> None:
        if self.terminated or self.truncated:
            raise IllegalMoveError("the episode is over; call reset()")

    def collect_reward(self, seat: int) -> float:
        """What the seat has earned since this was last called for it."""
        codec, paid = self.encoding, self._paid[seat]
        earned = codec.worst_payoff if seat in self.offenders else codec.payoff(self.game, seat)
        self._paid[seat] = earned
        return float(earned - paid)

    @property
    def truncated(self) -> bool:
        return self.game.ending == ROUND_LIMIT

    @property
    def terminated(self) -> bool:
        return bool(self.offenders) or (self.game.is_over and not self.truncated)

    def render(self, seat: int | None) -> str | None:
        """Returns the terminal drawing in "ansi" mode, and prints it in "human" mode."""
        if self._render_mode == "ansi":
            return self.game.draw(seat).plain
        self.show(seat)
        return None

    def show(self, seat: int | None) -> None:
        """In "human" mode, prints the position."""
        if self._render_mode == "human":
            print(self.game.draw(seat).plain)
