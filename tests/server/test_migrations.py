"""A stored table of the example game, while releases with other rules come and go."""

from pathlib import Path

from tests.server.client import Seat, ok, table
from tests.server.running import RunningServer

ROOT = Path(__file__).parents[2]


def install(packages, module):
    metadata = packages / "scramble-1.dist-info"
    metadata.mkdir(parents=True, exist_ok=True)
    (metadata / "METADATA").write_text("Name: scramble\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text(f"[cairn.games]\nscramble = {module}:SPEC\n")


def climb_and_camp(seats, steps):
    state = seats[0].state()
    while not state["is_over"] and state["step"] < steps:
        move = "camp" if state["view"]["climb"] > 5 else "climb"
        state = ok(seats[state["to_move"][0]].send(move))
    return seats[0].state()["view"]


def test_a_table_outlives_rule_changes_and_its_rematch_has_the_newest(tmp_path):
    packages = tmp_path / "packages"
    install(packages, "examples.scramble")
    with RunningServer(tmp_path, env={"PYTHONPATH": f"{packages}:{ROOT}"}) as server:
        seats = table(server, "scramble", seed=1)
        before = climb_and_camp(seats, 6)
        assert any(before["heights"])

        install(packages, "examples.scramble_revised")
        server.restart()
        assert seats[0].state()["view"] == before
        later = climb_and_camp(seats, 12)

        server.restart()  # its moves are of two versions, and only the older may be migrated
        assert seats[0].state()["view"] == later
        climb_and_camp(seats, 100)
        assert ok(seats[0].get("/record"))["rules"] == 2

        rematch = Seat(server, ok(seats[0].post("/rematch"))["id"], 0, seats[0].token)
        ok(rematch.send("resign"))
        assert ok(rematch.get("/record"))["rules"] == 3
