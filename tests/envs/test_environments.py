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
    assert env.spec.version == envs.encoding(env.game).version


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


@pytest.mark.parametrize("env_id", SOLO)
def test_a_forbidden_action_is_replaced_or_refused(env_id):
    for make in (gymnasium.make, lambda *a, **k: gymnasium.make_vec(*a, num_envs=3, **k)):
        lenient, strict = make(env_id), make(env_id, strict=True)
        forbidden = lenient.reset(seed=1)[1]["action_mask"].argmin(axis=-1)
        assert np.all(lenient.step(forbidden)[-1]["illegal_action"])
        strict.reset(seed=1)
        with pytest.raises(cairn.MoveError):
            strict.step(forbidden)
        with pytest.raises(cairn.MalformedMoveError):
            lenient.step(forbidden * 0 - 1)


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
