import csv
import json
import os
import re
from functools import partial

import pytest

import cairn
from cairn.lab import BotError, arena, identity, runs, workers
from cairn.lab.balance.studies import study
from examples import scramble
from tests.lab import bots

cairn.register(scramble.SPEC)

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}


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
    with LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster:
        assert contest([bots.DyingOnce, "random"], scheduler=cluster.scheduler_address) == alone
    assert not (tmp_path / "fuse").exists()


@pytest.fixture
def interrupted(tmp_path, monkeypatch):
    """Stops a run after 20 games. Gives a function that runs it again, and says where it began."""
    monkeypatch.setattr(runs, "_CHECKPOINT_SECONDS", 0)

    def interrupt(done, total):
        if done >= 20:
            raise KeyboardInterrupt

    def stop(run):
        def again(**how):
            seen = []
            run(checkpoints=tmp_path / "runs", progress=lambda done, _: seen.append(done), **how)
            return seen[0]

        with pytest.raises(KeyboardInterrupt):
            run(checkpoints=tmp_path / "runs", progress=interrupt)
        return again

    return stop


def test_an_interrupted_run_resumes_to_the_same_result(interrupted, tmp_path):
    interrupted(contest)
    folder, seen = tmp_path / "runs", []
    assert contest(["random", "skilled"], checkpoints=folder) == contest(["random", "skilled"])
    assert contest(checkpoints=folder, progress=lambda done, _: seen.append(done)) == contest()
    assert (seen[0], seen[-1], list(folder.iterdir())) == (20, 61, [])


def own_bots_study(**how):
    return study("scramble", bot=bots.First, games=30, **how)


@pytest.mark.parametrize("run", [partial(contest, [bots.First, "random"]), own_bots_study])
def test_a_run_of_a_users_bot_resumes_only_when_asked(interrupted, run):
    assert interrupted(run)() == 0
    assert interrupted(run)(resume=True) == 20


@pytest.fixture
def weights(tmp_path, monkeypatch):
    """The file that Trek 12's bots are said to play with."""
    file = tmp_path / "weights.npz"
    file.write_bytes(b"first")
    monkeypatch.setattr(cairn.GameSpec, "weights_file", lambda *_: file)
    return file


@pytest.mark.parametrize(
    "run", [partial(arena, "trek12", ["random"]), partial(study, "trek12", bot="random")]
)
def test_a_run_starts_over_when_the_weights_have_changed(interrupted, weights, run):
    run = partial(run, games=22)
    assert interrupted(run)() == 20
    again = interrupted(run)
    weights.write_bytes(b"second")
    assert again(resume=True) == 0


def test_a_run_stops_when_the_weights_change_under_it(weights):
    def retrain(done, total):
        if done == 2:
            weights.write_bytes(b"second")
            os.utime(weights, (0, 0))

    with pytest.raises(cairn.CairnError, match="weights changed during the run"):
        arena("trek12", ["random"], games=5, progress=retrain)


def test_a_run_starts_over_when_cairn_has_changed(interrupted, monkeypatch):
    again = interrupted(contest)
    monkeypatch.setattr(identity, "_own_code", lambda: "a later commit")
    assert again() == 0


def test_a_bot_that_has_learned_does_not_overwrite_its_earlier_records(tmp_path):
    class Learning(bots.First):
        favourite = 0

        def choose(self, game, seat):
            return game.legal_moves(seat)[self.favourite]

    for Learning.favourite in (0, 0, -1):
        arena("scramble", [Learning], players=2, games=1, records=tmp_path)
    assert len(list(tmp_path.iterdir())) == 2


def test_a_cluster_without_workers_says_so(monkeypatch, caplog):
    from distributed import LocalCluster

    monkeypatch.setattr(workers, "_GLANCE_SECONDS", 0.1)
    monkeypatch.setattr(workers, "_SECONDS_WITHOUT_WORKERS", 0.3)
    with (
        LocalCluster(n_workers=0, **LOOPBACK) as cluster,
        pytest.raises(cairn.CairnError, match="has had no worker"),
    ):
        contest(scheduler=cluster.scheduler_address)
    assert "Waiting for a Dask worker" in caplog.text


def test_a_lost_scheduler_ends_the_run_with_one_line():
    from distributed import LocalCluster

    with LocalCluster(n_workers=1, processes=False, protocol="tcp", **LOOPBACK) as cluster:
        address = cluster.scheduler_address
        with pytest.raises(cairn.CairnError, match=f"lost the Dask scheduler at {address}"):
            contest(scheduler=address, progress=lambda done, _: done and cluster.close())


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


def test_the_command_runs_without_a_cache_folder(cairn_command, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _: tmp_path / "file")
    command = ["arena", "scramble", "--bots", "skilled,random", "--games", 61, "--seed", 5]
    _, out, err = cairn_command(*command, "--workers", 1, "--json")
    assert json.loads(out) == json.loads(contest().to_json())
    assert "will start over" in err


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
