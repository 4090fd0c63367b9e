"""The API as a test uses it. Every state and message is held to its documented model."""

import copy
import json
import subprocess
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass, replace
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from pydantic import TypeAdapter
from websockets.sync.client import connect

from cairn.server.schemas.messages import ServerMessage
from cairn.server.schemas.tables import TableState
from tests.server.running import CAIRN, PATIENCE, RunningServer

# Never reusing a connection, as servers are killed; and never through a proxy. It keeps no cookie.
HTTP = httpx.Client(
    cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
    timeout=PATIENCE,
    trust_env=False,
    limits=httpx.Limits(max_keepalive_connections=0),
)
_MESSAGE = TypeAdapter(ServerMessage)


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


def refusal(response):
    """The status and code of a refusal."""
    assert set(response.json()) == {"code", "message"}, response.text
    return response.status_code, response.json()["code"]


def eventually(look):
    """The first true result of `look`."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return found


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def text(self):
        text = self.connection.recv(PATIENCE)
        _MESSAGE.validate_json(text)
        return text

    def next(self, kind="update"):
        """The next message of that type."""
        while (message := json.loads(self.text()))["type"] != kind:
            assert message["type"] != "error", message
        return message

    def until(self, holds):
        """The next update whose state passes a check."""
        while not holds((update := self.next())["state"]):
            pass
        return update


@dataclass(frozen=True)
class Seat:
    """A client of one table: a player, or without a token a spectator."""

    server: RunningServer
    id: str
    seat: int | None = None
    token: str | None = None
    invite: str | None = None
    cookie: str | None = None
    language: str = "en"

    @property
    def spectator(self):
        return Seat(self.server, self.id)

    def via(self, server):
        return replace(self, server=server)

    def reading(self, language):
        return replace(self, language=language)

    def ask(self, method, path="", body=None):
        headers = {"Accept-Language": self.language}
        headers |= {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= {"Cookie": self.cookie} if self.cookie else {}
        url = f"{self.server.url}/api/tables/{self.id}{path}"
        return HTTP.request(method, url, json=body, headers=headers)

    def get(self, path=""):
        return self.ask("GET", path)

    def post(self, path, **body):
        return self.ask("POST", path, body)

    def state(self):
        state = ok(self.get())
        TableState.model_validate(state)
        return state

    def log(self):
        return [line["text"] for line in ok(self.get("/log"))["lines"]]

    def join(self, **guest):
        held = ok(self.spectator.post("/join", invite=self.invite, **guest))
        return Seat(self.server, self.id, held["seat"], held["token"])

    def send(self, move, **fields):
        return self.post("/moves", **{"move": move, "id": uuid.uuid4().hex, **fields})

    def move(self):
        """Plays the first legal move."""
        return ok(self.send(self.state()["legal_moves"][0]))

    def wait(self, holds):
        return eventually(lambda: state if holds(state := self.state()) else None)

    def finish(self):
        """Plays to the end, among bots."""
        while not self.wait(lambda state: state["legal_moves"] or state["is_over"])["is_over"]:
            self.move()
        return self.state()

    @contextmanager
    def socket(self, *others, changes_only=False, **options):
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.id}/events"
        url += f"?language={self.language}"
        settings = {"proxy": None, "max_size": None, "max_queue": None, "open_timeout": PATIENCE}
        settings["additional_headers"] = {"Cookie": self.cookie} if self.cookie else {}
        with connect(url, **settings | options) as connection:
            hello = {"token": self.token, "other_tokens": [other.token for other in others]}
            connection.send(json.dumps(hello | {"changes_only": True} if changes_only else hello))
            yield Socket(connection)


def seats_of(server, response):
    """The seats that the founder of a table holds."""
    created = ok(response)
    assert response.status_code == 201
    held = [created, *created["companions"]]
    return [Seat(server, created["id"], h["seat"], h["token"], created["invite"]) for h in held]


def create(server, game="trek12", seats=("human", "human"), **fields):
    return HTTP.post(f"{server.url}/api/tables", json={"game": game, "seats": seats, **fields})


def host(server, *args, **fields):
    """Opens a table, and leaves its other human seats open."""
    return seats_of(server, create(server, *args, **fields))[0]


def table(server, game="trek12", players=2, **fields):
    """Opens a table with a person in every seat."""
    companions = [{}] * (players - 1)
    return seats_of(
        server, create(server, game, ["human"] * players, companions=companions, **fields)
    )


def upload(server, content, **query):
    return HTTP.post(f"{server.url}/api/records", content=content, params=query)


def play_out(seats):
    state = seats[0].state()
    while not state["is_over"]:
        state = seats[state["to_move"][0]].move()
    return state


def organisers_link(server, *flags):
    command = [*CAIRN, "organiser", "--data", server.data, *flags]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


class Browser:
    """A device with a cookie. Its seats are played as the page plays them, without their tokens."""

    def __init__(self, server, name=None):
        self.server = server
        first = HTTP.get(f"{server.url}/api/me")
        self.cookie = first.headers["set-cookie"].partition(";")[0]
        self.player = ok(first)["players"][0]["id"]
        if name:
            ok(self.ask("PATCH", f"/me/players/{self.player}", name=name))

    def via(self, server):
        other = copy.copy(self)
        other.server = server
        return other

    def ask(self, method, path, **body):
        url, headers = f"{self.server.url}/api{path}", {"Cookie": self.cookie}
        return HTTP.request(method, url, json=body or None, headers=headers)

    def get(self, path):
        return ok(self.ask("GET", path))

    def post(self, path, **body):
        return ok(self.ask("POST", path, **body))

    def seats(self, table_id):
        held = self.get(f"/me/tables/{table_id}")["seats"]
        return [Seat(self.server, table_id, **each, cookie=self.cookie) for each in held]

    def open(self, game="trek12", seats=("human", "novice"), **fields):
        made = self.post("/tables", game=game, seats=seats, **fields)
        return replace(self.seats(made["id"])[0], invite=made["invite"])

    def join(self, other, **fields):
        self.post(f"/tables/{other.id}/join", invite=other.invite, **fields)
        return self.seats(other.id)[-1]

    def results(self, query=""):
        return self.get(f"/me/results{query}")["items"]

    def rating(self, game="trek12"):
        return self.get("/me")["players"][0]["ratings"].get(game)

    def linked(self):
        """Another device of the same player."""
        other = Browser(self.server)
        other.post("/me/link", key=self.post(f"/me/players/{self.player}/link")["key"])
        other.player = self.player
        return other
