"""Relic Hunters as numbers, for learning agents."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cairn.core.encoding import Batch, Encoding, action_index
from cairn.core.errors import IllegalMoveError
from cairn.core.io.text import quoted
from cairn.core.spec import Setup, whole_number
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
        self._check_fit(game)
        seen = np.empty(self.observation_size, np.float32)
        observing.observe(*game.arrays, self._faces, game.known_seat(seat), seen)
        return seen

    def mask(self, game: RelicHunters, seat: int) -> NDArray[np.int8]:
        self._check_fit(game)
        mask = np.zeros(self.action_count, np.int8)
        mask[[self._box.actions[move] for move in game.legal_moves(seat)]] = 1
        return mask

    def move(self, game: RelicHunters, seat: int, action: int) -> Move:
        return self._box.moves[action_index(action, self.action_count)]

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
