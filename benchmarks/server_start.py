"""How soon the lobby is up and a bot answers, and how much memory a server and its workers take.

    python benchmarks/server_start.py [--cold] [--bot skilled] [--coach] [GAME ...]

It starts a server on an empty data folder, and after 3 s plays each game against a bot. Meanwhile
it asks for the lobby ten times a second. With `--cold`, the compile cache starts empty too; name
one game to see its very first start. With `--coach`, each game ends with a hint and a review.
Where two processes share a page of memory, RSS counts it twice and PSS (Linux only) once.
"""

import argparse
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import psutil

from cairn import games

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.server.client import HTTP, Seat, host, ok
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


def play(server: RunningServer, game: str, bot: str, asks_coach: bool) -> list[float]:
    """How long each move took to show. The first is the bot's, and includes opening the table."""
    times = [time.perf_counter()]
    seat = host(server, game, [bot, "human"])
    step = 0
    while len(times) <= MOVES:
        state = seat.wait(lambda state, step=step: state["step"] > step or state["is_over"])
        step = state["step"]
        times.append(time.perf_counter())
        if state["is_over"]:
            break
        if state["legal_moves"] and 0 not in state["to_move"]:
            ok(seat.send(state["legal_moves"][-1]))
    if asks_coach:
        consult_coach(seat)
    return [later - earlier for earlier, later in pairwise(times)]


def consult_coach(seat: Seat) -> None:
    if not seat.wait(lambda state: state["legal_moves"] or state["is_over"])["is_over"]:
        asked = time.perf_counter()
        ok(seat.post("/hint"))
        print(f"  a hint after {time.perf_counter() - asked:.1f} s")
        ok(seat.send("resign"))
    asked = time.perf_counter()
    assert '"type":"review"' in seat.get("/review").text
    print(f"  a review after {time.perf_counter() - asked:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cold", action="store_true")
    parser.add_argument("--bot", default="skilled")
    parser.add_argument("--coach", action="store_true")
    parser.add_argument("games", nargs="*", default=games.names())
    given = parser.parse_args()
    print(f"load average {psutil.getloadavg()[0]:.1f} at the start")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as player:
        env = {"NUMBA_CACHE_DIR": f"{folder}/compiled"} if given.cold else {}
        start = time.perf_counter()
        with RunningServer(Path(folder), env=env, is_lazy=False, is_fresh=True) as server:
            HTTP.get(server.url)
            ok(HTTP.get(f"{server.url}/api/games"))
            spent = sum(psutil.Process(server.pid).cpu_times()[:2])
            print(f"lobby after {time.perf_counter() - start:.2f} s ({spent:.2f} s of CPU)")
            print(f"lobby alone: {memory(server)[0]:.0f} MB")
            time.sleep(3)
            print("then      first, later s  lobby ms (median, worst)  MB RSS, PSS  peak RSS, PSS")
            for game in given.games:
                playing = player.submit(play, server, game, given.bot, given.coach)
                answers: list[float] = []
                samples = []
                while not (answers and playing.done()):
                    asked = time.perf_counter()
                    ok(HTTP.get(f"{server.url}/api/games"))
                    answers.append((time.perf_counter() - asked) * 1e3)
                    samples.append(memory(server))
                    time.sleep(0.1)
                rss, pss = memory(server)
                most_rss, most_pss = map(max, zip(*samples, strict=True))
                first, *later = playing.result()
                print(
                    f"{game:14} {first:4.1f} {max(later):4.1f} "
                    f"{statistics.median(answers):17.0f} {max(answers):7.0f} "
                    f"{rss:7.0f} {pss:4.0f} {most_rss:9.0f} {most_pss:4.0f}"
                )
            if given.cold:
                most_pss = memory(server)[1]
                while len([*Path(folder).glob("compiled/*/compiled")]) < len(games.names()):
                    time.sleep(0.1)
                    most_pss = max(most_pss, memory(server)[1])
                seconds = time.perf_counter() - start
                print(f"everything compiled after {seconds:.0f} s, at up to {most_pss:.0f} MB PSS")


if __name__ == "__main__":
    main()
