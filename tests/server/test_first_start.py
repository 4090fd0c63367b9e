"""Nobody waits for the compiler."""

import asyncio
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import psutil

from cairn import games
from cairn.core.hurry import hurry
from cairn.server.background import Background
from cairn.server.limits import Limits
from cairn.server.work import rules
from cairn.server.work.processes.pool import COMPILERS, Lane
from tests.server.client import eventually, host, ok
from tests.server.running import RunningServer


def test_a_table_and_its_bot_play_while_the_compilers_stand_still(tmp_path):
    cache = tmp_path / "compiled"

    def compilers():
        children = psutil.Process(server.pid).children()
        return children if len(children) == COMPILERS else []

    with (
        RunningServer(tmp_path, env={"NUMBA_CACHE_DIR": str(cache)}, is_lazy=False) as server,
        ExitStack() as ending,
    ):
        for compiler in eventually(compilers):
            compiler.suspend()
            ending.callback(compiler.kill)
        compiled = set(cache.glob("*/*"))
        ada = host(server, "relic-hunters", ["skilled", "human"])
        state = ada.wait(lambda state: state["legal_moves"])
        ok(ada.send(state["legal_moves"][-1]))
        assert set(cache.glob("*/*")) == compiled
        assert "failed" not in server.output()


def test_without_a_cache_a_game_is_compiled_in_a_thread_and_workers_keep_their_code(monkeypatch):
    waited_in, lanes = [], []

    def rehearse(spec):
        if not hurry.is_on:
            waited_in.append(threading.current_thread())
        return not hurry.is_on

    async def run(lane, job):
        lanes.append(lane)

    async def scenario():
        running, spec = rules.Rules(workers, Limits(), Background()), games.find("trek12")
        await running.prepare(spec)
        game = SimpleNamespace(spec=spec, name=spec.name, moves_played=0)
        async with asyncio.timeout(60):
            while await running.run_move(game, threading.get_ident) != threading.get_ident():
                pass
        running.close()

    monkeypatch.setattr(rules, "rehearse", rehearse)
    workers = SimpleNamespace(run=run, code_is_cached=True)
    asyncio.run(scenario())
    assert (lanes.count(Lane.COMPILE), workers.code_is_cached) == (1, False)
    assert len(waited_in) == 1
    assert threading.main_thread() not in waited_in
