import csv
import json
import re

import pytest

import cairn
from cairn.lab import BotError, arena, runs
from examples import scramble
from tests.lab import bots

cairn.register(scramble.SPEC)


def contest(entrants=("skilled", "random"), **how):
    return arena("scramble", entrants, games=61, seed=5, **how)


def test_the_better_bot_wins_beyond_its_interval():
    skilled, random = arena("scramble", ["skilled", "random"], games=400).standings
    assert skilled.win_rate.low > 0.5 > random.win_rate.high
    assert skilled.win_rate.mean + random.win_rate.mean == pytest.approx(1)


def test_each_seed_is_played_in_every_rotation_and_records_open(tmp_path):
    result = arena("trek12", ["skilled", "novice", bots.First], games=6, records=tmp_path)
    played = [cairn.load(path) for path in sorted(tmp_path.iterdir())]
    assert [game.names.index("skilled") for game in played] == [0, 2, 1, 0, 2, 1]
    dice = [tuple(move.chance for move in game.record().moves) for game in played]
    assert (len(set(dice[:3])), len(set(dice))) == (1, 2)
    scores = [game.scores[game.names.index("skilled")] for game in played]
    assert result.standings[0].score.mean == pytest.approx(sum(scores) / 6)


def test_another_run_does_not_overwrite_records(tmp_path):
    for rival in ("skilled", "random"):
        arena("scramble", ["skilled", rival], games=2, records=tmp_path)
    assert len(list(tmp_path.iterdir())) == 4


def test_each_seat_has_its_own_bot():
    made = []

    class Counted(bots.First):
        def __init__(self, seed):
            made.append(seed)

    arena("scramble", [Counted], players=3, games=1)
    assert len(made) == len(set(made)) == 3


def test_a_users_bot_sees_only_resampled_games():
    assert contest([bots.Peeking, "random"]).endings == {"finished": 61}


@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        ("tests.lab.bots:Crashing", r"crashed with ZeroDivisionError.*bots\.py:\d+"),
        ("tests.lab.bots:Misusing", r"crashed with OptionError.*\(bots\.py:\d+"),
        ("tests.lab.bots:Cheating", "played the illegal move 'fly'"),
    ],
)
def test_a_failing_bot_is_named_with_the_seed(bot, fault):
    with pytest.raises(BotError, match=rf"bot {bot} {fault}.*game with seed \d+"):
        contest(["random", bot])


def test_workers_never_change_a_result_even_when_one_is_killed(tmp_path, monkeypatch):
    monkeypatch.setenv("FUSE", str(tmp_path / "fuse"))
    alone = contest([bots.DyingOnce, "random"])
    (tmp_path / "fuse").touch()
    assert contest([bots.DyingOnce, "random"], workers=2) == alone
    assert not (tmp_path / "fuse").exists()


def test_a_dask_cluster_gives_the_same_result_even_when_a_worker_is_killed(tmp_path, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setenv("FUSE", str(tmp_path / "fuse"))
    alone = contest([bots.DyingOnce, "random"])
    (tmp_path / "fuse").touch()
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster:
        assert contest([bots.DyingOnce, "random"], scheduler=cluster.scheduler_address) == alone
    assert not (tmp_path / "fuse").exists()


def test_an_interrupted_run_resumes_to_the_same_result(tmp_path, monkeypatch):
    def interrupt(done, total):
        if done >= 20:
            raise KeyboardInterrupt

    monkeypatch.setattr(runs, "_CHECKPOINT_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        contest(checkpoints=tmp_path, progress=interrupt)
    assert contest(["random", "skilled"], checkpoints=tmp_path) == contest(["random", "skilled"])
    seen = []
    assert contest(checkpoints=tmp_path, progress=lambda done, _: seen.append(done)) == contest()
    assert (seen[0], seen[-1], list(tmp_path.iterdir())) == (20, 61, [])


def test_the_command_prints_a_table_json_or_csv(cairn_command):
    command = ["arena", "scramble", "--bots", "skilled,random", "--games", 61, "--seed", 5]
    command += ["--workers", 1]
    expected = contest()
    assert json.loads(cairn_command(*command, "--json")[1]) == json.loads(expected.to_json())
    rows = list(csv.DictReader(cairn_command(*command, "--csv")[1].splitlines()))
    assert [float(row["score_low"]) for row in rows] == [s.score.low for s in expected.standings]
    assert re.search(
        rf"skilled +{expected.standings[0].win_rate.mean:.1%}", cairn_command(*command)[1]
    )


def test_what_a_bot_prints_stays_out_of_the_results(cairn_command):
    command = ["arena", "scramble", "--bots", "tests.lab.bots:Chatty,random", "--games", 2]
    _, out, err = cairn_command(*command, "--workers", 1, "--json")
    assert (json.loads(out)["games"], "thinking" in err) == (2, True)


def test_a_worker_prints_to_standard_error(capfd):
    arena("scramble", [bots.Chatty, "random"], games=2, workers=2)
    out, err = capfd.readouterr()
    assert (out, "thinking" in err) == ("", True)


def test_a_malformed_scheduler_address_is_refused_before_a_client_starts(monkeypatch):
    monkeypatch.setattr("distributed.Client", None)
    with pytest.raises(cairn.OptionError, match="cannot reach a Dask scheduler at 127"):
        contest(scheduler="127.0.0.1:port")
