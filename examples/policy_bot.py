"""The policy that train_ppo.py saves, as a bot for the arena, the terminal or a web table."""

from typing import Any

import numpy as np

import cairn
import cairn.envs

WEIGHTS = "trek12-policy.npz"


class PolicyBot:
    """Plays the legal action that the network likes best, so it has no use for its seed."""

    def __init__(self, seed: int) -> None:
        with np.load(WEIGHTS) as file:
            arrays = list(file.values())
        self._layers = list(zip(arrays[::2], arrays[1::2], strict=True))

    def choose(self, game: cairn.Game[Any, Any, Any], seat: int) -> Any:
        encoding = cairn.envs.encoding(game)
        # It learned alone, and an observation starts with the dice and the seat's own sheet.
        inputs = self._layers[0][0].shape[1]
        signal = encoding.observe(game, seat)[:inputs]
        for weights, bias in self._layers:
            logits = weights @ signal + bias
            signal = np.maximum(logits, 0)
        action = np.where(encoding.mask(game, seat), logits, -np.inf).argmax()
        return encoding.move(game, seat, int(action))
