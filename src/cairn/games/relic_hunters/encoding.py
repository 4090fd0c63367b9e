"""Relic Hunters as numbers, for learning agents."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cairn.core.encoding import Batch, Encoding
from cairn.core.errors import IllegalMoveError, MalformedMoveError, OptionError
from cairn.core.spec import Setup, whole_number
from cairn.core.text import quoted
from cairn.games.relic_hunters import observing
from cairn.games.relic_hunters.box import box_of
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.notation import Move
from cairn.games.relic_hunters.options import RelicHuntersOptions


class RelicHuntersEncoding(Encoding[RelicHunters]):
    """An action for each move that the set and the map can spell."""

    def __init__(self, setup: Setup[RelicHuntersOptions]) -> None:
        super().__init__(setup)
        self._box = box = box_of(setup)
        self.observation_size = observing.observation_size(box)
        self._faces = observing.tile_faces(box)
        self.action_count = len(box.moves)

    def observe(self, game: RelicHunters, seat: int) -> NDArray[np.float32]:
        ours, theirs = self.setup, game.setup
        if (ours.players, ours.components) != (theirs.players, theirs.components):
            raise OptionError("this encoding is for another number of players, or other components")
        seen = np.empty(self.observation_size, np.float32)
        observing.observe(*game.arrays, self._faces, game.known_seat(seat), seen)
        return seen

    def mask(self, game: RelicHunters, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(self.action_count, np.int8)
        mask[[self._box.actions[move] for move in game.legal_moves(seat)]] = 1
        return mask

    def move(self, game: RelicHunters, seat: int, action: int) -> Move:
        if not 0 <= (index := whole_number("an action", action)) < self.action_count:
            raise MalformedMoveError(f"actions are 0 to {self.action_count - 1}, not {index}")
        return self._box.moves[index]

    def action(self, game: RelicHunters, seat: int, move: Any) -> int:
        chosen = game.parse(seat, move)
        if not isinstance(chosen, Move) or chosen not in game.legal_moves(seat):
            raise IllegalMoveError(f"{quoted(str(move))} is not a legal move now")
        return self._box.actions[chosen]

    def batch(self, size: int, seed: int) -> Batch | None:
        from cairn.games.relic_hunters.batch import SoloBatch

        if not self._box.is_solo:
            return None
        return SoloBatch(self._box, size, whole_number("seed", seed))
