"""Several seats, the end of a game, and the Expedition."""

import pickle
from dataclasses import replace

import pytest

import cairn
from cairn import games
from cairn.cli.terminal import name_of, tell_standing
from cairn.games.trek12.spec import SPEC
from cairn.games.trek12.survey import survey
from tests.games.trek12.positions import game_on, notations, pad, play_to_the_end, ridge

# On two circles these dice give: sum 10 points, high 6, low 5, diff 2, product -6.
DICE = [(4, 5)] * 6


def fill(game, *operations):
    """Each seat fills its two circles with one operation."""
    for cell in range(2):
        for seat, operation in enumerate(operations):
            game.play(seat, f"{operation}@{cell}")
    return game


def expedition(players):
    sheets = tuple(
        ridge(2, summit=5, summit_stars=summit, best_score_stars=best)
        for summit, best in [(1, 1), (3, 2), (5, 3)]
    )
    options = SPEC.options.parse({"mode": "expedition", "dice": DICE})
    return games.start(SPEC.setup_with(players, options, sheets), 0)


def kinds_after(game, seat, move):
    before = game.copy()
    game.play(seat, move)
    return [(event.kind, event.seat) for event in game.events_since(before)]


def test_all_write_the_same_roll_at_the_same_time():
    game = cairn.new("trek12", players=12, dice=[(1, 2), (5, 6)])
    for seat in reversed(range(12)):
        assert game.to_move == tuple(range(seat + 1))
        game.play(seat, f"sum@{seat}")
    assert [pad(game, seat).numbers[seat] for seat in range(12)] == [3] * 12
    assert (game.to_move, game.view(5).dice.red) == (tuple(range(12)), 6)


def test_a_choice_is_hidden_until_all_have_chosen():
    one, other = (cairn.new("trek12", players=2, seed=1) for _ in range(2))
    assert kinds_after(one, 0, "low@3") == kinds_after(other, 0, "sum@7") == [("chose", 0)]
    for seat in (1, None):
        assert one.view(seat) == other.view(seat)
        assert one.draw(seat) == other.draw(seat)
    assert one.resample(1, 5).desk.words == other.resample(1, 5).desk.words
    assert one.scores == (0, 0)
    assert (one.view(0).pending.choice.move, one.view(0).pending.pad.total) == ("low@3", -3)
    assert kinds_after(one, 1, "low@0") == [("wrote", 0), ("wrote", 1), ("rolled", None)]
    assert (one.scores, pad(one, 0).last_cell) == ((-3, -3), 3)


def test_a_choice_can_be_taken_back_until_all_have_chosen():
    game = cairn.new("trek12", players=3, seed=1)
    game.play(0, "low@3")
    game.play(1, "low@4")
    game.undo(0)
    assert game.to_move == (0, 2)
    game.play(0, "low@5")
    game.play(2, "low@6")
    assert not any(game.can_undo(seat) for seat in range(3))
    assert [pad(game, seat).last_cell for seat in range(3)] == [5, 4, 6]


def test_the_last_choice_of_a_round_stands_even_when_the_next_dice_were_given():
    game = cairn.new("trek12", dice=DICE)
    game.play(0, "low@3")
    assert not game.can_undo(0)


def test_given_dice_are_a_secret_that_resampling_forgets():
    one, other = (cairn.new("trek12", dice=[(1, 2), later], seed=1) for later in [(0, 1), (5, 6)])
    assert one.view(0) == other.view(0)
    assert pickle.dumps(one.resample(0, 3).desk) == pickle.dumps(other.resample(0, 3).desk)


def test_a_bot_plays_alike_whoever_has_chosen_before_it():
    game = cairn.new("trek12", players=2, seed=1)
    first = cairn.bot("novice", seed=1).choose(game, 1)
    game.play(0, "low@3")
    assert cairn.bot("novice", seed=1).choose(game, 1) == first


def test_the_highest_total_wins_and_ties_are_shared():
    game = fill(game_on(ridge(2), players=3, dice=DICE), "sum", "low", "sum")
    assert (game.scores, game.winners, game.ending) == ((10, 5, 10), (0, 2), "sheets full")


@pytest.mark.parametrize(
    ("summit", "winners", "ending"),
    [(6, (0,), "summit"), (7, (), "below the summit"), (None, (0,), "summit")],
)
def test_alone_a_player_wins_by_reaching_the_summit_if_there_is_one(summit, winners, ending):
    game = fill(game_on(ridge(2, summit=summit), dice=DICE), "high")
    assert (game.scores, game.winners, game.ending) == ((6,), winners, ending)


def test_a_round_no_longer_waits_for_a_seat_that_resigns():
    game = cairn.new("trek12", players=3, seed=1)
    game.play(0, "low@3")
    game.play(2, "low@4")
    told = kinds_after(game, 1, "resign")
    assert told == [("resigned", 1), ("wrote", 0), ("wrote", 2), ("rolled", None)]
    assert game.to_move == (0, 2)


def test_a_seat_that_resigns_after_choosing_never_shows_its_choice():
    game = cairn.new("trek12", players=3, seed=1)
    for seat, move in [(0, "low@3"), (0, "resign"), (1, "low@4"), (2, "low@4")]:
        game.play(seat, move)
    assert (pad(game, 0).last_cell, game.view(0).pending, notations(game, 0)) == (None, None, [])


def test_an_expedition_climbs_dunai_kagkot_and_dhaulagiri_in_turn():
    game = play_to_the_end(cairn.new("trek12", mode="expedition", seed=1))
    ascents = game.view(0).ascents
    assert [ascent.sheet.name for ascent in ascents] == ["Dunai", "Kagkot", "Dhaulagiri"]
    assert game.moves_played == 57
    assert game.points(0) == sum(ascent.pads[0].total for ascent in ascents)
    with pytest.raises(cairn.OptionError, match="takes no other sheet"):
        cairn.new("trek12", mode="expedition", sheet="kagkot")


def test_all_who_reach_a_summit_earn_its_stars_and_the_best_score_more():
    game = fill(expedition(4), "sum", "low", "diff", "sum")
    assert game.scores == (2, 1, 0, 2)
    assert (game.view(0).stage, pad(game).total) == (1, 0)


def test_the_best_score_earns_its_stars_below_the_summit_too_but_not_alone():
    assert fill(expedition(3), "diff", "product", "diff").scores == (1, 0, 1)
    assert fill(expedition(1), "diff").scores == (0,)


def test_a_seat_that_resigned_has_no_best_score():
    game = expedition(3)
    game.play(2, "resign")
    assert fill(game, "product", "product").scores == (1, 1, 0)


def test_a_game_of_the_first_rules_keeps_its_stars_as_it_is_stored_and_played_on(tmp_path):
    game = fill(games.start(replace(expedition(2).setup, rules=1), 0), "diff", "product")
    game.save(tmp_path / "game.json")
    loaded = fill(cairn.load(tmp_path / "game.json"), "diff", "product")
    assert (loaded.scores, loaded.record().rules) == ((0, 0), 1)
    assert loaded.view(0).best_needs_summit


def test_points_decide_every_place_between_equal_stars(capsys):
    game = expedition(3)
    for _ in range(3):
        fill(game, "low", "sum", "high")
    tell_standing(game)
    assert (game.scores, game.tie_breaks) == ((9, 15, 9), (15, 30, 18))
    places = capsys.readouterr().out.splitlines()[1:]
    assert all(name_of(game, seat) in line for seat, line in zip((1, 2, 0), places, strict=True))


def test_most_stars_win_an_expedition_and_then_most_points():
    game = expedition(2)
    for operations in [("sum", "low"), ("sum", "diff"), ("product", "low")]:
        fill(game, *operations)
    assert (game.scores, game.points(0), game.points(1), game.winners) == ((7, 9), 14, 12, (1,))
    game = expedition(2)
    for operations in [("sum", "low"), ("sum", "low"), ("low", "high")]:
        fill(game, *operations)
    assert (game.scores, game.winners) == ((12, 12), (0,))


@pytest.mark.parametrize(("second", "winners"), [("low", (0,)), ("diff", ())])
def test_alone_an_expedition_is_won_by_reaching_all_three_summits(second, winners):
    game = expedition(1)
    for operation in ("sum", second, "sum"):
        fill(game, operation)
    assert (game.is_over, game.winners) == (True, winners)


def test_the_end_of_a_sheet_is_told_with_its_stars():
    game = expedition(1)
    game.play(0, "sum@0")
    before = game.copy()
    game.play(0, "sum@1")
    assert [event.text for event in game.events_since(before)] == [
        "writes 9 (sum) in circle 1, in a zone of 2",
        "reaches the summit of Test with 10 points, and earns 2 stars",
        "The dice show 4 and 5.",
    ]


def test_the_survey_reads_each_finished_pad():
    game = fill(game_on(ridge(2, summit=5), players=2, dice=DICE), "sum", "product")
    readings = [(topic.title, row, value) for topic, row, value in survey(game)]
    assert [value for title, _, value in readings if title == "Summit rate"] == [True, False]
    assert ("Test: numbers", "1", 9) in readings
    assert ("Test: wasted circles", "0", True) in readings
    assert sum(value for title, _, value in readings if title.startswith("Where")) == 10 - 6
