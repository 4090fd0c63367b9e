"""What every route starts from."""

import asyncio
from collections.abc import Coroutine
from typing import Annotated, Any, NoReturn, TypeVar

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from cairn.server.errors import ApiError
from cairn.server.site import Site
from cairn.server.tables.table import Table

ResultT = TypeVar("ResultT")


class JsonText(Response):
    """JSON that is already serialised."""

    media_type = "application/json"


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        header = request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise ApiError("bad_token", "send a token as 'Authorization: Bearer TOKEN'")
        return token.strip()


Token = Annotated[str | None, Depends(_Bearer(scheme_name="token", description="A seat's token."))]


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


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
