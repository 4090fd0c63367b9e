"""The bots, the advisor, and the network under the master."""

import random
from statistics import mean

import numpy as np
import pytest

import cairn
from cairn import coach
from cairn.coach.hints import analyse
from cairn.games.trek12.bots.network import features
from cairn.games.trek12.bots.network.layers import POINTS_PER_UNIT, network_for
from cairn.games.trek12.bots.network.weights import WEIGHTS
from cairn.games.trek12.bots.reasons import reason_for
from cairn.games.trek12.bots.search.expectimax import rate
from cairn.games.trek12.bots.search.outlook import Position
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.rules import calls
from cairn.games.trek12.text.notation import MOVES
from tests.games.trek12.naive import NaivePad
from tests.games.trek12.positions import ALL_DICE, climb, game_on, play_to_the_end, ridge


def average(level, games, **options):
    started = (cairn.new("trek12", seed=seed, **options) for seed in range(games))
    return mean(play_to_the_end(game, level).scores[0] for game in started)


@pytest.mark.parametrize("uses", [4, 5])
def test_novice_scores_about_55_on_dunai_and_skilled_at_least_70(uses):
    assert average("novice", 150, uses=uses) == pytest.approx(55, abs=3)
    assert average("skilled", 150, uses=uses) > 70


@pytest.mark.parametrize("sheet", Sheet.built_in())
def test_the_master_is_far_above_skilled_on_each_printed_sheet(sheet):
    assert WEIGHTS.shipped_file(Sheet.load(sheet))
    assert (
        average("master", 5, sheet=sheet, uses=4) > average("skilled", 5, sheet=sheet, uses=4) + 8
    )


def test_weights_are_matched_by_limits_and_edges_alone():
    dunai = Sheet.load("dunai")
    moved = [cell.model_copy(update={"x": -cell.x}) for cell in dunai.cells]
    flipped = [edge[::-1] for edge in reversed(dunai.edges)]
    assert network_for(Sheet(name="Mine", cells=moved, edges=flipped)) is not None
    assert (
        network_for(Sheet(name="Dunai", cells=moved, edges=flipped[:-2] + flipped[-1:] + [(0, 6)]))
        is None
    )


def plain_value(layers, game, move):
    """The network's value of a move, with no incremental step and no vector code."""
    (layout,), (before,), _ = Position.of(game, 0)
    after = calls.pad_after(game.desk.array, 0, move.code)
    ((_, _, gain),) = calls.outcomes_of(game.desk.array, 0, [move.code])
    operation = int(np.argmax(before["boxes"] - after["boxes"]))
    after["boxes"] = before["boxes"]
    space, facts = np.zeros(1, features.SPACE)[0], np.zeros(*features.DESCRIPTION[::-1])
    features.measure_space(layout, after, space)
    features.describe(layout, after, space, int(layout["cells"]) | 1 << features.WHOLE_PAD, facts)
    second = layers["facts"][facts.ravel()].sum(axis=0).clip(0) @ layers["second"]
    last = (second + layers["ticks"][5 * operation + before["boxes"][operation] - 1]).clip(0)
    return game.scores[0] + gain + POINTS_PER_UNIT * last @ layers["outputs"][operation]


@pytest.mark.parametrize("sheet", ["dunai", "kagkot"])
def test_the_fast_network_gives_what_the_plain_one_does(sheet):
    layers = network_for(Sheet.load(sheet))
    for seed in range(3):
        game, bot = cairn.new("trek12", sheet=sheet, seed=seed), cairn.bot("novice", seed=seed)
        for _ in range(18):
            moves, values = rate(layers, Position.of(game, 0))
            assert {MOVES[code] for code in moves} == set(game.legal_moves(0))
            expected = [plain_value(layers[0], game, MOVES[code]) for code in moves]
            assert values == pytest.approx(expected, abs=0.01)
            game.play(0, bot.choose(game, 0))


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


def test_the_master_fills_the_gap_between_two_ropes_and_the_coach_faults_anything_else():
    game = climb("1@6 2@7 3@9 12@11 6@13 5@12 7@14", then=(1, 3))
    assert str(cairn.bot("master", seed=1).choose(game, 0)).endswith("@10/9/12")
    game.play(0, "product@10")
    assert coach.review(game).seats[0].decisions[-1].loss > 4


def test_advice_in_an_expedition_counts_all_three_sheets():
    single, whole = (
        coach.hint(cairn.new("trek12", seed=1, uses=4, mode=mode), 0).moves[0].value
        for mode in ("quick-start", "expedition")
    )
    assert whole - single == pytest.approx(90 + 91, abs=6)


def test_the_master_beats_skilled_on_an_untrained_sheet():
    scores = {
        level: mean(
            play_to_the_end(game_on(ridge(9), seed=seed), level).scores[0] for seed in range(12)
        )
        for level in ("skilled", "master")
    }
    assert scores["master"] > scores["skilled"]


@pytest.mark.parametrize(
    ("writings", "move", "reason"),
    [
        ("3@1 4@0", "sum@2", "Extends your longest rope to 3 circles (+3); it can still take a 6."),
        ("4@0", "sum@1", "Starts a rope with the stray 4 (+9); it can still take a 3."),
        ("2@0", "low@2", "Makes a zone of 2s (+6)."),
        ("9@0", "low@1", "Leaves a 2 alone for good (\u22123)."),
        ("9@0", "low@2", "Sets a 2 where a 1, 2 or 3 can join it (\u22123)."),
        (
            "8@1 9@0",
            "low@2",
            "Sets a 2 where a 1, 2 or 3 can join it (\u22123); "
            "your longest rope then has no room to grow.",
        ),
    ],
)
def test_a_reason_is_drawn_from_the_position(writings, move, reason):
    game = climb(writings, then=(2, 3))
    assert reason_for(game, 0, game.parse(0, move)) == reason
