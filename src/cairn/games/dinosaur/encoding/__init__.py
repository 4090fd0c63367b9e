"""Dinosaur Expedition as numbers. docs/dinosaur-encoding.md gives the layout."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cairn.core.errors import IllegalMoveError, MalformedMoveError
from cairn.core.io.text import quoted
from cairn.core.offers.encoding import Encoding, action_index
from cairn.core.spec import Setup
from cairn.games.dinosaur.encoding import actions, observation
from cairn.games.dinosaur.game import Dinosaur
from cairn.games.dinosaur.rules.moves import Move


class DinosaurEncoding(Encoding[Dinosaur]):
    """Discrete actions over the menu, and continuous controls for free strikes."""

    action_count = actions.COUNT
    control_size = 9

    def __init__(self, setup: Setup[Any]) -> None:
        super().__init__(setup)
        self.observation_size = observation.size(setup.players)

    def observe(self, game: Dinosaur, seat: int) -> NDArray[np.float32]:
        self._check_fit(game)
        return observation.observe(game.state, game.known_seat(seat))

    def mask(self, game: Dinosaur, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(self.action_count, dtype=np.int8)
        mask[list(actions.listed(game, seat).values())] = 1
        return mask

    def move(self, game: Dinosaur, seat: int, action: int) -> Move:
        index = action_index(action, self.action_count)
        for move, its_action in actions.listed(game, seat).items():
            if its_action == index:
                return move
        raise IllegalMoveError(f"action {index} is not legal for seat {seat} now")

    def action(self, game: Dinosaur, seat: int, move: Any) -> int:
        chosen: Any = game.parse(seat, move)
        action = actions.listed(game, seat).get(chosen)
        if action is None:
            raise IllegalMoveError(f"{quoted(str(move))} is not a listed move, so it has no action")
        return action

    def controlled_move(self, game: Dinosaur, seat: int, controls: ArrayLike) -> Move:
        """A legal move, in any phase, for `control_size` numbers. They are clipped to -1 .. 1."""
        if not game.legal_moves(seat):
            raise IllegalMoveError(f"seat {seat} has no move to choose now")
        try:
            numbers = np.asarray(controls, dtype=np.float64)
        except (TypeError, ValueError, OverflowError):
            numbers = np.empty(0)
        if numbers.shape != (self.control_size,) or not np.isfinite(numbers).all():
            raise MalformedMoveError(
                f"controls are {self.control_size} finite numbers, not {quoted(controls)}"
            )
        return actions.controlled(game.state, np.clip(numbers, -1, 1).tolist())
