"""Observations, action indices and the batch."""

import numpy as np
import pytest

import cairn
from cairn.games.relic_hunters.encoding import RelicHuntersEncoding
from cairn.games.relic_hunters.rules.state import State
from cairn.games.relic_hunters.spec import SPEC
from tests.games.relic_hunters.positions import ATOLL, EVERY_SET_UP, label, mixed_play


@pytest.mark.parametrize(("components", "players"), EVERY_SET_UP[::3], ids=label)
def test_masks_are_the_legal_moves_and_observations_hold_no_secret(components, players):
    seen = set()
    for game, move in mixed_play(components, players, seed=6, most=400):
        encoding, (seat,) = RelicHuntersEncoding(game.setup), game.to_move
        masked = [encoding.move(game, seat, a) for a in np.flatnonzero(encoding.mask(game, seat))]
        assert sorted(masked, key=str) == sorted(game.legal_moves(seat), key=str)
        assert encoding.move(game, seat, encoding.action(game, seat, str(move))) == move
        viewer = game.moves_played % players
        observation = encoding.observe(game, viewer)
        assert np.array_equal(observation, encoding.observe(game.resample(viewer, 1), viewer))
        assert 0 <= observation.min() <= observation.max() <= 1
        seen.add(observation.tobytes())
    assert len(seen) == game.moves_played, "every move shows"


def test_the_documented_sizes():
    encodings = [RelicHuntersEncoding(SPEC.setup(players, {})) for players in (1, 2, 3, 4)]
    sizes = [(each.observation_size, each.action_count) for each in encodings]
    assert sizes == [(790, 369), (870, 361), (1046, 381), (1166, 381)]


def random_actions(batch, random):
    return (batch.masks * (1 + random.random(batch.masks.shape))).argmax(axis=1)


@pytest.mark.parametrize("components", ["island", str(ATOLL)], ids=label)
def test_a_batch_shows_what_single_games_would_and_starts_anew_after_an_end(components):
    game = cairn.new("relic-hunters", 1, components=components)
    encoding, opening = RelicHuntersEncoding(game.setup), game.view(0)
    batch, random, ends = encoding.batch(4, seed=1), np.random.default_rng(1), 0
    for _ in range(500):
        had_ended = batch.terminated | batch.truncated
        batch.step(random_actions(batch, random))
        for row, state in enumerate(batch.states):
            game._hold(State(state.tobytes()))
            assert np.array_equal(batch.observations[row], encoding.observe(game, 0))
            assert np.array_equal(batch.masks[row], encoding.mask(game, 0))
            assert batch.rewards[row, 0] == encoding.payoff(game, 0)
            assert batch.truncated[row] == (game.ending == "round limit")
            assert batch.terminated[row] == (game.ending in ("relics", "no explorers"))
            if had_ended[row]:
                view, ends = game.view(0), ends + 1
                counts = {"unseen"}
                assert view.players[0].model_dump(exclude=counts) == opening.players[0].model_dump(
                    exclude=counts
                )
                assert (view.supply.burnt, view.supply.rescued, view.round) == ((), (), 1)
                assert {space.back for space in view.spaces} == {None}
    assert ends >= 4


def test_an_illegal_action_changes_no_game_of_the_batch():
    batch = RelicHuntersEncoding(SPEC.setup(1, {})).batch(3, seed=1)
    actions, before = batch.masks.argmax(axis=1), batch.states.tobytes()
    with pytest.raises(cairn.IllegalMoveError, match="game 2"):
        batch.step(np.array([*actions[:2], batch.masks[2].argmin()]))
    for bad in (actions[:2], [*actions[:2], -1], [*actions[:2], 2**40]):
        with pytest.raises(cairn.MalformedMoveError):
            batch.step(bad)
    assert batch.states.tobytes() == before
