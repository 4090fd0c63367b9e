"""D1 to D13, with no simulation."""

from collections import Counter

import pytest

import cairn
from cairn.games.dinosaur.components.scene import UPRIGHT_DINOSAUR
from cairn.games.dinosaur.rules import apply, scoring
from cairn.games.dinosaur.rules.physics.rock import has_fallen, has_toppled, top_face
from tests.games.dinosaur.positions import (
    BONE_DOWN,
    BONE_UP,
    CHISEL,
    GLASS,
    HAMMER,
    digging,
    game_at,
    marked,
    numbers,
    outcome,
    rock_of,
    tipped,
)


def struck(state, **happened):
    return apply.after_strike(state, outcome(state, **happened))


def listed(game):
    return [str(move) for move in game.legal_moves(game.to_move[0])]


def test_d1_the_rock_is_four_layers_of_two_rows_of_three_around_the_dinosaur():
    view = cairn.new("dinosaur", seed=1).view(None)
    places = {tuple(round(part, 2) for part in it.pose[:3]) for it in view.boulders}
    assert places == {
        (x, y, z) for x in (-1.01, 0, 1.01) for y in (2, 3, 4, 5) for z in (-0.67, 0.67)
    }
    assert view.dinosaur.pose == (0, 1.5, 0, 0, 0, 0, 1)
    assert view.deposit == ()
    assert Counter(sum(it.bones) for it in view.boulders) == {2: 6, 3: 12, 4: 6}


def test_d1_tim_starts_on_any_square_and_bones_lie_any_way():
    states = [cairn.new("dinosaur", seed=seed).state for seed in range(120)]
    assert {state.tim for state in states} == set(range(16))
    assert len({state.bones[0] for state in states}) > 30


@pytest.mark.parametrize("players", [1, 6])
def test_the_game_takes_two_to_five_players(players):
    with pytest.raises(cairn.CairnError, match="2 to 5"):
        cairn.new("dinosaur", players)


def test_d2_tim_moves_as_the_die_shows_round_the_loop():
    assert apply.after_roll(game_at(tim=14).state, 3).tim == 1


def test_d2_the_die_shows_each_of_its_faces():
    rolls = Counter()
    for seed in range(150):
        game = cairn.new("dinosaur", seed=seed)
        game.play(0, "roll")
        rolls[game.state.die] += 1
    assert set(rolls) == {1, 2, 3}
    assert min(rolls.values()) > 30


def test_d2_the_track_runs_clockwise_seen_from_above():
    track = game_at().view(None).track
    right, front = track[0].position, track[4].position
    assert (right, front) == ((4, 0, 0), (0, 0, 4))


@pytest.mark.parametrize(
    ("square", "phase", "tool"),
    [(HAMMER, "excavate", "hammer"), (CHISEL, "excavate", "chisel"), (GLASS, "explore", None)],
)
def test_d2_the_square_decides_the_action(square, phase, tool):
    game = game_at(tim=(square - 1) % 16, deposit=(0,))
    game.state = apply.after_roll(game.state, 1)
    assert (game.view(None).phase, game.view(None).tool) == (phase, tool)


def test_d3_an_excavation_has_up_to_three_strikes():
    state = apply.after_roll(marked(game_at(tim=15)), 1)
    state = struck(struck(state))
    assert (state.turn, state.strikes_left) == (0, 1)
    assert (struck(state).turn, struck(state).phase) == (1, "roll")


def test_d3_one_boulder_with_a_bone_on_top_is_kept():
    state = struck(marked(digging()), C=BONE_UP)
    assert (state.piles, state.deposit, state.turn) == ((numbers("C"), ()), (), 1)
    assert len(state.rock.boulders) == 23


def test_d3_one_boulder_without_a_bone_on_top_goes_to_the_deposit():
    state = struck(marked(digging()), C=BONE_DOWN)
    assert (state.scores, state.deposit, state.turn) == ((0, 0), numbers("C"), 1)


def test_d3_a_landslide_goes_to_the_deposit_bones_and_all():
    state = struck(marked(digging()), B=BONE_UP, C=BONE_UP)
    assert (state.scores, state.deposit, state.turn) == ((0, 0), numbers("BC"), 1)


def test_d3_a_boulder_that_hits_tim_goes_to_the_deposit_even_with_a_bone():
    state = struck(marked(digging()), C=BONE_UP, tim_hit=True)
    assert (state.scores, state.deposit, state.turn) == ((0, 0), numbers("C"), 1)


def test_d3_what_falls_with_the_dinosaur_belongs_to_nobody():
    game = digging()
    game.state = struck(marked(game), C=BONE_UP, toppled=True)
    view = game.view(None)
    assert (game.scores, view.deposit, game.ending) == ((0, 0), (), "toppled")
    assert (view.boulders[2].place, view.boulders[2].pose) == ("ground", BONE_UP)


def test_d3_toppling_comes_before_tim_and_tim_before_a_landslide():
    state, both = marked(digging()), {"B": BONE_UP, "C": BONE_UP, "tim_hit": True}
    assert apply.strike_result(state, outcome(state, **both)) == "tim hit"
    assert apply.strike_result(state, outcome(state, **both, toppled=True)) == "toppled"


def test_d4_any_boulder_of_the_deposit_may_be_picked_and_no_other():
    game = game_at(phase="explore", deposit=numbers("FC"))
    assert listed(game) == ["explore c", "explore f"]
    with pytest.raises(cairn.MoveError, match="the deposit holds C, F, not A"):
        game.play(0, "explore a")


def test_d4_a_rolled_boulder_is_kept_with_a_bone_on_top_and_goes_back_without():
    state = marked(game_at(phase="explore", deposit=(5, 2)))
    lucky, unlucky = (apply.after_exploring(state, 5, face) for face in (2, 3))
    assert (lucky.piles[0], lucky.deposit, lucky.turn) == ((5,), (2,), 1)
    assert (unlucky.piles[0], unlucky.deposit, unlucky.turn) == ((), (5, 2), 1)


def test_d4_a_boulder_rolls_like_a_die():
    faces = Counter()
    for seed in range(120):
        game = game_at(seed=seed, phase="explore", deposit=(0,))
        before = game.copy()
        game.play(0, "explore a")
        (event,) = game.events_since(before)
        faces[event.face] += 1
        assert game.scores[0] == event.bone == game.state.bones[0][event.face]
    assert set(faces) == set(range(6))


def test_d4_at_an_empty_deposit_one_may_roll_again_or_stop():
    game = game_at(tim=GLASS - 1, mode="expert")
    game.state = apply.after_roll(game.state, 1)
    assert listed(game) == ["roll", "stop"]
    again = apply.after_roll(game.state, 1)
    assert (again.turn, again.tim, again.phase) == (0, GLASS + 1, "excavate")
    game.play(0, "stop")
    assert game.to_move == (1,)


@pytest.mark.parametrize(("scores", "winners"), [((3, 1, 2), (0,)), ((1, 3, 2), (1,))])
def test_d5_when_the_dinosaur_topples_most_boulders_wins(scores, winners):
    assert scoring.winners(struck(digging(players=3, scores=scores).state, toppled=True)) == winners


@pytest.mark.parametrize(("start", "die"), [(15, 1), (15, 2), (0, 3)])
def test_d6_an_expert_has_as_many_strikes_as_the_die_shows(start, die):
    assert apply.after_roll(game_at(mode="expert", tim=start).state, die).strikes_left == die


def test_d6_after_rolling_again_the_latest_roll_counts():
    state = apply.after_roll(game_at(mode="expert", tim=15).state, 3)
    assert apply.after_roll(state, 1).strikes_left == 1


def test_d7_only_an_expert_may_renounce_and_only_before_rolling():
    assert listed(game_at(mode="expert")) == ["roll", "renounce"]
    with pytest.raises(cairn.MoveError, match="only in the expert game"):
        game_at().play(0, "renounce")
    with pytest.raises(cairn.MoveError, match="cannot renounce now"):
        digging(mode="expert").play(0, "renounce")


def test_d7_the_game_ends_when_all_have_renounced_in_a_row():
    game = game_at(players=3, mode="expert", scores=(1, 2, 0))
    for seat in range(3):
        game.play(seat, "renounce")
    assert (game.ending, game.winners) == ("renounced", (1,))


def test_d7_a_roll_breaks_the_row_and_who_renounced_may_play_again():
    game = game_at(mode="expert", tim=GLASS - 1)
    game.play(0, "renounce")
    game.state = apply.after_roll(game.state, 1)
    game.play(1, "stop")
    assert "roll" in listed(game)
    game.play(0, "renounce")
    assert game.to_move == (1,)


def test_d8_the_expert_who_topples_the_dinosaur_loses_whatever_the_score():
    state = digging(players=3, mode="expert", scores=(5, 1, 2)).state
    assert scoring.winners(struck(state, toppled=True)) == (2,)


def test_d9_the_table_picks_who_starts():
    assert cairn.new("dinosaur", 4, first=2).to_move == (2,)
    with pytest.raises(cairn.CairnError, match="first: seats are 0 to 1"):
        cairn.new("dinosaur", first=2)


@pytest.mark.parametrize(
    ("strike", "why"),
    [
        ("strike 0,7,0 1,0,0 8", "meets no boulder"),
        ("strike 0,5,0 1,0,0 8", "meets no boulder"),
        ("strike 0,5,0.67 1,1,0 8", "upwards"),
    ],
)
def test_d10_a_strike_must_be_aimed_at_the_rock(strike, why):
    game = digging()
    with pytest.raises(cairn.MoveError, match=why):
        game.play(0, strike)
    assert game.state == digging().state


def test_d10_a_miss_still_counts():
    assert struck(digging().state, missed=True).strikes_left == 2


def test_d10_one_may_stop_after_a_first_strike_and_not_before():
    game = digging()
    assert "stop" not in listed(game)
    with pytest.raises(cairn.MoveError, match="cannot stop now"):
        game.play(0, "stop")
    game.state = struck(game.state)
    game.play(0, "stop")
    assert game.to_move == (1,)


def test_d11_a_boulder_on_the_pedestal_has_not_fallen_but_one_on_a_fallen_boulder_has():
    assert not has_fallen((1, 2, 0.67, 0, 0, 0, 1))
    assert has_fallen((2.2, 1.5, 0, 0, 0, 0, 1))


def test_d11_a_boulder_that_comes_to_rest_on_tim_has_fallen():
    assert has_fallen((3.8, 2.5, 0, 0, 0, 0, 1))


def test_d11_a_tilted_boulder_is_read_by_its_most_upward_face():
    upper, back = 2, 5
    assert [top_face(tipped(BONE_UP, degrees)) for degrees in (40, 50)] == [upper, back]


def test_the_dinosaur_has_toppled_past_45_degrees_or_off_the_pedestal():
    assert not has_toppled(tipped(UPRIGHT_DINOSAUR, 44))
    assert has_toppled(tipped(UPRIGHT_DINOSAUR, 46))
    assert has_toppled((3, 0, 0, 0, 0, 0, 1))


def test_d12_the_game_ends_when_the_rock_is_bare_and_the_last_boulder_counts():
    state = struck(marked(digging(rock=rock_of("X"))), X=BONE_UP)
    assert (state.ending, scoring.winners(state)) == ("rock bare", (0,))


@pytest.mark.parametrize("first", [0, 2])
def test_d12_the_game_ends_when_everybody_has_had_100_turns(first):
    state, turns = game_at(players=3, first=first).state, Counter()
    while not state.ending:
        turns[state.turn] += 1
        state = apply.after_turn(state)
    assert (state.ending, turns) == ("round limit", {0: 100, 1: 100, 2: 100})


def test_d12_ties_are_shared():
    state = digging(players=3, scores=(2, 1, 2)).state
    assert scoring.winners(struck(state, toppled=True)) == (0, 2)


def test_d13_everybody_sees_every_face():
    game = digging()
    for seat in (0, 1, None):
        assert tuple(it.bones for it in game.view(seat).boulders) == game.state.bones


def test_resigning_in_an_excavation_passes_the_turn_and_forfeits_the_lead():
    game = digging(players=3, scores=(5, 1, 0))
    game.play(0, "resign")
    assert (game.to_move, listed(game)) == ((1,), ["roll"])
    assert scoring.winners(apply.after_toppling(game.state)) == (1,)


def test_the_game_ends_if_the_only_seat_not_to_renounce_resigns():
    game = game_at(players=3, mode="expert")
    game.play(0, "renounce")
    game.play(1, "renounce")
    game.play(2, "resign")
    assert (game.ending, game.winners) == ("renounced", (0, 1))
