"""Looking back on a game that is over."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import JsonValue

from cairn.core.errors import OptionError
from cairn.core.io.words import ENGLISH, language, speaking
from cairn.server.errors import REFUSALS, ApiError
from cairn.server.players import results
from cairn.server.routes.context import JsonText, Token, site_of, while_wanted
from cairn.server.routes.opening import finished
from cairn.server.schemas.coach import JudgedAttempt, Par
from cairn.server.schemas.requests import Attempt
from cairn.server.schemas.tables import ReplayStep
from cairn.server.tables.founding import same_chance
from cairn.server.tables.table import Table
from cairn.server.tables.watching.audience import refusal_of
from cairn.server.work import jobs
from cairn.server.work.attempts import judge_attempt
from cairn.server.work.positions import replay_step
from cairn.server.work.processes.pool import Lane
from cairn.server.work.studies import Study

_REPORT_SECONDS = 0.2

ResultT = TypeVar("ResultT")

router = APIRouter(tags=["finished games"])


@router.get("/api/tables/{id}/record", response_model=dict[str, JsonValue])
async def download_record(request: Request, id: str, token: Token) -> Response:
    """The record, which `cairn.load` and the page open."""
    table = await finished(request, id, token)
    game, seats = table.history.game, table.history.data.seats
    job = partial(jobs.record_file, game, tuple(seat.name for seat in seats))
    content = await _replayed(request, table, job)
    disposition = f'attachment; filename="{game.name}-{id[:8]}.json"'
    return JsonText(content, headers={"Content-Disposition": disposition})


@router.get("/api/tables/{id}/steps/{step}", response_model=ReplayStep)
async def show_step(
    request: Request, id: str, token: Token, step: int, seat: int | None = None
) -> Response:
    """The game after that many moves, as that seat or a spectator saw it."""
    table = await finished(request, id, token)
    job = partial(replay_step, table.history.game, step, seat)
    return JsonText(await _replayed(request, table, job))


async def _replayed(request: Request, table: Table, job: Callable[[], ResultT]) -> ResultT:
    work = site_of(request).rules.replay(table.history.game.moves_played, job)
    return await while_wanted(request, work, table)


async def _start_review(
    request: Request, id: str, token: Token, seat: int | None = None
) -> tuple[Table, Study]:
    table = await finished(request, id, token)
    game = table.history.game
    if game.spec.advisor is None:
        raise OptionError(f"{game.spec.title} has no coach")
    people = [number for number, held in enumerate(table.history.data.seats) if not held.bot]
    seats = people if seat is None else [game.known_seat(seat)]
    job = partial(jobs.review, game, seats)
    name = f"review {seats} {language.get()}"
    return table, await site_of(request).studies.start(id, name, game.setup, job)


@router.get("/api/tables/{id}/review", response_class=EventSourceResponse)
async def review(
    request: Request, started: Annotated[tuple[Table, Study], Depends(_start_review)]
) -> AsyncIterator[ServerSentEvent]:
    """Events that are each a `ReviewMessage`: progress, then the review or an error."""
    (table, study), studies = started, site_of(request).studies
    result, told = asyncio.create_task(while_wanted(request, studies.result(study), table)), None
    try:
        while not result.done():
            if study.progress != told:
                yield ServerSentEvent(data=(told := study.progress))
            await asyncio.wait([result], timeout=_REPORT_SECONDS)
        content = result.result()
        with suppress(ApiError):  # it is worth showing even if its figures cannot be kept
            await site_of(request).store.transact(results.keep_review, table.id, content)
        yield ServerSentEvent(raw_data=f'{{"type":"review","review":{content}}}')
    except REFUSALS as error:
        yield ServerSentEvent(data=refusal_of(error))
    finally:
        result.cancel()


@router.post("/api/tables/{id}/attempt")
async def attempt(request: Request, id: str, token: Token, body: Attempt) -> JudgedAttempt:
    """What the coach says of other moves at a step. The server keeps nothing."""
    table = await finished(request, id, token)
    position = await _replayed(request, table, partial(table.history.game.at, body.step))
    world = position.resample(body.seat)
    job = partial(judge_attempt, world, body)
    return await while_wanted(request, site_of(request).pool.run(Lane.COACH, job), table)


@router.get("/api/tables/{id}/par", response_model=Par)
async def par(request: Request, id: str, token: Token) -> Response:
    """What the strongest bot scores with the same chance."""
    site = site_of(request)
    table = await finished(request, id, token)
    setup, seat = await site.rules.run(partial(same_chance, table.history))
    job = partial(jobs.par, setup, table.history.key, seat)
    with speaking(ENGLISH):  # it has no words, so one serves everybody
        study = await site.studies.start(id, "par", setup, job)
    return JsonText(await while_wanted(request, site.studies.result(study), table))
