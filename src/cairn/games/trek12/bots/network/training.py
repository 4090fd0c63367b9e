"""Training a sheet's network, in a way that can be interrupted and resumed."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from cairn.core.chance.door import Chance
from cairn.core.offers.training import Trained
from cairn.core.offers.weights import read_arrays, write_arrays
from cairn.games.trek12.bots.network.layers import NETWORK, RATINGS, SECOND_WIDTH, aligned_zeros
from cairn.games.trek12.bots.network.learning import (
    LAYERS,
    LESSON,
    add_gradients,
    descend,
    descend_evenly,
    play_game,
)
from cairn.games.trek12.bots.network.weights import WEIGHTS
from cairn.games.trek12.bots.policy.taste import NOVICE, SKILLED, Taste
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
_STEPS_A_ROUND = 8
_WARM_UP_ROUNDS = 20
_FIRST_SPREADS = {"facts": 0.02, "second": 0.1, "ticks": 0.1, "outputs": 0.1}
# Games are played nearly as well as can be, but one in three only after a weaker player's opening.
_WHIMS = (0.3, 0.3, 0.6, 0.6, 1.0, 1.0, 3.0)
_OPENERS = (SKILLED, *NOVICE.values(), NOVICE[QUICK_START_USES], Taste(whim=1000.0))
_GAMES_AN_OPENING = 3
# Taken in turn. One network plays both settings, and the printed one is the harder.
_USES = (PRINTED_USES,) * 3 + (QUICK_START_USES,)
# At their peak; they then fall evenly to 0.
_FIRST_RATE = 0.003
_FURTHER_RATE = 0.0013


def train(
    sheet: Sheet, games: int | None, seed: int, progress: Callable[[int, int], None]
) -> Trained:
    """Trek 12's `Trainer`. Weights that the sheet has already are taken further."""
    games = games or USUAL_GAMES
    target = WEIGHTS.users_file(sheet)
    known = target if target.exists() else WEIGHTS.shipped_file(sheet)
    # A short run must not undo a long one.
    further_rate = _FURTHER_RATE * min(games / USUAL_GAMES, 1) ** 0.5
    pupil = _Pupil(sheet, games, seed, further_rate if known else _FIRST_RATE)
    if known:
        pupil.network.view(np.float32)[:] = WEIGHTS.read(known)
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
    is_brief = games < _FEWEST_USEFUL_GAMES and not known
    return Trained(target, in_use=WEIGHTS.shipped_file(sheet) is None, is_brief=is_brief)


class _Pupil:
    """A network in training, with its optimiser and its memory of recent games."""

    def __init__(self, sheet: Sheet, games: int, seed: int, peak_rate: float) -> None:
        self.played = 0
        self.network, self._gradient, self._means, self._squares = (
            aligned_zeros(NETWORK) for _ in range(4)
        )
        self._games, self._seed, self._layout = games, seed, layout_of(sheet)
        self._uses = [uses for uses in _USES if uses * OPERATION_COUNT >= len(sheet.cells)]
        self._lessons = np.zeros((_GAMES_REMEMBERED, len(sheet.cells) - 1), LESSON)
        self._remembered, self._peak_rate = 0, peak_rate
        self._ratings, self._layers = aligned_zeros(RATINGS), aligned_zeros(LAYERS)
        generator = np.random.default_rng(seed)
        for layer, spread in _FIRST_SPREADS.items():
            self.network[layer] = generator.normal(0, spread, self.network[layer].shape)
        self.network["facts"][0, 0] = 0

    @property
    def rounds(self) -> int:
        return self.played // _GAMES_A_ROUND

    def play_round(self) -> None:
        chance = Chance.for_playouts(self._seed << 64 | self.played)
        for _ in range(min(_GAMES_A_ROUND, self._games - self.played)):
            uses = self._uses[self.played % len(self._uses)]
            whim = _WHIMS[self.played % len(_WHIMS)]
            lessons = self._lessons[self._remembered % _GAMES_REMEMBERED]
            opener, opening = _OPENERS[self.played % len(_OPENERS)], 0
            if self.played % _GAMES_AN_OPENING == 0:  # a third of these last the whole game
                opening = 1 + chance.below(0, len(lessons) * 3 // 2 + 1)
            play_game(
                self.network,
                self._layout,
                uses,
                whim,
                opener,
                opening,
                chance.array,
                self._ratings,
                lessons,
            )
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
        second = [part["second"][0] for part in parts]
        for ages in generator.integers(recent * a_game, size=(_STEPS_A_ROUND, _LESSONS_A_STEP)):
            picks = (self._remembered * a_game - 1 - ages) % len(lessons)
            add_gradients(self.network, self._gradient, lessons, picks, self._layers)
            descend_evenly(second[0], second[1], second[2], rate)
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
