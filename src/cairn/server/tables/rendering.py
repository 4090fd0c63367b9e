"""The one place where a table becomes what a seat is sent.

A game's own views and events go in as they are, so tests hold the result to `TableState` and
`Update`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from pydantic_core import to_json

from cairn.core.io.words import speaking
from cairn.core.values import Event
from cairn.server.passes import Key
from cairn.server.schemas.messages import Cause
from cairn.server.schemas.tables import Presence, TableFacts
from cairn.server.tables.history import History
from cairn.server.tables.outcomes import unrated
from cairn.server.tables.stored import TableData
from cairn.server.tables.timers import seconds_left
from cairn.server.tokens import invite_for

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

Part: TypeAlias = dict[str, Any]
Reader: TypeAlias = tuple[int | None, str]
"""A seat, or None for spectators, and a language."""


def shared_part(table_id: str, table: History, presence: Presence, now: float) -> Part:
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
        unrated=unrated(data, game.setup),
        is_paused=data.paused_at is not None,
        league=data.league,
        is_sealed=data.is_sealed,
        is_counted=data.contest is not None,
    )
    return vars(facts)


def seat_parts(data: TableData, game: AnyGame, readers: Iterable[Reader]) -> dict[Reader, Part]:
    parts = {}
    for seat, language in readers:
        with speaking(language):
            parts[seat, language] = _seat_part(data, game, seat)
    return parts


def _seat_part(data: TableData, game: AnyGame, seat: int | None) -> Part:
    """Runs the rules. Nobody sees the deal from the waiting room, where seats still change."""
    has_begun = data.status != "waiting"
    return {
        "seat": seat,
        "view": game.view(seat) if has_begun else None,
        "legal_moves": [*map(str, game.legal_moves(seat))]
        if has_begun and seat is not None
        else (),
        "decision": None if seat is None else data.seats[seat].decision,
        "can_undo": has_begun and seat is not None and game.can_undo(seat),
    }


def state(shared: Part, own: Part, data: TableData, token: Key | None) -> Part:
    invites = own["seat"] == data.host and data.status == "waiting" and not data.league
    return shared | own | {"invite": _invite(data, token) if invites else None}


def _invite(data: TableData, token: Key | None) -> str:
    """Earlier releases made it from the token itself, which a pass does not have."""
    is_earlier = data.invite_hash and isinstance(token, str)
    return invite_for(str(token if is_earlier else data.seats[data.host].token_hash))


def update(
    cause: Cause, actor: int | None, events: Sequence[Event], log: Iterable[str], states: list[Part]
) -> str:
    head = {"type": "update", "cause": cause, "actor": actor}
    message = head | {"state": states[0], "other_states": states[1:], "events": events}
    return f'{as_json(message)[:-1]},"log":[{",".join(log)}]}}'


def as_json(part: Part) -> str:
    return to_json(part, by_alias=False).decode()
