"""What a page and a terminal are given."""

import pytest

import cairn
from cairn.games.dinosaur.components.scene import UPRIGHT_DINOSAUR
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.survey import survey
from cairn.games.dinosaur.text import refusals
from cairn.games.dinosaur.view import build
from tests.games.dinosaur.positions import (
    BONE_DOWN,
    BONE_UP,
    CHISEL,
    digging,
    game_at,
    marked,
    only_bones_on,
    outcome,
    play_out,
    rock_of,
    tipped,
)


def test_the_choices_are_the_legal_moves_and_only_the_mover_has_them():
    game = cairn.new("dinosaur", seed=4, mode="expert", assist=[1, 0])
    play_out(game, "novice")
    for position in list(game.positions())[:-1]:
        (seat,) = position.to_move
        choices = position.view(seat).choices
        offered = [it.move for it in (*choices.explore, *choices.strikes)]
        offered += filter(None, (choices.roll, choices.renounce, choices.stop))
        assert offered == [str(move) for move in position.legal_moves(seat)]
        assert len(set(offered)) == len(offered)
        assert position.view(1 - seat).choices is None
        for move in position.legal_moves(seat):
            refusals.check(position.state, move)


def test_strikes_are_described_in_plain_words():
    game = digging()
    described = {
        "strike a right firm": "strike A (layer 4, front left) firmly to the right, pushing C",
        "strike u back hard": "strike U (layer 1, front right) hard to the back, into the dinosaur",
        "strike 1,5,-0.6 0,-1,0 6.5": "strike F (layer 4, back right) from above at speed 6.5",
    }
    assert {text: game.describe(0, text) for text in described} == described


def test_with_assist_every_boulder_has_a_suggestion_and_without_it_none():
    rock = rock_of("BCFGHIJKLMNOPQRSTUVWX")
    choices = digging(assist=[1, 0], rock=rock).view(0).choices
    assert tuple(it.tapped for it in choices.suggestions) == rock.boulders
    assert all(it.strike in choices.strikes for it in choices.suggestions)
    assert digging(assist=[0, 3]).view(0).choices.suggestions == ()


@pytest.mark.parametrize("tapped", [0, 2, 3, 5])
def test_with_full_assist_a_tap_on_a_loose_boulder_drops_just_that_one(tapped):
    game = digging(assist=[3, 0], tim=CHISEL + 3, bones=only_bones_on(*range(24)))
    game.play(0, game.view(0).choices.suggestions[tapped].strike.move)
    assert set(range(24)) - set(game.state.rock.boulders) == {tapped}


def test_a_tap_on_a_buried_boulder_sets_up_a_strike_at_the_top():
    assert all(it.strike.boulder < 6 for it in digging(assist=[3, 0]).view(0).choices.suggestions)


@pytest.mark.parametrize(
    ("assist", "why"),
    [
        ([1], "1 level for 2 players"),
        ([0, 4], "assist"),
        ([True, 0], "whole number"),
        (2, "assist"),
    ],
)
def test_assist_takes_a_level_for_each_seat(assist, why):
    with pytest.raises(cairn.CairnError, match=why):
        cairn.new("dinosaur", assist=assist)


def test_a_leaning_dinosaur_is_flagged():
    game = game_at(rock=rock_of("STU", tipped(UPRIGHT_DINOSAUR, 12)))
    assert game.view(None).dinosaur.leaning
    assert "LEANING" in str(game)
    assert not game_at().view(None).dinosaur.leaning


def test_a_roll_lists_the_squares_that_tim_hops_on():
    before = game_at(tim=14).state
    event = build.rolled(before, apply.after_roll(before, 3))
    assert event.path == (14, 15, 0, 1)
    assert event.text == "rolls 3, and Tim reaches the hammer and chisel: 3 strikes"


@pytest.mark.parametrize(
    ("happened", "result", "words"),
    [
        ({}, "nothing", ", but nothing falls (2 strikes left)"),
        ({"missed": True}, "miss", " and misses (2 strikes left)"),
        ({"C": BONE_UP}, "bone", " and keeps boulder C, which shows a bone"),
        ({"C": BONE_DOWN}, "no bone", ", but no bone shows: C goes to the deposit"),
        (
            {"B": BONE_UP, "C": BONE_UP},
            "landslide",
            " and starts a landslide: B, C go to the deposit",
        ),
        (
            {"C": BONE_UP, "tim_hit": True},
            "tim hit",
            " and a boulder hits Tim: C goes to the deposit",
        ),
        ({"toppled": True}, "toppled", " and topples the dinosaur"),
    ],
)
def test_a_strike_says_why_the_turn_ended(happened, result, words):
    before = marked(digging())
    came = outcome(before, **happened)
    event = build.struck(before, apply.after_strike(before, came), came)
    assert (event.result, event.text) == (result, f"strikes with the hammer{words}")
    assert event.turn_over == (result not in ("nothing", "miss"))


def test_the_terminal_shows_the_rock_the_deposit_and_the_piles():
    game = digging(rock=rock_of("MSTUVWX"), deposit=(7,), scores=(2, 0))
    game.state, game.names = marked(game), ("Ada", "[bold]Bo")
    lines = [" ".join(line.split()) for line in str(game).splitlines()]
    assert any(line.startswith("1 [S 1][T 1][U 1]") and "[V 1][W 1][X 1]" in line for line in lines)
    assert {"Deposit [H 1]", "> Ada 2 boulders [A 1] [B 1]", "[bold]Bo 0 boulders"} <= set(lines)
    assert max(map(len, str(game).splitlines())) <= 80


def test_the_survey_accounts_for_every_strike_and_boulder():
    game = cairn.new("dinosaur", seed=2)
    strikes = sum(event.kind == "struck" for event in play_out(game, "novice"))
    readings = list(survey(game))
    assert sum(value for topic, _, value in readings if "with the" in topic.title) == strikes
    assert sum(value for topic, _, value in readings if "end up" in topic.title) == 24
