"""Whole games without a history, for training and for measuring a set."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cairn.core.chance.door import Chance
from cairn.games.relic_hunters.bots.network.weights import FEATURES
from cairn.games.relic_hunters.bots.policy.mind import skilled_mind
from cairn.games.relic_hunters.bots.search.desk import Desk
from cairn.games.relic_hunters.bots.search.turn import search
from cairn.games.relic_hunters.bots.training.selfplay import (
    LINK,
    MOST_ROWS,
    ROW,
    Cast,
    Level,
    go_back,
    link_rows,
    play_out,
)
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.rules.setup import start
from cairn.games.relic_hunters.rules.state import NONE, State


class Lesson(NamedTuple):
    """A game's positions as the network sees them, and what each led to."""

    features: NDArray[np.float32]
    links: NDArray[Any]


class QuickGame:
    """A game that compiled code plays to the end."""

    def __init__(self, box: Box, desk: Desk, seed: int) -> None:
        self.box, self.state, self._cast = box, State(), Cast()
        self._arrays = self.state.array, box.array, Chance.for_playouts(seed).array
        self._thinking = desk.array, skilled_mind(box.setup.players).copy().array
        start(*self._arrays)

    def finish(self, levels: Sequence[Level]) -> Position:
        self._play(levels, [100] * len(levels), 0)
        return Position(self.state, self.box)

    def go_back(self) -> None:
        """To a random position of the finished game."""
        go_back(*self._arrays, self._cast.array)

    def chance(self) -> float:
        """The mover's, by the network."""
        desks = self._thinking[0]
        search(*self._arrays[:2], desks, NONE)
        return float(desks["best"]["chance"][0])

    def lesson(
        self, levels: Sequence[Level], slips: Sequence[int], model: Level, looks_ahead: bool = False
    ) -> Lesson:
        """Finishes, each seat at its level in `slips` lines of 100, to learn how `model` fares."""
        self._cast.array["model"], self._cast.array["scout"]["looks_ahead"] = model, looks_ahead
        rows, features = self._play(levels, slips, MOST_ROWS)
        links = np.empty(len(rows), LINK)
        link_rows(*self._arrays[:2], self._cast.array, rows, links)
        return Lesson(features.copy(), links)

    def _play(
        self, levels: Sequence[Level], slips: Sequence[int], room: int
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        cast = self._cast.array
        cast["levels"][0, : len(levels)], cast["slips"][0, : len(slips)] = levels, slips
        rows, features = np.empty(room, ROW), np.empty((room, FEATURES), np.float32)
        count = play_out(*self._arrays, *self._thinking, cast, rows, features)
        return rows[:count], features[:count]
