"""How soon the lobby is up, and how much memory a server takes with its workers.

    python benchmarks/server_start.py [--cold] [--bot skilled]

It starts a server on an empty data folder, then plays each game against a bot. Meanwhile it asks
for the lobby ten times a second. With `--cold`, the compile cache starts empty too. Where two
processes share a page of memory, RSS counts it twice and PSS (Linux only) once.
"""

import argparse
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.server.client import HTTP, host, ok
from tests.server.running import RunningServer

MOVES = 20


def memory(server: RunningServer) -> tuple[float, float]:
    """RSS and PSS in MB, summed over the server and its workers."""
    main, rss, pss = psutil.Process(server.pid), 0, 0
    for process in (main, *main.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used = process.memory_full_info()
            rss, pss = rss + used.rss, pss + getattr(used, "pss", 0)
    return rss / 2**20, pss / 2**20


def play(server: RunningServer, game: str, bot: str) -> float:
    """Returns how long the table took to open."""
    start = time.perf_counter()
    seat = host(server, game, ["human", bot])
    waited = time.perf_counter() - start
    for _ in range(MOVES):
        state = seat.wait(lambda state: state["legal_moves"] or state["is_over"])
        if not state["is_over"]:
            ok(seat.send(state["legal_moves"][-1]))
    return waited


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cold", action="store_true")
    parser.add_argument("--bot", default="skilled")
    given = parser.parse_args()
    print(f"load average {psutil.getloadavg()[0]:.1f} at the start")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as player:
        env = {"NUMBA_CACHE_DIR": f"{folder}/compiled"} if given.cold else {}
        start = time.perf_counter()
        with RunningServer(Path(folder), env=env) as server:
            HTTP.get(server.url)
            offers = ok(HTTP.get(f"{server.url}/api/games"))
            spent = sum(psutil.Process(server.pid).cpu_times()[:2])
            print(f"lobby after {time.perf_counter() - start:.2f} s ({spent:.2f} s of CPU)")
            print(f"lobby alone: {memory(server)[0]:.0f} MB")
            print("then           opens s  lobby ms (median, worst)  MB RSS, PSS  peak RSS, PSS")
            for offer in offers:
                playing = player.submit(play, server, offer["name"], given.bot)
                answers: list[float] = []
                samples = []
                while not (answers and playing.done()):
                    asked = time.perf_counter()
                    ok(HTTP.get(f"{server.url}/api/games"))
                    answers.append((time.perf_counter() - asked) * 1e3)
                    samples.append(memory(server))
                    time.sleep(0.1)
                (rss, pss), (most_rss, most_pss) = memory(server), max(samples)
                print(
                    f"{offer['name']:14} {playing.result():7.1f} "
                    f"{statistics.median(answers):17.0f} {max(answers):7.0f} "
                    f"{rss:7.0f} {pss:4.0f} {most_rss:9.0f} {most_pss:4.0f}"
                )


if __name__ == "__main__":
    main()
