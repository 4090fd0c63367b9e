"""Records of the example game, opened after its rules have changed."""

import json

import pytest

import cairn
from cairn import games
from examples import scramble, scramble_revised


def climb_and_camp(game, moves):
    while not game.is_over and game.moves_played < moves:
        seat = game.to_move[0]
        game.play(seat, "camp" if game.view(seat).climb > 5 else "climb")
    return game


def views_of(game):
    return [position.view(None) for position in game.positions()]


@pytest.fixture
def upgrade(monkeypatch):
    monkeypatch.setitem(games._registry, "scramble", scramble.SPEC)
    return lambda: monkeypatch.setitem(games._registry, "scramble", scramble_revised.SPEC)


@pytest.mark.parametrize("moves", [6, 100], ids=["unfinished", "finished"])
def test_an_old_record_opens_as_it_was_played(upgrade, tmp_path, moves):
    old = climb_and_camp(cairn.new("scramble", seed=1), moves)
    assert any(old.scores)
    old.save(tmp_path / "game.json")
    upgrade()
    assert views_of(cairn.load(tmp_path / "game.json")) == views_of(old)


def test_it_is_migrated_once_and_keeps_the_rules_that_no_migration_reaches(upgrade, tmp_path):
    file = tmp_path / "game.json"
    climb_and_camp(cairn.new("scramble", seed=1), 4).save(file)
    upgrade()
    game = climb_and_camp(cairn.load(file), 100)
    game.save(file)
    assert json.loads(file.read_text())["rules"] == game.at(0).setup.rules == 2
    assert views_of(cairn.load(file)) == views_of(game)


def test_a_new_game_has_the_newest_rules(upgrade):
    upgrade()
    game = climb_and_camp(cairn.new("scramble", seed=1), 100)
    before, after = next(
        (game.at(step), game.at(step + 1))
        for step, (_, move) in enumerate(game.history)
        if move == "camp"
    )
    assert (game.record().rules, sum(after.scores)) == (3, before.view(None).climb + 1)
