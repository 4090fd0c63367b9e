"""One pad. On Dunai, circle 10 touches 3, 4, 8, 9, 11 and 12, and 0 touches only 1 and 2."""

import pytest

import cairn
from cairn.games.trek12.text.notation import Move
from tests.games.trek12.positions import ALL_DICE, climb, game_on, notations, pad, ridge

EXAMPLE_DICE = "52 56 55 51 52 53 56 06 56 56 56 43 43 56 51 21 31 53 52"
EXAMPLE_MOVES = """
    sum@13 high@10/13 high@11/10 diff@14/11 diff@15/14 diff@17/15 diff@16/17 low@18/16 high@6 high@4
    sum@8 product@7/8 product@9 sum@12/9 low@0 product@1/0 product@3/1 low@2 sum@5"""


def test_the_rulebooks_finished_kagkot_sheet_scores_88():
    dice = [tuple(map(int, roll)) for roll in EXAMPLE_DICE.split()]
    game = cairn.new("trek12", sheet="kagkot", uses=4, dice=dice)
    for move in EXAMPLE_MOVES.split():
        game.play(0, move)
    lines = pad(game)
    assert (sorted(rope.points for rope in lines.ropes), lines.rope_bonus) == ([5, 13, 13, 14], 20)
    assert (sorted(zone.points for zone in lines.zones), lines.zone_bonus) == ([4, 8, 13], 1)
    assert (lines.penalty, lines.total, game.scores, game.winners) == (-3, 88, (88,), (0,))


def test_the_yellow_die_shows_0_to_5_and_the_red_one_1_to_6():
    rolls = {cairn.new("trek12", seed=seed).view(0).dice for seed in range(300)}
    assert sorted((dice.yellow, dice.red) for dice in rolls) == ALL_DICE


@pytest.mark.parametrize(
    ("dice", "results"),
    [((2, 5), [2, 5, 3, 7, 10]), ((5, 1), [1, 5, 4, 6, 5]), ((4, 4), [4, 4, 0, 8, 16])],
)
def test_the_operations_are_low_high_diff_sum_and_product(dice, results):
    assert [result.number for result in climb(then=dice).view(0).results] == results


@pytest.mark.parametrize("uses", [4, 5])
def test_an_operation_can_be_used_until_its_boxes_are_ticked(uses):
    game = game_on(ridge(8), uses=uses)
    for cell in range(uses):
        game.play(0, f"sum@{cell}")
    assert pad(game).ticks == (0, 0, 0, uses, 0)
    assert notations(game, starting="sum") == []
    with pytest.raises(cairn.IllegalMoveError, match=f"all {uses} boxes of sum are ticked"):
        game.play(0, f"sum@{uses}")


def test_uses_is_5_in_the_quick_start_and_4_in_an_expedition():
    assert cairn.new("trek12").options.uses == 5
    assert cairn.new("trek12", mode="expedition").options.uses == 4
    assert cairn.new("trek12", mode="expedition", uses=5).view(0).uses == 5


def test_the_first_number_goes_anywhere_and_later_ones_beside_a_filled_circle():
    assert {move.cell for move in climb().legal_moves(0)} == set(range(19))
    game = climb("4@0")
    assert {move.cell for move in game.legal_moves(0)} == {1, 2}
    with pytest.raises(cairn.IllegalMoveError, match="circle 7 touches no filled circle"):
        game.play(0, "sum@7")
    with pytest.raises(cairn.IllegalMoveError, match="circle 0 is already filled"):
        game.play(0, "sum@0")


def test_a_result_over_12_is_a_frown_that_fills_its_circle_and_joins_nothing():
    game = climb("12@1 15@0 15@2")
    assert (pad(game).frowns, pad(game).ropes, pad(game).zones) == ((0, 2), (), ())
    assert {move.cell for move in game.legal_moves(0)} == {3, 6, 8}
    assert game.scores == (-9,)


def test_a_dangerous_circle_takes_nothing_over_6():
    assert pad(climb("6@10", sheet="kagkot")).numbers[10] == 6
    game = climb("6@11", then=(3, 4), sheet="kagkot")
    assert notations(game, starting="sum") == ["sum@10", "sum@14/11", "sum@15"]
    with pytest.raises(cairn.IllegalMoveError, match="a frown joins nothing"):
        game.play(0, "sum@10/11")


def test_links_are_drawn_when_a_number_is_written_and_never_later():
    through_9, through_4 = climb("4@9 12@11 12@12 4@4 5@10/9"), climb("4@9 12@11 12@12 4@4 5@10/4")
    assert pad(through_9).numbers == pad(through_4).numbers
    assert (pad(through_9).orphans, pad(through_4).orphans) == ((4,), (9,))


def test_a_number_must_be_linked_where_it_can_be():
    game = climb("4@0", then=(2, 3))
    assert notations(game, starting="sum") == ["sum@1/0", "sum@2/0"]
    with pytest.raises(cairn.IllegalMoveError, match="play sum@1/0"):
        game.play(0, Move("sum", 1))


def test_linking_both_sides_joins_two_ropes():
    game = climb("2@7 3@9 12@11 6@13 5@12 4@10")
    assert str(game.history[-1].move).endswith("@10/9/12")
    assert [rope.cells for rope in pad(game).ropes] == [(7, 9, 10, 12, 13)]


def test_the_player_picks_among_several_neighbours_on_one_side():
    game = climb("4@8 4@9 6@11", then=(2, 3))
    assert notations(game, starting="sum@10") == ["sum@10/8/11", "sum@10/9/11"]
    with pytest.raises(cairn.AmbiguousMoveError, match="sum@10/8/11 or sum@10/9/11"):
        game.play(0, "sum@10")
    with pytest.raises(cairn.IllegalMoveError, match="one link on each side"):
        game.play(0, "sum@10/8/9")
    game.play(0, "sum@10/9")
    assert [rope.cells for rope in pad(game).ropes] == [(9, 10, 11)]


def test_a_rope_never_branches():
    game = climb("4@0 5@1", then=(2, 3))
    assert notations(game, starting="sum") == ["sum@2"]
    with pytest.raises(cairn.IllegalMoveError, match="already roped to a 5"):
        game.play(0, "sum@2/0")


def test_zones_form_and_merge_by_themselves():
    apart = "3@7 3@9 12@11 3@13 3@12"
    assert [zone.cells for zone in pad(climb(apart)).zones] == [(7, 9), (12, 13)]
    assert [zone.cells for zone in pad(climb(f"{apart} 3@10")).zones] == [(7, 9, 10, 12, 13)]


def test_a_circle_can_be_in_one_rope_and_one_zone():
    lines = pad(climb("4@0 5@1 4@2"))
    assert ([r.cells for r in lines.ropes], [z.cells for z in lines.zones]) == ([(0, 1)], [(0, 2)])


def test_a_rope_scores_its_highest_number_and_a_zone_its_number_plus_1_for_each_other_circle():
    assert [rope.points for rope in pad(climb("9@1 8@0 7@2")).ropes] == [11]
    assert [zone.points for zone in pad(climb("6@1 6@0 6@2")).zones] == [8]


def test_the_bonus_grows_by_the_table_and_then_by_5_a_circle():
    bonuses = game_on(ridge(25)).view(0).bonuses
    assert bonuses[:12] == (0, 0, 0, 1, 3, 6, 10, 15, 20, 25, 30, 35)
    assert bonuses[25] == 105


def test_only_the_longest_rope_and_the_largest_zone_earn_a_bonus():
    ropes = pad(climb("1@1 2@0 3@2 4@6 7@7 8@9 9@11"))
    assert (len(ropes.ropes), ropes.rope_bonus, ropes.total) == (2, 3, 7 + 11 + 3)
    zones = pad(climb("1@1 1@0 1@2 5@6 5@7 5@9"))
    assert (len(zones.zones), zones.zone_bonus, zones.total) == (2, 1, 3 + 7 + 1)


def test_each_frown_and_each_number_that_joins_nothing_costs_3():
    lines = pad(climb("1@1 5@0 20@2 9@6 9@7"))
    assert (lines.orphans, lines.frowns, lines.penalty, lines.total) == ((0, 1), (2,), -9, 1)


@pytest.mark.parametrize("typed", ["sum@1", "SUM @ 1 / 0", "\tsum@01/0\n"])
def test_typing_forgives_case_spaces_and_links_that_offer_no_choice(typed):
    game = climb("4@0", then=(2, 3))
    game.play(0, typed)
    assert str(game.history[-1].move) == "sum@1/0"


@pytest.mark.parametrize(
    ("typed", "error", "words"),
    [
        ("plus@1", cairn.MalformedMoveError, "choose from low, high, diff, sum, product"),
        ("sum 1", cairn.MalformedMoveError, "such as sum@7"),
        ("sum@1 0", cairn.MalformedMoveError, "is not a move"),
        ("sum@19", cairn.IllegalMoveError, "no circle 19; circles are 0 to 18"),
        ("sum@31", cairn.IllegalMoveError, "no circle 31"),
        ("sum@1/5", cairn.IllegalMoveError, "circle 5 does not touch circle 1"),
        ("low@1/0", cairn.IllegalMoveError, "holds no number that is next to 2"),
        ("sum@1/0/0", cairn.IllegalMoveError, "never branches"),
    ],
)
def test_a_refusal_names_its_cause(typed, error, words):
    with pytest.raises(error, match=words):
        climb("4@0", then=(2, 3)).play(0, typed)


@pytest.mark.parametrize("parts", [("sum", -1), ("sum", 30), ("sum", 1.0), ("sum", 1, [0]), (3, 1)])
def test_a_move_built_by_hand_is_checked(parts):
    with pytest.raises(cairn.MoveError):
        climb("4@0").play(0, Move(*parts))
