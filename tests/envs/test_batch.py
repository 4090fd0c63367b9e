"""The compiled batch, for any number of players."""

import numba
import numpy as np
import pytest

import cairn
from cairn import envs

SETUPS = [
    ("relic-hunters", {"players": 1}),
    ("relic-hunters", {"players": 2}),
    ("relic-hunters", {"players": 4, "first": 2}),
    ("trek12", {"players": 1}),
    ("trek12", {"players": 3, "mode": "expedition"}),
]


@pytest.fixture(autouse=True)
def one_thread():
    """On a busy machine, each of thousands of tiny steps would wait for the other threads."""
    threads = numba.get_num_threads()
    numba.set_num_threads(1)
    yield
    numba.set_num_threads(threads)


@pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)
def test_its_games_are_the_librarys_move_for_move(name, options):
    seeds, levels = [5, 2**70, 7], ["skilled", "skilled", "random"]
    batch = envs.batch(name, 3, strict=True, **options)
    games = [cairn.new(name, seed=seed, **options) for seed in seeds]
    bots, codec = [cairn.bot(level, seed=1) for level in levels], envs.encoding(games[0])
    seen, info = batch.reset(seed=seeds)
    earned, running = np.zeros((3, options["players"])), {0, 1, 2}
    while running:
        actions = info["action_mask"].argmax(axis=1)
        for row in running:
            game, seat = games[row], games[row].to_move[0]
            assert info["seat"][row] == seat
            assert np.array_equal(seen[row], codec.observe(game, seat))
            assert np.array_equal(info["action_mask"][row], codec.mask(game, seat))
            move = bots[row].choose(game, seat)
            actions[row] = codec.action(game, seat, move)
            game.play(seat, move)
        seen, rewards, terminated, truncated, info = batch.step(actions)
        earned += rewards
        for row in tuple(running):
            game = games[row]
            assert earned[row].tolist() == [codec.payoff(game, s) for s in range(game.players)]
            assert (terminated[row] | truncated[row]) == game.is_over
            assert truncated[row] == (game.ending == "round limit")
            running -= {row} if game.is_over else set()


def test_a_forbidden_action_costs_only_the_seat_that_made_it():
    batch = envs.batch("trek12", 2)
    *_, info = batch.step(batch.reset(seed=1)[1]["action_mask"].argmax(axis=1))
    masks = info["action_mask"]
    _, rewards, terminated, _, info = batch.step([masks[0].argmin(), masks[1].argmax()])
    assert rewards.tolist() == [[0, -57], [-3, -3]]
    assert (terminated.tolist(), info["seat"].tolist()) == ([True, False], [1, 0])


def test_a_partial_reset_takes_the_seeds_of_its_own_games():
    batch = envs.batch("relic-hunters", 2)
    first, _ = batch.reset(seed=np.array([1, 2]))
    seen, _ = batch.reset(seed=[2, 1], options={"reset_mask": np.array([False, True])})
    assert np.array_equal(seen, first[[0, 0]])
    with pytest.raises(cairn.OptionError, match="one seed, or 2"):
        batch.reset(seed=[1])


def test_a_game_with_physics_has_no_batch():
    with pytest.raises(cairn.OptionError, match="no compiled batch"):
        envs.batch("dinosaur", 2).reset()
