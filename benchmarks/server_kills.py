"""Kills a server at random moments while tables play, and counts acknowledged moves that are lost.

    python benchmarks/server_kills.py [--kills 50] [--tables 8] [--seed 0]

Each table moves as fast as it can, and sends a move again until it is acknowledged. After every
restart, and before anything is sent again, the server must show the position that the library
reaches with the acknowledged moves, with or without the one that was under way.

Each server is forked from a process that has imported Cairn and loaded the rules, as that is most
of a start. It shares nothing else with the one before it.
"""

import argparse
import json
import random
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

import cairn

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.server.client import ok, table
from tests.server.running import RunningServer

SEATS = 4


class Players:
    """Those of one table, who start another game when theirs ends."""

    def __init__(self, server: RunningServer, seed: int) -> None:
        self.acknowledged = self.stored_unanswered = self.faults = 0
        self._server, self._rng = server, random.Random(seed)
        self._under_way: tuple[int, str] | None = None
        self._start_game()

    def _start_game(self) -> None:
        seed = self._rng.getrandbits(32)
        self._seats = table(self._server, players=SEATS, seed=seed)
        self._game = cairn.new("trek12", SEATS, seed=seed)

    def play_until_killed(self, moved: threading.Event) -> None:
        try:
            while True:
                if self._game.is_over:
                    self._start_game()
                if self._under_way is None:
                    seat = self._rng.choice(self._game.to_move)
                    self._under_way = seat, str(self._rng.choice(self._game.legal_moves(seat)))
                seat, move = self._under_way
                state = ok(self._seats[seat].send(move, id=self._game.moves_played))
                self._game.play(seat, move)
                self._under_way = None
                self.acknowledged += 1
                self.faults += state["step"] != self._game.moves_played
                moved.set()
        except httpx.TransportError:
            return

    def check(self) -> None:
        expected = self._game.copy()
        states = [seat.state() for seat in self._seats]
        if self._under_way and states[0]["step"] > expected.moves_played:
            expected.play(*self._under_way)
            self.stored_unanswered += 1
        views = [json.loads(expected.view(seat).to_json()) for seat in range(SEATS)]
        self.faults += [state["view"] for state in states] != views


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--database", help="a PostgreSQL URL; by default SQLite")
    given = parser.parse_args()
    flags = ["--database", given.database] if given.database else []
    rng = random.Random(given.seed)
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadPoolExecutor(given.tables) as threads,
        RunningServer(Path(folder), *flags) as server,
    ):
        tables = [Players(server, rng.getrandbits(32)) for _ in range(given.tables)]
        for _ in range(given.kills):
            moved = threading.Event()
            playing = [threads.submit(players.play_until_killed, moved) for players in tables]
            moved.wait(60)
            time.sleep(rng.uniform(0, 0.1))
            server.kill()
            for future in playing:
                future.result()
            server.start()
            for players in tables:
                players.check()
    faults = sum(players.faults for players in tables)
    print(f"{given.kills} kills, {sum(each.acknowledged for each in tables):,} acknowledged moves")
    print(f"stored but unanswered, then sent again: {sum(t.stored_unanswered for t in tables)}")
    print(f"lost, repeated or changed: {faults}")
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
