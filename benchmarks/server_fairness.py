"""Whether one client's heavy requests hold up another table, on loopback.

    python benchmarks/server_fairness.py [--moves 100000]

A table of two moves ten times a second, while each load in turn comes from the same address.
It fails if a move takes 100 ms, or if refusing a file takes 2 s or 500 MB. The memory is the most
that any one of the server's processes has held. On a busy machine, go by the processor time: that
of the server and its workers for a load, and that of the serving process during the dearest move.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))
from cairn.server.limits import Limits
from tests.server.client import HTTP, Seat, host, ok, play_out, refusal, seats_of, table, upload
from tests.server.long_games import long_game
from tests.server.running import RunningServer

SLOWEST_MOVE, SLOWEST_REFUSAL, MOST_MEGABYTES = 0.1, 2.0, 500


class Bystander:
    def __init__(self, server: RunningServer) -> None:
        self.misses: list[str] = []
        self._seat, self._process = table(server)[0], psutil.Process(server.pid)

    def during(self, name: str, load: Callable[[], object], is_refusal: bool = False) -> None:
        def timed() -> float:
            start = time.perf_counter()
            load()
            return time.perf_counter() - start

        delays, dearest, megabytes = [], 0.0, 0.0
        spent = -self._spent()
        with ThreadPoolExecutor(1) as thread:
            running = thread.submit(timed)
            while not (delays and running.done()):
                for change in (
                    partial(self._seat.send, "sum@0"),
                    partial(self._seat.post, "/undo"),
                ):
                    start, before = time.perf_counter(), sum(self._process.cpu_times()[:2])
                    ok(change())
                    delays.append(time.perf_counter() - start)
                    dearest = max(dearest, sum(self._process.cpu_times()[:2]) - before)
                    time.sleep(0.1)
                with suppress(psutil.NoSuchProcess):
                    family = [self._process, *self._process.children()]
                    megabytes = max(megabytes, *(p.memory_info().rss / 2**20 for p in family))
        seconds = running.result()
        print(
            f"{name:44} {seconds:7.2f} {spent + self._spent():6.2f} {megabytes:5.0f} "
            f"{statistics.median(delays) * 1e3:9.0f} {max(delays) * 1e3:10.0f} "
            f"{dearest * 1e3:7.0f}",
            flush=True,
        )
        is_dear = is_refusal and (seconds > SLOWEST_REFUSAL or megabytes > MOST_MEGABYTES)
        if is_dear or max(delays) > SLOWEST_MOVE:
            self.misses.append(name)

    def _spent(self) -> float:
        spent = sum(self._process.cpu_times()[:4])
        for worker in self._process.children():
            with suppress(psutil.NoSuchProcess):
                spent += sum(worker.cpu_times()[:2])
        return spent


def bad_files(record: str) -> dict[str, str]:
    content, size = json.loads(record), Limits().record_bytes - 20_000

    def with_(**changes: object) -> str:
        return json.dumps(content | {"moves": []} | changes, separators=(",", ":"))

    *sound, last = content["moves"]
    return {
        "a list of -1": with_(setup_chance=[-1] * (size // 3)),
        "as many -1 as are read": with_(setup_chance=[-1] * 1_490_000),
        "empty objects": with_(moves=[{}] * 700_000),
        "unknown keys": with_(**{f"{n:x}": 0 for n in range(700_000)}),
        "brackets": "[" * size,
        "an illegal last move": with_(moves=[*sound, last | {"move": "move z9"}]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=100_000)
    moves = parser.parse_args().moves
    HTTP.timeout = Limits().review_seconds
    record = long_game(moves).record().to_json()
    with tempfile.TemporaryDirectory() as folder, RunningServer(Path(folder)) as server:
        ok(HTTP.post(f"{server.url}/api/games/relic-hunters/prepare"))
        (short,) = table(server, players=1)
        play_out([short])
        bystander, long = Bystander(server), []
        print(f"{'load':44} seconds  CPU s    MB median ms slowest ms  CPU ms")
        bystander.during("none", partial(time.sleep, 2))

        def refuse(content: str) -> None:
            assert refusal(upload(server, content)) == (400, "bad_record")

        for name, content in bad_files(record).items():
            bystander.during(f"refusing {name}", partial(refuse, content), is_refusal=True)
        bystander.during(
            f"opening {moves:,} moves",
            lambda: long.extend(seats_of(server, upload(server, record))),
        )
        bystander.during("loading that table", long[0].state)
        bystander.during(
            "its log and record", lambda: [long[0].get(p) for p in ("/log", "/record")]
        )
        with ThreadPoolExecutor(24) as threads:
            steps = [threads.submit(long[0].get, f"/steps/{moves - n}") for n in range(24)]
            bystander.during("a new table, among 24 replay steps", partial(host, server))
            bystander.during("those steps", lambda: [ok(step.result()) for step in steps])
        with ExitStack() as reviews:
            bystander.during("starting two long reviews", partial(_start_reviews, long, reviews))
            bystander.during("a short review beside them", partial(_review, short))
    if bystander.misses:
        sys.exit(f"missed: {', '.join(bystander.misses)}")


def _start_reviews(seats: list[Seat], streams: ExitStack) -> None:
    for seat in seats:
        url = f"{seat.server.url}/api/tables/{seat.id}/review?seat={seat.seat}"
        lines = streams.enter_context(HTTP.stream("GET", url)).iter_lines()
        streams.callback(lines.close)  # and until then keeps it, as dropping it would hang up
        next(line for line in lines if line.startswith("data:") and json.loads(line[5:])["done"])


def _review(seat: Seat) -> None:
    assert '"type":"review"' in seat.get("/review").text


if __name__ == "__main__":
    main()
