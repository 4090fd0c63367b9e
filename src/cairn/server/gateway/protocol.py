"""Uvicorn's protocols, with what they lack."""

import asyncio
import socket
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from cairn.server.tables.watching.audience import OUTLET

LONGEST_HEAD = 64 * 1024
# Lets the guard answer a slow body with its reason first.
_LEEWAY_SECONDS = 1

Adopt: TypeAlias = Callable[[socket.socket, bytes], None]
"""Serves a connection from another process, starting with what that has read of it."""


class Usher(Protocol):
    """Decides which serving process has a connection."""

    async def attend(self, adopt: Adopt) -> None:
        """Runs beside the server, which ends if this does."""

    def passes_on(self, connection: "BoundedHttp", request: bytes) -> bool: ...


class BoundedHttp(HttpToolsProtocol):
    """Bounds a request's time and its head's size, and lets an usher see each request first."""

    _is_between_requests = False
    _deadline: asyncio.TimerHandle | None = None
    _head_bytes: int | None = 0
    """None while a body is arriving."""

    def __init__(self, usher: Usher, came_with: bytes = b"", **given: Any) -> None:
        super().__init__(**given)
        self._usher, self.came_with = usher, came_with

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()
        if self.came_with:
            self.data_received(self.came_with)

    def data_received(self, data: bytes) -> None:
        if self._is_idle() and self._usher.passes_on(self, data):
            return
        self._is_between_requests = False
        super().data_received(data)
        if self._is_between_requests or self.transport.is_closing():
            return  # most requests arrive whole, and need no clock
        self._start_clock()
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > LONGEST_HEAD:
                self.send_400_response("The request's headers are too long.")

    def _is_idle(self) -> bool:
        is_answered = self.cycle is None or self.cycle.response_complete
        return self._head_bytes == 0 and is_answered and not self.transport.get_write_buffer_size()

    def on_message_begin(self) -> None:
        self._is_between_requests = False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes, self._is_between_requests = 0, True
        self._stop_clock()
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def _start_clock(self) -> None:
        if self._deadline is None:
            seconds = self.timeout_keep_alive + _LEEWAY_SECONDS
            self._deadline = self.loop.call_later(seconds, self.transport.abort)

    def _stop_clock(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None


class DirectSocket(WebSocketsSansIOProtocol):
    """An `Outlet`. Through ASGI, each message would need a task's turn, and decoding to text."""

    async def run_asgi(self) -> None:
        self.scope["extensions"][OUTLET] = {"outlet": self}
        await super().run_asgi()

    @property
    def unsent_bytes(self) -> int:
        return 0 if self.transport.is_closing() else self.transport.get_write_buffer_size()

    def write_text(self, content: bytes) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_text(content)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def hang_up(self) -> None:
        self.transport.abort()
