import random
from dataclasses import dataclass

import pytest

import cairn
from tests.conformance.setups import SETUPS, label

SAMPLED_POSITIONS = 10
MOST_MOVES = 50_000


@dataclass
class Specimen:
    """One game of random moves, and copies taken along the way. Tests must not change them."""

    name: str
    options: dict
    seed: int
    finished: cairn.Game
    positions: list

    def unfinished(self):
        return [position.copy() for position in self.positions if not position.is_over]


@pytest.fixture(scope="session", params=SETUPS, ids=label)
def specimen(request):
    name, options = request.param
    seed, chooser = 11, random.Random(11)
    game = cairn.new(name, seed=seed, **options)
    copies = [game.copy()]
    while not game.is_over:
        assert game.moves_played < MOST_MOVES, "the game does not end"
        seat = chooser.choice(game.to_move)
        game.play(seat, chooser.choice(game.legal_moves(seat)))
        copies.append(game.copy())
    middle = chooser.sample(copies[2:-1], min(SAMPLED_POSITIONS, len(copies) - 3))
    positions = sorted([*copies[:2], *middle, copies[-1]], key=lambda copy: copy.moves_played)
    return Specimen(name, options, seed, game, positions)
