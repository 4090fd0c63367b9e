"""Every registered game: copies, records, resampling and seeds."""

import copy
import json
import os
import pickle
import subprocess
import sys

import pytest

import cairn
from cairn import games
from tests.conformance.observing import future, play_on, snapshot


@pytest.mark.parametrize(
    "duplicate",
    [cairn.Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["copy", "deepcopy", "pickle"],
)
def test_copies_are_independent_and_have_the_same_future(specimen, duplicate):
    for game in specimen.unfinished()[::3]:
        before = snapshot(game)
        other = play_on(duplicate(game), 6)
        assert snapshot(game) == before
        assert snapshot(play_on(game, 6)) == snapshot(other)


def test_save_and_load_at_any_point_gives_the_same_game_and_future(specimen, tmp_path):
    for game in specimen.positions:
        game.save(tmp_path / "game.json")
        loaded = cairn.load(tmp_path / "game.json")
        assert snapshot(loaded) == snapshot(game)
        assert future(loaded) == future(game)
        assert loaded.record() == game.record()


def test_at_gives_the_game_as_it_stood(specimen):
    for game in specimen.positions:
        earlier = specimen.finished.at(game.moves_played)
        assert (snapshot(earlier), future(earlier, 2)) == (snapshot(game), future(game, 2))


def test_only_an_unfinished_record_holds_the_key_and_replay_does_not_use_it(specimen):
    assert specimen.finished.record().key is None
    game = specimen.unfinished()[-1]
    rekeyed = game.record().model_copy(update={"key": "0" * 64})
    assert snapshot(games.from_record(rekeyed)) == snapshot(game)


def test_resample_keeps_what_the_seat_knows(specimen):
    for game in specimen.positions:
        for seat in range(game.players):
            world = game.resample(seat, 5)
            assert world.view(seat) == game.view(seat)
            assert world.view(None) == game.view(None)
            assert world.fingerprint(seat) == game.fingerprint(seat)
            assert list(world.legal_moves(seat)) == list(game.legal_moves(seat))
            assert (world.to_move, world.scores, world.history) == (game.to_move, game.scores, ())
            assert world.options == game.options.public()


def test_worlds_that_a_seat_cannot_tell_apart_resample_alike(specimen):
    for game in specimen.unfinished():
        seat = game.to_move[-1]
        direct, indirect = game.resample(seat, 1), game.resample(seat, 2).resample(seat, 1)
        assert snapshot(direct) == snapshot(indirect)
        assert future(direct) == future(indirect)


def test_resampling_draws_another_future_and_leaves_the_game_alone(specimen):
    game = specimen.positions[0].copy()
    before = future(game)
    worlds = [game.resample(0, seed) for seed in range(3)]
    endings = [[snapshot(play_on(world.copy(), 8, seed)) for seed in (1, 2)] for world in worlds]
    assert len(set(map(json.dumps, endings))) > 1
    assert all(game.record().key not in pickle.dumps(world).hex() for world in worlds)
    assert future(game) == before


def test_a_resampled_game_replays_from_its_own_start(specimen):
    world = specimen.unfinished()[-2].resample(0, 3)
    start = snapshot(world)
    play_on(world, 4)
    assert snapshot(world.at(0)) == start
    assert snapshot(world.at(world.moves_played)) == snapshot(world)


def test_a_bot_chooses_a_legal_move_from_what_its_seat_knows_alone(specimen):
    for level in specimen.finished.spec.bot_levels:
        for game in specimen.unfinished()[1::5]:
            seat = game.to_move[0]
            before = snapshot(game)
            move = cairn.bot(level, seed=4).choose(game, seat)
            assert snapshot(game) == before
            assert cairn.bot(level, seed=4).choose(game.resample(seat, 9), seat) == move
            game.play(seat, move)


def test_games_without_a_seed_differ(specimen):
    keys = {cairn.new(specimen.name, **specimen.options).record().key for _ in range(3)}
    assert len(keys) == 3


REPEAT = """
import json, sys
import cairn
from tests.conformance import observing, setups

for name, options in setups.SETUPS:
    game = observing.play_on(cairn.new(name, seed=7, **options), 25)
    print(json.dumps(game.record().to_json()))
"""


def test_a_seed_repeats_in_another_process(pytestconfig, capsys):
    exec(REPEAT, {})
    elsewhere = subprocess.run(
        [sys.executable, "-c", REPEAT],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout == capsys.readouterr().out != ""
