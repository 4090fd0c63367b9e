import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import fields
from types import SimpleNamespace

import pytest
from pydantic import ValidationError
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from cairn.server.gateway import network
from cairn.server.limits import Limits
from cairn.server.schemas.requests import NewTable
from cairn.server.tables.watching.audience import Watcher
from tests.server import own_bots
from tests.server.client import HTTP, create, eventually, host, ok, refusal, seats_of, table, upload
from tests.server.running import PATIENCE, RunningServer
from tests.server.test_faults import HOSTING

TIGHT = {
    "connections": 3,
    "connections_per_address": 2,
    "tables": 8,
    "changes_per_table": 4,
    "idle_seconds": 1,
    "request_seconds": 2,
    "queued_work": 1,
    "bot_seconds": 3,
    "record_bytes": 1000,
}


def flags(**limits):
    return [part for name, value in limits.items() for part in ("--limit", f"{name}={value}")]


def behind_proxy(address):
    return {"X-Forwarded-For": address}


@pytest.fixture(scope="module")
def tight(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tight")
    (folder / "hold").touch()
    env = {**own_bots.ENV, "HOLD": str(folder / "hold")}
    public = ("--public-url", "https://cairn.example.org/")
    with RunningServer(folder, *flags(**TIGHT), *own_bots.FLAGS, *public, env=env) as running:
        yield running


def test_pages_of_other_sites_are_refused(server, tight):
    ada = host(server)
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
        response = HTTP.post(f"{server.url}/api/qr", json={"text": "x"}, headers={"Origin": origin})
        assert refusal(response) == (403, "bad_origin")
        with pytest.raises(InvalidStatus), ada.socket(origin=origin):
            pass
    with ada.socket(origin=server.url) as own:
        assert own.next()["cause"] == "sync"
    proxied = HTTP.get(f"{tight.url}/api/host", headers={"Origin": "https://cairn.example.org"})
    assert ok(proxied)["address"] == "https://cairn.example.org"


def test_a_name_that_is_not_the_servers_is_refused_with_the_flag_that_allows_it(server, tight):
    def asked_as(name, at=server, path="/api/host"):
        return HTTP.get(at.url + path, headers={"Host": name, "Origin": f"http://{name}"})

    for path in ("/", "/api/host"):
        refused = asked_as("elsewhere.example:8000", path=path)
        assert refusal(refused) == (403, "bad_host")
        assert "--public-url http://elsewhere.example:8000" in refused.text
    ok(asked_as("elsewhere.example", path="/healthz"))
    ok(asked_as("cairn.example.org", tight))
    address = f"ws://elsewhere.example/api/tables/{host(server).id}/events"
    with socket.create_connection(("127.0.0.1", server.port)) as own, pytest.raises(InvalidStatus):
        connect(address, sock=own, proxy=None).close()


@pytest.mark.parametrize(
    ("name", "on_loopback", "at_home"),
    [
        *(
            (name, True, True)
            for name in ("LOCALHOST:1", "[::1]:80", "127.0.0.1", "192.168.1.5:80")
        ),
        *((name, True, True) for name in ("attic", "Attic.local.:8000", "attic.isp.example")),
        ("192.168.1.9:8000", False, True),
        *(
            (name, False, False)
            for name in ("attic.example", "localhost.example", "", "[", "x.local")
        ),
    ],
)
def test_a_server_goes_by_its_machines_names_and_addresses(monkeypatch, name, on_loopback, at_home):
    monkeypatch.setattr(socket, "gethostname", lambda: "Attic")
    monkeypatch.setattr(network, "_name_in_dns", lambda: "attic.isp.example")
    monkeypatch.setattr(network, "_interfaces", lambda: [("wlan0", "192.168.1.5")])
    for bound, expected in (("127.0.0.1", on_loopback), ("0.0.0.0", at_home)):
        assert asyncio.run(network.OwnNames(bound, bound, None).include(name)) == expected


def test_bodies_messages_and_headers_have_a_size(server, tight):
    url = f"{server.url}/api/tables"
    assert refusal(HTTP.post(url, content=b" " * 300_000)) == (413, "too_large")
    assert refusal(HTTP.post(url, content=iter([b" " * 1000] * 300))) == (413, "too_large")
    ada = host(server)
    headers = {"Authorization": f"Bearer {ada.token}"}
    deletion = HTTP.request("DELETE", f"{url}/{ada.id}", content=b" " * 300_000, headers=headers)
    assert (refusal(deletion), ada.get().status_code) == ((413, "too_large"), 200)
    assert refusal(upload(server, b" " * 300_000)) == (400, "bad_record")
    assert refusal(upload(tight, b" " * 1001)) == (413, "too_large")
    with host(server).socket() as client:
        client.next()
        client.connection.send("x" * 5000)
        with pytest.raises(ConnectionClosed, match="1009"):
            client.next()
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as plain:
        plain.sendall(b"GET / HTTP/1.1\r\nX-Long: ".ljust(64 * 1024 + 1, b"x"))
        assert b"headers are too long" in plain.recv(1000)


def test_requests_that_never_finish_are_dropped_but_quiet_sockets_stay(tight):
    starts = [
        b"",
        b"GET / HT",
        b"POST /api/qr HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
    ]
    with host(tight).socket() as quiet, ExitStack() as stack:
        address = ("127.0.0.1", tight.port)
        clients = [stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in starts]
        for client, start in zip(clients, starts, strict=True):
            client.sendall(start)
        assert [client.recv(12) for client in clients] == [b"", b"", b"HTTP/1.1 408"]
        quiet.connection.send('{"type": "ping"}')
        assert quiet.next("pong")


def test_connections_are_counted_for_each_address_and_in_all(tight):
    ada = host(tight)
    ada.wait(lambda state: not state["presence"]["seats"])
    with ExitStack() as stack:
        firsts = []
        for address in ["192.0.2.1"] * 3 + ["192.0.2.2"] * 2:
            headers = behind_proxy(address)
            try:
                client = stack.enter_context(ada.socket(additional_headers=headers))
            except ConnectionClosed:  # refused before it could say hello
                firsts.append("too_many_connections")
            else:
                firsts.append(json.loads(client.text()).get("code"))
    assert firsts == [None, None, "too_many_connections", None, "too_many_connections"]


def test_a_table_that_changes_endlessly_still_takes_moves(tight):
    ada, ben = table(tight)
    ada.move()
    ok(ada.post("/undo"))
    ada.move()
    assert refusal(ada.post("/undo")) == (403, "not_allowed")
    assert ben.move()["step"] == 2


def test_idle_tables_leave_memory_and_come_back(tight):
    ada, _ = table(tight)
    before = ada.move()
    eventually(lambda: ok(HTTP.get(f"{tight.url}/healthz"))["tables_in_memory"] == 0)
    assert ada.state() == before


def test_work_beyond_the_queue_is_refused_and_a_hanging_bot_is_stopped(tight):
    ada = host(tight, seats=["human", "sleeper"])
    request = {"url": f"{tight.url}/api/advice", "json": {"game": "trek12", "analyse": False}}
    with ThreadPoolExecutor(3) as threads:
        answers = list(threads.map(lambda _: HTTP.post(**request), range(3)))
    assert "busy" in [answer.json().get("code") for answer in answers]
    ada.wait(lambda state: state["to_move"] == [0])
    assert "stopped after 3 s" in tight.output()


def test_on_a_full_server_empty_tables_give_way_and_played_ones_never(tight):
    played = table(tight)[0]
    played.move()
    flood = [host(tight) for _ in range(TIGHT["tables"] + 1)]
    assert refusal(flood[0].get()) == (404, "no_table")
    games = []
    while (answer := create(tight, seats=["human"])).is_success:
        games += seats_of(tight, answer)
        games[-1].move()
        assert len(games) < TIGHT["tables"]
    assert refusal(answer) == (429, "too_many_tables")
    assert {seat.state()["step"] for seat in (played, *games)} == {1}
    for seat in games:
        ok(seat.ask("DELETE"))
    host(tight)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (dict.fromkeys(map(str, range(20_000)), 0), "0: is not a known key"),
        ({"moves": [{"move": 0, "seat": ""}] * 2000}, "moves.0.seat"),
        ({"options": {"dice": [-1] * 50_000}}, "options: more than the limit of 2,000 values"),
    ],
)
def test_a_body_full_of_faults_is_refused_at_the_first(server, body, message):
    body = {"game": "trek12", "seats": ["human"], **body}
    with pytest.raises(ValidationError) as refused:
        NewTable.model_validate(body)
    assert refused.value.error_count() <= 2
    assert HTTP.post(f"{server.url}/api/tables", json=body).json()["message"].startswith(message)


def test_one_addresss_rate_does_not_slow_another(tmp_path):
    with RunningServer(tmp_path, *flags(requests_per_second=1, tables_per_minute=1)) as server:
        assert refusal(upload(server, b"")) == (400, "bad_record")
        assert refusal(upload(server, b"")) == (429, "rate_limited")
        answers = [HTTP.get(f"{server.url}/api/host") for _ in range(60)]
        limited = next(answer for answer in answers if not answer.is_success)
        assert (refusal(limited), limited.headers["retry-after"]) == ((429, "rate_limited"), "1")
        ok(HTTP.get(f"{server.url}/api/host", headers=behind_proxy("192.0.2.1")))


def test_a_client_that_stops_reading_holds_nobody_up_and_is_dropped(tmp_path):
    with RunningServer(tmp_path, *flags(unread_bytes=1000)) as server:
        ada, *others = table(server, players=12)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        with others[0].socket(*others[1:], sock=narrow, max_queue=1, close_timeout=0):
            ada.wait(lambda state: state["presence"]["seats"])
            for _ in range(500):
                ok(ada.send("sum@0"))
                if not ok(ada.post("/undo"))["presence"]["seats"]:
                    break
            else:
                pytest.fail("it was never dropped")


def test_a_watcher_that_falls_behind_is_told_to_come_back():
    sent = []
    outlet = SimpleNamespace(unsent_bytes=0, write_text=sent.append)
    watcher = Watcher(outlet, unread_limit=10)
    for outlet.unsent_bytes in (0, 6, 12, 0):
        watcher.send(b"x" * 6)
    assert sent[:-1] == [b"x" * 6] * 2
    last = json.loads(sent[-1])
    assert (last["code"], last["retry"]) == ("too_slow", True)


def test_the_guide_lists_every_limit_with_its_default():
    guide = HOSTING.read_text()
    for limit in fields(Limits):
        default = "" if limit.name in ("cores", "workers") else f" {limit.default:,} |"
        assert f"| `{limit.name}` |{default}" in guide
