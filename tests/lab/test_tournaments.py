import csv
import json
from collections import Counter
from functools import partial
from itertools import combinations

import numpy as np
import pytest

import cairn
from cairn.lab import arena, runs, tournament
from cairn.lab.entrants import listed_bots
from cairn.lab.ratings import rate
from examples import scramble
from tests.lab import bots

cairn.register(scramble.SPEC)

FIELD = ["random", "skilled", "timid=tests.lab.bots:Daring(nerve=2)", partial(bots.Daring, nerve=5)]


def contest(**how):
    return tournament("scramble", FIELD, **{"games": 20, "seed": 3} | how)


def test_every_pair_plays_every_seed_from_both_seats():
    games = contest(games=6).games
    assert [game.number for game in games] == list(range(1, 37))
    assert set(Counter((game.seed, game.bots) for game in games).values()) == {1}
    assert (len({game.seed for game in games}), len({game.bots for game in games})) == (3, 12)


def test_the_better_bot_is_rated_higher_beyond_its_interval():
    result = contest(games=200)
    best, *_, worst = result.ratings
    assert (best.bot, best.low > 0 > worst.high) == ("skilled", True)
    assert sum(rating.mean for rating in result.ratings) == pytest.approx(0, abs=1e-6)
    pair = next(p for p in result.pairs if (p.bot, p.rival) == (best.bot, worst.bot))
    met = [game for game in result.games if set(game.bots) == {best.bot, worst.bot}]
    won = [game.winners == (game.bots.index(best.bot),) for game in met]
    assert (pair.ahead, pair.ahead + pair.level + pair.behind) == (sum(won), 200)


@pytest.mark.parametrize(("players", "games", "meetings"), [(1, 4 * 6, 6), (3, 4 * 6, 12)])
def test_tables_may_have_any_number_of_seats(players, games, meetings):
    field = ["random", "novice", "skilled", "skilled"]
    result = tournament("trek12", field, players=players, games=6)
    assert len(result.games) == games
    assert {pair.ahead + pair.level + pair.behind for pair in result.pairs} == {meetings}
    assert {rating.bot for rating in result.ratings[:2]} == {"skilled", "skilled 2"}


def test_neither_workers_nor_an_interruption_change_the_result(tmp_path, monkeypatch):
    def interrupt(done, total):
        if done > 50:
            raise KeyboardInterrupt

    monkeypatch.setattr(runs, "_CHECKPOINT_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        contest(checkpoints=tmp_path, progress=interrupt)
    seen = []
    how = {"checkpoints": tmp_path, "resume": True, "progress": lambda done, _: seen.append(done)}
    assert (contest(workers=2, **how), seen[0]) == (contest(), 60)


def simulated(random, elos, deals, luck):
    """Each pair's share of two games a deal. With `luck`, a bot's form lasts for the whole deal."""
    form = random.gumbel(size=(deals, 1 if luck else 2, len(elos))) + elos * np.log(10) / 400
    shares = []
    for one, other in combinations(range(len(elos)), 2):
        if not luck:
            form = random.gumbel(size=form.shape) + elos * np.log(10) / 400
        shares.append((form[..., one] > form[..., other]).mean(axis=1))
    return np.array(shares).T


@pytest.mark.parametrize("luck", [False, True])
@pytest.mark.parametrize("deals", [10, 50])
@pytest.mark.parametrize("elos", [(-60, -20, 0, 30, 50), (-500, -100, 150, 450)])
def test_intervals_cover_the_true_ratings(elos, deals, luck):
    random, truth = np.random.default_rng(0), np.array(elos)
    covered = [
        rating.low <= elo <= rating.high
        for _ in range(300)
        for rating, elo in zip(
            rate(simulated(random, truth, deals, luck), len(elos)), elos, strict=True
        )
    ]
    assert 0.935 < np.mean(covered) < 0.995


def test_a_bot_that_never_wins_has_a_finite_rating():
    winner, loser = rate(np.ones((50, 1)), 2)
    assert 0 < winner.low < winner.mean == pytest.approx(-loser.mean)
    assert winner.high < 1000


def test_bots_are_called_by_their_labels_or_their_parameters():
    labels = {"random", "skilled", "timid", "Daring(nerve=5)"}
    assert {rating.bot for rating in contest(games=2).ratings} == labels
    named = arena("scramble", {"a": bots.Daring, "b": "skilled"}, games=2)
    assert [standing.bot for standing in named.standings] == ["a", "b"]


def test_parameters_reach_the_bot():
    def scores(bot):
        return arena("scramble", [bot, "random"], games=20).standings[0].score

    written = scores("tests.lab.bots:Daring(nerve=20, motto=onward)")
    assert written == scores("skilled") != scores(bots.Daring)


def test_commas_part_bots_but_not_parameters():
    text = "a, b:C(x=[1, 2], y='),'),d"
    assert listed_bots(text) == ["a", " b:C(x=[1, 2], y='),')", "d"]


@pytest.mark.parametrize(
    ("field", "fault"),
    [
        (["skilled"], "at least 2 bots"),
        (["random", "skilled(depth=2)"], "a level takes no parameters"),
        (["random", "tests.lab.bots:Daring(nerv=2)"], "unexpected keyword argument 'nerv'"),
        (["random", "tests.lab.bots:Daring(2)"], "write parameters as"),
        (["random", "tests.lab.bots:Daring(nerve=exit())"], "write parameters as"),
        (["random", "=skilled"], "label is some text"),
    ],
)
def test_a_bad_field_is_refused_before_any_game(field, fault):
    with pytest.raises(cairn.OptionError, match=fault):
        tournament("scramble", field)


def test_the_command_prints_tables_json_or_csv(cairn_command):
    field = "random,skilled,-x=tests.lab.bots:Daring(nerve=2,motto=go)"
    command = ["tournament", "scramble", "--bots", field, "--games", 10, "--workers", 1]
    result = json.loads(cairn_command(*command, "--json")[1])
    assert result["ratings"][0].keys() >= {"bot", "mean", "low", "high"}
    rows = list(csv.DictReader(cairn_command(*command, "--csv")[1].splitlines()))
    assert [int(row["score_1"]) for row in rows] == [game["scores"][1] for game in result["games"]]
    assert {row["bot_0"] for row in rows} == {"random", "skilled", "'-x"}
    assert f"{result['ratings'][0]['mean']:+.0f} (" in cairn_command(*command)[1]
