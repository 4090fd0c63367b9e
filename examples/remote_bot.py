"""A bot that plays at a Cairn table from anywhere, through the API alone.

python examples/remote_bot.py http://127.0.0.1:8000 TABLE_ID INVITE
"""

import json
import random
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def choose(state: dict) -> str:
    """Put your own thinking here: `state["view"]` is all that the seat knows."""
    return random.choice(state["legal_moves"])


def post(url: str, body: dict, token: str | None = None) -> dict:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    with urlopen(Request(url, json.dumps(body).encode(), headers)) as answer:
        return json.load(answer)


def play(server: str, table_id: str, invite: str) -> None:
    table = f"{server}/api/tables/{table_id}"
    token = post(f"{table}/join", {"invite": invite, "name": "Remote bot"})["token"]
    answered = None
    with connect(f"{table.replace('http', 'ws', 1)}/events", max_size=None) as socket:
        socket.send(json.dumps({"token": token}))
        for message in map(json.loads, socket):
            if message["type"] == "error":
                sys.exit(message["message"])
            state = message.get("state")
            if state and state["is_over"]:
                print("Scores:", state["scores"])
                return
            if state and state["legal_moves"] and state["decision"] != answered:
                answered = state["decision"]
                move = {"move": choose(state), "id": str(answered), "decision": answered}
                try:
                    post(f"{table}/moves", move, token)
                except HTTPError as error:
                    if error.code != 409:  # the game has moved on, and an update is on its way
                        raise


if __name__ == "__main__":
    play(*sys.argv[1:])
