"""The bots, and the network under the master."""

from statistics import mean

import numpy as np
import pytest

import cairn
from cairn.games.trek12.bots.network import features
from cairn.games.trek12.bots.network.layers import POINTS_PER_UNIT, network_for
from cairn.games.trek12.bots.network.weights import WEIGHTS
from cairn.games.trek12.bots.search.expectimax import Search
from cairn.games.trek12.bots.search.outlook import Position
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.rules import calls
from cairn.games.trek12.rules.setup import layout_of
from cairn.games.trek12.text.notation import MOVES
from tests.games.trek12.positions import game_on, play_to_the_end, ridge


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


def test_no_move_takes_the_master_much_work(monkeypatch):
    by_roll, rated, work = Search.by_roll, [], []

    def counted(search, pads, rolls):
        rated.append(len(pads) if rolls == 1 else 0)
        return by_roll(search, pads, rolls)

    monkeypatch.setattr(Search, "by_roll", counted)
    for seed in range(1, 4):
        game, bot = cairn.new("trek12", seed=seed, uses=5), cairn.bot("master", seed=1)
        for moves_left in range(19, 0, -1):
            rated.clear()
            game.play(0, bot.choose(game, 0))
            work.append(sum(rated) * moves_left)
    assert 5_000 < max(work) < 16_000  # a third roll is looked at, but not at any price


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
            moves, values = Search(layers, layout_of(game.sheet)).rate(Position.of(game, 0))
            assert {MOVES[code] for code in moves} == set(game.legal_moves(0))
            expected = [plain_value(layers[0], game, MOVES[code]) for code in moves]
            assert values == pytest.approx(expected, abs=0.01)
            game.play(0, bot.choose(game, 0))


def test_the_master_beats_skilled_on_an_untrained_sheet():
    scores = {
        level: mean(
            play_to_the_end(game_on(ridge(9), seed=seed), level).scores[0] for seed in range(12)
        )
        for level in ("skilled", "master")
    }
    assert scores["master"] > scores["skilled"]
