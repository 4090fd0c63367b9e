"""Making and deleting tables."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from cairn import games
from cairn.core.errors import OptionError, RecordError
from cairn.core.io.files import decode
from cairn.core.records.format import Record, parse_record
from cairn.server.errors import ApiError
from cairn.server.routes.context import Token, address_of, site_of
from cairn.server.schemas.requests import HUMAN, MOST_SEATS, Guest, NewTable, Retry
from cairn.server.schemas.tables import CreatedTable, Rematch
from cairn.server.tables import founding
from cairn.server.tables.founding import Founding
from cairn.server.tables.history import History
from cairn.server.work import jobs
from cairn.server.work.pool import Lane

RECORDS_PATH = "/api/records"
_FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}

router = APIRouter(tags=["tables"])


async def _require_room(request: Request) -> None:
    site = site_of(request)
    if not site.new_tables.take(address_of(request)):
        limit = site.limits.tables_per_minute
        raise ApiError("rate_limited", f"one address may open {limit:,} tables a minute")
    await site.hall.require_room()


async def _found(request: Request, work: Callable[[], Founding]) -> CreatedTable:
    site = site_of(request)
    new = await site.rules.run(work)
    await site.hall.found(new)
    return new.answer


async def finished(request: Request, table_id: str) -> History:
    """A table whose game is over, and so will not change again."""
    table = await site_of(request).hall.open(table_id)
    await table.refresh()
    founding.require_over(table.history.data)
    return table.history


def _record_in(content: bytes) -> Record:
    return parse_record(decode(content))


@router.post("/api/tables", status_code=201)
async def create_table(request: Request, body: NewTable) -> CreatedTable:
    """Opens a table. The first of a game waits until its rules are loaded."""
    site = site_of(request)
    spec = games.find(body.game)
    setup = await site.rules.run(partial(site.catalog.setup, spec, len(body.seats), body.options))
    site.catalog.check_seats(spec, body.seats)
    await _require_room(request)
    await site.rules.prepare(spec)
    entered = None
    if body.moves:
        entered = await site.pool.run(Lane.COACH, partial(jobs.enter, setup, body.seed, body.moves))
    return await _found(request, partial(founding.new, body, setup, entered))


@router.post(RECORDS_PATH, status_code=201, openapi_extra=_FILE_BODY)
async def open_record(
    request: Request,
    seats: Annotated[str | None, Query(description="Such as 'human,skilled'.")] = None,
) -> CreatedTable:
    """Opens a record file as a table, to replay it or to play on."""
    site = site_of(request)
    await _require_room(request)
    content = await request.body()
    record = await site.rules.run(partial(_record_in, content))
    try:
        spec = games.find(record.game)
    except OptionError as error:
        raise RecordError(f"game: {error}") from None
    if not 1 <= record.players <= MOST_SEATS:
        raise RecordError(f"players: a table has 1 to {MOST_SEATS} seats")
    kinds = tuple(seats.split(",")) if seats else (HUMAN,) * record.players
    site.catalog.check_seats(spec, kinds)
    await site.rules.prepare(spec)
    return await _found(request, partial(founding.from_file, record, kinds))


@router.post("/api/tables/{id}/retry", status_code=201)
async def retry(request: Request, id: str, body: Retry) -> CreatedTable:
    """Plays on from a step of a finished game, at a new table."""
    table = await finished(request, id)
    await _require_room(request)
    return await _found(request, partial(founding.retry, id, table, body))


@router.post("/api/tables/{id}/challenge", status_code=201)
async def challenge(request: Request, id: str, body: Guest | None = None) -> CreatedTable:
    """Opens a table with the same chance as a finished one."""
    table = await finished(request, id)
    await _require_room(request)
    return await _found(request, partial(founding.challenge, id, table, body or Guest()))


@router.post("/api/tables/{id}/rematch")
async def rematch(request: Request, id: str, token: Token) -> Rematch:
    """The table where the same players meet again, opened by the first who asks."""
    site = site_of(request)
    hall = site.hall
    table = await hall.open(id)
    await table.refresh()
    earlier = table.history.data.rematch
    stands = earlier is not None and bool(await site.store.rows([earlier]))
    if not stands:
        await _require_room(request)
    await table.change(lambda now: founding.rematch(now, token, None if stands else earlier))
    next_id = table.history.data.rematch
    assert next_id is not None
    hall.take_up(next_id)
    return Rematch(id=next_id)


@router.delete("/api/tables/{id}", status_code=204)
async def delete_table(request: Request, id: str, token: Token) -> None:
    """Deletes a table for good, for everybody."""
    hall = site_of(request).hall
    data = await hall.peek(id)
    if data.seat_of(token) != data.host:
        raise ApiError("not_allowed", "only the host can delete a table")
    await hall.delete(id)
