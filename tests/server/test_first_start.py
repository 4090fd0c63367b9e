"""Nobody waits for the compiler."""

import asyncio
import os
import threading
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from cairn import games
from cairn.core.hurry import hurry
from cairn.server.background import Background
from cairn.server.errors import ApiError
from cairn.server.limits import Limits
from cairn.server.work import rules
from cairn.server.work.compiler import Compiler
from cairn.server.work.processes import pool
from cairn.server.work.processes.pool import Lane
from tests.server.client import eventually, host, ok
from tests.server.pools import own_pool
from tests.server.running import RunningServer
from tests.server.slow_jobs import compile_and_wait, note_and_wait


def test_a_table_and_its_bot_play_while_the_compiler_stands_still(tmp_path):
    cache = tmp_path / "compiled"
    with (
        RunningServer(tmp_path, env={"NUMBA_CACHE_DIR": str(cache)}, is_lazy=False) as server,
        ExitStack() as ending,
    ):
        (compiler,) = eventually(psutil.Process(server.pid).children)
        compiler.suspend()
        ending.callback(compiler.kill)
        compiled = set(cache.glob("*/*"))
        ada = host(server, "relic-hunters", ["skilled", "human"])
        state = ada.wait(lambda state: state["legal_moves"])
        ok(ada.send(state["legal_moves"][-1]))
        assert set(cache.glob("*/*")) == compiled
        assert "failed" not in server.output()


@pytest.mark.parametrize(("failures", "is_cache_blamed"), [(0, True), (1, True), (2, False)])
def test_rules_that_no_worker_leaves_on_disk_are_compiled_in_a_thread(
    monkeypatch, failures, is_cache_blamed
):
    waited_in, steps = [], []

    def rehearse(spec):
        if not hurry.is_on:
            waited_in.append(threading.current_thread())
        return not hurry.is_on

    async def run(*job):
        pass

    async def compile_ahead(job):
        steps.append(job.args[1])
        if len(steps) <= failures:
            raise ApiError("worker_failed", "killed")

    async def scenario():
        running, spec = rules.Rules(workers, Limits(), Background()), games.find("trek12")
        await running.prepare(spec)
        game = SimpleNamespace(spec=spec, name=spec.name, moves_played=0)
        async with asyncio.timeout(60):
            while await running.run_move(game, threading.get_ident) != threading.get_ident():
                pass
        running.close()

    monkeypatch.setattr(rules, "rehearse", rehearse)
    workers = SimpleNamespace(run=run, compile_ahead=compile_ahead, code_is_cached=True)
    asyncio.run(scenario())
    assert workers.code_is_cached != is_cache_blamed
    assert steps.count(0) == min(failures + 1, 2)
    assert len(waited_in) == 1
    assert threading.main_thread() not in waited_in


def test_a_wanted_game_goes_ahead_after_one_step_and_its_rules_go_first():
    taken, wanted = [], {1: "dinosaur", 3: "relic-hunters"}

    async def scenario():
        async def compile_ahead(job):
            spec, step = job.args
            taken.append(f"{spec.name[0]}{step}")
            if len(taken) in wanted:
                background.start(compiler.rules_of(games.find(wanted[len(taken)])))
            await asyncio.sleep(0.01)

        background = Background()
        compiler = Compiler(
            SimpleNamespace(compile_ahead=compile_ahead, code_is_cached=True), background
        )
        for name in ("trek12", "dinosaur", "relic-hunters"):
            compiler.order(games.find(name))
        await until(lambda: len(taken) == 12)
        await background.stop()

    asyncio.run(scenario())
    assert " ".join(taken) == "t0 d0 d1 r0 d2 d3 r1 r2 r3 t1 t2 t3"


async def until(found):
    async with asyncio.timeout(60):
        while not found():
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("lane", [Lane.BOTS, Lane.REVIEW])
def test_compiling_ahead_stops_for_a_review_or_a_bot_that_compiles(tmp_path, lane):
    work = partial(compile_and_wait, is_kept=False) if lane is Lane.BOTS else note_and_wait

    def compilers():
        return [int(file.name.partition("-")[2]) for file in tmp_path.glob("ahead-*")]

    async def scenario():
        async with own_pool() as (workers, background):
            step = partial(note_and_wait, tmp_path, "ahead")
            ahead = background.start(workers.compile_ahead(step))
            await until(compilers)
            background.start(workers.run(lane, partial(work, tmp_path, "other")))
            await until(lambda: not psutil.pid_exists(compilers()[0]))
            (tmp_path / "ahead").touch()
            assert not (await asyncio.wait([ahead], timeout=1.5))[0]
            (tmp_path / "other").touch()
            await ahead

    asyncio.run(scenario())
    assert len(compilers()) == 2


def test_a_step_of_compiling_stops_for_so_many_reviews_and_ends_their_worker(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "STOPS_FOR_REVIEWS", 1)

    async def scenario():
        async with own_pool() as (workers, background):
            step = partial(compile_and_wait, tmp_path, "ahead", False)
            ahead = background.start(workers.compile_ahead(step))
            await until(lambda: any(tmp_path.glob("ahead-*")))
            reviewer = await workers.run(Lane.REVIEW, os.getpid)
            await until(lambda: not psutil.pid_exists(reviewer))
            await workers.run(Lane.REVIEW, os.getpid)
            (tmp_path / "ahead").touch()
            await ahead

    asyncio.run(scenario())
    assert len([*tmp_path.glob("ahead-*")]) == 2


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_worker_that_has_compiled_is_replaced_only_if_its_code_is_on_disk(tmp_path, is_kept):
    (tmp_path / "bot").touch()

    async def scenario():
        async with own_pool() as (workers, _):
            job = partial(compile_and_wait, tmp_path, "bot", is_kept)
            return {await workers.run(Lane.BOTS, job) for _ in range(2)}

    assert len(asyncio.run(scenario())) == 1 + is_kept
