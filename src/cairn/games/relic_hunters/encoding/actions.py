"""The encoding: an observation for each seat, and a number for each move."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cairn.core.errors import IllegalMoveError
from cairn.core.io.text import quoted
from cairn.core.offers.encoding import Batch, Encoding, Seeds, action_index
from cairn.core.spec import Setup
from cairn.games.relic_hunters.components.sets import MOST_CARDS
from cairn.games.relic_hunters.encoding.batch import RelicHuntersBatch
from cairn.games.relic_hunters.encoding.observation import observation_size, observe, tile_faces
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.options import RelicHuntersOptions
from cairn.games.relic_hunters.rules.box import box_of
from cairn.games.relic_hunters.rules.state import ALL_TILES
from cairn.games.relic_hunters.text.notation import Move


class RelicHuntersEncoding(Encoding[RelicHunters]):
    """An action for each move that the set and the map can spell."""

    def __init__(self, setup: Setup[RelicHuntersOptions]) -> None:
        super().__init__(setup)
        self._box = box = box_of(setup)
        self.observation_size = observation_size(box)
        self._faces = tile_faces(box)
        self.action_count = box.action_count
        self.most_outcomes = max(MOST_CARDS, ALL_TILES)

    def observe(self, game: RelicHunters, seat: int) -> NDArray[np.float32]:
        self._check_fit(game)
        seen = np.empty(self.observation_size, np.float32)
        observe(*game.arrays, self._faces, game.known_seat(seat), seen)
        return seen

    def mask(self, game: RelicHunters, seat: int) -> NDArray[np.int8]:
        self._check_fit(game)
        mask = np.zeros(self.action_count, np.int8)
        mask[[game.notation.actions[move] for move in game.legal_moves(seat)]] = 1
        return mask

    def move(self, game: RelicHunters, seat: int, action: int) -> Move:
        return game.notation.moves[action_index(action, self.action_count)]

    def action(self, game: RelicHunters, seat: int, move: Any) -> int:
        chosen = game.parse(seat, move)
        if not isinstance(chosen, Move) or chosen not in game.legal_moves(seat):
            raise IllegalMoveError(f"{quoted(str(move))} is not a legal move now")
        return game.notation.actions[chosen]

    def batch(self, size: int, seed: Seeds) -> Batch:
        return RelicHuntersBatch(self, self._box, size, seed)
