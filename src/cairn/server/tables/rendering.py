"""The one place where a table becomes what a seat is sent.

States and updates are joined from JSON texts, so that what all seats share is serialised once.
Tests hold the result to `TableState` and `Update`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from pydantic_core import to_json

from cairn.core.values import Event
from cairn.server.schemas.messages import Cause
from cairn.server.schemas.tables import Presence, TableFacts
from cairn.server.tables.history import History
from cairn.server.tables.stored import TableData
from cairn.server.tables.timers import seconds_left
from cairn.server.tables.view_writer import ViewWriter
from cairn.server.tokens import invite_for

if TYPE_CHECKING:
    from cairn.core.game import AnyGame


def shared_part(table_id: str, table: History, presence: Presence, now: float) -> str:
    data, game = table.data, table.game
    facts = TableFacts(
        **data.summary(),
        id=table_id,
        version=table.version,
        host=data.host,
        options=game.setup.public.options.model_dump(mode="json"),
        hints=data.hints and game.spec.advisor is not None,
        turn_seconds=data.turn_seconds,
        seconds_left=seconds_left(data, now),
        presence=presence,
        source=data.source,
        repeatable=data.repeatable,
    )
    return facts.to_json()[1:-1]


def seat_parts(
    data: TableData, game: AnyGame, seats: Collection[int | None], writer: ViewWriter
) -> dict[int | None, str]:
    """Runs the rules. Nobody sees the deal from the waiting room, where seats still change."""
    has_begun = data.status != "waiting"
    views = writer.write([*map(game.view, seats)]) if has_begun else ["null"] * len(seats)
    parts = {}
    for seat, view in zip(seats, views, strict=True):
        own: dict[str, object] = {"legal_moves": (), "decision": None, "can_undo": False}
        if seat is not None:
            own["decision"] = data.seats[seat].decision
            if has_begun:
                own["legal_moves"] = [*map(str, game.legal_moves(seat))]
                own["can_undo"] = game.can_undo(seat)
        parts[seat] = f'"view":{view},{to_json({"seat": seat, **own}).decode()[1:-1]}'
    return parts


def state(shared: str, own: str, data: TableData, seat: int | None, token: str | None) -> str:
    invites = seat == data.host and data.status == "waiting"
    invite = f'"{invite_for(token)}"' if token and invites else "null"
    return f'{{{shared},{own},"invite":{invite}}}'


def update_head(
    cause: Cause, actor: int | None, events: Iterable[Event], log: Iterable[str]
) -> str:
    head = to_json({"type": "update", "cause": cause, "actor": actor}).decode()[1:-1]
    return f'{head},"log":[{",".join(log)}],"events":[{",".join(map(Event.to_json, events))}]'


def update(head: str, states: Sequence[str]) -> str:
    return f'{{{head},"state":{states[0]},"other_states":[{",".join(states[1:])}]}}'
