"""The daily climb, and challenges."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from fastapi import APIRouter, Request

from cairn.server.catalog import variant_of
from cairn.server.errors import ApiError
from cairn.server.passes import Device
from cairn.server.players import boards
from cairn.server.routes.context import AnyDevice, IdPath, OwnDevice, Token, site_of, while_wanted
from cairn.server.routes.opening import finished, found, require_allowance
from cairn.server.schemas.players import ChallengeBoard, DailyBoard, Entrant
from cairn.server.schemas.requests import GUEST, Climber, Id, Sitter
from cairn.server.schemas.tables import CreatedTable
from cairn.server.tables import founding
from cairn.server.tables.founding import Founding, Try
from cairn.server.tables.stored import TableData
from cairn.server.tables.table import Table
from cairn.server.tokens import derived

router = APIRouter(tags=["boards"])


async def _open_once(request: Request, attempt: Try, work: Callable[[], Founding]) -> CreatedTable:
    site = site_of(request)
    if not await site.store.rows([attempt.table_id]):
        require_allowance(request)
        await found(request, await site.rules.run(work))
    return attempt.answer((await site.hall.peek(attempt.table_id)).host)


async def _board(
    request: Request,
    contest: str,
    player: str | None,
    others: Sequence[Entrant],
    knows: bool = False,
) -> dict[str, Any]:
    """The fields that all boards have. One who `knows` the dice played them first."""
    site = site_of(request)
    own = [contest] if knows else [boards.try_at(site.secret, contest, player or "").table_id]
    own = [row.id for row in await site.store.rows(own)]
    knows = knows or await site.store.query(boards.has_finished, contest, [player or ""])
    return {
        "scores": await site.store.query(boards.board, contest, player, others, knows),
        "own_table": own[0] if own else None,
        "has_finished": knows,
    }


@router.post("/api/daily", status_code=201)
async def climb(request: Request, device: OwnDevice, body: Climber | None = None) -> CreatedTable:
    """The player's table for today, the same one each time."""
    site, today = site_of(request), date.today()
    player = device.player(body.player if body else None).id
    setup = await site.rules.run(partial(boards.daily_setup, today))
    await site.rules.prepare(setup.spec)
    attempt, key = (
        boards.try_at(site.secret, today.isoformat(), player),
        boards.daily_key(site.secret, today),
    )
    return await _open_once(
        request,
        attempt,
        partial(founding.daily, setup, key, Sitter(player=player), device, attempt),
    )


@router.get("/api/daily")
async def daily_board(
    request: Request, device: AnyDevice, player: Id | None = None, wait: bool = True
) -> DailyBoard:
    """Today's board. Unless it is to `wait` for the bot's score, that may still be missing."""
    site, today = site_of(request), date.today()
    player = device.player(player).id if device else None
    setup = await site.rules.run(partial(boards.daily_setup, today))
    par = site.daily_par.of(today, setup)
    if wait:
        await while_wanted(request, asyncio.wait([par]))
    bots = [par.result()] if par.done() and not par.exception() else []
    return DailyBoard(
        **await _board(request, today.isoformat(), player, bots),
        game=setup.spec.name,
        variant=variant_of(setup),
        date=today.isoformat(),
        streak=await site.store.query(boards.streak, player or "", today),
    )


def _require_shareable(data: TableData) -> None:
    if data.is_sealed:
        raise ApiError("not_allowed", "the daily climb's dice stay secret until the day after next")


async def _first_table(request: Request, table: Table) -> Table:
    """The table whose challenge this one answers, if that is still there; or else itself."""
    data = table.history.data
    first = data.contest or data.source
    if first and "challenge" in data.marks:
        with suppress(ApiError):
            return await site_of(request).hall.open(first)
    return table


async def _challenge_board(
    request: Request, table: Table, code: str, player: str | None
) -> ChallengeBoard:
    data = await site_of(request).store.query(boards.with_later_names, table.history.data)
    senders = boards.senders(table.id, data, player)
    return ChallengeBoard(
        **await _board(request, table.id, player, senders, player in data.holders),
        game=data.game,
        variant=variant_of(table.history.game.setup),
        code=code,
        sender=data.seats[data.host].name,
    )


async def _take(
    request: Request, table: Table, device: Device | None, guest: Sitter, source: str | None = None
) -> CreatedTable:
    site = site_of(request)
    work = partial(founding.challenge, table.history, guest, device, source=source)
    if device and guest.player != GUEST:
        player = device.player(guest.player).id
        if player not in table.history.data.holders:
            attempt = boards.try_at(site.secret, table.id, player)
            return await _open_once(request, attempt, partial(work, attempt=attempt))
        work = partial(work, marks=("challenge", "retry"))
    require_allowance(request)
    return await found(request, await site.rules.run(work))


@router.post("/api/tables/{id}/challenge", status_code=201)
async def challenge(
    request: Request, id: str, token: Token, device: AnyDevice, body: Sitter | None = None
) -> CreatedTable:
    """Opens a table with the same chance as a finished one."""
    table = await finished(request, id, token)
    _require_shareable(table.history.data)
    first = await _first_table(request, table) if device else table
    return await _take(request, first, device, body or Sitter(), source=id)


@router.put("/api/tables/{id}/challenge")
async def offer_challenge(
    request: Request, id: str, token: Token, device: AnyDevice
) -> ChallengeBoard:
    """The board of a finished table's dice, with a code that lets one play them unseen."""
    site = site_of(request)
    asked = await finished(request, id, token)
    _require_shareable(asked.history.data)
    table = await _first_table(request, asked)
    await site.rules.run(partial(founding.same_chance, table.history))
    code = derived(site.secret, "challenge", table.id)
    await site.store.transact(boards.offer_challenge, table.id, code)
    seated = (
        [player for player in device.ids if player in asked.history.data.holders] if device else []
    )
    return await _challenge_board(request, table, code, seated[0] if seated else None)


async def _challenged(request: Request, code: str) -> Table:
    site = site_of(request)
    return await site.hall.open(await site.store.query(boards.challenged_table, code))


@router.get("/api/challenges/{code}")
async def challenge_board(
    request: Request, code: IdPath, device: AnyDevice, player: Id | None = None
) -> ChallengeBoard:
    """Who has scored what with a challenge's dice."""
    table = await _challenged(request, code)
    return await _challenge_board(
        request, table, code, device.player(player).id if device else None
    )


@router.post("/api/challenges/{code}", status_code=201)
async def take_challenge(
    request: Request, code: IdPath, device: OwnDevice, body: Climber | None = None
) -> CreatedTable:
    """The player's table for a challenge, the same one each time."""
    guest = Sitter(player=body.player if body else None)
    return await _take(request, await _challenged(request, code), device, guest)
