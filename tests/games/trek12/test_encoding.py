import random

import numpy as np
import pytest

import cairn
from cairn.games.trek12.encoding import Trek12Encoding
from tests.games.trek12.positions import ALL_DICE, climb, game_on, random_sheet


def test_the_mask_equals_the_legal_moves_on_any_sheet():
    for seed in range(25):
        chooser = random.Random(seed)
        dice = chooser.choices(chooser.sample(ALL_DICE, 3), k=25)
        game = game_on(random_sheet(chooser), players=2, dice=dice)
        encoding = Trek12Encoding(game.setup)
        while not game.is_over:
            for seat in (0, 1):
                moves = [
                    encoding.move(game, seat, a) for a in encoding.mask(game, seat).nonzero()[0]
                ]
                assert sorted(map(str, moves)) == sorted(map(str, game.legal_moves(seat)))
                assert np.abs(encoding.observe(game, seat)).max() <= 1
            seat = game.to_move[-1]
            move = chooser.choice(game.legal_moves(seat))
            assert encoding.move(game, seat, encoding.action(game, seat, move)) == move
            game.play(seat, move)


def test_actions_and_observations_are_laid_out_as_documented():
    game = climb("4@8 4@9 5@7/9", then=(2, 3))
    encoding = Trek12Encoding(game.setup)
    assert (encoding.action_count, encoding.observation_size) == (855, 464)
    assert str(encoding.move(game, 0, (0 * 5 + 3) * 19 + 10)) == "sum@10/8"
    seen = encoding.observe(game, 0)
    assert seen[:70].reshape(5, 14).argmax(axis=1).tolist() == [2, 3, 1, 5, 6]
    assert seen[70:84] == pytest.approx(
        [1, 0, 0, 0.8, 0.8, 0.8, 1, 1, 11 / 200, 2 / 13, 2 / 25, 3 / 19, 0, 1]
    )
    circle = seen[84:].reshape(19, 20)[9]
    assert circle[:14].nonzero()[0].tolist() == [4]
    assert circle[14:] == pytest.approx([0, 0, 1, 0, 2 / 13, 2 / 25])


def test_an_observation_holds_no_hidden_choice():
    one, other = (cairn.new("trek12", players=2, seed=1) for _ in range(2))
    one.play(0, "low@3")
    other.play(0, "sum@7")
    encoding = Trek12Encoding(one.setup)
    assert np.array_equal(encoding.observe(one, 1), encoding.observe(other, 1))


def test_bad_actions_and_games_of_another_size_are_refused():
    game = climb("4@0")
    encoding = Trek12Encoding(game.setup)
    for action in (-1, 855, 2.0, None, 0, 854):
        with pytest.raises(cairn.MoveError):
            encoding.move(game, 0, action)
    with pytest.raises(cairn.OptionError, match="other players"):
        encoding.observe(cairn.new("trek12", players=2), 0)


@pytest.mark.parametrize("mode", ["quick-start", "expedition"])
def test_a_batch_plays_as_single_games_do_and_starts_anew_after_the_end(mode):
    chooser = random.Random(1)
    start = cairn.new("trek12", mode=mode, dice=chooser.choices(ALL_DICE, k=57))
    encoding = Trek12Encoding(start.setup)
    batch = encoding.batch(3, seed=1)
    for _ in range(2):
        singles, earned = [start.copy() for _ in range(3)], np.zeros(3)
        while not batch.terminated.any():
            assert np.array_equal(batch.observations, [encoding.observe(g, 0) for g in singles])
            assert np.array_equal(batch.masks, [encoding.mask(g, 0) for g in singles])
            actions = np.array([chooser.choice(mask.nonzero()[0]) for mask in batch.masks])
            batch.step(actions)
            for game, action in zip(singles, actions, strict=True):
                game.play(0, encoding.move(game, 0, action))
            earned += batch.rewards[:, 0]
        assert all(game.is_over for game in singles)
        assert earned.tolist() == [encoding.payoff(game, 0) for game in singles]
        batch.step(np.zeros(3, np.int64))
        assert not batch.rewards.any()


def test_a_batchs_dice_differ_between_games_and_repeat_with_the_seed():
    encoding = Trek12Encoding(cairn.new("trek12").setup)
    one, same, other = (encoding.batch(64, seed).observations for seed in (1, 1, 2))
    assert np.array_equal(one, same)
    assert not np.array_equal(one, other)
    assert len(np.unique(one, axis=0)) > 10


def test_an_illegal_action_changes_no_game_of_a_batch():
    encoding = Trek12Encoding(cairn.new("trek12").setup)
    batch, untouched = encoding.batch(2, seed=1), encoding.batch(2, seed=1)
    with pytest.raises(cairn.IllegalMoveError, match="in game 1"):
        batch.step(np.array([0, 854]))
    for each in (batch, untouched):
        each.step(np.array([5, 6]))
    assert np.array_equal(batch.observations, untouched.observations)
