"""A table's WebSocket."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from cairn.core.io.words import later, say
from cairn.core.values import first_fault
from cairn.server.errors import REFUSALS, ApiError
from cairn.server.limits import asker
from cairn.server.routes.context import key_for, require_sight, site_of
from cairn.server.schemas.messages import Hello, Pong, Preparing
from cairn.server.tables import seating
from cairn.server.tables.watching.audience import OUTLET, Outlet, Watcher

_LOADING = later("Loading the rules. The first time, this can take half a minute.")
_FAREWELL_SECONDS = 5.0
_POLICY_VIOLATION = 1008

router = APIRouter()


@router.websocket("/api/tables/{table_id}/events")
async def events(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    outlet: Outlet = socket.scope["extensions"][OUTLET]["outlet"]
    watcher = Watcher(outlet, site_of(socket).limits.unread_bytes)
    attending = asyncio.create_task(_attend(socket, table_id, watcher))
    tasks = (attending, asyncio.create_task(watcher.dismissed.wait()))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if attending.done():
            attending.result()
    finally:
        for task in tasks:
            task.cancel()
    if watcher.dismissed.is_set():
        await _see_off(socket, outlet)


async def _see_off(socket: WebSocket, outlet: Outlet) -> None:
    # Starlette raises RuntimeError for a socket that has closed meanwhile.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            async with asyncio.timeout(_FAREWELL_SECONDS):
                await socket.close(_POLICY_VIOLATION)
        except TimeoutError:
            outlet.hang_up()


async def _attend(socket: WebSocket, table_id: str, watcher: Watcher) -> None:
    """Seats the watcher and answers its pings, until it leaves or is refused."""
    site = site_of(socket)
    try:
        with site.connections.one_more():
            hello = await _greeting(socket, site.limits.request_seconds)
            given = [token for token in (hello.token, *hello.other_tokens) if token is not None]
            watcher.wants_changes_only = hello.changes_only
            loading = Preparing(message=say(_LOADING)).to_json().encode()
            table = await site.hall.open(table_id, lambda: watcher.send(loading))
            watcher.tokens = tokens = [await key_for(socket, token) for token in given]
            await require_sight(socket, table.history.data, tokens[0] if tokens else None)
            try:
                await table.admit(watcher)
                if any(table.history.data.seats[seat].stand_in for seat in watcher.seats):
                    # Shielded, as leaving again must not interrupt a change that is being stored.
                    await asyncio.shield(table.change(lambda t: seating.welcome_back(t, tokens)))
                while True:
                    await _receive(socket)
                    if not site.requests.take(asker.get()):
                        raise ApiError("rate_limited", "too many messages; slow down")
                    watcher.send(Pong().to_json().encode())
            finally:
                table.release(watcher)
    except REFUSALS as error:
        watcher.dismiss(error)
    except WebSocketDisconnect:
        pass


async def _greeting(socket: WebSocket, seconds: int) -> Hello:
    try:
        async with asyncio.timeout(seconds):
            return Hello.model_validate_json(await _receive(socket))
    except TimeoutError:
        raise ApiError("too_slow", 'start by sending {"token": "..."}, or {} to watch') from None
    except ValidationError as error:
        raise ApiError(
            "bad_request", "the first message: {fault}", fault=first_fault(error)
        ) from None


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: str | bytes = message.get("text") or message.get("bytes") or ""
    return content
