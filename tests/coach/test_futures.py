"""A position's value, playouts from it, and hints of any length."""

from statistics import fmean

import pytest

import cairn
from cairn import coach
from examples import scramble
from examples.mcts import Mcts
from tests.conformance.observing import play_on

cairn.register(scramble.SPEC)


@pytest.mark.parametrize("level", ["random", "novice", "skilled", "master"])
@pytest.mark.parametrize("name", ["trek12", "relic-hunters"])
def test_a_playout_ends_the_game_knowing_only_what_the_seat_knows(name, level):
    game = play_on(cairn.new(name, players=2, seed=1), 25)
    before = game.record()
    end, twin = (coach.playout(each, 0, level, seed=2) for each in (game, game.resample(0, 9)))
    assert (end.is_over, bool(end.winners), game.record()) == (True, True, before)
    assert end.view(None) == twin.view(None) != coach.playout(game, 0, level, seed=3).view(None)


def test_playouts_play_as_their_level_does():
    def mean(name, level, figure):
        game = cairn.new(name, seed=1)
        return fmean(figure(coach.playout(game, 0, level, seed)) for seed in range(60))

    scores = [mean("trek12", level, lambda end: end.scores[0]) for level in ("random", "novice")]
    assert scores == [pytest.approx(7, abs=6), pytest.approx(55, abs=6)]
    assert mean("relic-hunters", "skilled", lambda end: max(end.scores)) == 2


def test_any_game_has_playouts_but_a_value_needs_an_appraiser():
    game = cairn.new("scramble")
    assert coach.playout(game, 0).is_over
    with pytest.raises(cairn.OptionError, match="use playouts"):
        coach.value(game, 0)
    with pytest.raises(cairn.OptionError, match="unknown Scramble bot 'master'"):
        coach.playout(game, 0, "master")


def test_a_value_is_the_hints_and_at_the_end_the_result():
    for name, near in (("trek12", 3), ("relic-hunters", 0.02)):
        game = cairn.new(name, players=2, seed=1)
        assert coach.value(game, 0) == pytest.approx(coach.hint(game, 0).moves[0].value, abs=near)
        end = coach.playout(game, 0, seed=1)
        results = end.scores if name == "trek12" else [seat in end.winners for seat in (0, 1)]
        assert [coach.value(end, seat) for seat in (0, 1)] == list(results)


@pytest.mark.parametrize("played", [3, 14])
def test_a_hint_has_as_many_moves_as_are_asked_for(played):
    game = play_on(cairn.new("trek12", seed=1), played)
    legal = sorted(map(str, game.legal_moves(0)))
    every = coach.hint(game, 0, moves=1000).moves
    assert (sorted(advice.move for advice in every), len(legal) > 5) == (legal, True)
    assert coach.hint(game, 0, moves=6).moves == every[:6]
    assert coach.hint(game, 0).moves[0] == every[0]
    ranks = [(advice.chance or 0, advice.value) for advice in every]
    assert ranks == sorted(ranks, reverse=True)


def test_the_example_search_takes_a_relic_that_wins():
    game, bot = cairn.new("relic-hunters", players=2, seed=1), cairn.bot("skilled", seed=1)
    while not game.is_over:
        game.play(game.to_move[0], bot.choose(game, game.to_move[0]))
    (winner,), late = game.winners, game.at(game.moves_played - 1)
    searcher = Mcts(seed=1)
    while late.to_move == (winner,):
        late.play(winner, searcher.choose(late, winner))
    assert late.winners == (winner,)
