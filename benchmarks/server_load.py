"""How long a move takes to reach the other seats of a busy server, on loopback.

    python benchmarks/server_load.py [--game trek12] [--tables 25 250] [--seconds 30]

Every table has four connected players, and moves once a second at a phase of its own. A delay runs
from the moment a move is due to be sent until another seat has the update. The players run in this
process, so the machine needs a second core.

Tables start 0 to 3 moves into their games. With `--in-step` they all start at the first, so every
Trek 12 table ends its round, which is its dearest move, in the same second.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.server.running import RunningServer

SEATS = 4


class Line:
    """One HTTP connection. A library's client would cost more than the server it measures."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def post(self, path: str, body: object, token: str = "") -> bytes:
        content = json.dumps(body).encode()
        head = (
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self._writer.write(head.encode() + content)
        headers = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        answer = await self._reader.readexactly(
            int(headers.partition(b"content-length:")[2].split()[0])
        )
        if not headers.startswith(b"http/1.1 20"):
            raise RuntimeError(f"{path}: {answer.decode()}")
        return answer


class Table:
    def __init__(self, line: Line, created: Any, delays: list[float]) -> None:
        self.path = f"/api/tables/{created['id']}"
        self.tokens = [created["token"], *(held["token"] for held in created["companions"])]
        self.sockets: list[ClientConnection] = []
        self.moves = 0
        self._line, self._delays = line, delays
        self._latest: list[bytes] = []

    async def sit(self, port: int, stack: AsyncExitStack) -> None:
        for token in self.tokens:
            address = f"ws://127.0.0.1:{port}{self.path}/events"
            socket = await stack.enter_async_context(connect(address, proxy=None, max_size=None))
            await socket.send(json.dumps({"token": token}))
            self.sockets.append(socket)
            self._latest.append(await _next_update(socket))

    async def play(self, start: float, seconds: int, rng: random.Random) -> None:
        for second in range(seconds):
            due = start + second
            await asyncio.sleep(due - time.perf_counter())
            if heard := await self.move(rng):
                self._delays += [moment - due for moment in heard]
                self.moves += 1

    async def move(self, rng: random.Random) -> list[float]:
        """Plays any move. Returns when each other seat heard of it, or nothing after the end."""
        to_move = _field(self._latest[0], b"to_move")
        if not to_move:
            return []
        mover = rng.choice(to_move)
        latest = self._latest[mover]
        move = {
            "move": rng.choice(_field(latest, b"legal_moves")),
            "id": _field(latest, b"version"),
        }
        _, *heard = await asyncio.gather(
            self._line.post(f"{self.path}/moves", move, self.tokens[mover]),
            *map(self._hear, range(SEATS)),
        )
        return [moment for seat, moment in enumerate(heard) if seat != mover]

    async def _hear(self, seat: int) -> float:
        self._latest[seat] = await _next_update(self.sockets[seat])
        return time.perf_counter()


def _field(update: bytes, name: bytes) -> Any:
    """One field of the state. Reading all of it would make the players the slow part."""
    rest = update[update.index(b'"%b":' % name) + len(name) + 3 :]
    return json.JSONDecoder().raw_decode(rest.decode())[0]


async def _next_update(socket: ClientConnection) -> bytes:
    while not (message := await socket.recv(decode=False)).startswith(b'{"type":"update"'):
        if message.startswith(b'{"code"'):
            raise RuntimeError(message.decode())
    return message


async def measure(server: RunningServer, game: str, count: int, seconds: int, in_step: bool) -> str:
    rng, process = random.Random(0), psutil.Process(server.pid)
    delays: list[float] = []
    tables = []
    new = {"game": game, "seats": ["human"] * SEATS, "companions": [{}] * (SEATS - 1)}
    async with AsyncExitStack() as stack:
        for seed in range(count):
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            stack.callback(writer.close)
            line = Line(reader, writer)
            created = json.loads(await line.post("/api/tables", new | {"seed": seed}))
            tables.append(Table(line, created, delays))
            await tables[-1].sit(server.port, stack)
            for _ in range(0 if in_step else seed % SEATS):
                await tables[-1].move(rng)
        gc.disable()  # a pause here would count as the server's
        spent, start = sum(process.cpu_times()[:2]), time.perf_counter() + 0.5
        async with asyncio.timeout(seconds * 5 + 30):
            await asyncio.gather(*(t.play(start + rng.random(), seconds, rng) for t in tables))
        spent = sum(process.cpu_times()[:2]) - spent
        memory = process.memory_info().rss / 2**20
    moves = sum(table.moves for table in tables)
    shares = statistics.quantiles(delays, n=100)
    return (
        f"{count * SEATS:7,} {count:6} {moves:6,} {shares[49] * 1e3:9.1f} {shares[98] * 1e3:9.1f} "
        f"{spent / moves * 1e3:12.2f} {memory:6.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="trek12")
    parser.add_argument("--tables", type=int, nargs="+", default=[25, 250])
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--in-step", action="store_true")
    parser.add_argument("--database", help="a PostgreSQL URL; by default SQLite")
    given = parser.parse_args()
    _allow_sockets()
    print(
        f"{given.game}, {given.seconds} s, load average {psutil.getloadavg()[0]:.1f} at the start"
    )
    print("players tables  moves median ms   99th ms  CPU ms/move     MB")
    flags = ["--limit", "request_seconds=300"]
    flags += ["--database", given.database] if given.database else []
    for count in given.tables:
        with tempfile.TemporaryDirectory() as folder, RunningServer(Path(folder), *flags) as server:
            work = measure(server, given.game, count, given.seconds, given.in_step)
            print(uvloop.run(work), flush=True)


def _allow_sockets() -> None:
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(4096, hard)), hard))


if __name__ == "__main__":
    main()
