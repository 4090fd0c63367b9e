"""The compiled rules beside a naive model, and beside published averages."""

import random
from collections import Counter
from statistics import mean

import pytest
from scipy.stats import chisquare

import cairn
from cairn.core.chance.door import Chance
from cairn.games.trek12.bots.search.outlook import Position
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.encoding.playouts import random_move, random_playouts
from cairn.games.trek12.text.notation import MOVES
from tests.games.trek12.naive import NaivePad
from tests.games.trek12.positions import ALL_DICE, climb, game_on, notations, pad, random_sheet

PRINTED = ["dunai", "kagkot", "dhaulagiri"]


def compare(sheet, uses, chooser):
    # Few different rolls and a taste for links give long ropes, big zones and many choices.
    dice = chooser.choices(chooser.sample(ALL_DICE, chooser.choice([2, 4, 36])), k=len(sheet.cells))
    game, model = game_on(sheet, uses=uses, dice=dice), NaivePad(sheet, uses)
    for roll in dice:
        legal = notations(game)
        assert legal == list(model.moves(roll))
        move = max(chooser.choices(legal, k=2), key=lambda text: text.count("/"))
        game.play(0, move)
        model.play(roll, move)
        assert game.scores == (model.score(),)
    assert game.is_over
    for shown, expected in [(pad(game).ropes, model.ropes()), (pad(game).zones, model.zones())]:
        assert sorted(sorted(group.cells) for group in shown) == sorted(map(sorted, expected))


def test_legal_moves_and_scores_agree_on_the_printed_sheets():
    for seed in range(1000):
        compare(Sheet.load(PRINTED[seed % 3]), 4 + seed % 2, random.Random(seed))


def test_legal_moves_and_scores_agree_on_random_sheets():
    for seed in range(1000):
        chooser, uses = random.Random(seed), 4 + seed % 2
        compare(random_sheet(chooser, uses), uses, chooser)


def test_each_choice_in_a_view_tells_what_playing_it_does():
    game, chooser = cairn.new("trek12", sheet="kagkot", seed=2), random.Random(2)
    while not game.is_over:
        choices = game.view(0).choices
        assert [choice.move for choice in choices] == notations(game)
        for choice in choices:
            after = game.copy()
            after.play(0, choice.move)
            zones = [zone.cells for zone in pad(after).zones if choice.cell in zone.cells]
            assert choice.gain == after.scores[0] - game.scores[0]
            assert pad(after).numbers[choice.cell] == (None if choice.frown else choice.number)
            assert zones == ([choice.zone] if choice.zone else [])
        game.play(0, chooser.choice(choices).move)


@pytest.mark.parametrize(
    ("sheet", "published"), [("dunai", 6.4), ("kagkot", -0.4), ("dhaulagiri", -5.4)]
)
def test_random_play_averages_what_others_have_measured(sheet, published):
    chooser, scores = random.Random(0), []
    for seed in range(2000):
        game = cairn.new("trek12", seed=seed, sheet=sheet, uses=4)
        while not game.is_over:
            game.play(0, chooser.choice(game.legal_moves(0)))
        scores.append(game.scores[0])
    assert mean(scores) == pytest.approx(published, abs=1.5)


def test_a_compiled_random_move_is_uniform_over_the_legal_ones():
    game = climb("4@8 4@9 6@11 6@12 4@3 12@13 12@14 12@15", then=(2, 3), uses=4)
    assert (len(notations(game, starting="sum@10")), notations(game, starting="product")) == (6, [])
    (layout,), (position,), roll = Position.of(game, 0)
    chance = Chance.for_playouts(1).array[0]
    drawn = Counter(MOVES[random_move(layout, position, roll, chance)] for _ in range(5000))
    assert set(drawn) == set(game.legal_moves(0))
    assert chisquare(list(drawn.values())).pvalue > 0.001


def test_compiled_playouts_count_every_seats_decisions():
    setup = cairn.new("trek12", players=3, mode="expedition").setup
    assert random_playouts(setup, 50, seed=1) == 50 * 3 * 57
