"""The asking device, its players, and what they have earned."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from cairn.server.errors import REFUSALS, ApiError, may_pass
from cairn.server.limits import asker
from cairn.server.players import accounts, results
from cairn.server.players.handover import Taker
from cairn.server.routes.context import IdPath, OwnDevice, cookie_of, site_of
from cairn.server.schemas.players import (
    GameResults,
    HandedOver,
    Me,
    Member,
    OwnSeats,
    OwnTables,
    PlayerLink,
    Progress,
    SignedIn,
)
from cairn.server.schemas.requests import Guest, Handover, Id, LinkKey, PlayerChange
from cairn.server.schemas.tables import HeldSeat
from cairn.server.tables.outcomes import withdraw

_COOKIE_SECONDS = 400 * 24 * 3600
"""The most that browsers allow. Each visit starts it again."""

After = Annotated[str | None, Query(pattern=results.CURSOR, description="The last page's `next`.")]
Limit = Annotated[int, Query(ge=1, le=200)]

router = APIRouter(tags=["players"])


def _require_allowance(request: Request) -> None:
    site = site_of(request)
    if not site.new_players.take(asker.get()):
        limit = site.limits.players_per_minute
        raise ApiError(
            "rate_limited", "one address may add or change {limit} players a minute", limit=limit
        )


def _is_over_tls(request: Request) -> bool:
    """A server behind a TLS proxy may also be reached directly, over plain HTTP."""
    public = site_of(request).settings.public_url or ""
    return (
        request.url.scheme == "https" or public.lower() == f"https://{request.url.netloc.lower()}"
    )


@router.get("/api/me")
async def me(request: Request, response: Response) -> Me:
    """The device's players. If it has none, this makes one, and sets the cookie."""
    site, cookie = site_of(request), cookie_of(request)
    device = await site.door.device(cookie)
    if device and device.players:
        with suppress(ApiError):  # they may look even if nothing can be stored
            await site.store.transact(accounts.note_visit, device.id)
    else:
        _require_allowance(request)
        if device:
            await site.store.transact(accounts.add_player, device.id)
            await site.door.announce()
        else:
            cookie = await site.door.admit(request.headers.get("user-agent", ""))
        device = await site.door.device(cookie)
    assert cookie
    assert device
    # With "strict", a link from another site would arrive without the cookie, and replace it.
    response.set_cookie(
        site.door.cookie_name,
        cookie,
        _COOKIE_SECONDS,
        secure=_is_over_tls(request),
        httponly=True,
        samesite="lax",
    )
    return await site.store.query(accounts.describe, device)


@router.post("/api/me/players", status_code=201)
async def add_player(request: Request, device: OwnDevice, body: Guest) -> Member:
    """One more player on this device."""
    site = site_of(request)
    _require_allowance(request)
    person = await site.store.transact(accounts.add_player, device.id, body.name, body.colour)
    await site.door.announce()
    return Member(**person._asdict(), ratings={})


@router.patch("/api/me/players/{player}", status_code=204)
async def change_player(
    request: Request, device: OwnDevice, player: IdPath, body: PlayerChange
) -> None:
    """Changes a player's name or colour for tables to come, or makes them the device's first."""
    _require_allowance(request)
    await site_of(request).store.transact(
        accounts.change_player, device.id, device.player(player).id, body
    )


@router.delete("/api/me/players/{player}", status_code=204)
async def delete_player(request: Request, device: OwnDevice, player: IdPath) -> None:
    """Deletes a player with their results, and the tables that no other person sits at."""
    site = site_of(request)
    held = await site.store.query(results.held_tables, device.player(player).id)
    for table_id, data in held.items():
        people = [seat for seat in data.seats if seat.token_hash]
        try:
            if not data.league and all(seat.holders == (player,) for seat in people):
                await site.hall.delete(table_id)
            else:
                await (await site.hall.open(table_id)).change(partial(withdraw, player=player))
        except REFUSALS as error:
            if may_pass(error):
                raise
    devices = await site.store.query(accounts.devices_of, player)
    await site.store.transact(accounts.delete_player, player)
    await site.door.announce([each.id for each in devices])


@router.get("/api/me/players/{player}/progress")
async def show_progress(request: Request, device: OwnDevice, player: IdPath) -> Progress:
    """Ratings, accuracy, averages and bests over time."""
    return await site_of(request).store.query(results.progress, device.player(player).id)


@router.get("/api/me/players/{player}/data")
async def download_data(
    request: Request, response: Response, device: OwnDevice, player: IdPath
) -> dict[str, JsonValue]:
    """All that the server keeps of a player, as a file to download."""
    query, place = site_of(request).store.query, device.players.index(device.player(player))
    parts = {
        "player": (await query(accounts.describe, device)).players[place],
        "devices": await query(accounts.devices_of, player, device.id),
        "results": (await query(results.list_results, [player], None, None)).items,
        "tables": await query(results.whole_tables, player),
    }
    response.headers["Content-Disposition"] = 'attachment; filename="cairn-player.json"'
    content: dict[str, JsonValue] = to_jsonable_python(parts)
    return content


@router.get("/api/me/players/{player}/devices")
async def list_devices(request: Request, device: OwnDevice, player: IdPath) -> list[SignedIn]:
    """Where a player is signed in."""
    return await site_of(request).store.query(
        accounts.devices_of, device.player(player).id, device.id
    )


@router.delete("/api/me/players/{player}/devices/{device_id}", status_code=204)
async def sign_out(request: Request, device: OwnDevice, player: IdPath, device_id: IdPath) -> None:
    """Signs a player out on a device, which loses their seats at once."""
    site = site_of(request)
    if await site.store.transact(accounts.sign_out, device.player(player).id, device_id):
        await site.door.announce([device_id])


@router.post("/api/me/players/{player}/link")
async def make_link(request: Request, device: OwnDevice, player: IdPath) -> PlayerLink:
    """A key that signs the player in on one more device."""
    return await site_of(request).store.transact(accounts.make_link, device.player(player).id)


@router.post("/api/me/link", status_code=204)
async def follow_link(request: Request, device: OwnDevice, body: LinkKey) -> None:
    """Signs a key's player in on this device, as its first."""
    site = site_of(request)
    await site.door.announce(await site.store.transact(accounts.follow_link, device, body.key))


@router.post("/api/me/handover")
async def take_over(request: Request, device: OwnDevice, body: Handover) -> HandedOver:
    """Gives the device's players the seats of tokens, and the results that a browser kept."""
    site = site_of(request)
    _require_allowance(request)
    try:
        return await Taker(site.store, site.hall, device).take(body)
    finally:
        await site.door.announce()


@router.get("/api/me/tables")
async def list_tables(
    request: Request,
    device: OwnDevice,
    player: Id | None = None,
    unfinished: bool = False,
    after: After = None,
    limit: Limit = 20,
) -> OwnTables:
    """The tables of all the device's players, or of one."""
    players = [device.player(player).id] if player else device.ids
    return await site_of(request).store.query(
        results.list_tables, players, after, limit, unfinished
    )


@router.get("/api/me/tables/{id}")
async def own_seats(request: Request, device: OwnDevice, id: str) -> OwnSeats:
    """The seats that the device holds at a table."""
    held = (await site_of(request).hall.peek(id)).seats_held(device.ids)
    return OwnSeats(seats=tuple(HeldSeat(seat=seat, token=f"seat:{seat}") for seat in held))


@router.delete("/api/me/tables/{id}", status_code=204)
async def unlist_table(request: Request, device: OwnDevice, id: IdPath) -> None:
    """Takes a table off the list. Its seats and results stay."""
    await site_of(request).store.transact(results.unlist, device.ids, id)


@router.get("/api/me/results")
async def list_results(
    request: Request,
    device: OwnDevice,
    player: Id | None = None,
    game: Annotated[str | None, Query(pattern=r"^[\w-]{1,100}$")] = None,
    table: Id | None = None,
    after: After = None,
    limit: Limit = 20,
) -> GameResults:
    """The results of the first player, or of another; for one table, of all the device's."""
    players = device.ids if table and not player else [device.player(player).id]
    return await site_of(request).store.query(
        results.list_results, players, after, limit, game=game, table_id=table
    )
