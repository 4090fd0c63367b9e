import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cairn.core.errors import AmbiguousMoveError, IllegalMoveError, MalformedMoveError
from cairn.games.dinosaur.rules.moves import Explore, Move, Strike
from cairn.games.dinosaur.text.notation import parse
from tests.games.dinosaur.positions import digging, game_at, rock_of

START = game_at().state
vectors = st.tuples(*[st.floats(-100, 100)] * 3)


@given(vectors, vectors.filter(lambda it: math.hypot(*it) > 1e-5), st.floats(4, 15))
def test_any_strike_is_read_back_exactly(point, direction, speed):
    strike = Strike(point, direction, speed)
    assert parse(START, str(strike)) == strike
    assert str(parse(START, str(strike))) == str(strike)


@pytest.mark.parametrize(
    "text", ["STRIKE  -1.50, 5.0, .5  +1,-0,0  8.", "strike -1.5 5 0.5 1 0 0 0.8e1"]
)
def test_numbers_may_be_spelled_in_the_usual_ways(text):
    assert str(digging().parse(0, text)) == "strike -1.5,5,0.5 1,0,0 8"


def test_numpy_numbers_make_the_same_strike():
    strike = Strike(np.array([-1.5, 5, 0.5]), np.array([1, 0, 0]), np.float32(8))
    assert str(strike) == "strike -1.5,5,0.5 1,0,0 8"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("strike nan,5,0.6 1,0,0 8", "point takes numbers from -100 to 100, not nan"),
        ("strike 0,5,0.6 inf,0,0 8", "direction takes numbers"),
        ("strike 0,5,1e999 1,0,0 8", "point takes numbers"),
        ("strike 0,5,0.6 0,0,0 8", "cannot be zero"),
        ("strike 0,5,0.6 1,0,0 3.9", "speed takes numbers from 4 to 15"),
        ("strike 0,5,0.6 1,0,0 15.1", "speed takes numbers from 4 to 15"),
        ("strike 0,5,0.6 1,0,0", "a point, a direction and a speed"),
        ("strike 0,5,0.6 1,0,0 1_0", "a point, a direction and a speed"),
        ("explore z", "names no boulder"),
        ("dig", "is not a move"),
    ],
)
def test_a_malformed_move_says_what_is_wrong(text, why):
    with pytest.raises(MalformedMoveError, match=why):
        digging().play(0, text)


@pytest.mark.parametrize(
    "build",
    [
        lambda: Explore(24),
        lambda: Explore(True),
        lambda: Strike((0, 5), (1, 0, 0), 8),
        lambda: Strike((0, 5, 0.6), "abc", 8),
        lambda: Strike((0, 5, 0.6), (1, 0, 0), 10**400),
        Move,
    ],
)
def test_moves_built_by_hand_are_checked_too(build):
    with pytest.raises(MalformedMoveError):
        digging().play(0, build())


def test_every_strike_of_the_menu_has_a_short_form():
    game = digging()
    view = game.view(0)
    for choice in view.choices.strikes:
        short = f"strike {view.boulders[choice.boulder].letter} {choice.heading} {choice.strength}"
        assert str(game.parse(0, short)) == choice.move


@pytest.mark.parametrize(
    ("game", "text", "error", "why"),
    [
        (digging(), "strike a", AmbiguousMoveError, r"\(right or back\)"),
        (digging(), "strike a left firm", IllegalMoveError, "can be driven right or back"),
        (digging(rock=rock_of("STU")), "strike a right firm", IllegalMoveError, "no longer"),
        (game_at(), "strike a right firm", IllegalMoveError, "starts with a roll"),
        (game_at(phase="explore", deposit=(0,)), "explore", AmbiguousMoveError, "which boulder"),
    ],
)
def test_a_short_form_must_name_one_move(game, text, error, why):
    with pytest.raises(error, match=why):
        game.play(0, text)
