"""Trek 12 as numbers, for learning agents."""

import numpy as np
from numpy.typing import NDArray

from cairn.core.compiled import Fields, rule
from cairn.core.errors import IllegalMoveError
from cairn.core.offers.encoding import Batch, Encoding, Seeds, action_index
from cairn.core.spec import Setup
from cairn.games.trek12.components.dice import HIGHEST_NUMBER, OPERATION_COUNT, ROLLS
from cairn.games.trek12.components.points import PENALTY, bonus
from cairn.games.trek12.encoding.actions import action_of, fill_mask, move_of
from cairn.games.trek12.encoding.batch import Trek12Batch
from cairn.games.trek12.encoding.observation import (
    CIRCLE_SIZE,
    FIGURES_SIZE,
    TABLE_SIZE,
    fill_observation,
)
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.options import Trek12Options
from cairn.games.trek12.rules.legal import way_of
from cairn.games.trek12.rules.setup import sheets_of
from cairn.games.trek12.rules.state import cell_of, layout_now, operation_of, pad_of
from cairn.games.trek12.text.notation import MOVES, Move


class Trek12Encoding(Encoding[Trek12]):
    """An action is an operation, a circle, and one of the ways to rope the number there."""

    def __init__(self, setup: Setup[Trek12Options]) -> None:
        super().__init__(setup)
        sheets = sheets_of(setup)
        self._cells = max(len(sheet.cells) for sheet in sheets)
        touching = max(
            len(sheet.neighbours(i)) for sheet in sheets for i in range(len(sheet.cells))
        )
        most_ways = max(touching, touching // 2 * (touching - touching // 2))
        self.action_count = most_ways * OPERATION_COUNT * self._cells
        pad_size = FIGURES_SIZE + self._cells * CIRCLE_SIZE
        self.observation_size = TABLE_SIZE + setup.players * pad_size
        circles = sum(len(sheet.cells) for sheet in sheets)
        self.worst_payoff = -PENALTY * circles
        # A circle adds at most half of a pair of 12s to a rope, and as much to a zone.
        self.best_payoff = (HIGHEST_NUMBER + 1) * circles + 2 * len(sheets) * bonus(self._cells)
        self.most_moves, self.most_outcomes = circles * setup.players, ROLLS

    def observe(self, game: Trek12, seat: int) -> NDArray[np.float32]:
        seen = np.empty(self.observation_size, np.float32)
        _observe(self._desks(game), game.known_seat(seat), self._cells, seen)
        return seen

    def mask(self, game: Trek12, seat: int) -> NDArray[np.int8]:
        mask = np.empty(self.action_count, np.int8)
        _mask(self._desks(game), game.known_seat(seat), self._cells, mask)
        return mask

    def move(self, game: Trek12, seat: int, action: int) -> Move:
        index = action_index(action, self.action_count)
        code = _move(self._desks(game), game.known_seat(seat), self._cells, index)
        if code < 0:
            raise IllegalMoveError(f"action {action} is not legal for seat {seat} now")
        return MOVES[code]

    def action(self, game: Trek12, seat: int, move: Move) -> int:
        return _action(self._desks(game), int(seat), self._cells, game.legal(seat, move).code)

    def payoff(self, game: Trek12, seat: int) -> float:
        """Points as they stand, over all sheets so far."""
        return float(game.points(seat))

    def batch(self, size: int, seed: Seeds) -> Batch:
        return Trek12Batch(self, self._cells, size, seed)

    def _desks(self, game: Trek12) -> Fields:
        self._check_fit(game)
        return game.desk.array


@rule
def _observe(desks: Fields, seat: int, cells: int, seen: Fields) -> None:
    fill_observation(desks[0].table, seat, cells, seen)


@rule
def _mask(desks: Fields, seat: int, cells: int, mask: Fields) -> None:
    fill_mask(desks[0].table, seat, cells, mask)


@rule
def _move(desks: Fields, seat: int, cells: int, action: int) -> int:
    table = desks[0].table
    return move_of(table, seat, cells, action) if table.thinking >> seat & 1 else -1


@rule
def _action(desks: Fields, seat: int, cells: int, move: int) -> int:
    table = desks[0].table
    way = way_of(layout_now(table), pad_of(table, seat), table.roll, move)
    return action_of(cells, operation_of(move), cell_of(move), way)
