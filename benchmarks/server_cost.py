"""What a move costs the server, beside another checkout's server under the same load.

    git worktree add ../earlier COMMIT
    python benchmarks/server_cost.py ../earlier [--game trek12]

The machine's speed drifts, so both run at the same time, with the players of `server_load.py`.
"""

import argparse
import asyncio
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import uvloop
from server_load import CAIRN, SEATS, Crowd, RunningServer, Table, allow_sockets, spent_by

# So few that each server stays in one process, and within the limits for one address.
TABLES = 140


async def measure(servers: dict[str, RunningServer], game: str, seconds: int) -> None:
    crowds = [Crowd(game, TABLES, server.port, "en") for server in servers.values()]
    tables = [Table(crowd, seed) for seed in range(TABLES) for crowd in crowds]
    for number, table in enumerate(tables):
        await table.open()
        for _ in range(SEATS + number // len(crowds) % SEATS):
            await table.move()
    processes = [psutil.Process(server.pid) for server in servers.values()]
    before = [
        (spent_by(each)[0], crowd.received) for each, crowd in zip(processes, crowds, strict=True)
    ]
    start = time.perf_counter() + 0.5
    await asyncio.gather(*(table.play(start, seconds) for table in tables))
    costs = []
    for name, process, crowd, (spent, received) in zip(
        servers, processes, crowds, before, strict=True
    ):
        costs.append((spent_by(process)[0] - spent) / crowd.moves)
        sent = (crowd.received - received) / crowd.moves
        print(f"{name:6} {costs[-1] * 1e3:5.2f} ms of CPU and {sent / 1e3:5.1f} KB a move")
    print(f"ours takes {costs[0] / costs[1]:.2f} times the CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--game", default="trek12", choices=["trek12", "relic-hunters"])
    parser.add_argument("--seconds", type=int, default=30)
    given = parser.parse_args()
    if not (given.checkout / "src/cairn").is_dir():
        parser.error(f"{given.checkout} is no checkout of Cairn")
    allow_sockets(2 * (SEATS + 1) * TABLES + 100)
    subprocess.run([*CAIRN, "compile"], check=True)  # or our server would compile the other games
    checkouts = {"ours": Path(__file__).parents[1], "theirs": given.checkout}
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        servers = {}
        for name, checkout in checkouts.items():
            env = {"PYTHONPATH": str(checkout.resolve() / "src")}
            # An earlier server knows neither `--lazy` nor `--no-training`.
            usual = {"trains": True, "is_lazy": False}
            server = RunningServer(
                Path(folder, name), "--limit", "request_seconds=600", env=env, **usual
            )
            servers[name] = running.enter_context(server)
        uvloop.run(measure(servers, given.game, given.seconds))


if __name__ == "__main__":
    main()
