"""Every registered game that has an encoding."""

import numpy as np
import pytest

import cairn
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


def test_an_action_is_found_from_notation_too(specimen, codec):
    game = specimen.finished.at(0)
    seat = game.to_move[0]
    move = game.legal_moves(seat)[0]
    assert codec.action(game, seat, str(move)) == codec.action(game, seat, move)


def test_an_action_outside_the_space_is_malformed(specimen, codec):
    game = specimen.finished.at(0)
    for action in (-1, codec.action_count, 0.5, None):
        with pytest.raises(cairn.MalformedMoveError, match="an action is a number from 0"):
            codec.move(game, game.to_move[0], action)


def test_a_game_with_other_players_is_refused(specimen, codec):
    players = next(n for n in specimen.finished.spec.players if n != specimen.finished.players)
    with pytest.raises(cairn.OptionError, match="other players"):
        codec.observe(cairn.new(specimen.finished.name, players), 0)
