"""A further serving process. It is sent its connections, and ends with the first process."""

import asyncio
import os
import pickle
import socket
import sys

from cairn import games
from cairn.server.background import Background
from cairn.server.gateway.cores import ROUND_SECONDS, TABLE_REQUEST, Orders
from cairn.server.gateway.launch import log_to_terminal, serve
from cairn.server.gateway.link import Link
from cairn.server.gateway.protocol import Adopt, BoundedHttp
from cairn.server.site import Site


class _Returner:
    """An `Usher` that gives a connection back once it leaves the table that it came for."""

    def __init__(self, site: Site, link: Link, played: list[str]) -> None:
        self._site, self._link, self._played = site, link, played
        site.store.tell_others = link.tell

    async def attend(self, adopt: Adopt) -> None:
        background = Background()
        background.start(self._show_life())
        for name in self._played:
            background.start(self._site.rules.prepare(games.find(name)))
        try:
            await self._link.listen(self._site.hear, adopt)
        finally:
            await background.stop()

    async def _show_life(self) -> None:
        while True:
            self._link.tell("{}")
            await asyncio.sleep(ROUND_SECONDS)

    def passes_on(self, connection: BoundedHttp, request: bytes) -> bool:
        now, first = TABLE_REQUEST.match(request), TABLE_REQUEST.match(connection.came_with)
        stays = now and first and now[1] == first[1]
        return not stays and self._link.pass_on(connection.transport, request)


def main() -> None:
    log_to_terminal()
    orders: Orders = pickle.load(sys.stdin.buffer)
    link = Link(*(socket.socket(fileno=end) for end in orders.ends))
    for end in orders.ends:
        os.set_inheritable(end, False)  # or its workers would keep the link open after its death
    site = Site(orders.settings, orders.host, orders.address)
    serve(site, orders.names, _Returner(site, link, orders.games), [])


if __name__ == "__main__":
    main()
