"""Training a sheet's network, in a way that can be interrupted and resumed."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cairn.core.chance.door import Chance
from cairn.core.io.weights import read_arrays, write_arrays
from cairn.core.training import Trained
from cairn.games.trek12.bots.network.layers import NETWORK, RATINGS, SECOND_WIDTH, aligned_zeros
from cairn.games.trek12.bots.network.learning import (
    LAYERS,
    LESSON,
    add_gradients,
    descend,
    play_game,
)
from cairn.games.trek12.bots.network.weights import WEIGHTS
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import OPERATION_COUNT
from cairn.games.trek12.options import PRINTED_USES, QUICK_START_USES
from cairn.games.trek12.rules.setup import layout_of

USUAL_GAMES = 200_000

_FEWEST_USEFUL_GAMES = 5_000
_GAMES_A_ROUND = 64
_ROUNDS_A_CHECKPOINT = 200
_GAMES_REMEMBERED = 8192
_LESSONS_A_STEP = 512
_STEPS_A_ROUND = 14
_WARM_UP_ROUNDS = 20
_FIRST_SPREADS = {"facts": 0.02, "second": 0.1, "ticks": 0.1, "outputs": 0.1}
# Most games are played nearly as well as can be, and some as loosely as people play.
_WHIMS = (0.3, 0.3, 0.6, 0.6, 1.0, 2.0, 6.0)


class _Course(NamedTuple):
    learning_rate: float
    """At its peak; it then falls evenly to 0."""
    uses: tuple[int, ...]
    """Taken in turn. One network plays both settings, and the printed one is the harder."""


_FIRST_COURSE = _Course(0.002, (PRINTED_USES,) * 2 + (QUICK_START_USES,))
_FURTHER_COURSE = _Course(0.0008, (PRINTED_USES,) * 5 + (QUICK_START_USES,))


def train(
    sheet: Sheet, games: int | None, seed: int, progress: Callable[[int, int], None]
) -> Trained:
    """Trek 12's `Trainer`. Weights that the user has already trained are taken further."""
    games = games or USUAL_GAMES
    target = WEIGHTS.users_file(sheet)
    is_further = target.exists()
    pupil = _Pupil(sheet, games, seed, _FURTHER_COURSE if is_further else _FIRST_COURSE)
    if is_further:
        pupil.network.view(np.float32)[:] = WEIGHTS.read(target)
    checkpoint = target.with_suffix(f".{games}-{seed}.unfinished.npz")
    if checkpoint.exists():
        pupil.resume(checkpoint)
    else:
        pupil.save(checkpoint)  # so that a folder that cannot be written is found out now
    try:
        while pupil.played < games:
            pupil.play_round()
            pupil.study()
            if pupil.rounds % _ROUNDS_A_CHECKPOINT == 0:
                pupil.save(checkpoint)
            progress(pupil.played, games)
    except KeyboardInterrupt:
        pupil.save(checkpoint)
        raise
    WEIGHTS.save(sheet, pupil.network.view(np.float32).astype(np.float16))  # costs no strength
    checkpoint.unlink(missing_ok=True)
    is_brief = games < _FEWEST_USEFUL_GAMES and not is_further
    return Trained(target, in_use=WEIGHTS.shipped_file(sheet) is None, is_brief=is_brief)


class _Pupil:
    """A network in training, with its optimiser and its memory of recent games."""

    def __init__(self, sheet: Sheet, games: int, seed: int, course: _Course) -> None:
        self.played = 0
        self.network, self._gradient, self._means, self._squares = (
            aligned_zeros(NETWORK) for _ in range(4)
        )
        self._games, self._seed, self._layout = games, seed, layout_of(sheet)
        self._uses = [uses for uses in course.uses if uses * OPERATION_COUNT >= len(sheet.cells)]
        self._lessons = np.zeros((_GAMES_REMEMBERED, len(sheet.cells) - 1), LESSON)
        self._remembered, self._peak_rate = 0, course.learning_rate
        self._ratings, self._layers = aligned_zeros(RATINGS), aligned_zeros(LAYERS)
        generator = np.random.default_rng(seed)
        for layer, spread in _FIRST_SPREADS.items():
            self.network[layer] = generator.normal(0, spread, self.network[layer].shape)
        self.network["facts"][0, 0] = 0

    @property
    def rounds(self) -> int:
        return self.played // _GAMES_A_ROUND

    def play_round(self) -> None:
        chance = Chance.for_playouts(self._seed << 64 | self.played).array
        for _ in range(min(_GAMES_A_ROUND, self._games - self.played)):
            uses = self._uses[self.played % len(self._uses)]
            whim = _WHIMS[self.played % len(_WHIMS)]
            lessons = self._lessons[self._remembered % _GAMES_REMEMBERED]
            play_game(self.network, self._layout, uses, whim, chance, self._ratings, lessons)
            self._remembered += 1
            self.played += 1

    def study(self) -> None:
        """Learns from recent games. Early targets go stale fast, so the memory grows with age."""
        a_game, lessons = self._lessons.shape[1], self._lessons.reshape(-1)
        recent = min(self._remembered, _GAMES_REMEMBERED, max(self.played // 8, 256))
        rate = self._peak_rate * min(self.rounds / _WARM_UP_ROUNDS, 1 - self.played / self._games)
        generator = np.random.default_rng([self._seed, self.played])
        parts = (self.network, self._gradient, self._means, self._squares)
        rows = [part.view(np.float32).reshape(-1, SECOND_WIDTH) for part in parts]
        for ages in generator.integers(recent * a_game, size=(_STEPS_A_ROUND, _LESSONS_A_STEP)):
            picks = (self._remembered * a_game - 1 - ages) % len(lessons)
            add_gradients(self.network, self._gradient, lessons, picks, self._layers)
            descend(rows[0], rows[1], rows[2], rows[3], rate)

    def _kept(self) -> dict[str, np.ndarray]:
        parts = {"weights": self.network, "means": self._means, "squares": self._squares}
        return {name: part.view(np.float32) for name, part in parts.items()}

    def save(self, path: Path) -> None:
        write_arrays(path, {**self._kept(), "played": self.played})

    def resume(self, path: Path) -> None:
        shapes = {name: numbers.shape for name, numbers in self._kept().items()}
        saved = read_arrays(path, {**shapes, "played": ()})
        for name, numbers in self._kept().items():
            numbers[:] = saved[name]
        self.played = max(int(saved["played"]), 0)
