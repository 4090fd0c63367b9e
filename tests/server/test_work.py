"""Slow work is shared fairly, stops when nobody wants it, and survives what goes wrong."""

import asyncio
import json
import os
import pkgutil
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from cairn import games
from cairn.server.catalog import Catalog
from cairn.server.errors import ApiError
from cairn.server.limits import asker
from cairn.server.settings import Settings
from cairn.server.storage.clock import Clock
from cairn.server.tables.autoplay import Autoplay, _Turn
from cairn.server.work import training
from cairn.server.work.processes import pool
from cairn.server.work.processes.pool import Lane
from cairn.server.work.processes.turns import Turns
from cairn.server.work.rules import LONG_GAME
from tests.server.client import HTTP, eventually, host, ok, refusal, seats_of, upload
from tests.server.long_games import long_game
from tests.server.pools import own_pool
from tests.server.running import PATIENCE, RunningServer
from tests.server.slow_jobs import endless_review, quick_review


@pytest.fixture(scope="module")
def long():
    return long_game(LONG_GAME + 500)


def test_an_address_with_many_jobs_waits_behind_one_with_few_and_cannot_lock_it_out():
    turns, served = Turns(1, 4), []

    async def job(address):
        asker.set(address)
        async with turns.take():
            served.append(address)
            await asyncio.sleep(0.001)

    async def scenario():
        tasks = [asyncio.create_task(job(address)) for address in "aaaaabc"]
        await asyncio.sleep(0)
        tasks[1].cancel()
        return await asyncio.gather(*tasks, return_exceptions=True)

    assert asyncio.run(scenario())[4].code == "busy"
    assert ("".join(served), turns.has_queue) == ("abcaa", False)


def test_a_long_review_makes_way_for_a_short_one_and_goes_on_at_a_lower_priority(monkeypatch):
    monkeypatch.setattr(pool, "_SECONDS_TO_JUDGE_PACE", 0.05)

    async def scenario():
        async with own_pool(workers=2) as (workers, background):
            heard = asyncio.Queue()
            report = lambda done, _: heard.put_nowait(done)  # noqa: E731
            background.start(workers.run(Lane.REVIEW, endless_review, on_progress=report))
            await heard.get()
            niceness = await workers.run(Lane.REVIEW, quick_review, on_progress=report)
            while await heard.get() != 1:
                pass
            return niceness

    assert asyncio.run(scenario()) > os.nice(0)


def test_a_long_game_opens_replays_and_plays_on(server, long):
    ada, _ = seats_of(server, upload(server, long.record().to_json()))
    step = long.moves_played - 1
    expected = json.loads(long.at(step).view(1).to_json())
    assert ok(ada.get(f"/steps/{step}?seat=1"))["view"] == expected
    assert len(ok(ada.get("/record"))["moves"]) == long.moves_played
    seat = long.at(step).to_move[0]
    (again,) = seats_of(server, ada.post("/retry", step=step, seat=seat))
    assert again.move()["step"] == step + 1
    assert len(again.log()) > LONG_GAME
    ok(again.ask("DELETE"))


@pytest.mark.parametrize("ending", ["leaves", "deletes"])
def test_a_review_stops_when_nobody_wants_it(server, long, ending):
    ada, _ = seats_of(server, upload(server, long.record().to_json()))

    def busy_workers():
        workers = psutil.Process(server.pid).children()
        return [each for each in workers if each.nice() > os.nice(0) and each.status() == "running"]

    with HTTP.stream("GET", f"{server.url}/api/tables/{ada.id}/review") as response:
        messages = (json.loads(line[5:]) for line in response.iter_lines() if line[:5] == "data:")
        next(message for message in messages if message["total"])
        worker = eventually(busy_workers)[0]
        if ending == "deletes":
            ok(ada.ask("DELETE"))
            assert list(messages)[-1]["code"] == "no_table"
    worker.wait(15)


def own_sheet(server):
    path = server.data / "components" / "trek12" / "hill.toml"
    path.parent.mkdir(parents=True)
    kagkot = Path(__file__).parents[1] / "compatibility/components/trek12/kagkot.toml"
    path.write_text(kagkot.read_text().replace("limit = 6", "limit = 7"))
    return games.find("trek12").components.load(str(path))


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a test move the data folder")
def test_with_damaged_weights_the_skilled_bot_moves_and_no_answer_shows_a_path(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    server = RunningServer(tmp_path)
    sheet = own_sheet(server)
    damaged = pkgutil.resolve_name(games.find("trek12").weights).users_file(sheet)
    damaged.parent.mkdir(parents=True)
    damaged.write_text("no weights")
    with server:
        ada = host(server, seats=["human", "master"], options={"sheet": "hill"})
        ada.wait(lambda state: state["to_move"] == [0])
        told = [line["text"] for line in ok(ada.get("/log"))["lines"] if line["is_notice"]]
        assert told == ["could not choose, so the skilled bot moves"]
        hint = ada.post("/hint")
        assert (refusal(hint), str(tmp_path) in hint.text) == ((503, "worker_failed"), False)
    assert damaged.name in server.output()


def test_a_bot_whose_worker_is_killed_tries_again_by_itself():
    asked, played = [], []

    async def run(lane, job, on_compile):
        asked.append(job.args[0])
        if len(asked) == 1:
            raise ApiError("worker_failed", "killed")
        return "sum@0"

    async def change(plan):
        played.append(plan.args)

    workers = SimpleNamespace(run=run, code_is_cached=True)
    autoplay = Autoplay(workers, SimpleNamespace(own_bots={}), Clock(), None)
    turn = _Turn(0, 0, "master", 0, SimpleNamespace(spec=games.find("trek12")))
    asyncio.run(autoplay._move(SimpleNamespace(change=change), turn, None))
    assert (asked, played) == (["master", "master"], [("sum@0", None)])


def test_own_sets_are_trained_one_at_a_time_until_they_have_weights(tmp_path, monkeypatch):
    monkeypatch.setattr("cairn.core.offers.weights.user_data_path", lambda _: tmp_path)
    monkeypatch.setattr(training, "_LOOK_SECONDS", 0.01)
    sheet, spec = own_sheet(SimpleNamespace(data=tmp_path)), games.find("trek12")
    begun = []

    async def run(lane, job):
        begun.append((lane, *job.args))
        await asyncio.sleep(PATIENCE if len(begun) == 1 else 0.05)
        pkgutil.resolve_name(spec.weights).users_file(sheet).touch()

    async def serve_until(count):
        catalog, workers = Catalog(Settings(data=tmp_path)), SimpleNamespace(run=run)
        servers = [asyncio.create_task(training.train_own_sets(catalog, workers)) for _ in range(2)]
        async with asyncio.timeout(PATIENCE):
            while len(begun) < count:
                await asyncio.sleep(0.01)
        await asyncio.sleep(0.3)
        assert not any(server.done() for server in servers)

    for starts in (1, 2):
        asyncio.run(serve_until(starts))
        assert begun == [(Lane.TRAINING, spec, sheet)] * starts
    assert spec.weights_file(sheet)
