from dataclasses import replace

import pytest

import cairn
from cairn.games.dinosaur.estimates.judgement import chance_of
from cairn.games.dinosaur.rules.moves import RENOUNCE, ROLL, STOP
from tests.games.dinosaur.positions import (
    CHISEL,
    LOWER_HALF,
    SHAKY,
    digging,
    game_at,
    lane_of,
    only_bones_on,
    play_out,
)

THINKERS = ["novice", "skilled", "master"]


def choice(level, game, seed=1):
    return cairn.bot(level, seed=seed).choose(game, game.to_move[0])


@pytest.mark.parametrize("mode", ["basic", "expert"])
@pytest.mark.parametrize(("level", "players"), [("novice", 3), ("skilled", 2), ("skilled", 5)])
def test_bots_finish_their_games_well_before_the_round_limit(level, players, mode):
    game = cairn.new("dinosaur", players, seed=players, mode=mode)
    play_out(game, level)
    assert game.view(None).round < 30
    assert game.ending in ("toppled", "renounced")


def test_skilled_drops_one_boulder_far_more_often_than_random():
    def share_of_singles(level):
        events = [
            it for seed in range(3) for it in play_out(cairn.new("dinosaur", seed=seed), level)
        ]
        singles = [len(it.fallen) == 1 for it in events if it.kind == "struck"]
        return sum(singles) / len(singles)

    assert share_of_singles("skilled") > 0.6 > 2 * share_of_singles("random")


@pytest.mark.parametrize("level", ["skilled", "master"])
def test_good_players_go_for_the_boulder_with_bones(level):
    game = digging(tim=CHISEL + 3, bones=only_bones_on(3))
    assert lane_of(game, choice(level, game)).train[-1] == 3


@pytest.mark.parametrize("level", ["skilled", "master"])
@pytest.mark.parametrize(("tim", "away"), [(0, "left"), (8, "right")])
def test_good_players_strike_away_from_tim(level, tim, away):
    game = digging(tim=tim, bones=only_bones_on(*range(24)))
    assert lane_of(game, choice(level, game)).heading == away


@pytest.mark.parametrize("level", ["skilled", "master"])
def test_good_players_explore_with_the_boulder_that_has_most_bones(level):
    game = game_at(phase="explore", deposit=(1, 2, 3), bones=only_bones_on(2))
    assert str(choice(level, game)) == "explore c"


@pytest.mark.parametrize("level", THINKERS)
def test_an_expert_renounces_when_ahead_at_a_shaky_rock(level):
    assert choice(level, game_at(mode="expert", rock=SHAKY, scores=(4, 2))) == RENOUNCE


@pytest.mark.parametrize("level", THINKERS)
def test_an_expert_plays_on_at_the_start_and_when_renouncing_would_lose(level):
    assert choice(level, game_at(mode="expert")) == ROLL
    assert choice(level, game_at(mode="expert", rock=SHAKY, scores=(2, 3), renounced=(1,))) == ROLL


@pytest.mark.parametrize("level", ["skilled", "master"])
def test_a_good_expert_who_leads_stops_rather_than_risk_the_dinosaur(level):
    game = digging(mode="expert", rock=SHAKY, scores=(4, 2), strikes_made=1, strikes_left=2)
    assert choice(level, game) == STOP


def test_master_goes_for_the_dinosaur_only_when_that_wins():
    def attacks(**position):
        game = digging(rock=LOWER_HALF, **position)
        return lane_of(game, choice("master", game)).meets_dinosaur

    assert attacks(scores=(4, 2))
    assert not attacks(scores=(2, 4))
    assert not attacks(scores=(4, 2), mode="expert")


@pytest.mark.parametrize("mode", ["basic", "expert"])
@pytest.mark.parametrize("scores", [(0, 0), (12, 0), (1, 3, 2), (0, 2, 2, 1, 0)])
def test_chances_add_up_to_one_and_a_boulder_never_hurts(mode, scores):
    state = game_at(players=len(scores), mode=mode, scores=scores, rock=LOWER_HALF).state
    assert sum(chance_of(state, seat) for seat in range(len(scores))) == pytest.approx(1)
    poorer, richer = state, replace(state, piles=(*state.piles[:-1], (*state.piles[-1], 23)))
    assert chance_of(richer, len(scores) - 1) >= chance_of(poorer, len(scores) - 1)
