import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cairn
from cairn.games.dinosaur.encoding import DinosaurEncoding
from cairn.games.dinosaur.text import refusals
from tests.games.dinosaur.positions import digging, game_at, play_out

ENCODING = DinosaurEncoding(game_at().setup)


@pytest.fixture(scope="module")
def positions():
    game = cairn.new("dinosaur", seed=4, mode="expert")
    play_out(game, "novice")
    return [
        *list(game.positions())[:-1],
        game_at(phase="reroll"),
        game_at(phase="explore", deposit=(3, 9)),
    ]


def test_action_indices_are_as_documented():
    expert, game = game_at(mode="expert"), digging(strikes_made=1)
    assert ENCODING.action_count == 315
    assert [str(ENCODING.move(expert, 0, action)) for action in (0, 1)] == ["roll", "renounce"]
    assert str(ENCODING.move(game, 0, 2)) == "stop"
    assert str(ENCODING.move(game_at(phase="explore", deposit=(2,)), 0, 5)) == "explore c"
    assert ENCODING.move(game, 0, 27 + 12 * 3 + 3 * 1 + 2) == game.parse(0, "strike d right hard")


def test_the_mask_equals_the_legal_moves(positions):
    for game in positions:
        (seat,) = game.to_move
        moves = game.legal_moves(seat)
        actions = np.flatnonzero(ENCODING.mask(game, seat))
        assert len(actions) == len(moves)
        assert all(ENCODING.move(game, seat, action) in moves for action in actions[::7])
        assert not ENCODING.mask(game, 1 - seat).any()


def test_a_free_strike_has_no_action():
    game = digging()
    with pytest.raises(cairn.MoveError, match="no action"):
        ENCODING.action(game, 0, game.parse(0, "strike 0,5,0.6 1,0,0 8.123"))


def test_an_observation_starts_from_its_own_seat():
    game = game_at(scores=(6, 0))
    mine, theirs = (ENCODING.observe(game, seat) for seat in (0, 1))
    assert mine.shape == (457,)
    assert mine[447:].tolist() == [0.25, 1, 0, 0, 0, 0, 0, 0, 0, 0]
    assert theirs[447:].tolist() == [0, 0, 0, 0, 0, 0.25, 1, 0, 0, 0]


@given(st.lists(st.floats(-1.5, 1.5) | st.sampled_from([-1, 1]), min_size=9, max_size=9))
def test_any_controls_give_a_legal_move_in_every_phase(positions, controls):
    for game in positions:
        refusals.check(game.state, ENCODING.controlled_move(game, game.to_move[0], controls))


def test_controls_aim_at_the_nearest_boulder():
    move = ENCODING.controlled_move(digging(), 0, [-1, 1, 1, 0, 0, 0, 0.5, 0, 0])
    assert str(move) == "strike -1.01,5.2,0.67 1,0,0 9.5"


def test_the_last_control_declines_where_that_is_legal():
    games = game_at(), game_at(mode="expert"), digging(strikes_made=1)
    moves = [str(ENCODING.controlled_move(game, 0, [1] * 9)) for game in games]
    assert moves == ["roll", "renounce", "stop"]


@pytest.mark.parametrize("controls", [[0] * 8, [np.nan] * 9, "left", None])
def test_bad_controls_are_refused(controls):
    with pytest.raises(cairn.MoveError, match="9 finite numbers"):
        ENCODING.controlled_move(digging(), 0, controls)
