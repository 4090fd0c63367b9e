"""Many tables at once."""

import asyncio
import json
import random
from concurrent.futures import ThreadPoolExecutor

import psutil

import cairn
from cairn.server.background import Background
from cairn.server.storage.database import database_url, open_database
from cairn.server.storage.rows import Write
from cairn.server.storage.store import Store
from tests.server.client import eventually, ok, refusal, table
from tests.server.running import RunningServer

TABLES = 8


class Dig:
    """A dinosaur table, and the same game in this process."""

    def __init__(self, server, seed):
        self._server, self._rng = server, random.Random(seed)
        self._start()

    def _start(self):
        seed = self._rng.getrandbits(30)
        self.seats = table(self._server, "dinosaur", players=2, seed=seed)
        self.game, self._unchecked = cairn.new("dinosaur", 2, seed=seed), []
        self.state = self.seats[0].state()

    def move(self):
        if self.state["is_over"]:
            self.check()
            self._start()
        seat = self.state["to_move"][0]
        move = self._rng.choice(self.seats[seat].state()["legal_moves"])
        self.state = ok(self.seats[seat].send(move))
        self._unchecked.append((seat, move, self.state))

    def check(self):
        for seat, move, state in self._unchecked:
            self.game.play(seat, move)
            assert state["view"] == json.loads(self.game.view(seat).to_json())
            assert state["legal_moves"] == [*map(str, self.game.legal_moves(seat))]


def test_workers_take_over_a_crowd_s_strikes_and_play_them_alike(tmp_path):
    with RunningServer(tmp_path) as server, ThreadPoolExecutor(TABLES) as threads:
        digs = [Dig(server, seed) for seed in range(TABLES)]

        def all_move():
            list(threads.map(Dig.move, digs))
            return "workers help" in server.output()

        eventually(all_move)
        for _ in range(4):
            all_move()
        going = next(dig for dig in digs if not dig.state["is_over"])
        mover = going.seats[going.state["to_move"][0]]
        assert refusal(mover.send("renounce")) == (400, "illegal_move")
        for worker in psutil.Process(server.pid).children():
            worker.kill()
        all_move()
        server.restart()
        for dig in digs:
            dig.check()
            assert dig.seats[0].state()["view"] == json.loads(dig.game.view(0).to_json())


def test_a_table_that_was_overtaken_does_not_spoil_the_others_commit(tmp_path):
    ids = [f"table {number}" for number in range(120)]

    async def write():
        store = Store(open_database(database_url(None, tmp_path)), Background())

        def commit(bases, data):
            writes = [
                Write(i, base, [data], data, None) for i, base in zip(ids, bases, strict=True)
            ]
            return asyncio.gather(*map(store.commit, writes))

        assert all(await commit([0] * 120, "new"))
        assert all(await commit([1] * 120, "first"))
        assert await commit([2] * 119 + [1], "second") == [True] * 119 + [False]
        found = [await store.read(table_id) for table_id in ids]
        store.close()
        return [(row.version, row.data, contents) for row, contents in found]

    *others, overtaken = asyncio.run(write())
    assert others == [(3, "second", ["new", "first", "second"])] * 119
    assert overtaken == (2, "first", ["new", "first"])
