"""Running the server in this process until it is interrupted."""

import asyncio
import logging
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn

from cairn.server.background import Background, log
from cairn.server.garbage import postpone_collections
from cairn.server.gateway.app import create_app
from cairn.server.gateway.cores import Spreader
from cairn.server.gateway.network import OwnNames, listen, own_url, reach
from cairn.server.gateway.protocol import BoundedHttp, DirectSocket, Usher
from cairn.server.schemas.lobby import Host
from cairn.server.settings import Settings
from cairn.server.site import Site

# Each player has a connection for requests beside their socket. These are for all others.
_SPARE_CONNECTIONS = 1000


def launch(settings: Settings, host: str, port: int, ready: Callable[[str, Host], None]) -> None:
    """Calls `ready` with this machine's address for it, once connections are taken."""
    log_to_terminal()
    # BLAS would start a thread for each core, and the rules have no use for them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with listen(host, port) as listener:
        given, (host, port) = host, listener.getsockname()[:2]
        address, names = own_url(host, port), OwnNames(given, host, settings.public_url)
        site = Site(settings, reach(host, port, settings.public_url), address)
        usher = Spreader(site, address, names)
        serve(site, names, usher, [listener], lambda: ready(address, site.host))


def serve(
    site: Site,
    names: OwnNames,
    usher: Usher,
    listeners: list[socket.socket],
    ready: Callable[[], None] = lambda: None,
) -> None:
    server = _Server(_config(site, names, usher), usher)
    _allow_open_files(2 * site.limits.connections + 2 * _SPARE_CONNECTIONS)
    # While a thread simulates or loads, the event loop waits this long for each of its turns.
    sys.setswitchinterval(0.001)
    postpone_collections()
    ready()
    with suppress(KeyboardInterrupt):
        server.run(listeners)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, usher: Usher) -> None:
        super().__init__(config)
        self._usher, self._background = usher, Background()

    async def main_loop(self) -> None:
        both = self._usher.attend(self._adopt), super().main_loop()
        await asyncio.wait(
            [*map(self._background.start, both)], return_when=asyncio.FIRST_COMPLETED
        )
        await self._background.stop()

    def _adopt(self, connection: socket.socket, request: bytes) -> None:
        own = {"config": self.config, "server_state": self.server_state}
        protocol = partial(BoundedHttp, self._usher, request, app_state=self.lifespan.state, **own)
        loop = asyncio.get_running_loop()
        self._background.start(loop.connect_accepted_socket(protocol, connection))


def _config(site: Site, names: OwnNames, usher: Usher) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(site, names),
        lifespan="on",
        http=partial(BoundedHttp, usher),  # type: ignore[arg-type]
        ws=DirectSocket,
        ws_max_size=site.limits.message_bytes,
        ws_per_message_deflate=False,
        limit_concurrency=2 * site.limits.connections + _SPARE_CONNECTIONS,
        timeout_keep_alive=site.limits.request_seconds,
        timeout_graceful_shutdown=2,
        forwarded_allow_ips=site.settings.trusted_proxies,
        server_header=False,
        # Paths hold the ids of tables, which let one watch.
        access_log=False,
        log_config=None,
        log_level="warning",
    )


def log_to_terminal() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    log.setLevel(logging.INFO)


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
