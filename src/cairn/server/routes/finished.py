"""Looking back on a game that is over."""

from collections.abc import AsyncIterator
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import JsonValue

from cairn.core.errors import OptionError
from cairn.server.errors import REFUSALS
from cairn.server.routes.context import JsonText, site_of
from cairn.server.routes.opening import finished
from cairn.server.schemas.coach import Par
from cairn.server.schemas.tables import ReplayStep
from cairn.server.tables.founding import same_chance
from cairn.server.tables.watcher import refusal_of
from cairn.server.work import jobs
from cairn.server.work.positions import replay_step
from cairn.server.work.studies import Study

_EVENT = {"type": "object", "properties": {"data": {"description": "A ReviewMessage, as JSON."}}}

router = APIRouter(tags=["finished games"])


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


@router.get("/api/tables/{id}/record", response_model=dict[str, JsonValue])
async def download_record(request: Request, id: str) -> Response:
    """The record, which `cairn.load` and the page open."""
    table = await finished(request, id)
    names = tuple(seat.name for seat in table.data.seats)
    content = await site_of(request).rules.run(
        lambda: table.game.record().model_copy(update={"names": names}).to_json()
    )
    disposition = f'attachment; filename="{table.game.name}-{id[:8]}.json"'
    return JsonText(content, headers={"Content-Disposition": disposition})


@router.get("/api/tables/{id}/steps/{step}", response_model=ReplayStep)
async def show_step(request: Request, id: str, step: int, seat: int | None = None) -> Response:
    """The game after that many moves, as that seat or a spectator saw it."""
    game = (await finished(request, id)).game
    rules = site_of(request).rules
    return JsonText(await rules.run(lambda: replay_step(game, step, seat).to_json()))


@router.get(
    "/api/tables/{id}/review",
    response_class=EventStream,
    responses={200: {"content": {EventStream.media_type: {"schema": _EVENT}}}},
)
async def review(request: Request, id: str, seat: int | None = None) -> Response:
    """Server-sent events: progress, then the review or an error. It is worked out only once."""
    table = await finished(request, id)
    game = table.game
    if game.spec.advisor is None:
        raise OptionError(f"{game.spec.title} has no coach")
    people = [number for number, held in enumerate(table.data.seats) if not held.bot]
    seats = people if seat is None else [game.known_seat(seat)]
    job = partial(jobs.review, game, seats)
    study = site_of(request).studies.start(id, f"review {seats}", job, reports=True)
    return EventStream(_review_events(study), headers={"X-Accel-Buffering": "no"})


async def _review_events(study: Study) -> AsyncIterator[str]:
    async for progress in study.follow():
        yield f"data: {progress.to_json()}\n\n"
    try:
        last = f'{{"type":"review","review":{await study.result()}}}'
    except REFUSALS as error:
        last = refusal_of(error).to_json()
    yield f"data: {last}\n\n"


@router.get("/api/tables/{id}/par", response_model=Par)
async def par(request: Request, id: str) -> Response:
    """What the strongest bot scores with the same chance."""
    site = site_of(request)
    table = await finished(request, id)
    setup, seat = await site.rules.run(partial(same_chance, table))
    job = partial(jobs.par, setup, table.key, seat)
    return JsonText(await site.studies.start(id, "par", job, reports=False).result())
