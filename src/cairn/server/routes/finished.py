"""Looking back on a game that is over."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import JsonValue

from cairn.core.errors import OptionError
from cairn.server.errors import REFUSALS
from cairn.server.routes.context import JsonText, site_of, while_wanted
from cairn.server.routes.opening import finished
from cairn.server.schemas.coach import Par
from cairn.server.schemas.tables import ReplayStep
from cairn.server.tables.founding import same_chance
from cairn.server.tables.table import Table
from cairn.server.tables.watcher import refusal_of
from cairn.server.work import jobs
from cairn.server.work.positions import replay_step
from cairn.server.work.studies import Study

_EVENT = {"type": "object", "properties": {"data": {"description": "A ReviewMessage, as JSON."}}}

_REPORT_SECONDS = 0.2
_REPEAT_SECONDS = 10.0

router = APIRouter(tags=["finished games"])


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


@router.get("/api/tables/{id}/record", response_model=dict[str, JsonValue])
async def download_record(request: Request, id: str) -> Response:
    """The record, which `cairn.load` and the page open."""
    table = await finished(request, id)
    game, seats = table.history.game, table.history.data.seats
    job = partial(jobs.record_file, game, tuple(seat.name for seat in seats))
    content = await _replayed(request, table, job)
    disposition = f'attachment; filename="{game.name}-{id[:8]}.json"'
    return JsonText(content, headers={"Content-Disposition": disposition})


@router.get("/api/tables/{id}/steps/{step}", response_model=ReplayStep)
async def show_step(request: Request, id: str, step: int, seat: int | None = None) -> Response:
    """The game after that many moves, as that seat or a spectator saw it."""
    table = await finished(request, id)
    job = partial(replay_step, table.history.game, step, seat)
    return JsonText(await _replayed(request, table, job))


async def _replayed(request: Request, table: Table, job: Callable[[], str]) -> str:
    work = site_of(request).rules.replay(table.history.game.moves_played, job)
    return await while_wanted(request, work, table)


@router.get(
    "/api/tables/{id}/review",
    response_class=EventStream,
    responses={200: {"content": {EventStream.media_type: {"schema": _EVENT}}}},
)
async def review(request: Request, id: str, seat: int | None = None) -> Response:
    """Server-sent events: progress, then the review or an error. It is worked out only once."""
    table = await finished(request, id)
    game = table.history.game
    if game.spec.advisor is None:
        raise OptionError(f"{game.spec.title} has no coach")
    people = [number for number, held in enumerate(table.history.data.seats) if not held.bot]
    seats = people if seat is None else [game.known_seat(seat)]
    job = partial(jobs.review, game, seats)
    study = await site_of(request).studies.start(id, f"review {seats}", game.setup, job)
    return EventStream(_review_events(request, table, study), headers={"X-Accel-Buffering": "no"})


async def _review_events(request: Request, table: Table, study: Study) -> AsyncIterator[str]:
    """Progress is repeated now and then, so that proxies keep waiting."""
    result = asyncio.create_task(
        while_wanted(request, site_of(request).studies.result(study), table)
    )
    try:
        told, silence = None, 0.0
        while not result.done():
            if study.progress != told or silence > _REPEAT_SECONDS:
                told, silence = study.progress, 0.0
                yield f"data: {told.to_json()}\n\n"
            await asyncio.wait([result], timeout=_REPORT_SECONDS)
            silence += _REPORT_SECONDS
        yield f'data: {{"type":"review","review":{result.result()}}}\n\n'
    except REFUSALS as error:
        yield f"data: {refusal_of(error).to_json()}\n\n"
    finally:
        result.cancel()


@router.get("/api/tables/{id}/par", response_model=Par)
async def par(request: Request, id: str) -> Response:
    """What the strongest bot scores with the same chance."""
    site = site_of(request)
    table = await finished(request, id)
    setup, seat = await site.rules.run(partial(same_chance, table.history))
    job = partial(jobs.par, setup, table.history.key, seat)
    study = await site.studies.start(id, "par", setup, job)
    return JsonText(await while_wanted(request, site.studies.result(study), table))
