"""Games as numbers, for learning agents."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeAlias, TypeVar, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cairn.core.chance.draws import CHANCE, Source
from cairn.core.chance.keys import key_from
from cairn.core.errors import IllegalMoveError, MalformedMoveError, OptionError
from cairn.core.game import AnyGame
from cairn.core.io.text import quoted
from cairn.core.spec import Setup, whole_number

GameT = TypeVar("GameT", bound=AnyGame)
Seeds: TypeAlias = int | Sequence[int]
"""One for a whole batch, or for each game the seed that `cairn.new` would take."""


class Encoding(ABC, Generic[GameT]):
    """Observations and action indices for all games of one set-up."""

    observation_size: int
    action_count: int
    worst_payoff: float = -1.0
    """No game pays less. It is what an episode earns that a forbidden action ends."""
    best_payoff: float = 1.0
    """No game pays more."""
    most_moves: int = 100_000
    most_outcomes: int = 1024
    """Of any one draw. OpenSpiel asks for these bounds."""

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

    def batch(self, size: int, seed: Seeds) -> "Batch | None":
        """`size` games that step together in compiled code, if the game has that."""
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


class Batch(ABC):
    """Games that step together on all cores. Each array has a row for each game, and is reused.

    Each game has its own chance, so the number of cores changes nothing.
    """

    def __init__(self, encoding: Encoding[Any], states: NDArray[Any], seed: Seeds) -> None:
        """`states` are of games in which nobody is to move, so that the first step starts them."""
        size = len(states)
        self.states, self.chances = states, _chances(size, seed)
        self.seats = np.zeros(size, np.int64)
        """Who is to move. The observations and the masks are this seat's."""
        self.observations = np.zeros((size, encoding.observation_size), np.float32)
        self.masks = np.zeros((size, encoding.action_count), np.int8)
        self.rewards = np.zeros((size, encoding.setup.players), np.float32)
        self.terminated, self.truncated = np.zeros(size, np.bool_), np.zeros(size, np.bool_)
        self.step(np.zeros(size, np.int64))

    @property
    def outputs(self) -> tuple[NDArray[Any], ...]:
        seen = self.seats, self.observations, self.masks
        return *seen, self.rewards, self.terminated, self.truncated

    def replace(self, games: NDArray[np.bool_], others: "Batch") -> None:
        """Puts another batch's games in the place of these."""
        ours, theirs = ((each.states, each.chances, *each.outputs) for each in (self, others))
        for array, rows in zip(ours, theirs, strict=True):
            array[games] = rows

    def step(self, actions: ArrayLike) -> None:
        """Plays an action in each game; one that ended on the last step starts anew instead.

        If any action is illegal, raises `IllegalMoveError` and changes no game.
        """
        given, (size, count) = np.asarray(actions), self.masks.shape
        is_whole = given.shape == (size,) and given.dtype.kind in "iu"
        if not is_whole or given.min() < 0 or given.max() >= count:
            raise MalformedMoveError(f"actions are {size} whole numbers from 0 to {count - 1}")
        chosen = given.astype(np.int64)
        if (game := self._first_illegal(chosen)) < size:
            raise IllegalMoveError(f"action {chosen[game]} is not legal in game {game}")
        self._advance(chosen)

    @abstractmethod
    def abandon(self, games: NDArray[np.bool_]) -> None:
        """Ends these games where they stand, so that the next step starts them anew."""

    @abstractmethod
    def _first_illegal(self, actions: NDArray[np.int64]) -> int:
        """The first running game that forbids its action; the number of games if none does."""

    @abstractmethod
    def _advance(self, actions: NDArray[np.int64]) -> None:
        """Plays legal actions, and fills the `outputs`. It resets the chances' `used`."""


def _chances(size: int, seed: Seeds) -> NDArray[Any]:
    chances = np.zeros(size, CHANCE)
    if isinstance(seed, Sequence):
        keys = b"".join(key_from(whole_number("seed", each)) for each in seed)
        chances["key"] = np.frombuffer(keys, "<u4").reshape(size, -1)
    else:
        seeds = np.random.SeedSequence(int.from_bytes(key_from(whole_number("seed", seed))))
        chances["playout_state"] = seeds.generate_state(size, np.uint64)
        chances["source"] = Source.PLAYOUT
    return chances


@runtime_checkable
class Controls(Protocol):
    """What the encoding of a game with continuous moves also offers."""

    control_size: int

    def controlled_move(self, game: Any, seat: int, controls: ArrayLike) -> Any:
        """The legal move that `control_size` numbers stand for, in any phase.

        They are clipped to ±1. Anything but so many finite numbers raises `MalformedMoveError`.
        """
