"""The advisor and the appraiser."""

from collections import Counter

import pytest

import cairn
from cairn import coach
from cairn.coach.hints import analyse, appraise, outcomes_of
from cairn.coach.verdicts import judge
from cairn.games.relic_hunters.bots.appraiser import outcomes
from cairn.games.relic_hunters.bots.faults import fault_of
from cairn.games.relic_hunters.bots.plans import Plan
from cairn.games.relic_hunters.bots.search.desk import Line
from cairn.games.relic_hunters.text.names import sight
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


@pytest.mark.parametrize("seed", range(20, 23))
def test_the_advisor_does_not_wait_alone_without_a_card(seed):
    game = cairn.new("relic-hunters", 1, seed)
    while game.view(0).hand or "stay" not in map(str, game.legal_moves(0)):
        game.play(0, coach.hint(game, 0).moves[0].move.replace("return", "stay"))
    assert coach.hint(game, 0).moves[0].move == "return"


@pytest.mark.parametrize(
    ("components", "players"), EVERY_SET_UP[:2] + EVERY_SET_UP[-2:-1], ids=label
)
def test_the_advisor_judges_every_move_and_asking_changes_nothing(components, players):
    verbs = set()
    for game, _ in mixed_play(components, players, seed=8, most=400):
        (seat,) = game.to_move
        if (kinds := {each.verb for each in game.legal_moves(seat)}) <= verbs:
            continue
        verbs |= kinds
        analysis = analyse(game, seat)
        for asked in game.legal_moves(seat):
            again = analyse(game.resample(seat, 3), seat, asked).moves
            assert [(a.move, a.value) for a in again] == [(a.move, a.value) for a in analysis.moves]
            faulted = [a.move for a in again if a.fault.endswith(".") and a.habit]
            assert faulted == [str(asked)] * (str(asked) != again[0].move)
        assert {a.move for a in analysis.moves} == set(map(str, game.legal_moves(seat)))
        values = [advice.value for advice in analysis.moves]
        assert values == sorted(values, reverse=True)
        assert all(advice.reason.endswith(".") for advice in analysis.moves)
    assert len(verbs) >= 8


def test_a_step_has_noise_and_a_sure_win_has_none():
    game = table("runner-ostrich")
    play(game, "play runner")
    best, *others = analyse(game, 0).moves
    steps = [advice.noise for advice in others if advice.move.startswith("move")]
    assert (best.noise, 0 < max(steps) <= 0.001) == (0, True)
    won = table("guide-camel", at="b3", tiles={"b3": relic("desert")}, relics=1)
    assert {advice.noise for advice in analyse(won, 0).moves} == {0}


def test_a_review_takes_back_a_loss_that_the_rest_of_the_turn_makes_good():
    game, bot = cairn.new("relic-hunters", players=1, seed=4), cairn.bot("novice", seed=4)
    while game.moves_played < 60:
        game.play(0, bot.choose(game, 0))
    (part,) = coach.review(game).seats
    at_first = {made.step: judge(game.at(made.step), 0, made.move).loss for made in part.decisions}
    assert all(made.loss <= at_first[made.step] for made in part.decisions)
    eased = [made for made in part.decisions if made.loss < at_first[made.step]]
    assert eased
    assert not any(game.was_surprise(made.step) for made in eased)
    (so_far,) = coach.review(game.at(eased[0].step + 1)).seats
    assert so_far.decisions[-1].loss == at_first[eased[0].step]


def test_passing_up_the_win_is_a_fault_in_a_game_all_but_won():
    game, master = cairn.new("relic-hunters", players=1, seed=20), cairn.bot("master", seed=20)
    while not game.is_over:
        game.play(0, master.choose(game, 0))
    brink = game.at(game.moves_played - 1)
    found = judge(brink, 0, "end")
    assert (found.verdict, found.loss < 0.04) == ("inaccuracy", True)
    assert found.fault.startswith("It passes up the winning relic")
    assert judge(brink, 0, game.history[-1].move).verdict == "best"


def test_drawing_first_is_no_fault_if_the_win_is_still_there():
    game = table(
        "signaler-viper trainee-gopher trainee-gopher trainee-gopher",
        deck="cook-dormouse assistant-lizard manager-lizard",
        at="b3",
        tiles={"b3": relic("desert")},
        relics=1,
    )
    found = judge(game, 0, "play viper recruit")
    assert (found.before, found.loss, found.fault) == (pytest.approx(1), pytest.approx(0), "")


def test_a_detour_is_no_fault_if_it_wins_as_surely():
    game, bot = cairn.new("relic-hunters", players=2, seed=16), cairn.bot("skilled", seed=16)
    while game.moves_played < 333:
        game.play(game.to_move[0], bot.choose(game, game.to_move[0]))
    # Beyond h7, the last unflipped relic site lies within reach.
    found = judge(game, 1, "move h7")
    assert (found.before, found.fault) == (pytest.approx(1), "")


def test_a_fault_names_the_tile_as_a_player_sees_it_and_marks_it():
    game = table(
        "signaler-viper trainee-gopher assistant-lizard",
        deck="cook-dormouse",
        at="b3",
        tiles={"b3": relic("desert"), "c3": blank()},
        relics=1,
    )
    game.position.fields["seats"][1]["relics"] = 1
    found = judge(game, 0, "play viper recruit")
    assert found.fault == (
        "It passes up the winning relic: you could dig at b3 (desert, relic site, where you stand) "
        "in this turn."
    )
    assert found.marks == ("b3",)


@pytest.mark.parametrize(
    ("played", "better", "nearer", "words"),
    [
        (
            blank(3),
            blank(1, "river"),
            0,
            "costs 2 Move more than the one to a1 (river, to the west).",
        ),
        (blank(1), site(1, terrain="river", coin=2), 0, "to the west) you could dig for 2 coins."),
        (blank(1), blank(1, "river"), 4, "to the west), but your 0 Dig will not get you one."),
    ],
)
def test_a_poorer_way_is_faulted_for_what_sets_it_apart(played, better, nearer, words):
    tiles = {"b3": played, "a1": better}
    game = table("pilot-redstart", tiles=tiles, flipped="b3 a1")
    play(game, "play pilot-redstart")
    distances = [30.0 - nearer * (space == "b3") for space in game.box.spaces]
    played, best = (
        Plan(game.position, Line(0.5, 0.5, (game.parse(0, f"move {space}"),)), distances)
        for space in tiles
    )
    found = fault_of(played, best, game.legal_moves(0))
    assert found.fault.endswith(words)
    assert found.marks == ("b3", "a1")


@pytest.mark.parametrize(("name", "way"), [("b3", "north-west"), ("a1", "west")])
def test_a_reason_says_which_way_a_tile_lies(name, way):
    game = table(players=3, tiles={name: site(1, terrain="river", coin=1)}, flipped=name)
    told = sight(game.position, game.box.spaces.index(name))
    assert told == f"{name} (river, dig site, to the {way})"


def test_in_a_game_all_but_lost_the_hint_still_digs_the_relic():
    game = table(
        "professor-crocodile-bird", players=1, at="b3", tiles={"b3": relic()}, explorers=""
    )
    analysis = analyse(game, 0)
    assert analysis.moves[0].value < 0.02
    assert analysis.moves[0].move == "play professor-crocodile-bird dig3"


def test_a_set_that_has_not_been_learned_has_no_figures():
    assert analyse(cairn.new("relic-hunters", 2, 0), 0).is_calibrated
    assert not analyse(cairn.new("relic-hunters", 2, 0, components=ATOLL), 0).is_calibrated


@pytest.mark.parametrize("players", [1, 3])
def test_a_position_is_worth_its_best_move_and_outcomes_differ_only_in_what_nobody_knew(players):
    for game, move in mixed_play("island", players, seed=4, most=80):
        (seat,) = game.to_move
        assert appraise(game, seat) == analyse(game, seat).moves[0].value
        after, before = game.copy(), bytes(game.state.buffer)
        after.play(seat, move)
        for outcome in outcomes_of(game, seat, move)[:2] * after.was_surprise(-1):
            assert outcome.view(None).players[seat].space == after.view(None).players[seat].space
            for rival in set(range(players)) - {seat}:
                assert outcome.view(rival).hand == after.view(rival).hand
        assert bytes(game.state.buffer) == before


def test_outcomes_come_up_as_often_as_chance_has_them():
    deck = "runner-ostrich assistant-lizard assistant-lizard assistant-lizard"
    game = table("doctor-koala", deck=deck)
    move = game.parse(0, "play koala")
    hands = Counter(o.view(0).hand for seed in range(25) for o in outcomes(game, 0, move, seed))
    assert hands["runner-ostrich",] / hands.total() == pytest.approx(1 / 4, abs=0.04)


def test_the_review_of_a_lost_solo_game_blames_decisions_and_has_no_luck_without_chance():
    game, novice = cairn.new("relic-hunters", 1, 2), cairn.bot("novice", 1)
    while game.moves_played < 150:
        game.play(0, novice.choose(game, 0))
    game.play(0, "resign")
    (mine,) = coach.review(game).seats
    assert (mine.result, mine.decisions[-1].move) == (0, "resign")
    assert abs(mine.error) < mine.lost / 3
    for earlier, later in zip(mine.decisions, mine.decisions[1:], strict=False):
        if not any(map(game.was_surprise, range(earlier.step, later.step))):
            assert later.luck == 0
