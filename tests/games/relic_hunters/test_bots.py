"""The bots, their training and the lab's survey."""

from collections import Counter

import numpy as np
import pytest

import cairn
from cairn.core.offers import weights as weights_module
from cairn.games.relic_hunters.bots import levels
from cairn.games.relic_hunters.bots.network.layers import layers_of
from cairn.games.relic_hunters.bots.network.weights import (
    ENOUGH_GAMES,
    WEIGHTS,
    networks_in,
    shipped_weights,
)
from cairn.games.relic_hunters.bots.search.desk import Desk, desk_for, is_learned
from cairn.games.relic_hunters.bots.search.foresight import foresee
from cairn.games.relic_hunters.bots.search.master import Master
from cairn.games.relic_hunters.bots.training import learner as learner_module
from cairn.games.relic_hunters.bots.training import trainer
from cairn.games.relic_hunters.bots.training.games import QuickGame
from cairn.games.relic_hunters.bots.training.learner import Learner, random_weights, signals
from cairn.games.relic_hunters.bots.training.selfplay import Cast, Level
from cairn.games.relic_hunters.components import Components
from cairn.games.relic_hunters.rules.box import box_of
from cairn.games.relic_hunters.rules.state import BOX, NONE
from cairn.games.relic_hunters.spec import SPEC
from cairn.games.relic_hunters.survey import BUY_RATE, PACE, survey
from tests.games.relic_hunters.positions import (
    ATOLL,
    EVERY_SET_UP,
    blank,
    label,
    mixed_play,
    play,
    relic,
    site,
    table,
)

MARKET = "runner-ostrich runner-ostrich pilot-redstart climber-goat guide-camel"


def finish(game, *bots):
    seats = [cairn.bot(level, seed=1) for level in bots]
    while not game.is_over:
        (seat,) = game.to_move
        game.play(seat, seats[seat].choose(game, seat))
    return game


def turn_of(level, game):
    """The moves of seat 0 up to the end of its actions."""
    bot = cairn.bot(level, seed=1)
    while game.position.phase == "act":
        game.play(0, bot.choose(game, 0))
    return [str(move) for _, move in game.history]


def quick_games(levels, games, components="island"):
    box = box_of(SPEC.setup(len(levels), {"components": components}))
    return [QuickGame(box, desk_for(box), seed).finish(levels) for seed in range(games)]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_skilled_bots_finish_in_12_to_25_turns_and_win_over_a_third_of_solo_games(players):
    ends = quick_games([Level.SKILLED] * players, 300)
    assert "round limit" not in {end.ending for end in ends}
    if players == 1:
        assert np.mean([bool(end.winners) for end in ends]) >= 0.35
    else:
        assert 12 <= np.mean([end.fields["round_number"] for end in ends]) <= 25


@pytest.mark.parametrize(("better", "worse"), [("novice", "random"), ("skilled", "novice")])
def test_each_level_beats_the_one_below_from_the_second_seat(better, worse):
    games = [finish(cairn.new("relic-hunters", seed=seed), worse, better) for seed in range(12)]
    assert sum(game.winners == (1,) for game in games) >= 9


@pytest.mark.parametrize(("components", "players"), EVERY_SET_UP, ids=label)
def test_every_line_of_the_search_is_legal_and_stops_at_the_first_surprise(components, players):
    for game, move in mixed_play(components, players, seed=3, most=120):
        line, trial = desk_for(game.box).best_line(game, move), game.copy()
        assert line.moves[0] == move
        for step in line.moves:
            assert trial.moves_played == game.moves_played or not trial.was_surprise(-1)
            trial.play(game.to_move[0], step)


def futures_of(game, notation):
    """What the master would look at after a move that ends its line."""
    desk, action = desk_for(game.box), game.notation.actions[game.parse(0, notation)]
    foresee(game.state.copy().array, game.box.array, desk.array, action, 0.5, 0.5)
    return desk.array["futures"][0, : desk.array["future_count"][0]]


@pytest.mark.parametrize(
    "tile", [relic("forest"), site(1, cost=2, terrain="forest", coin=1)], ids=["relic", "site"]
)
def test_the_master_foresees_each_tile_as_often_as_it_lies_there(tile):
    game = table(deck="runner-ostrich cook-dormouse clerk-magpie " * 2, tiles={"b3": tile})
    game.position.fields["pools"]["move"], space = 5, game.box.spaces.index("b3")
    game = game.resample(0, 0)
    futures = futures_of(game, "move b3")
    dealt = Counter(game.resample(0, n).position.fields["tile_at"][space] for n in range(2000))
    assert set(futures["tile"]) == set(dealt)
    for number, times in dealt.items():
        odds = futures["odds"][futures["tile"] == number].sum()
        assert odds == pytest.approx(times / 2000, abs=0.04)


@pytest.mark.parametrize("kept", range(5))
def test_the_master_foresees_each_card_of_its_deck_equally_often(kept):
    deck = "runner-ostrich pilot-redstart cook-dormouse clerk-magpie climber-goat guide-camel"
    game = table("assistant-lizard " * kept, deck=deck)
    play(game, "end")
    futures, drawn = futures_of(game, "draw"), Counter()
    for future in futures:
        for card in future["deck"]["cards"][1 + kept : 6]:
            drawn[card] += future["odds"]
    assert list(drawn.values()) == pytest.approx([(5 - kept) / 6] * 6)


@pytest.mark.parametrize(("components", "players"), EVERY_SET_UP[1::3], ids=label)
def test_the_masters_move_begins_its_best_line(components, players):
    changes_of_mind = 0
    for game, _ in mixed_play(components, players, seed=5, most=120):
        move = Master(game).best_move()
        assert move == Master(game).best_line().moves[0]
        changes_of_mind += move != desk_for(game.box).best_line(game).moves[0]
    assert changes_of_mind


def test_the_master_beats_skilled_from_the_second_seat_and_wins_alone():
    assert sum(end.winners == (1,) for end in quick_games([Level.SKILLED, Level.MASTER], 30)) >= 25
    assert sum(end.winners == (0,) for end in quick_games([Level.MASTER], 20)) >= 16


def test_no_field_is_hidden_by_an_attribute_of_numpys_records_in_plain_python():
    unread = [BOX, Desk.dtype, Cast.dtype]
    while unread:
        for name, (kind, _) in (unread.pop().base.fields or {}).items():
            assert not hasattr(np.void, name)
            unread.append(kind)


@pytest.mark.parametrize("level", ["novice", "skilled", "master"])
@pytest.mark.parametrize("players", [1, 3])
def test_every_bot_finds_relics_on_a_very_different_set(level, players):
    game = cairn.new("relic-hunters", players, seed=2, components=ATOLL)
    assert not is_learned(game.box)
    assert finish(game, *[level] * players).ending == "relics"


@pytest.mark.parametrize(("components", "players"), EVERY_SET_UP[::2], ids=label)
@pytest.mark.parametrize("strategy", [levels.novice, levels.skilled, levels.master])
def test_a_strategy_never_peeks_at_its_own_world(strategy, components, players):
    for game, _ in mixed_play(components, players, seed=7, most=200):
        (seat,) = game.to_move
        assert strategy(game, seat, 0) == strategy(game.resample(seat, 1), seat, 0)


@pytest.mark.parametrize("level", ["skilled", "master"])
def test_a_win_that_takes_the_whole_hand_in_the_right_order_is_found(level):
    tiles = {"b3": site(1, cost=3, move=2), "c3": blank(4, "mountain"), "d4": relic("desert")}
    hand = "pilot-redstart assistant-lizard trainee-gopher climber-goat professor-crocodile-bird"
    game = table(f"{hand} manager-lizard", tiles=tiles, flipped="b3 c3 d4", relics=1)
    game.position.fields["seats"][1]["relics"] = 1
    turn_of(level, game)
    assert game.winners == (0,)


def test_skilled_rests_its_best_card_and_removes_its_weakest():
    strong = "captain-cheetah " * 6 + "surveyor-badger " * 2
    discards = "assistant-lizard pilot-redstart manager-lizard"
    game = table("assistant-lizard", deck=strong, discards=discards)
    game.position.fields["pools"]["rest"] = game.position.fields["pools"]["remove"] = 1
    play(game, "play assistant")
    assert {"rest pilot-redstart", "remove assistant-lizard"} <= set(turn_of("skilled", game))


@pytest.mark.parametrize("level", ["novice", "skilled", "master"])
def test_no_bot_makes_a_purchase_that_loses_a_solo_game(level):
    market = "captain-cheetah pilot-redstart climber-goat guide-camel"
    game = table("guide-camel", players=1, market=market, explorers="inspector-owl " * 3, coins=20)
    play(game, "end, draw, return, burn")
    assert str(cairn.bot(level, seed=1).choose(game, 0)) == "done"


def test_a_network_learns_from_its_own_guesses_what_came_of_a_game(monkeypatch):
    monkeypatch.setattr(learner_module, "_SMOOTHING", 0.1)
    random, game = np.random.default_rng(0), cairn.new("relic-hunters", 2, 0)
    learner = Learner(random_weights(random))
    quick = QuickGame(game.box, desk_for(game.box), 0)
    lesson = quick.lesson([Level.SKILLED] * 2, [100, 100], Level.SKILLED)
    lesson.links["result"][:, 0] = 0.9
    for _ in range(40):
        learner.learn([lesson] * 8, 1e-3, 0.8, random)
    assert Desk.with_network(game.box, learner.weights).best_line(game).chance == pytest.approx(
        0.9, abs=0.05
    )


@pytest.mark.parametrize(("slips", "lost"), [(0, (0, 0)), (30, (0.1, 0.6)), (100, (0.6, 1))])
def test_what_follows_a_slip_teaches_nothing_about_the_position_before_it(slips, lost):
    box = box_of(SPEC.setup(2, {}))
    game = QuickGame(box, desk_for(box), 0)
    links = game.lesson([Level.NOVICE] * 2, [slips] * 2, Level.MASTER).links
    assert lost[0] <= np.mean(links["ahead"] == NONE) <= lost[1]


@pytest.mark.parametrize(("players", "games"), [(1, 24), (2, 10)])
def test_a_lesson_that_looks_ahead_tells_the_luck_in_each_change_of_the_chance(players, games):
    box, changes, luck = box_of(SPEC.setup(players, {})), [], []
    layers = layers_of(networks_in(shipped_weights())[players > 1])
    for seed in range(games):
        game = QuickGame(box, desk_for(box), seed)
        game.finish([Level.SKILLED] * players)
        game.go_back()
        features, links = game.lesson([Level.MASTER], [0], Level.MASTER, looks_ahead=True)
        chances = signals(layers, features)[-1][:, 0]
        rows = np.flatnonzero(links["ahead"] == 1)
        changes += list(chances[rows + 1] - chances[rows])
        luck += list(links["luck"][rows, 0])
    agrees = [
        change * each > 0 for change, each in zip(changes, luck, strict=True) if abs(each) > 0.03
    ]
    assert len(agrees) > 10
    assert np.mean(agrees) > 0.8
    assert abs(np.mean(luck)) < 3 * np.std(luck) / len(luck) ** 0.5


def test_training_resumes_and_a_set_has_figures_only_after_enough(tmp_path, monkeypatch):
    monkeypatch.setattr(weights_module, "trained_folder", lambda: tmp_path)
    monkeypatch.setattr(trainer, "_BATCH", 2)
    monkeypatch.setattr(trainer, "_ROUND", 2)
    atoll, told = Components.load(str(ATOLL)), []
    game = cairn.new("relic-hunters", 2, 0, components=ATOLL)

    def interrupt(played, games):
        if played == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        trainer.train(atoll, 8, 0, interrupt)
    assert SPEC.weights_file(atoll) is None
    trained = trainer.train(atoll, 8, 0, lambda played, _: told.append(played))
    assert (told, trained.in_use, trained.is_brief) == ([4, 6, 8], True, True)
    assert not is_learned(game.box)
    WEIGHTS.save(atoll, np.append(WEIGHTS.load(atoll)[:-1], ENOUGH_GAMES))
    assert is_learned(game.box)


def test_the_survey_counts_turns_and_purchases():
    game = finish(cairn.new("relic-hunters", seed=1), "skilled", "skilled")
    readings = list(survey(game))
    turns = [value for topic, row, value in readings if (topic, row) == (PACE, "Turns")]
    assert turns[0] == game.view(None).round
    bought = {row for topic, row, value in readings if topic == BUY_RATE and value}
    assert bought == {
        game.box.card(move.card).name for _, move in game.history if move.verb == "buy"
    }
