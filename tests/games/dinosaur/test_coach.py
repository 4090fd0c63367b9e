"""The advisor and the appraiser."""

import random
from dataclasses import replace
from statistics import NormalDist

import pytest

import cairn
from cairn import coach
from cairn.coach.hints import analyse, appraise, outcomes_of
from cairn.coach.verdicts import judge
from cairn.games.dinosaur.bots.appraiser import outcomes
from cairn.games.dinosaur.bots.trials import tremors
from cairn.games.dinosaur.estimates.judgement import chance_of
from tests.games.dinosaur.positions import (
    CHISEL,
    LOWER_HALF,
    SHAKY,
    digging,
    game_at,
    lane_of,
    only_bones_on,
    rock_of,
)

ALL_BONES = only_bones_on(*range(24))
FINE = ("best", "good")


def test_the_advisor_judges_a_free_strike_and_faults_one_that_throws_the_game():
    game = digging(mode="expert", rock=LOWER_HALF, scores=(4, 2))
    found = judge(game, 0, "strike 0,3.2,1.17 0,0,-1 14.5")
    assert (found.verdict, found.marks) == ("blunder", ("N",))
    assert found.loss > 0.3
    assert "can topple the dinosaur, which loses you the game." in found.fault


def test_asking_about_a_strike_leaves_the_hint_and_its_values_alone():
    game = digging(rock=LOWER_HALF)
    unasked = [(it.move, it.value) for it in analyse(game, 0).moves]
    for strike in ("strike s right gentle", "strike -1.5,3.2,0.8 1,0,0 8.5"):
        asked = [(it.move, it.value) for it in analyse(game, 0, game.parse(0, strike)).moves]
        assert asked[0] == unasked[0]
        assert set(unasked) <= set(asked)


def test_reasons_come_from_the_position():
    exploring = game_at(phase="explore", deposit=(1, 2), bones=only_bones_on(2))
    assert analyse(exploring, 0).moves[0].reason == "Boulder C has a bone on 6 of its 6 faces."
    winning = analyse(game_at(mode="expert", scores=(3, 1), renounced=(1,)), 0).moves[0]
    assert winning.value == 1
    assert winning.reason == "You lead by 2 boulders. Renouncing ends the game."
    toppling = analyse(digging(rock=LOWER_HALF, scores=(4, 2)), 0).moves[0]
    assert toppling.reason.startswith("It can topple the dinosaur, which wins the game.")


def test_hints_at_the_intact_rock_all_try_for_a_boulder():
    game = digging()
    for advice in coach.hint(game, 0).moves:
        assert lane_of(game, game.parse(0, advice.move)).load == 0
        assert "can fall alone with a bone up. That happens about" in advice.reason


@pytest.mark.parametrize("mode", ["basic", "expert"])
def test_in_a_game_all_but_lost_the_hint_digs_and_toppling_is_still_a_fault(mode):
    game = digging(mode=mode, rock=LOWER_HALF, scores=(0, 11))
    best = coach.hint(game, 0).moves[0]
    assert best.value < 0.02
    assert "with a bone up" in best.reason
    found = judge(game, 0, "strike n back hard")
    assert found.verdict in ("mistake", "blunder")
    assert "loses you the game" in found.fault


def test_a_reason_promises_no_safety_that_the_strike_lacks():
    game = digging(mode="expert", rock=SHAKY, scores=(2, 4))
    risky = [it for it in analyse(game, 0).moves if it.forfeit > 0.1]
    assert risky
    assert not any("stands firm" in it.reason or "leaves the rock" in it.reason for it in risky)


def test_in_a_game_all_but_won_the_hint_ends_it_or_takes_no_risk():
    assert (
        "wins the game" in coach.hint(digging(rock=LOWER_HALF, scores=(11, 0)), 0).moves[0].reason
    )
    for position in (game_at, digging):
        game = position(mode="expert", rock=SHAKY, scores=(11, 0), strikes_made=1)
        assert coach.hint(game, 0).moves[0].move in ("renounce", "stop")


@pytest.mark.parametrize(
    ("game", "move", "words", "marks"),
    [
        (digging(bones=ALL_BONES, strikes_left=1), "strike a right firm", "Tim stands in", "ABC"),
        (digging(strikes_left=1), "strike u left firm", "Other boulders weigh on U's row", "UTS"),
        (
            digging(tim=CHISEL, strikes_left=1, bones=ALL_BONES),
            "strike c left gentle",
            "too gentle",
            "CBA",
        ),
        (
            digging(tim=4, bones=only_bones_on(3)),
            "strike c left firm",
            "Boulder A has 0 bones",
            "A",
        ),
        (
            digging(rock=LOWER_HALF, scores=(3, 2), strikes_left=1),
            "strike u left gentle",
            "leave it standing",
            "UTS",
        ),
        (
            game_at(phase="explore", deposit=(1, 2), bones=only_bones_on(2)),
            "explore b",
            "on 0 faces, and another on 6",
            "B",
        ),
        (digging(strikes_made=1, strikes_left=2), "stop", "leaves 2 strikes unused", ""),
        (
            game_at(mode="expert", scores=(1, 2), renounced=(1,)),
            "renounce",
            "This ends the game",
            "",
        ),
        (
            game_at(mode="expert", scores=(2, 1), renounced=(1,)),
            "roll",
            "would have ended the game",
            "",
        ),
    ],
)
def test_a_fault_says_what_was_wrong_and_where(game, move, words, marks):
    found = judge(game, 0, move)
    assert words in found.fault
    assert found.marks == tuple(marks)
    assert found.habit


@pytest.mark.parametrize(
    ("mode", "assist"), [("basic", [2, 0]), ("expert", [1, 1])], ids=["the guide", "experts"]
)
def test_what_a_tap_suggests_is_never_a_mistake(mode, assist):
    game, chooser = cairn.new("dinosaur", seed=61, mode=mode, assist=assist), random.Random(1)
    novice, verdicts = cairn.bot("novice", seed=1), []
    while not game.is_over and game.moves_played < 30:
        (seat,) = game.to_move
        taps = sorted({it.strike.move for it in game.view(seat).choices.suggestions})
        verdicts += [judge(game, seat, move).verdict for move in taps]
        game.play(seat, chooser.choice(taps) if taps else novice.choose(game, seat))
    assert len(verdicts) > 10
    assert set(verdicts) <= {*FINE, "inaccuracy"}


def test_the_outcomes_of_a_roll_and_of_exploring_are_all_the_faces():
    rolls = outcomes_of(game := game_at(), 0, game.parse(0, "roll"))
    assert [it.state.die for it in rolls] == [1, 1, 2, 2, 3, 3]
    game = game_at(phase="explore", deposit=(5,))
    rolled = outcomes_of(game, 0, game.parse(0, "explore f"))
    assert [it.scores[0] for it in rolled] == list(game.state.bones[5])


def test_the_tremors_of_a_sample_cover_each_slip_evenly():
    for slips in zip(*tremors(12, seed=3), strict=True):
        assert sorted(int(12 * NormalDist().cdf(slip)) for slip in slips) == list(range(12))


def test_a_strike_is_worth_what_its_outcomes_are_worth():
    game = digging(rock=rock_of("GHIJKLMNOPQRSTUVWX"), scores=(1, 2), strikes_left=1)
    before, best = game.state, coach.hint(game, 0).moves[0]
    strike = game.parse(0, best.move)
    values = [appraise(it, 0) for seed in range(5) for it in outcomes(game, 0, strike, seed)]
    assert max(values) - min(values) > 0.1
    assert sum(values) / len(values) == pytest.approx(best.value, abs=0.07)
    assert game.state is before


def test_the_bones_within_reach_count_before_the_roll():
    rich, poor = (game_at(bones=only_bones_on(*it)) for it in (range(6), range(18, 24)))
    assert appraise(rich, 0) > appraise(poor, 0) + 0.05


def test_a_step_with_no_chance_has_no_luck():
    game = cairn.new("dinosaur", 3, seed=1, mode="expert")
    for seat in range(3):
        game.play(seat, "renounce")
    assert [(it.luck, it.result) for it in coach.review(game).seats] == [(0, 1 / 3)] * 3


def test_assist_and_a_rival_who_resigns_raise_ones_chances():
    assert appraise(game_at(assist=[3, 0]), 0) > appraise(game_at(), 0) + 0.02
    game = game_at(players=3)
    alone = replace(game.state, resigned=(1,))
    assert chance_of(alone, 2) > chance_of(game.state, 2)
    assert chance_of(alone, 0) + chance_of(alone, 2) == pytest.approx(1)
