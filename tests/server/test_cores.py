"""A busy server, whose tables are spread over several processes."""

import json
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from cairn.server.gateway.cores import ROUND_SECONDS
from tests.server import own_bots
from tests.server.client import Browser, Seat, eventually, host, ok, organisers_link, refusal, table
from tests.server.running import PATIENCE, RunningServer, deputies

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux uses further cores")

CROWDED = ("--limit", "cores=2", "--limit", "tables_per_core=1")
FIRST_TABLES = 30


def holds(process, client):
    """Whether the process has the other end of a client's socket."""
    return any(each.raddr == client.getsockname() for each in process.net_connections())


@contextmanager
def crowded(folder, *flags):
    """So many tables are at home in its first process that all further ones go to the deputy."""
    limits = ("--limit", "cores=2", "--limit", f"tables_per_core={FIRST_TABLES}")
    with RunningServer(folder, *limits, *flags) as server, ExitStack() as sockets:
        for _ in range(FIRST_TABLES):
            sockets.enter_context(host(server).socket()).next()
        eventually(lambda: deputies(server))
        yield server
    assert "Traceback" not in server.output(), server.output()


@pytest.fixture(scope="module")
def busy(tmp_path_factory):
    with crowded(tmp_path_factory.mktemp("busy")) as server:
        yield server


def test_a_game_with_a_bot_is_played_to_its_end_in_the_deputy(busy):
    ada = Browser(busy)
    seat = ada.open(seats=["human", "random"])
    with seat.socket() as events:
        first = events.next()["state"]["step"]
        assert holds(*deputies(busy), events.connection.socket)
        score = seat.finish()["scores"][0]
        assert [events.next()["state"]["step"] for _ in range(first, 38)] == [*range(first + 1, 39)]
    assert [result["score"] for result in ada.results()] == [score]


def test_one_connection_follows_its_requests_from_process_to_process(busy):
    (ada, ben), (deputy,) = table(busy), deputies(busy)
    with ben.socket() as events, httpx.Client(trust_env=False, timeout=PATIENCE) as client:
        events.next()
        lines, homes = set(), []
        for path in (f"tables/{ada.id}", "games", f"tables/{ada.id}/log", f"tables/{ada.id}", "me"):
            answer = client.get(f"{busy.url}/api/{path}")
            assert answer.is_success
            line = answer.extensions["network_stream"].get_extra_info("socket")
            lines.add(line.getsockname())
            homes.append(holds(deputy, line))
    assert len(lines) == 1
    assert homes == [True, False, True, True, False]


def raw_move(seat, padding=0):
    body = json.dumps({"move": "sum@0", "id": "one"}) + " " * padding
    return (
        f"POST /api/tables/{seat.id}/moves HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
        f"Authorization: Bearer {seat.token}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}"
    ).encode()


def status_of(server, request, cut=None):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(request[:cut])
        if cut:
            ok(httpx.get(f"{server.url}/api/games", trust_env=False))  # so that part has been read
            line.sendall(request[cut:])
        return int(line.makefile().readline().split()[1])


def test_moves_land_once_whichever_process_gets_them(busy):
    """One that is long, or is cut off within its path, stays with the first."""
    seats = table(busy, players=8)
    with seats[0].socket() as events, ThreadPoolExecutor(8) as threads:
        events.next()
        ways = [(0, None), (0, 20), (0, 100), (50_000, None)]
        sent = [(raw_move(seat, padding), cut) for seat in seats for padding, cut in ways]
        assert set(threads.map(lambda each: status_of(busy, *each), sent)) == {200}
        assert [events.next()["state"]["step"] for _ in seats] == list(range(1, 9))
    assert seats[0].state()["step"] == 8


def test_a_device_that_is_signed_out_loses_its_seat_in_the_deputy(busy):
    ada = Browser(busy)
    other = ada.linked()
    (seat,) = other.seats(ada.open().id)
    with seat.socket() as events:
        events.next()
        assert holds(*deputies(busy), events.connection.socket)
        devices = ada.get(f"/me/players/{ada.player}/devices")
        (lost,) = (device["id"] for device in devices if not device["is_this"])
        ok(ada.ask("DELETE", f"/me/players/{ada.player}/devices/{lost}"))
        assert events.next("error")["code"] == "busy"
    assert refusal(seat.send("sum@0")) == (401, "bad_token")


def test_the_first_process_sees_at_once_what_the_deputy_has_stored(busy):
    ada, ben, organiser = Browser(busy), Browser(busy, "Ben"), Browser(busy)
    organiser.post("/club/key", key=organisers_link(busy).rpartition("=")[2])
    seat = ada.open(seats=["human", "human"])
    with seat.socket() as events:
        events.next()
        ben.join(seat)
        ok(organiser.ask("PATCH", f"/club/players/{ben.player}", name="Bo"))
        assert seat.state()["players"][1]["name"] == "Bo"


@contextmanager
def filled(server):
    """A player's socket, which fills the first process of a `CROWDED` server, and the deputy."""
    with Browser(server).open().socket() as events:
        events.next()
        yield events, *eventually(lambda: deputies(server))


def assert_still_connected(events):
    events.connection.send('{"type": "ping"}')
    events.next("pong")


def has_ended(process):
    return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize(
    ("database", "fate"),
    [("sqlite", "kill"), ("postgresql", "kill"), ("sqlite", "suspend")],
    indirect=["database"],
)
def test_play_goes_on_when_the_deputy_is_lost(tmp_path, database, fate):
    flags = ("--database", database, *["--limit", "request_seconds=5"] * (fate == "suspend"))
    with RunningServer(tmp_path, *CROWDED, *flags) as server, filled(server) as (other, deputy):
        ada, ben = table(server)
        with ben.socket() as events:
            events.next()
            assert holds(deputy, events.connection.socket)
            ada.move()
            assert events.next()["state"]["step"] == 1
            getattr(deputy, fate)()
            with pytest.raises(ConnectionClosed):
                events.next()
        eventually(lambda: "serving process was lost" in server.output())
        with ben.socket() as events:
            assert events.next()["state"]["step"] == 1
            assert ben.move()["step"] == events.next()["state"]["step"] == 2
        assert_still_connected(other)
    assert "Traceback" not in server.output(), server.output()


def test_a_slow_bot_in_the_deputy_is_asked_once(tmp_path):
    hold, begun = tmp_path / "hold", tmp_path / "hold.begun"
    env = {**own_bots.ENV, "HOLD": str(hold)}
    with RunningServer(tmp_path, *CROWDED, *own_bots.FLAGS, env=env) as server, filled(server):
        ada = host(server, seats=["human", "sleeper"])
        with ada.socket() as events:
            events.until(lambda state: state["step"] == 1)
            assert holds(*deputies(server), events.connection.socket)
            begun.unlink()
            hold.touch()
            ada.move()
            eventually(begun.exists)
            time.sleep(8)  # twice as long as the first process leaves a bot's move to others
            assert begun.read_text() == "."


def test_a_deputy_ends_with_the_crowd_and_with_the_server(tmp_path):
    with RunningServer(tmp_path, *CROWDED, "--limit", "idle_seconds=1") as server:
        with filled(server) as (_, deputy):
            pass
        eventually(lambda: has_ended(deputy))
        with filled(server) as (_, deputy):
            assert server.stop() == 0
            assert has_ended(deputy)
        with filled(server.start()) as (_, deputy):
            server.kill()
            eventually(lambda: has_ended(deputy))
    assert "lost" not in server.output()
    assert "Traceback" not in server.output(), server.output()


def test_only_tables_that_somebody_attends_start_a_deputy(tmp_path):
    with RunningServer(tmp_path, "--limit", "cores=3", "--limit", "tables_per_core=1") as server:
        for number in range(10):
            assert Seat(server, f"{number:032}").get("/events").status_code == 404
        with filled(server):
            time.sleep(3 * ROUND_SECONDS)
            assert len(deputies(server)) == 1
