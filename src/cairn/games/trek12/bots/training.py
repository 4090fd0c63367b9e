"""Training a sheet's network from nothing, in a way that can be interrupted and resumed."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from cairn.core.chance import Chance
from cairn.core.training import Trained
from cairn.games.trek12.bots import weights
from cairn.games.trek12.bots.learning import LAYERS, LESSON, add_gradients, descend, play_game
from cairn.games.trek12.bots.network import NETWORK, RATINGS, SECOND_WIDTH, aligned_zeros
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.options import PRINTED_USES, QUICK_START_USES
from cairn.games.trek12.state import OPERATION_COUNT, layout_of

USUAL_GAMES = 200_000

_GAMES_A_ROUND = 64
_ROUNDS_A_CHECKPOINT = 200
_GAMES_REMEMBERED = 8192
_LESSONS_A_STEP = 512
_STUDIES_A_LESSON = 6
_LEARNING_RATE = 0.002
_WARM_UP_ROUNDS = 20
_FIRST_SPREADS = {"facts": 0.02, "second": 0.1, "ticks": 0.1, "outputs": 0.1}
# Most games are played nearly as well as can be, and some as loosely as people play.
_WHIMS = (0.3, 0.3, 0.6, 0.6, 1.0, 2.0, 6.0)
# One network plays both settings; the printed one is harder, and gets more of the games.
_USES = (PRINTED_USES, PRINTED_USES, QUICK_START_USES)


def train(
    sheet: Sheet, games: int | None, seed: int, progress: Callable[[int, int], None]
) -> Trained:
    """Trek 12's `Trainer`."""
    games = games or USUAL_GAMES
    target = weights.users_file(sheet)
    pupil = _Pupil(sheet, games, seed)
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
    weights.save_network(target, pupil.network)
    checkpoint.unlink(missing_ok=True)
    return Trained(target, in_use=weights.shipped_file(sheet) is None)


class _Pupil:
    """A network in training, with its optimiser and its memory of recent games."""

    def __init__(self, sheet: Sheet, games: int, seed: int) -> None:
        self.played = 0
        self.network, self._gradient, self._means, self._squares = (
            aligned_zeros(NETWORK) for _ in range(4)
        )
        self._games, self._seed, self._layout = games, seed, layout_of(sheet)
        self._uses = [uses for uses in _USES if uses * OPERATION_COUNT >= len(sheet.cells)]
        self._lessons = np.zeros((_GAMES_REMEMBERED, len(sheet.cells) - 1), LESSON)
        self._remembered = 0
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
            uses, whim = (cycle[self.played % len(cycle)] for cycle in (self._uses, _WHIMS))
            lessons = self._lessons[self._remembered % _GAMES_REMEMBERED]
            play_game(self.network, self._layout, uses, whim, chance, self._ratings, lessons)
            self._remembered += 1
            self.played += 1

    def study(self) -> None:
        """Learns from recent games. Early targets go stale fast, so the memory grows with age."""
        a_game, lessons = self._lessons.shape[1], self._lessons.reshape(-1)
        recent = min(self._remembered, _GAMES_REMEMBERED, max(self.played // 8, 256))
        rate = _LEARNING_RATE * min(self.rounds / _WARM_UP_ROUNDS, 1 - self.played / self._games)
        steps = 1 + _GAMES_A_ROUND * a_game * _STUDIES_A_LESSON // _LESSONS_A_STEP
        generator = np.random.default_rng([self._seed, self.played])
        parts = (self.network, self._gradient, self._means, self._squares)
        rows = [weights.as_numbers(part).reshape(-1, SECOND_WIDTH) for part in parts]
        for ages in generator.integers(recent * a_game, size=(steps, _LESSONS_A_STEP)):
            picks = (self._remembered * a_game - 1 - ages) % len(lessons)
            add_gradients(self.network, self._gradient, lessons, picks, self._layers)
            descend(rows[0], rows[1], rows[2], rows[3], rate)

    def _kept(self) -> dict[str, np.ndarray]:
        parts = {"weights": self.network, "means": self._means, "squares": self._squares}
        return {name: weights.as_numbers(part) for name, part in parts.items()}

    def save(self, path: Path) -> None:
        weights.write_arrays(path, {**self._kept(), "played": self.played})

    def resume(self, path: Path) -> None:
        shapes = {name: numbers.shape for name, numbers in self._kept().items()}
        saved = weights.read_arrays(path, {**shapes, "played": ()})
        for name, numbers in self._kept().items():
            numbers[:] = saved[name]
        self.played = max(int(saved["played"]), 0)
