import numpy as np
import pytest

import cairn
from cairn import coach
from cairn.core.offers import weights
from cairn.games.dinosaur.bots.training.trainer import train
from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.estimates.network import Network, size_of
from cairn.games.dinosaur.estimates.weights import BUILT_IN, WEIGHTS, learned_for


@pytest.fixture
def own_set(tmp_path, monkeypatch):
    """A set with a heavier hammer, and nothing trained."""
    monkeypatch.setattr(weights, "trained_folder", lambda: tmp_path / "trained")
    text = Components.built_in()["valley"].read_text(encoding="utf-8")
    (tmp_path / "own.toml").write_text(text.replace("mass = 3.0", "mass = 5.0"), encoding="utf-8")
    return str(tmp_path / "own.toml")


def test_a_set_has_no_figures_until_it_is_trained(own_set):
    game = cairn.new("dinosaur", seed=3, components=own_set)
    game.play(0, "roll")
    untrained = coach.hint(game, 0)
    assert not untrained.is_calibrated
    assert not any("%" in advice.reason for advice in untrained.moves)
    assert untrained.moves[1].noise > 0  # from trials with its own tools

    WEIGHTS.save(game.state.components, WEIGHTS.read(BUILT_IN))
    trained = coach.hint(game, 0)
    assert trained.is_calibrated
    assert "%" in trained.moves[0].reason


def test_training_goes_on_from_its_strikes_and_a_brief_one_earns_no_figures(own_set, monkeypatch):
    monkeypatch.setattr("cairn.games.dinosaur.bots.training.strikes._MOST_STAGES", 4)
    monkeypatch.setattr("cairn.games.dinosaur.bots.training.turns._POSITIONS", {2: 40, 5: 10})
    box, told = Components.load(own_set), []
    at_once = WEIGHTS.read(train(box, 2, 5, lambda *it: told.append(it)).path)
    assert told[-1] == (2, 2)
    assert not np.array_equal(at_once[:-1], WEIGHTS.read(BUILT_IN)[:-1])
    for file in weights.trained_folder().iterdir():
        file.unlink()
    train(box, 1, 5, lambda *_: None)
    trained = train(box, 2, 5, lambda *_: None)
    assert np.array_equal(WEIGHTS.read(trained.path), at_once)
    assert (trained.in_use, trained.is_brief) == (True, True)
    assert not learned_for(box).is_calibrated


def test_a_network_learns_what_no_line_can():
    generator, widths = np.random.default_rng(0), (2, 16, 1)
    network = Network(widths, generator.normal(0, 0.5, size_of(widths)))
    inputs = generator.uniform(-1, 1, (2000, 2))
    wanted = np.abs(inputs[:, :1] - inputs[:, 1:])
    network.fit(inputs, lambda outputs, rows: outputs - wanted[rows], 30, 0.02, 0, generator)
    assert np.abs(network(inputs) - wanted).mean() < 0.03
