"""How long a move takes to reach the other seats of a busy server, on loopback.

    python benchmarks/server_load.py [--game trek12] [--tables 25 750] [--language de]
    python benchmarks/server_load.py --tables 125 --dinosaurs 100

Every table has four players, connected as the page is, and moves once a second at a phase of its
own. A delay runs from the moment a move is due to be sent until another seat has the update.
Players whose game ends open another table. They run in this process, so it takes a second core.

Tables start 0 to 3 moves into their games. With `--in-step` they all start at the first, so every
Trek 12 table ends its round, which is its dearest move, in the same second. `--dinosaurs` adds
tables of Dinosaur Expedition, which strike whenever they may, and get a row of their own.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil
import uvloop
from websockets.frames import Frame, Opcode

from cairn.core.io.words import ENGLISH, languages

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.server.running import CAIRN, RunningServer, deputies

SEATS = 4
OPENED_AT_ONCE = 25
# All players come from one address here.
LIFTED = ("request_seconds", "requests_per_second", "tables_per_minute", "connections_per_address")
UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
_decoder = json.JSONDecoder()


class Connection(asyncio.Protocol):
    """A library's client would cost more than the server that it measures."""

    def __init__(self, crowd: "Crowd") -> None:
        self._crowd = crowd

    def connection_made(self, transport: Any) -> None:
        self.transport, self._unread = transport, b""
        self.expect()

    def expect(self) -> asyncio.Future[Any]:
        self._next = asyncio.get_running_loop().create_future()
        return self._next

    def connection_lost(self, _: Exception | None) -> None:
        self._next.cancel("the server hung up")


class Line(Connection):
    """One HTTP connection."""

    def post(self, path: str, body: object, headers: str) -> asyncio.Future[bytes]:
        content = json.dumps(body)
        self.transport.write(
            f"POST {path} HTTP/1.1\r\n{headers}Content-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        return self.expect()

    def data_received(self, data: bytes) -> None:
        self._crowd.received += len(data)
        self._unread += data
        head, gap, answer = self._unread.partition(b"\r\n\r\n")
        if gap and len(answer) == int(head.partition(b"content-length:")[2].split()[0]):
            self._unread = b""
            if head.startswith(b"HTTP/1.1 20"):
                self._next.set_result(answer)
            else:
                self._next.set_exception(RuntimeError(answer.decode()))


class Socket(Connection):
    """A seat's WebSocket. What it expects is the time of the next update."""

    latest = b""
    _is_open = False

    async def greet(self, path: str, headers: str, token: str) -> None:
        self.transport.write(f"GET {path} HTTP/1.1\r\n{headers}{UPGRADE}\r\n".encode())
        await self.expect()
        self._send(Opcode.TEXT, json.dumps({"token": token, "changes_only": True}).encode())
        await self.expect()

    def _send(self, opcode: Opcode, content: bytes) -> None:
        self.transport.write(Frame(opcode, content).serialize(mask=True))

    def data_received(self, data: bytes) -> None:
        self._crowd.received += len(data)
        data = self._unread + data
        if not self._is_open and data.endswith(b"\r\n\r\n"):
            self._is_open, data = True, b""
            self._next.set_result(None)
        while self._is_open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            opcode, message, data = data[0] & 15, data[start:end], data[end:]
            if opcode == Opcode.PING:
                self._send(Opcode.PONG, message)
            elif message.startswith(b'{"type":"update"'):
                self.latest = message
                self._next.set_result(time.perf_counter())
            elif message.startswith(b'{"code"'):
                self._next.set_exception(RuntimeError(message.decode()))
        self._unread = data

    def field(self, name: bytes) -> Any:
        """One field of the state. Reading all of it would make the players the slow part."""
        start = self.latest.index(b'"%b":' % name) + len(name) + 3
        return _decoder.raw_decode(self.latest[start:].decode())[0]


@dataclass
class Crowd:
    """The players of one game."""

    game: str
    tables: int
    port: int
    language: str
    delays: list[float] = field(default_factory=list)
    strikes: int = 0
    received: int = 0
    """Bytes."""

    @property
    def moves(self) -> int:
        return len(self.delays) // (SEATS - 1)

    async def connect(self, kind: type[Connection]) -> Any:
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(lambda: kind(self), "127.0.0.1", self.port))[1]


class Table:
    def __init__(self, crowd: Crowd, seed: int) -> None:
        self._crowd, self._rng = crowd, random.Random(seed)
        self._headers = f"Host: localhost\r\nAccept-Language: {crowd.language}\r\n"
        self._headers += "Prefer: return=minimal\r\n"

    async def open(self) -> None:
        crowd = self._crowd
        new = {"game": crowd.game, "seats": ["human"] * SEATS, "companions": [{}] * (SEATS - 1)}
        new["seed"] = self._rng.getrandbits(32)
        self._line: Line = await crowd.connect(Line)
        created = json.loads(await self._line.post("/api/tables", new, self._headers))
        self._path = f"/api/tables/{created['id']}"
        self._tokens = [created["token"], *(held["token"] for held in created["companions"])]
        self._sockets: list[Socket] = [await crowd.connect(Socket) for _ in self._tokens]
        for socket, token in zip(self._sockets, self._tokens, strict=True):
            await socket.greet(f"{self._path}/events", self._headers, token)

    def close(self) -> None:
        for connection in (self._line, *self._sockets):
            connection.transport.close()

    async def play(self, start: float, seconds: int) -> None:
        start += self._rng.random()
        for due in (start + second for second in range(seconds)):
            await asyncio.sleep(due - time.perf_counter())
            move, heard = await self.move()
            self._crowd.delays += [moment - due for moment in heard]
            self._crowd.strikes += move.startswith("strike")

    async def move(self) -> tuple[str, list[float]]:
        """Plays any move. Returns it, and when each other seat heard of it."""
        mover = self._rng.choice(self._sockets[0].field(b"to_move"))
        own = self._sockets[mover]
        legal = own.field(b"legal_moves")
        if self._crowd.game == "dinosaur":
            legal = [move for move in legal if move.startswith("strike")] or legal[:1]
        move = {"move": self._rng.choice(legal), "id": own.field(b"version")}
        updates = [socket.expect() for socket in self._sockets]
        headers = f"{self._headers}Authorization: Bearer {self._tokens[mover]}\r\n"
        await self._line.post(f"{self._path}/moves", move, headers)
        heard = [await update for update in updates]
        del heard[mover]
        if b'"is_over":true' in own.latest:
            self.close()
            await self.open()
        return move["move"], heard


def spent_by(server: psutil.Process) -> tuple[float, float]:
    """The processor time of the serving processes, and of their workers."""
    serving, total = sum(sum(each.cpu_times()[:2]) for each in (server, *deputies(server))), 0.0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])  # with its children that have ended
    return serving, total - serving


async def measure(server: psutil.Process, crowds: list[Crowd], seconds: int, in_step: bool) -> None:
    tables = [Table(crowd, seed) for crowd in crowds for seed in range(crowd.tables)]

    async def seat_every(first: int) -> None:
        for number in range(first, len(tables), OPENED_AT_ONCE):
            await tables[number].open()
            for _ in range(0 if in_step else number % SEATS):
                await tables[number].move()

    await asyncio.gather(*map(seat_every, range(OPENED_AT_ONCE)))
    gc.disable()  # a pause here would count as the server's
    before, start = (*spent_by(server), time.process_time()), time.perf_counter() + 0.5
    async with asyncio.timeout(seconds * 5 + 30):
        await asyncio.gather(*(table.play(start, seconds) for table in tables))
    after, moves = (*spent_by(server), time.process_time()), sum(c.moves for c in crowds)
    for crowd in crowds:
        shares = statistics.quantiles(crowd.delays, n=100)
        print(
            f"{crowd.game:14} {crowd.tables * SEATS:7,} {crowd.tables:6} {crowd.moves:6,} "
            f"{shares[49] * 1e3:9.1f} {shares[98] * 1e3:8.1f}"
            + f"   {crowd.strikes:,} strikes"
            * bool(crowd.strikes)
        )
    serving, workers, players = ((b - a) / moves * 1e3 for a, b in zip(before, after, strict=True))
    memory = " + ".join(str(each.memory_info().rss >> 20) for each in (server, *deputies(server)))
    print(
        f"  CPU ms a move: {serving:.2f} serving, {workers:.2f} in workers, {players:.2f} here; "
        f"serving processes {memory} MB",
        flush=True,
    )
    for table in tables:
        table.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="trek12")
    parser.add_argument("--tables", type=int, nargs="+", default=[25, 750])
    parser.add_argument("--dinosaurs", type=int, default=0, help="tables beside the others")
    parser.add_argument(
        "--language", default=ENGLISH, choices=languages(), help="what all players read"
    )
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--in-step", action="store_true")
    parser.add_argument("--database", help="a PostgreSQL URL; by default SQLite")
    given = parser.parse_args()
    subprocess.run(
        [*CAIRN, "compile", given.game, *["dinosaur"] * bool(given.dinosaurs)], check=True
    )
    allow_sockets((SEATS + 1) * (max(given.tables) + given.dinosaurs) + 100)
    print(f"{given.seconds} s in {given.language}, load average {psutil.getloadavg()[0]:.1f}")
    print("game           players tables  moves median ms  99th ms")
    flags = [word for name in LIFTED for word in ("--limit", f"{name}=100000")]
    flags += ["--database", given.database] if given.database else []
    for count in given.tables:
        with (
            tempfile.TemporaryDirectory() as folder,
            RunningServer(Path(folder), *flags, is_fresh=True) as server,
        ):
            sizes = (given.game, count), ("dinosaur", given.dinosaurs)
            crowds = [Crowd(game, n, server.port, given.language) for game, n in sizes if n]
            uvloop.run(measure(psutil.Process(server.pid), crowds, given.seconds, given.in_step))


def allow_sockets(count: int) -> None:
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(count, hard)), hard))


if __name__ == "__main__":
    main()
