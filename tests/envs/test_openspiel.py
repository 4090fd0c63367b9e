import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts

import cairn
import cairn.envs.openspiel
from cairn import games


@pytest.fixture(scope="module")
def brief(tmp_path_factory):
    """A set whose games end after two rounds: random play finds no relic."""
    path = tmp_path_factory.mktemp("sets") / "brief.toml"
    island = games.find("relic-hunters").components.built_in()["island"].read_text("utf-8")
    path.write_text(island.replace("round_limit = 100", "round_limit = 2"), "utf-8")
    return str(path)


@pytest.fixture(params=["cairn_trek12", "cairn_relic_hunters"])
def duel(request, brief):
    own = {"components": brief} if "relic" in request.param else {}
    return pyspiel.load_game(request.param, {"players": 2} | own)


def dealt(state, random):
    while state.is_chance_node():
        state.apply_action(random.choice(state.legal_actions()))
    return state


class Indifferent:
    def evaluate(self, state):
        return np.zeros(state.num_players())

    def prior(self, state):
        return [(action, 1 / len(state.legal_actions())) for action in state.legal_actions()]


def test_openspiels_own_checks_pass(duel):
    pyspiel.random_sim_test(duel, num_sims=1, serialize=True, verbose=False)


def test_its_information_set_search_finishes_a_game(duel):
    random = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(duel, Indifferent(), 2.0, 4, random_state=random)
    state = duel.new_initial_state()
    while not dealt(state, random).is_terminal():
        state.apply_action(bot.step(state))
    codec = cairn.envs.encoding(state.game)
    assert state.returns() == [codec.payoff(state.game, seat) for seat in (0, 1)]


def test_its_chance_nodes_are_the_outcomes_of_a_record():
    game, bot = cairn.new("relic-hunters", 3, seed=1), cairn.bot("skilled", seed=1)
    state = pyspiel.load_game("cairn_relic_hunters(players=3)").new_initial_state()
    for outcome in game.record().setup_chance:
        state.apply_action(outcome)
    while not game.is_over:
        seat = state.current_player()
        move = bot.choose(game, seat)
        state.apply_action(cairn.envs.encoding(game).action(game, seat, move))
        game.play(seat, move)
        for outcome in game.recorded_move().chance:
            assert state.is_chance_node()
            state.apply_action(outcome)
    assert state.game.record() == game.record()


def test_a_roll_has_36_outcomes_and_options_are_parameters():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("cairn_trek12(sheet=kagkot,uses=4)")))
    state = game.new_initial_state()
    assert state.chance_outcomes() == [(roll, 1 / 36) for roll in range(36)]
    with pytest.raises(cairn.IllegalMoveError, match="0 to 35"):
        state.apply_action(36)
    state.apply_action(35)
    assert (state.game.sheet.name, state.game.options.uses) == ("Kagkot", 4)


def test_a_seat_cannot_tell_what_a_rival_chose():
    state = pyspiel.load_game("cairn_trek12(players=2)").new_initial_state().child(7)
    one, other = (state.child(action) for action in state.legal_actions()[:2])
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)
    worlds = [each.resample_from_infostate(1, lambda: 0.5) for each in (one, other)]
    assert len({(w.information_state_string(0), w.observation_string(0)) for w in worlds}) == 1
