"""The line between two serving processes: news as lines of JSON, and clients' connections."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress

from cairn.server.gateway.protocol import Adopt

_LONGEST_REQUEST = 16 * 1024
_STARTING_SECONDS = 30.0


class Link:
    def __init__(self, news: socket.socket, connections: socket.socket) -> None:
        self._news, self._connections = news, connections
        self.heard_at = time.monotonic() + _STARTING_SECONDS
        self._writer: asyncio.StreamWriter | None = None
        connections.setblocking(False)

    @classmethod
    def pair(cls) -> tuple["Link", list[socket.socket]]:
        """A link, and the sockets to make its other end from."""
        news, connections = socket.socketpair(), socket.socketpair(type=socket.SOCK_DGRAM)
        return cls(news[0], connections[0]), [news[1], connections[1]]

    async def listen(self, hear: Callable[[str], None], adopt: Adopt) -> None:
        """Returns once either end has closed."""
        loop = asyncio.get_running_loop()
        reader, self._writer = await asyncio.open_connection(sock=self._news)
        loop.add_reader(self._connections.fileno(), self._receive, adopt)
        try:
            with suppress(ConnectionError):
                while (line := await reader.readline()).endswith(b"\n"):
                    self.heard_at = time.monotonic()
                    hear(line[:-1].decode())
        finally:
            loop.remove_reader(self._connections.fileno())
            self._connections.close()
            self.close()

    def tell(self, news: str) -> None:
        if self._writer and not self._writer.is_closing():
            self._writer.write(f"{news}\n".encode())

    def pass_on(self, connection: asyncio.Transport, request: bytes) -> bool:
        """Sends a connection with what has been read of it, unless the other end has no room."""
        if len(request) <= _LONGEST_REQUEST:
            descriptor = connection.get_extra_info("socket").fileno()
            with suppress(OSError):
                socket.send_fds(self._connections, [request], [descriptor])
                connection.abort()  # only this process's hold on it
                return True
        return False

    def _receive(self, adopt: Adopt) -> None:
        with suppress(BlockingIOError):
            while True:
                request, descriptors, _, _ = socket.recv_fds(self._connections, _LONGEST_REQUEST, 1)
                for descriptor in descriptors:
                    connection = socket.socket(fileno=descriptor)
                    connection.set_inheritable(False)
                    adopt(connection, request)

    def close(self) -> None:
        if self._writer:
            self._writer.transport.abort()
