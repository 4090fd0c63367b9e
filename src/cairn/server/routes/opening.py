"""Making and deleting tables."""

from contextlib import nullcontext
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from cairn import games
from cairn.server.errors import ApiError
from cairn.server.limits import asker
from cairn.server.passes import Key
from cairn.server.routes.context import AnyDevice, Token, require_sight, site_of, while_wanted
from cairn.server.schemas.requests import NewTable, Retry
from cairn.server.schemas.tables import CreatedTable, Rematch
from cairn.server.tables import founding
from cairn.server.tables.founding import Founding
from cairn.server.tables.table import Table
from cairn.server.work import jobs
from cairn.server.work.processes.pool import Lane

RECORDS_PATH = "/api/records"
_LARGE_RECORD_BYTES = 100_000
_FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}

router = APIRouter(tags=["tables"])


def require_allowance(request: Request) -> None:
    site = site_of(request)
    if not site.new_tables.take(asker.get()):
        limit = site.limits.tables_per_minute
        raise ApiError("rate_limited", "one address may open {limit} tables a minute", limit=limit)


async def found(request: Request, new: Founding) -> CreatedTable:
    await site_of(request).hall.found(new)
    return new.answer


async def finished(request: Request, table_id: str, token: Key | None) -> Table:
    """A table whose game is over, and so will not change again."""
    table = await site_of(request).hall.open(table_id)
    await table.refresh()
    founding.require_over(table.history.data)
    await require_sight(request, table.history.data, token)
    return table


@router.post("/api/tables", status_code=201)
async def create_table(request: Request, body: NewTable, device: AnyDevice) -> CreatedTable:
    """Opens a table. The first of a game waits until its rules are loaded."""
    site = site_of(request)
    spec = games.find(body.game)
    setup = await site.rules.run(partial(site.catalog.setup, spec, len(body.seats), body.options))
    site.catalog.check_seats(spec, body.seats)
    require_allowance(request)
    await site.rules.prepare(spec)
    entered = None
    if body.moves:
        job = partial(jobs.enter, setup, body.seed, body.moves)
        entered = await while_wanted(request, site.pool.run(Lane.COACH, job))
    work = partial(founding.new, body, setup, entered, device)
    new = site.rules.run_aside(work) if entered else site.rules.run(work)
    return await found(request, await new)


@router.post(RECORDS_PATH, status_code=201, openapi_extra=_FILE_BODY)
async def open_record(
    request: Request,
    device: AnyDevice,
    seats: Annotated[str | None, Query(description="Such as 'human,skilled'.")] = None,
) -> CreatedTable:
    """Opens a record file as a table, to replay it or to play on."""
    site = site_of(request)
    require_allowance(request)
    size = request.headers.get("content-length")
    may_be_large = size is None or int(size) > _LARGE_RECORD_BYTES
    with site.large_records.one_more() if may_be_large else nullcontext():
        content = await request.body()
        lane = Lane.LONG_GAME if len(content) > _LARGE_RECORD_BYTES else Lane.COACH
        job = partial(founding.from_file, content, seats, site.catalog, device)
        return await found(request, await while_wanted(request, site.pool.run(lane, job)))


@router.post("/api/tables/{id}/retry", status_code=201)
async def retry(
    request: Request, id: str, body: Retry, token: Token, device: AnyDevice
) -> CreatedTable:
    """Plays on from a step of a finished game, at a new table."""
    table = await finished(request, id, token)
    require_allowance(request)
    game = table.history.game
    job = partial(founding.retry, id, game, table.history.data, body, device)
    new = site_of(request).rules.replay(game.moves_played, job)
    return await found(request, await while_wanted(request, new, table))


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
        table.history.data.seat_of(token)
        founding.require_over(table.history.data)
        require_allowance(request)
        await hall.make_room(spared=id)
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
    if data.league:
        raise ApiError("not_allowed", "only an organiser can delete a league's table")
    if data.contest:
        raise ApiError("not_allowed", "a try that counts on a board stays, as there is only one")
    await hall.delete(id)
