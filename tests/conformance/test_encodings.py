"""Every registered game that has an encoding."""

import numpy as np
import pytest

from cairn import envs


@pytest.fixture
def codec(specimen):
    if specimen.finished.spec.encoding is None:
        pytest.skip(f"{specimen.name} has no encoding")
    return envs.encoding(specimen.finished)


def test_the_mask_equals_the_legal_moves_in_every_state(specimen, codec):
    for game in specimen.finished.positions():
        for seat in range(game.players):
            allowed = np.flatnonzero(codec.mask(game, seat)).tolist()
            moves = list(game.legal_moves(seat))
            actions = [codec.action(game, seat, move) for move in moves]
            assert sorted(actions) == allowed
            assert [codec.move(game, seat, action) for action in actions] == moves


def test_an_observation_holds_only_what_the_seat_knows(specimen, codec):
    for game in specimen.positions:
        for seat in range(game.players):
            seen = codec.observe(game, seat)
            assert (seen.shape, seen.dtype) == ((codec.observation_size,), np.float32)
            assert np.abs(seen).max() <= 1
            assert np.array_equal(seen, codec.observe(game.resample(seat, 1), seat))
