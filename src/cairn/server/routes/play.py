"""Sitting down and playing."""

import re
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from cairn import coach
from cairn.core.io.words import later
from cairn.server.catalog import stand_in_level
from cairn.server.errors import ApiError
from cairn.server.passes import Key
from cairn.server.routes.context import (
    AnyDevice,
    JsonText,
    Token,
    require_sight,
    site_of,
    token_of,
    while_wanted,
)
from cairn.server.schemas.coach import Hint
from cairn.server.schemas.requests import BotRequest, Guest, Join, Move, Say, Undo
from cairn.server.schemas.tables import HeldSeat, Log, TableState
from cairn.server.tables import playing, seating
from cairn.server.tables.history import History
from cairn.server.tables.table import Plan
from cairn.server.tokens import new_token
from cairn.server.work.processes.pool import Lane

_COMPILING = later("The coach is warming up. This is needed only once, and can take half a minute.")

_MOVES_PATH = re.compile("/api/tables/([0-9a-f]{32})/moves")

router = APIRouter(tags=["play"])


async def _changed(request: Request, table_id: str, token: Key | None, plan: Plan) -> Response:
    table = await site_of(request).hall.open(table_id)
    has_view = "return=minimal" not in request.headers.get("prefer", "").lower()
    return JsonText(await table.change_and_show(plan, token, has_view))


@router.post("/api/tables/{id}/moves", response_model=TableState)
async def play_move(request: Request, id: str, body: Move, token: Token) -> Response:
    """Plays for the token's seat. The move is stored before this answers.

    With the header `Prefer: return=minimal`, the answer's `view` is null.
    """
    return await _changed(request, id, token, lambda now: playing.move(now, token, body))


async def answer_plain_move(request: Request, content: bytes) -> Response | None:
    """`play_move` without FastAPI, which costs as much as the rules. It gets all other requests."""
    found = request.method == "POST" and _MOVES_PATH.fullmatch(request.scope["path"])
    if not found or request.headers.get("content-type") != "application/json":
        return None
    try:
        body = Move.model_validate_json(content)
    except ValidationError:
        return None
    return await play_move(request, found[1], body, await token_of(request))


@router.get("/api/tables/{id}", response_model=TableState)
async def show_table(request: Request, id: str, token: Token) -> Response:
    """The table as the token's seat sees it, or without a token as a spectator does."""
    table = await site_of(request).hall.open(id)
    await require_sight(request, table.history.data, token)
    return JsonText(await table.show(token))


@router.post("/api/tables/{id}/undo", response_model=TableState)
async def undo(request: Request, id: str, token: Token, body: Undo | None = None) -> Response:
    """Takes back the seat's last move, if it revealed nothing and nobody has acted on it."""
    return await _changed(request, id, token, lambda now: playing.undo(now, token, body or Undo()))


@router.post("/api/tables/{id}/join")
async def join(request: Request, id: str, body: Join, device: AnyDevice) -> HeldSeat:
    """Takes an open seat. Play starts when every seat is taken."""
    table = await site_of(request).hall.open(id)
    token = new_token()
    await table.change(lambda now: seating.join(now, body, token, device))
    return HeldSeat(seat=table.history.data.seat_of(token), token=token)


@router.patch("/api/tables/{id}/seats/{seat}", response_model=TableState)
async def edit_seat(request: Request, id: str, seat: int, body: Guest, token: Token) -> Response:
    """Changes one's own name or colour."""
    return await _changed(request, id, token, lambda now: seating.edit(now, token, seat, body))


@router.delete("/api/tables/{id}/seats/{seat}", status_code=204)
async def vacate_seat(request: Request, id: str, seat: int, token: Token) -> None:
    """Opens a seat in the waiting room again. Its token stops working."""
    table = await site_of(request).hall.open(id)
    await table.refresh()
    await table.change(lambda now: seating.vacate(now, token, seat))


@router.post("/api/tables/{id}/seats/{seat}/bot", response_model=TableState)
async def seat_bot(
    request: Request, id: str, seat: int, token: Token, body: BotRequest | None = None
) -> Response:
    """Fills an open seat with a bot, or lets one stand in for an absent player."""
    site = site_of(request)
    table = await site.hall.open(id)
    await table.refresh()
    spec = table.history.game.spec
    bot = (body and body.bot) or stand_in_level(spec)
    site.catalog.check_bot(spec, bot)
    present = site.hall.attendance.at(id).seats
    return await _changed(
        request, id, token, lambda now: seating.hand_to_bot(now, token, seat, bot, present)
    )


@router.post("/api/tables/{id}/hint")
async def hint(request: Request, id: str, token: Token) -> Hint:
    """The seat's best few moves. Everybody at the table sees that it asked."""
    site = site_of(request)
    table = await site.hall.open(id)

    def ask(now: History) -> tuple[int, int, Any]:
        seat = playing.hinted_seat(now.data, token)
        return seat, now.data.seats[seat].decision, now.game.resample(seat)

    seat, decision, world = await table.read(ask)
    async with table.wait_explained(_COMPILING) as tell:
        job = partial(coach.hint, world, seat)
        analysis = await while_wanted(
            request, site.pool.run(Lane.COACH, job, on_compile=tell), table
        )
        await table.change(lambda now: playing.count_hint(now, seat, decision))
    return Hint(**vars(analysis), decision=decision)


@router.post("/api/tables/{id}/messages", status_code=204)
async def say(request: Request, id: str, body: Say, token: Token) -> None:
    """Says something to the other seats, on their sockets. Spectators do not hear it."""
    site = site_of(request)
    table = await site.hall.open(id)
    await table.refresh()
    seat = table.history.data.seat_of(token)
    if not site.messages.take(f"{id} {seat}"):
        limit = site.limits.messages_per_minute
        raise ApiError("rate_limited", "a seat may send {limit} messages a minute", limit=limit)
    await table.change(lambda now: playing.chat(now, seat, body.text))


@router.get("/api/tables/{id}/log", response_model=Log)
async def show_log(request: Request, id: str, token: Token) -> Response:
    """All that has happened at the table, in words."""
    table = await site_of(request).hall.open(id)
    await require_sight(request, table.history.data, token)
    return JsonText(await table.log())
