"""The bots, the advisor, the training and the lab's survey."""

import numpy as np
import pytest

import cairn
from cairn import coach
from cairn.coach.hints import analyse
from cairn.games.relic_hunters.bots import levels
from cairn.games.relic_hunters.bots.network import training
from cairn.games.relic_hunters.bots.network.judge import Judge
from cairn.games.relic_hunters.bots.network.selfplay import Policy, QuickGame
from cairn.games.relic_hunters.bots.policy.mind import skilled_mind
from cairn.games.relic_hunters.bots.search.lookahead import is_familiar, trained_judge
from cairn.games.relic_hunters.rules.box import box_of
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


def skilled(players):
    return Policy(skilled_mind(players).copy(), Judge())


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_skilled_bots_finish_in_12_to_25_turns_and_win_over_a_third_of_solo_games(players):
    box = box_of(SPEC.setup(players, {}))
    ends = [QuickGame(box, seed).finish([skilled(players)] * players) for seed in range(300)]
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
def test_a_whole_planned_turn_never_spends_what_it_has_not_got(components, players):
    box = box_of(SPEC.setup(players, {"components": components}))
    policy = Policy(skilled_mind(players).copy(), trained_judge(box))
    for seed in range(20):
        game = QuickGame(box, seed)
        seats = game.state.array["seats"]
        for _ in game.turns([policy] * players):
            assert min(seats[part].min() for part in ("hand", "discards", "coins")) >= 0


def test_the_master_beats_skilled_even_without_looking_ahead():
    box = box_of(SPEC.setup(2, {}))
    master = Policy(skilled_mind(2).copy(), trained_judge(box))
    ends = [QuickGame(box, seed).finish([skilled(2), master]) for seed in range(400)]
    assert np.mean([end.winners == (1,) for end in ends]) > 0.65


@pytest.mark.parametrize("level", ["novice", "skilled", "master"])
@pytest.mark.parametrize("players", [1, 3])
def test_every_bot_finds_relics_on_a_very_different_set(level, players):
    game = cairn.new("relic-hunters", players, seed=2, components=ATOLL)
    assert not is_familiar(game.box)
    assert finish(game, *[level] * players).ending == "relics"


@pytest.mark.parametrize(("components", "players"), EVERY_SET_UP[::2], ids=label)
@pytest.mark.parametrize("strategy", [levels.novice, levels.skilled])
def test_a_playout_policy_never_peeks_at_its_own_world(strategy, components, players):
    for game, _ in mixed_play(components, players, seed=7, most=300):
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


def test_the_advisor_sees_a_win_and_says_why():
    game = table("guide-camel", at="b3", tiles={"b3": relic("desert")}, relics=1)
    best = coach.hint(game, 0).moves[0]
    assert (best.move, best.value) == ("dig with guide-camel", 1)
    assert best.reason == "This relic wins the game."


def test_the_advisor_faults_a_fatal_return():
    game = table("guide-camel", players=1, at="b3", tiles={"b3": relic()}, relics=3, explorers="")
    play(game, "end, draw")
    stay, go_back = analyse(game, 0).moves
    assert (stay.move, go_back.value) == ("stay", 0)
    assert stay.value > 0.2
    assert "loses the game" in go_back.reason


@pytest.mark.parametrize("seed", range(20, 26))
def test_the_advisor_does_not_wait_alone_without_a_card(seed):
    game = cairn.new("relic-hunters", 1, seed)
    while game.view(0).hand or "stay" not in map(str, game.legal_moves(0)):
        game.play(0, coach.hint(game, 0).moves[0].move.replace("return", "stay"))
    assert coach.hint(game, 0).moves[0].move == "return"


def test_a_review_faults_only_the_step_that_gives_a_chance_up():
    game, novice = cairn.new("relic-hunters", 2, 5), cairn.bot("novice", 1)
    for _ in range(4):
        game.play(0, novice.choose(game, 0))
    *early, last = coach.review(game).seats[0].decisions[:3]
    assert {made.best for made in (*early, last)} == {"play bratty-sisters dig1"}
    assert last.move == "play bratty-sisters move2"
    assert ([made.loss for made in early], last.verdict) == ([0, 0], "inaccuracy")


@pytest.mark.parametrize(
    ("components", "players"), EVERY_SET_UP[:2] + EVERY_SET_UP[-2:-1], ids=label
)
def test_the_advisor_judges_every_move_and_asking_changes_nothing(components, players):
    verbs = set()
    for game, move in mixed_play(components, players, seed=8, most=400):
        (seat,) = game.to_move
        if (kinds := {each.verb for each in game.legal_moves(seat)}) <= verbs:
            continue
        verbs |= kinds
        analysis = analyse(game, seat)
        assert analysis == analyse(game.resample(seat, 3), seat, move)
        assert {a.move for a in analysis.moves} == set(map(str, game.legal_moves(seat)))
        values = [advice.value for advice in analysis.moves]
        assert values == sorted(values, reverse=True)
        assert all(advice.reason.endswith(".") for advice in analysis.moves)
    assert len(verbs) >= 8


def test_training_learns_to_tell_winners_from_losers():
    judge, box = Judge(), box_of(SPEC.setup(2, {}))
    learner = training.Learner(np.random.default_rng(0))
    learner.parts = training.train([box], rounds=1, games=400)
    fresh = training.gather(box, judge, range(100), np.random.default_rng(1))
    chances, _ = learner.predict(fresh.features[fresh.ends - 1])
    assert (chances.argmax(axis=1) == fresh.results.argmax(axis=1)).mean() > 0.8


def test_the_survey_counts_turns_and_purchases():
    game = finish(cairn.new("relic-hunters", seed=1), "skilled", "skilled")
    readings = list(survey(game))
    turns = [value for topic, row, value in readings if (topic, row) == (PACE, "Turns")]
    assert turns[0] == game.view(None).round
    bought = {row for topic, row, value in readings if topic == BUY_RATE and value}
    assert bought == {
        game.box.card(move.card).name for _, move in game.history if move.verb == "buy"
    }
