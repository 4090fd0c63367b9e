"""The one place where a table becomes what a seat is sent.

This runs for every seat after every move, so it joins JSON and builds no model: four seats'
updates take 0.4 ms, against 2.2 to 2.6. Tests hold the result to `TableState` and `Update`.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic_core import to_json

from cairn.core.spec import Setup
from cairn.core.values import Event
from cairn.server.passes import Key
from cairn.server.schemas.messages import Cause
from cairn.server.schemas.tables import Presence
from cairn.server.tables.history import Change, History
from cairn.server.tables.outcomes import unrated
from cairn.server.tables.stored import TableData
from cairn.server.tokens import invite_for
from cairn.server.work.sights import Members, Reader, Scribe, Sight, Sights

_NO_SIGHT = Sight(None, b"[]")


class SeatPart(NamedTuple):
    """What a `TableState` has beyond the `TableFacts`, but for the invite."""

    facts: bytes
    view: Members | None

    def since(self, earlier: SeatPart) -> SeatPart:
        """With only those fields of the view that differ from the earlier one's."""
        new, old = self.view, earlier.view
        if new is None or old is None:
            return self
        changes = {name: member for name, member in new.items() if member != old.get(name)}
        for name in old.keys() - new.keys():
            changes[name] = to_json(name) + b":null"
        return SeatPart(self.facts, changes)


def shared_part(
    table_id: str, table: History, presence: Presence, seconds_left: Sequence[float | None]
) -> bytes:
    """The `TableFacts`, left open for a seat's part."""
    data, setup = table.data, table.game.setup
    facts = data.summary() | {
        "id": table_id,
        "version": table.version,
        "host": data.host,
        "options": _public_options(setup),
        "hints": data.hints and setup.spec.advisor is not None,
        "turn_seconds": data.turn_seconds,
        "seconds_left": seconds_left,
        "presence": vars(presence),
        "source": data.source,
        "repeatable": data.repeatable,
        "unrated": unrated(data, setup),
        "is_paused": data.paused_at is not None,
        "league": data.league,
        "is_sealed": data.is_sealed,
        "is_counted": data.contest is not None,
    }
    return to_json(facts)[:-1]


@lru_cache(maxsize=256)
def _public_options(setup: Setup[Any]) -> Any:
    return setup.public.options.model_dump(mode="json")


def seat_parts(
    table: History | Change, readers: Collection[Reader], scribe: Scribe, known: Sights
) -> dict[Reader, SeatPart]:
    """Runs the rules. Nobody sees the deal from the waiting room, where seats still change."""
    data, game = table.data, table.game
    has_begun = data.status != "waiting"
    sights = known or (scribe.sights(game, readers) if has_begun else {})
    parts = {}
    for reader in readers:
        if (seat := reader[0]) is None:
            own = b',"seat":null,"decision":null,"can_undo":false,'
        else:
            can_undo = b"true" if has_begun and game.can_undo(seat) else b"false"
            decision = data.seats[seat].decision
            own = b',"seat":%d,"decision":%d,"can_undo":%b,' % (seat, decision, can_undo)
        view, legal = sights[reader] if has_begun else _NO_SIGHT
        parts[reader] = SeatPart(b'%b"legal_moves":%b' % (own, legal), view)
    return parts


def state(
    shared: bytes, own: SeatPart, data: TableData, seat: int | None, token: Key | None
) -> bytes:
    is_inviting = data.status == "waiting" and seat == data.host and not data.league
    invite = to_json(_invite(data, token)) if is_inviting else b"null"
    view = b"null" if own.view is None else b"{%b}" % b",".join(own.view.values())
    return b'%b%b,"view":%b,"invite":%b}' % (shared, own.facts, view, invite)


def _invite(data: TableData, token: Key | None) -> str:
    """Earlier releases made it from the token itself, which a pass does not have."""
    is_earlier = data.invite_hash and isinstance(token, str)
    return invite_for(str(token if is_earlier else data.seats[data.host].token_hash))


def update_head(
    cause: Cause, actor: int | None, events: Sequence[Event], log: Sequence[str]
) -> bytes:
    """An `Update`, left open for its states."""
    head = {"type": "update", "cause": cause, "actor": actor, "events": events}
    return b'%b,"log":[%b],"state":' % (to_json(head, by_alias=False)[:-1], ",".join(log).encode())


def update(head: bytes, states: Sequence[bytes]) -> bytes:
    return b'%b%b,"other_states":[%b]}' % (head, states[0], b",".join(states[1:]))
