"""Hints, faults, luck, and playing to win."""

import random
from statistics import mean

import pytest

import cairn
from cairn import coach, games
from cairn.coach.hints import analyse, appraise, outcomes_of
from cairn.core.offers.advice import win_share
from cairn.games.trek12.bots.faults import fault_of
from cairn.games.trek12.bots.reasons import reason_for, reasons_for
from cairn.games.trek12.bots.search.master import estimates
from cairn.games.trek12.bots.search.outlook import Estimate
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.spec import SPEC
from cairn.games.trek12.text.notation import MOVES
from tests.games.trek12.naive import NaivePad
from tests.games.trek12.positions import ALL_DICE, climb, game_on, play_to_the_end, ridge
from tests.games.trek12.test_table import expedition, fill


def exact_total(model):
    if len(model.numbers) == len(model.limits):
        return model.score()
    best = {
        roll: max(exact_total(model.after(roll, move)) for move in model.moves(roll))
        for roll in {tuple(sorted(dice)) for dice in ALL_DICE}
    }
    return mean(best[tuple(sorted(dice))] for dice in ALL_DICE)


def test_the_last_three_moves_are_judged_exactly_on_any_sheet():
    sheet, dice = ridge(19), random.Random(1).choices(ALL_DICE, k=19)
    game, model = game_on(sheet, uses=4, dice=dice), NaivePad(sheet, 4)
    for roll, (_, move) in zip(
        dice, play_to_the_end(game, "skilled", leaving=3).history, strict=False
    ):
        model.play(roll, str(move))
    for advice in analyse(game, 0).moves[:2]:
        assert advice.value == pytest.approx(
            exact_total(model.after(dice[16], advice.move)), abs=1e-3
        )
        assert advice.noise == 0


@pytest.mark.parametrize("sheet", [Sheet.load("dunai"), ridge(8)], ids=["trained", "untrained"])
def test_the_coach_never_faults_its_own_recommendation(sheet):
    game = game_on(sheet, seed=3)
    while not game.is_over:
        game.play(0, coach.hint(game, 0).moves[0].move)
    (review,) = coach.review(game).seats
    assert {decision.verdict for decision in review.decisions} == {"best"}
    assert (review.lost, review.result) == (0, game.scores[0])


@pytest.mark.parametrize("sheet", [Sheet.load("dunai"), ridge(12)], ids=["trained", "untrained"])
def test_asking_about_a_move_adds_it_and_changes_no_other_value(sheet):
    game = game_on(sheet, seed=3)
    unasked = {advice.move: advice.value for advice in analyse(game, 0).moves}
    asked = next(move for move in game.legal_moves(0) if str(move) not in unasked)
    values = {advice.move: advice.value for advice in analyse(game, 0, asked).moves}
    assert values == unasked | {str(asked): values[str(asked)]}


def test_the_master_fills_the_gap_between_two_ropes_and_the_coach_faults_blocking_it():
    game = climb("1@6 2@7 3@9 12@11 6@13 5@12 7@14", then=(1, 4))
    assert str(cairn.bot("master", seed=1).choose(game, 0)).endswith("@10/9/12")
    game.play(0, "low@10")
    assert coach.review(game).seats[0].decisions[-1].loss > 4


def test_advice_in_an_expedition_counts_all_three_sheets():
    single, whole = (
        coach.hint(cairn.new("trek12", seed=1, uses=4, mode=mode), 0).moves[0].value
        for mode in ("quick-start", "expedition")
    )
    assert whole - single == pytest.approx(90 + 91, abs=6)


@pytest.mark.parametrize(
    ("writings", "move", "reason"),
    [
        (
            "3@1 4@0",
            "sum@2",
            "Extends your longest rope to 3 circles (+3). That rope can still take a 6.",
        ),
        ("4@0", "sum@1", "Starts a rope with the stray 4 (+9). That rope can still take a 3."),
        ("2@0", "low@2", "Makes a zone of 2s (+6)."),
        ("9@0", "low@1", "Leaves a 2 alone for good (\u22123)."),
        ("9@0", "low@2", "Sets a 2 where a 1, 2 or 3 can join it (\u22123)."),
        (
            "8@1 9@0",
            "low@2",
            "Sets a 2 where a 1, 2 or 3 can join it (\u22123). "
            "Your longest rope then has no room to grow.",
        ),
    ],
)
def test_a_reason_is_drawn_from_the_position(writings, move, reason):
    game = climb(writings, then=(2, 3))
    assert reason_for(game, 0, game.parse(0, move)) == reason


def test_a_move_that_does_the_same_as_a_better_one_says_how_it_differs():
    game = cairn.new("trek12", dice=[(1, 2)])
    moves = [game.parse(0, move) for move in ("low@4", "diff@4", "diff@7", "sum@4")]
    same = "Sets a 1 where a 0, 1 or 2 can join it (\u22123)."
    assert list(reasons_for(game, 0, moves)) == [
        same,
        f"{same} Saves a box for the lower die.",
        f"{same} Keeps circle 4 free.",
        "Sets a 3 where a 2, 3 or 4 can join it (\u22123).",
    ]


def test_no_box_is_said_to_be_saved_at_the_last_move():
    game, bot = cairn.new("trek12", seed=0), cairn.bot("novice", seed=0)
    while game.moves_played < len(game.sheet.cells) - 1:
        game.play(0, bot.choose(game, 0))
    moves = game.legal_moves(0)
    plain = [reason_for(game, 0, move) for move in moves]
    assert len(set(plain)) < len(plain)
    assert list(reasons_for(game, 0, moves)) == plain


def test_only_a_gamble_reaches_the_summit_so_the_master_and_the_hint_take_it():
    dice = "42 51 26 24 51 33 24 25 23 42 23 26 31 44 14 34 56 56"
    moves = """product@6 sum@5 high@9 product@3 product@13/9 product@1/3 sum@10 sum@14/10 low@4
        sum@16 low@7 low@11 diff@12 high@18 diff@17/12/18 high@8/13 low@15/16"""
    given = [tuple(map(int, roll)) for roll in dice.split()]
    game = cairn.new("trek12", sheet="dhaulagiri", uses=4, dice=given)
    for move in moves.split():
        game.play(0, move)
    hint = coach.hint(game, 0)
    assert hint.moves[0].move == str(cairn.bot("master", seed=1).choose(game, 0)) == "diff@0"
    assert (hint.moves[0].chance, "summit" in hint.aim) == (pytest.approx(11 / 36), True)
    assert hint.moves[0].reason.startswith("Gives up points for a better chance: 31%, not 0%.")
    judgement = coach.judge(game, 0, "high@2")
    assert (judgement.verdict, judgement.loss) == ("blunder", 0)
    assert judgement.before > hint.moves[0].value
    assert judgement.fault.endswith("Your chance of the summit falls from 31% to 0%.")


def played_out(game, move, prize):
    """Seat 0's mean prize over the last roll, if the rival plays for points."""

    def greedy(world, seat):
        return max(world.view(seat).choices, key=lambda choice: choice.gain).move

    before = game.copy()
    before.play(0, move)
    rivals_move = MOVES[estimates(game, 1, 0, to_win=False)[0][0].move]
    prizes = []
    for outcome in outcomes_of(before, 1, rivals_move):
        for seat in (0, 1):
            outcome.play(seat, greedy(outcome, seat))
        prizes.append(prize(outcome))
    return mean(prizes)


@pytest.mark.parametrize(
    ("sheets", "stage"), [(1, 0), (3, 1), (3, 2)], ids=["one sheet", "stars", "last sheet"]
)
def test_the_chance_in_a_hint_is_what_the_real_game_gives_over_the_last_roll(sheets, stage):
    sheet = ridge(4, summit=8, summit_stars=3, best_score_stars=2)
    options = SPEC.options.parse({"mode": "expedition" if sheets > 1 else "quick-start"})

    def prize(game):
        if stage < sheets - 1:
            return game.view(0).ascents[stage].stars[0] / 5
        return win_share(game.winners, 0)

    checked = 0
    for seed in range(12):
        game = games.start(SPEC.setup_with(2, options, (sheet,) * sheets), seed)
        for step in range(2 * (4 * stage + 2)):
            game.play(step % 2, cairn.bot("novice", seed=seed).choose(game, step % 2))
        advised = [each for each in coach.hint(game, 0).moves if each.chance is not None]
        assert advised == sorted(advised, key=lambda each: -round(each.chance, 9))
        for advice in advised:
            assert advice.chance == pytest.approx(played_out(game, advice.move, prize))
        checked += len(advised)
    assert checked >= 6


def test_a_rivals_hidden_choice_changes_no_hint():
    game = fill(expedition(2), "sum", "low")
    hints = set()
    for move in game.legal_moves(1):
        chosen = game.copy()
        chosen.play(1, move)
        hints.add(coach.hint(chosen, 0))
    assert hints == {coach.hint(game, 0)}


@pytest.mark.parametrize(
    "start",
    [
        lambda: cairn.new("trek12", players=2, seed=1),
        lambda: game_on(ridge(5), players=2, seed=1),
        lambda: expedition(2),
    ],
    ids=["trained", "untrained", "expedition"],
)
def test_rivals_change_no_points_and_the_result_is_the_real_one(start):
    game = play_to_the_end(start(), "novice")
    for part in coach.review(game).seats:
        assert [made.rivals for made in part.decisions] == pytest.approx(
            [0] * len(part.decisions), abs=1e-6
        )
        assert part.result == game.points(part.seat)
        assert abs(part.error) < 8


def test_the_outcomes_of_a_round_are_the_36_rolls_and_the_real_one_is_among_them():
    game = cairn.new("trek12", seed=1, dice=[(1, 2), (3, 4)])
    outcomes = outcomes_of(game, 0, game.parse(0, "sum@8"))
    shown = [outcome.view(0).dice for outcome in outcomes]
    assert [(dice.yellow, dice.red) for dice in shown] == ALL_DICE
    game.play(0, "sum@8")
    assert appraise(game, 0) == appraise(outcomes[ALL_DICE.index((3, 4))], 0)


def test_an_untrained_sheet_has_no_figures_to_stand_behind():
    assert coach.hint(cairn.new("trek12"), 0).is_calibrated
    assert not coach.hint(game_on(ridge(6)), 0).is_calibrated


@pytest.mark.parametrize(
    ("writings", "dice", "played", "best", "fault", "marks"),
    [
        (
            "3@1 4@0",
            (2, 5),
            "sum@2",
            "high@2",
            "This 7 closes the only free end of your rope of 2 circles, beside the 4.",
            {0, 1, 2},
        ),
        (
            "3@9 12@11 5@12",
            (1, 3),
            "low@10",
            "low@13",
            "This 1 fills the gap where a 4 would tie the 3 and the 5 into a rope of 3 circles.",
            {9, 10, 12},
        ),
        (
            "9@18 2@17",
            (4, 5),
            "product@16",
            "low@16",
            "This 20 is over the circle's limit of 12, so it becomes a frown that costs 3.",
            {16},
        ),
        (
            "9@5 1@4 7@3",
            (2, 3),
            "low@2",
            "diff@10",
            "For now, this 2 scores 8 points less than it might. "
            "In circle 10, a 1 makes a zone of 2 circles.",
            {2, 4, 10},
        ),
        (
            "9@17 1@15 1@16",
            (2, 3),
            "low@18",
            "sum@14",
            "This 2 walls in your stray 9, which then costs 3 for good.",
            {17, 18},
        ),
        (
            "4@8",
            (0, 5),
            "high@9",
            "sum@9",
            "This 5 spends a box for the higher die, when the sum gives the same number.",
            {9},
        ),
    ],
    ids=["rope end", "gap", "frown", "missed", "stray", "box"],
)
def test_a_fault_says_what_the_move_spoils_and_marks_it(writings, dice, played, best, fault, marks):
    game = climb(writings, then=dice)
    judged = (Estimate(game.parse(0, move).code, 0, 0) for move in (played, best))
    found = fault_of(game, 0, *judged, None)
    assert (found.text, set(found.marks)) == (fault, marks)
    assert found.habit


def test_a_link_is_named_by_its_number_and_by_its_side_only_among_equals():
    assert climb("4@8", then=(2, 3)).describe(0, "sum@9") == "5 (sum) in circle 9, roped to the 4"
    game = climb("4@8 4@9", then=(2, 3))
    assert game.describe(0, "sum@10/9").endswith("roped to the 4 below it on the left")
    assert game.describe(0, "sum@10/8").endswith("roped to the 4 to its left")
