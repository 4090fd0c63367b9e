import numpy as np
import pytest
from typer.testing import CliRunner

import cairn
from cairn import coach
from cairn.cli import app
from cairn.games.trek12.bots.network.layers import network_for
from cairn.games.trek12.bots.network.training import train
from cairn.games.trek12.bots.network.weights import WEIGHTS
from cairn.games.trek12.bots.search.expectimax import BLANK_NETWORK, Search
from cairn.games.trek12.bots.search.outlook import Position
from tests.games.trek12.positions import game_on, ridge
from tests.games.trek12.test_sheets import HILL, saved


def unwatched(played, games):
    pass


def test_training_learns_the_value_that_an_exact_search_finds():
    sheet = ridge(3)
    train(sheet, 3000, 0, unwatched)
    for seed in range(10):
        position = Position.of(game_on(sheet, seed=seed, uses=4), 0)
        moves, values = Search(network_for(sheet), position.layouts).rate(position)
        estimates = Search(BLANK_NETWORK, position.layouts).estimate_moves(position, None, 1)
        exact = {estimate.move: estimate.total for estimate in estimates}
        # So few games teach it its own best move, but not the poor ones that it seldom tries.
        assert values.max() == pytest.approx(exact[moves[values.argmax()]], abs=0.3)
        assert values.max() == pytest.approx(estimates[0].total, abs=1)


def test_the_same_seed_gives_the_same_weights():
    files = []
    for seed in (1, 1, 2):
        path = train(ridge(4), 128, seed, unwatched).path
        files.append(WEIGHTS.read(path))
        path.unlink()
    assert np.array_equal(files[0], files[1])
    assert not np.array_equal(files[0], files[2])


def test_training_again_starts_from_the_weights_that_are_there():
    first = WEIGHTS.read(train(ridge(4), 128, 1, unwatched).path)
    second = WEIGHTS.read(train(ridge(4), 128, 2, unwatched).path)
    assert 0 < np.abs(first - second).max() < 0.02


def test_interrupted_training_goes_on_from_where_it_stopped(data_folder):
    def interrupt(played, games):
        if played == 128:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(ridge(4), 250, 0, interrupt)
    assert network_for(ridge(4)) is None
    told = []
    trained = train(ridge(4), 250, 0, lambda played, games: told.append(played))
    assert told == [192, 250]
    assert list(data_folder.rglob("*.npz")) == [trained.path]


def test_the_coach_takes_up_a_sheets_weights_once_they_are_trained():
    game = game_on(ridge(5), seed=1)
    by_rollouts = coach.hint(game, 0)
    assert train(ridge(5), 64, 0, unwatched).in_use
    assert coach.hint(game, 0) != by_rollouts


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b"junk"),
        lambda path: path.write_bytes(path.read_bytes()[:100_000]),
        lambda path: np.savez(path, weights=np.zeros(3)),
        lambda path: np.savez(path, weights=np.array([{}], object)),
        lambda path: np.savez(path, weights=np.load(path)["weights"] * np.nan),
    ],
    ids=["junk", "cut short", "another size", "pickled", "not numbers"],
)
def test_damaged_weights_are_named(spoil):
    spoil(train(ridge(5), 1, 0, unwatched).path)
    with pytest.raises(cairn.FileError, match=r"npz: damaged or unreadable; delete it"):
        coach.hint(game_on(ridge(5)), 0)


def test_the_command_trains_a_users_sheet_and_says_where_the_weights_are(tmp_path, data_folder):
    path = saved(tmp_path, HILL)
    result = CliRunner().invoke(app, ["train", "trek12", "--sheet", str(path), "--games", "10"])
    (written,) = data_folder.rglob("*.npz")
    assert result.exit_code == 0
    assert f"Saved {written}" in result.output
    assert "now use these weights" in result.output
    assert "may leave them weaker" in result.output
