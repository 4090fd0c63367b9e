import json
import sys
from pathlib import Path

import pytest

import cairn
from cairn.core.errors import RecordError, UnavailableError
from tests.conformance.observing import snapshot
from tests.games.dinosaur.positions import digging

STORED = Path(__file__).parents[2] / "compatibility" / "records"
ENDINGS = {
    "toppled": "toppled",
    "expert-toppled": "toppled",
    "renounced": "renounced",
    "rock-bare": "rock bare",
    "round-limit": "round limit",
    "resignation": "resignation",
    "unfinished": None,
}


def take_physics_away(monkeypatch):
    monkeypatch.setitem(sys.modules, "rapier3d", None)
    monkeypatch.delitem(sys.modules, "cairn.games.dinosaur.rules.physics.engine", raising=False)


@pytest.mark.parametrize(("name", "ending"), ENDINGS.items())
def test_each_ending_loads_and_replays_without_the_physics_engine(monkeypatch, name, ending):
    take_physics_away(monkeypatch)
    path = STORED / f"dinosaur-{name}.json"
    game = cairn.load(path)
    assert game.ending == ending
    assert game.record().to_json() == path.read_text(encoding="utf-8")
    assert snapshot(list(game.positions())[-1]) == snapshot(game)


def test_without_the_engine_a_strike_is_refused_before_anything_is_drawn(monkeypatch):
    game, untouched = digging(assist=[2, 0]), digging(assist=[2, 0])
    move = cairn.bot("skilled", seed=1).choose(game, 0)
    with monkeypatch.context() as patch:
        take_physics_away(patch)
        with pytest.raises(UnavailableError, match="pip install"):
            game.play(0, move)
        assert snapshot(game) == snapshot(untouched)
    game.play(0, move)
    untouched.play(0, move)
    assert game.recorded_move() == untouched.recorded_move()


def test_a_loaded_game_goes_on_with_the_same_tremor_and_replays_the_same_frames(tmp_path):
    game = cairn.new("dinosaur", seed=3)
    for move in ("roll", "strike s right gentle"):
        before = game.copy()
        game.play(0, move)
    game.save(tmp_path / "game.json")
    loaded = cairn.load(tmp_path / "game.json")
    assert loaded.events_since(loaded.at(1)) == game.events_since(before)
    assert game.events_since(before)[0].frames.motions
    for either in (game, loaded):
        either.play(0, "strike a right firm")
    assert loaded.recorded_move() == game.recorded_move()


def test_a_resampled_world_is_not_filmed():
    before = digging().resample(0, 1)
    world = before.copy()
    world.play(0, "strike a right firm")
    assert world.events_since(before)[0].frames is None


def drop_a_boulder(physics):
    del physics["standing"][0]


def repeat_a_boulder(physics):
    physics["standing"][0] = physics["standing"][1]


def spoil_the_keys(physics):
    physics["frames"]["motions"][0]["keys"] = "AAAA"


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (drop_a_boulder, "must stand or fall"),
        (repeat_a_boulder, "must stand or fall"),
        (spoil_the_keys, "whole keys"),
        (lambda it: it.update(dinosaur=[0, 1.5, 0, 0, 0, 0, 0]), "quaternion"),
        (lambda it: it.update(dinosaur=[1e308, 1.5, 0, 0, 0, 0, 1]), "far off the table"),
        (lambda it: it.update(dinosaur=[float("nan"), 1.5, 0, 0, 0, 0, 1]), "finite"),
        (lambda it: it.update(fallen=[[24, [4, 0.5, 0, 0, 0, 0, 1]]]), "less than 24"),
        (lambda it: it.update(standing=[[0, [0, 90, 0, 0, 0, 0, 1]]]), "far from the pedestal"),
        (lambda it: it.update(missed=True), "missed cannot have moved"),
        (lambda it: it.update(toppled="yes"), "toppled"),
        (dict.clear, "missing"),
    ],
)
def test_a_damaged_outcome_is_refused_and_named(tmp_path, damage, why):
    record = json.loads((STORED / "dinosaur-unfinished.json").read_text(encoding="utf-8"))
    damage(next(move["physics"] for move in record["moves"] if "physics" in move))
    (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-8")
    with pytest.raises(RecordError, match=why):
        cairn.load(tmp_path / "game.json")


@pytest.mark.parametrize("place", [[0, 2, 0], [11, 0, -11]])
def test_play_goes_on_from_a_record_whose_boulders_lie_impossibly(tmp_path, place):
    record = json.loads((STORED / "dinosaur-unfinished.json").read_text(encoding="utf-8"))
    last = [move["physics"] for move in record["moves"] if "physics" in move][-1]
    last["standing"] = [[boulder, [*place, 0, 0, 0, 1]] for boulder, _ in last["standing"]]
    (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-8")
    game = cairn.load(tmp_path / "game.json")
    (seat,) = game.to_move
    assert game.view(seat).choices.suggestions
    game.play(seat, cairn.bot("skilled", seed=1).choose(game, seat))
    assert game.recorded_move().physics
    assert "Dinosaur Expedition" in str(game)
