"""What every route starts from."""

import asyncio
from collections.abc import Coroutine
from typing import Annotated, Any, NoReturn, TypeVar

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from cairn.server.errors import ApiError
from cairn.server.passes import PASS, Device, Key, Pass, no_player
from cairn.server.players import boards
from cairn.server.site import Site
from cairn.server.tables.stored import TableData
from cairn.server.tables.table import Table

ResultT = TypeVar("ResultT")


class JsonText(Response):
    """JSON that is already serialised."""

    media_type = "application/json"


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> Key | None:  # type: ignore[override]
        header = request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise ApiError("bad_token", "send a token as 'Authorization: Bearer TOKEN'")
        return await key_for(request, token.strip())


token_of = _Bearer(scheme_name="token", description="A seat's token.")
Token = Annotated[Key | None, Depends(token_of)]


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def cookie_of(connection: HTTPConnection) -> str | None:
    return connection.cookies.get(site_of(connection).door.cookie_name)


async def key_for(connection: HTTPConnection, token: str) -> Key:
    if (seat := PASS.fullmatch(token)) is None:
        return token
    device = await site_of(connection).door.remembered(cookie_of(connection))
    if device is None:
        raise ApiError("bad_token", "that token works only beside its device's cookie")
    return Pass(int(seat[1]), device)


async def _any_device(request: Request) -> Device | None:
    device = await site_of(request).door.device(cookie_of(request))
    return device if device and device.players else None


async def _own_device(request: Request) -> Device:
    if (device := await _any_device(request)) is None:
        raise no_player()
    return device


AnyDevice = Annotated[Device | None, Depends(_any_device)]
OwnDevice = Annotated[Device, Depends(_own_device)]
IdPath = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]


async def may_look(connection: HTTPConnection, data: TableData, token: Key | None = None) -> bool:
    """The day's dice are for a table's player, and once it is over for all who have finished."""
    if not data.day or (data.status == "over" and not data.is_sealed):
        return True
    if token is not None:
        data.seat_of(token)
        return True
    site = site_of(connection)
    device = await site.door.device(cookie_of(connection))
    if device is None:
        return False
    if data.seats_held(device.ids):
        return True
    return data.status == "over" and await site.store.query(
        boards.has_finished, data.day, device.ids
    )


async def require_sight(connection: HTTPConnection, data: TableData, token: Key | None) -> None:
    if not await may_look(connection, data, token):
        raise ApiError(
            "not_allowed",
            "a daily climb can be seen once it is over, by those who have finished theirs",
        )


async def while_wanted(
    request: Request, work: Coroutine[Any, Any, ResultT], table: Table | None = None
) -> ResultT:
    """The work's result. It is cancelled if the client leaves, or the table is deleted."""
    rivals = [work, _departure(request), *([table.until_closed()] if table else [])]
    tasks = [asyncio.create_task(rival) for rival in rivals]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task.done()).result()
    finally:
        for task in tasks:
            task.cancel()


async def _departure(request: Request) -> NoReturn:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    raise ApiError("bad_request", "the request was cut off")
