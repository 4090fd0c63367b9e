"""Games as numbers, for learning agents."""

import operator
from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cairn.core.errors import MalformedMoveError, OptionError
from cairn.core.game import AnyGame
from cairn.core.io.text import quoted
from cairn.core.spec import Setup

GameT = TypeVar("GameT", bound=AnyGame)


class Encoding(ABC, Generic[GameT]):
    """Observations and action indices for all games of one set-up."""

    observation_size: int
    action_count: int
    worst_payoff: float = -1.0
    """No game pays less. It is what an episode earns that a forbidden action ends."""

    def __init__(self, setup: Setup[Any]) -> None:
        self.setup = setup

    @abstractmethod
    def observe(self, game: GameT, seat: int) -> NDArray[np.float32]:
        """What the seat knows, as `observation_size` numbers from -1 to 1."""

    @abstractmethod
    def mask(self, game: GameT, seat: int) -> NDArray[np.int8]:
        """1 for the action of each legal move, and 0 for every other."""

    @abstractmethod
    def move(self, game: GameT, seat: int, action: int) -> Any:
        """The move that an action stands for. Raises a `MoveError` if it stands for none."""

    @abstractmethod
    def action(self, game: GameT, seat: int, move: Any) -> int:
        """The action of a legal move."""

    def payoff(self, game: GameT, seat: int) -> float:
        """All the reward that the seat has earned so far; a step's reward is the change in it.

        Unless a game says otherwise: 0 until the end, then 1 for a win and -1 for a loss. A tie of
        all seats pays 0, or self-play would learn to stall.
        """
        if not game.is_over or len(game.winners) == game.players > 1:
            return 0.0
        return 1.0 if seat in game.winners else -1.0

    def batch(self, size: int, seed: int) -> "Batch | None":
        """`size` solo games that step together in compiled code, if the game has that."""
        return None

    def _check_fit(self, game: GameT) -> None:
        """Another set-up gives arrays of another size, and compiled code checks no bounds."""
        ours, theirs = self.setup, game.setup
        if (theirs.players, theirs.components) != (ours.players, ours.components):
            raise OptionError("this encoding is for games with other players or other components")


def action_index(action: Any, count: int) -> int:
    """An action as an `int`. Raises `MalformedMoveError` if it is outside the space."""
    try:
        index = operator.index(action)
    except TypeError:
        index = -1
    if not 0 <= index < count:
        raise MalformedMoveError(
            f"an action is a number from 0 to {count - 1}, not {quoted(action)}"
        )
    return index


class Batch(Protocol):
    """Solo games stepped together on all cores. Each array has a row per game, and is reused."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]

    @property
    def states(self) -> tuple[NDArray[Any], ...]:
        """All else that the batch keeps of its games. Copying a row of every array moves a game."""

    def abandon(self, games: NDArray[np.bool_]) -> None:
        """Ends these games where they stand, so that the next step starts them anew."""

    def step(self, actions: NDArray[np.int64]) -> None:
        """Plays an action in each game; one that ended on the last step starts anew instead.

        If any action is illegal, raises `IllegalMoveError` and changes no game.
        """


@runtime_checkable
class Controls(Protocol):
    """What the encoding of a game with continuous moves also offers."""

    control_size: int

    def controlled_move(self, game: Any, seat: int, controls: ArrayLike) -> Any:
        """The legal move that `control_size` numbers stand for, in any phase.

        They are clipped to ±1. Anything but so many finite numbers raises `MalformedMoveError`.
        """
