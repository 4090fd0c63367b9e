import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import cairn
from cairn import envs

GAMES = ["trek12", "relic-hunters", "dinosaur"]
SOLO = ["cairn/Trek12-v0", "cairn/RelicHunters-v0"]

# PettingZoo exempts its own masked games from these by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
)


def any_legal(masks, rng):
    return (masks * (1 + rng.random(masks.shape))).argmax(axis=-1)


@pytest.mark.parametrize("name", GAMES)
def test_pettingzoo_accepts_the_aec_environment(name):
    api_test(envs.aec(name, players=2), num_cycles=60)
    seed_test(lambda: envs.aec(name, players=2), num_cycles=20)
    env = envs.aec(name, players=2, render_mode="ansi")
    env.reset(seed=3)
    assert env.render() == str(cairn.new(name, players=2, seed=3))


def test_pettingzoo_accepts_the_parallel_environment():
    parallel_api_test(envs.parallel("trek12", players=3), num_cycles=30)
    parallel_seed_test(lambda: envs.parallel("trek12", players=3))
    with pytest.raises(cairn.OptionError, match="played in turns"):
        envs.parallel("dinosaur")


def test_a_refused_parallel_step_plays_nobodys_action():
    env = envs.parallel("trek12", players=2, strict=True)
    observations, _ = env.reset(seed=1)
    mask = observations["player_0"]["action_mask"]
    with pytest.raises(cairn.IllegalMoveError, match="seat 1"):
        env.step({"player_0": mask.argmax(), "player_1": mask.argmin()})
    assert env.game.history == ()


@pytest.mark.parametrize("env_id", [*SOLO, "cairn/Dinosaur-v0"])
def test_gymnasium_accepts_the_environment(env_id):
    env = gymnasium.make(env_id).unwrapped
    check_env(env)
    assert env.spec.version == env.game.spec.encoding_version


def test_trek12_rewards_add_up_to_the_score():
    env, rng = gymnasium.make("cairn/Trek12-v0", sheet="kagkot"), np.random.default_rng(0)
    _, info = env.reset(seed=1)
    total, terminated = 0, False
    while not terminated:
        _, reward, terminated, _, info = env.step(any_legal(info["action_mask"], rng))
        total += reward
    assert total == info["score"] == env.unwrapped.game.scores[0]


def test_the_round_limit_truncates():
    env = gymnasium.make("cairn/RelicHunters-v0")
    env.reset(seed=1)
    game, terminated, truncated = env.unwrapped.game, False, False
    while not (terminated or truncated):
        idle = max(game.legal_moves(0), key=lambda move: str(move) in ("end", "draw", "stay"))
        _, _, terminated, truncated, _ = env.step(envs.encoding(game).action(game, 0, idle))
    assert (terminated, truncated, game.ending) == (False, True, "round limit")


def test_a_tie_of_all_seats_pays_nothing():
    game = cairn.new("dinosaur", mode="expert")
    for seat in (0, 1):
        game.play(seat, "renounce")
    assert (game.winners, envs.encoding(game).payoff(game, 0)) == ((0, 1), 0)


def test_continuous_strikes_play_a_whole_game_against_a_bot():
    env = gymnasium.make("cairn/Dinosaur-v0", opponent="novice")
    env.reset(seed=2)
    env.action_space.seed(2)
    with pytest.raises(cairn.MalformedMoveError, match="finite"):
        env.unwrapped.step(np.full(env.action_space.shape, np.nan))
    while not env.unwrapped.game.is_over:
        _, reward, *_ = env.step(env.action_space.sample())
    assert reward == {(0,): 1, (1,): -1, (0, 1): 0}[env.unwrapped.game.winners]


WORST = {"cairn/Trek12-v0": -3 * 19, "cairn/RelicHunters-v0": -1}


@pytest.mark.parametrize("env_id", SOLO)
def test_a_forbidden_action_ends_the_episode_with_the_worst_return(env_id):
    env = gymnasium.make(env_id)
    _, info = env.reset(seed=1)
    seen, first, _, _, info = env.step(info["action_mask"].argmax())
    last_seen, second, terminated, truncated, info = env.step(info["action_mask"].argmin())
    assert (first + second, terminated, truncated) == (WORST[env_id], True, False)
    assert (info["illegal_action"], info["action_mask"].any()) == (True, False)
    assert (env.unwrapped.game.moves_played, (last_seen == seen).all()) == (1, True)
    with pytest.raises(cairn.IllegalMoveError, match=r"call reset\(\)"):
        env.step(0)
    assert not env.step(env.reset()[1]["action_mask"].argmax())[2]


def test_a_forbidden_parallel_action_ends_the_episode_and_nobodys_is_played():
    env = envs.parallel("trek12", players=2)
    mask = env.reset(seed=1)[0]["player_0"]["action_mask"]
    _, rewards, ended, _, infos = env.step({"player_0": mask.argmax(), "player_1": mask.argmin()})
    assert (list(rewards.values()), list(ended.values())) == ([0, -57], [True, True])
    assert [info["illegal_action"] for info in infos.values()] == [False, True]
    assert (env.game.history, env.agents) == ((), [])


def twin_batches(env_id):
    """Two equal batches of three games after one step, with that step's results."""
    twins = [gymnasium.make_vec(env_id, num_envs=3) for _ in range(2)]
    for env in twins:
        stepped = env.step(env.reset(seed=1)[1]["action_mask"].argmax(axis=1))
    return *twins, stepped


@pytest.mark.parametrize("env_id", SOLO)
def test_a_forbidden_action_ends_only_its_own_game_of_a_batch(env_id):
    env, twin, (seen, first, _, _, info) = twin_batches(env_id)
    legal = info["action_mask"].argmax(axis=1)
    last_seen, second, terminated, _, info = env.step([info["action_mask"][0].argmin(), *legal[1:]])
    assert (first[0] + second[0], info["action_mask"][0].any()) == (WORST[env_id], False)
    assert terminated.tolist() == info["illegal_action"].tolist() == [True, False, False]
    assert (last_seen == [seen[0], *twin.step(legal)[0][1:]]).all()
    _, rewards, terminated, _, info = env.step(info["action_mask"].argmax(axis=1))
    assert (rewards[0], terminated[0], info["illegal_action"][0]) == (0, False, False)
    _, rewards, *_ = env.step(info["action_mask"].argmin(axis=1))
    assert rewards[0] == WORST[env_id]


@pytest.mark.parametrize("env_id", SOLO)
def test_a_partial_reset_leaves_the_other_games_and_their_futures_alone(env_id):
    env, twin, (before, *_) = twin_batches(env_id)
    chosen = np.array([True, False, False])
    seen, info = env.reset(seed=9, options={"reset_mask": chosen})
    assert (seen == before).all(axis=1).tolist() == [False, True, True]
    for _ in range(25):
        actions = info["action_mask"].argmax(axis=1)
        seen, _, _, _, info = env.step(actions)
        assert not info["illegal_action"].any()
        assert (seen[1:] == twin.step(actions)[0][1:]).all()
    for mask in ([True], [1, 0, 0], [False] * 3):
        with pytest.raises(cairn.OptionError, match="reset_mask is 3 truth values"):
            env.reset(options={"reset_mask": mask})


@pytest.mark.parametrize("env_id", SOLO)
def test_a_strict_environment_refuses_a_forbidden_action(env_id):
    for env in (gymnasium.make(env_id, strict=True), gymnasium.make_vec(env_id, 3, strict=True)):
        forbidden = env.reset(seed=1)[1]["action_mask"].argmin(axis=-1)
        with pytest.raises(cairn.IllegalMoveError):
            env.step(forbidden)
        with pytest.raises(cairn.MalformedMoveError):
            env.step(forbidden * 0 - 1)


def test_an_option_that_reset_would_ignore_is_refused():
    made = [make("cairn/Trek12-v0") for make in (gymnasium.make, gymnasium.make_vec)]
    for env in (*made, envs.aec("trek12"), envs.parallel("trek12")):
        with pytest.raises(cairn.OptionError, match="reset takes no option 'sheet'"):
            env.reset(options={"sheet": "kagkot"})


def test_an_opponent_who_would_get_no_seat_is_refused():
    with pytest.raises(cairn.OptionError, match="to seat an opponent, give players"):
        gymnasium.make("cairn/RelicHunters-v0", opponent="novice")
    assert (
        gymnasium.make("cairn/Trek12-v0", players=2, opponent="novice").unwrapped.game.players == 2
    )


def test_a_further_game_with_an_encoding_gets_its_id():
    program = """
import dataclasses, cairn, cairn.games, gymnasium
spec = cairn.games.find("trek12")
cairn.register(dataclasses.replace(spec, name="high-camp", encoding_version=2))
import cairn.envs
assert "cairn/HighCamp-v2" in gymnasium.registry
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("env_id", SOLO)
def test_the_native_vector_environment_repeats_and_restarts_its_games(env_id):
    def run(seed):
        env, rng = gymnasium.make_vec(env_id, num_envs=8), np.random.default_rng(0)
        assert type(env).__name__ == "SoloVectorEnv"
        observations, info = env.reset(seed=seed)
        endings = np.zeros(8, int)
        while endings.min() < 2:
            assert observations in env.observation_space
            observations, _, terminated, truncated, info = env.step(
                any_legal(info["action_mask"], rng)
            )
            assert not info["illegal_action"].any()
            endings += terminated | truncated
        return observations.tobytes()

    assert run(1) == run(1) != run(2)


def test_a_seed_among_the_options_is_sent_to_reset():
    for make, name in ((envs.aec, "trek12"), (gymnasium.make_vec, "cairn/Trek12-v0")):
        with pytest.raises(cairn.OptionError, match=r"seed in reset\("):
            make(name, seed=1)


def test_a_step_out_of_an_episode_asks_for_a_reset():
    with pytest.raises(AttributeError, match=r"call reset\(\) first"):
        envs.aec("trek12").step(0)
    for env_id in ("cairn/Trek12-v0", "cairn/Dinosaur-v0"):
        env = gymnasium.make(env_id)
        env.reset(seed=1)
        env.unwrapped.game.play(0, "resign")
        with pytest.raises(cairn.IllegalMoveError, match=r"call reset\(\)"):
            env.step(env.action_space.sample())


def test_a_parallel_step_names_the_agent_without_an_action():
    env = envs.parallel("trek12", players=2)
    env.reset(seed=1)
    with pytest.raises(cairn.MalformedMoveError, match="an action for player_1"):
        env.step({"player_0": 0})
