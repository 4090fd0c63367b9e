"""Hearing from the other servers on a PostgreSQL database."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import URL

from cairn.server.storage.database import SERVING_LOCK
from cairn.server.storage.store import CHANNEL

_RETRY_SECONDS = 0.5


class Listener:
    """Passes each notification to `heard`, on the event loop.

    Notifications sent while it had no connection are lost, so it calls `connected` each time it
    gets one. It uses a thread because psycopg's asyncio does not run on Windows' default loop.
    """

    def __init__(
        self, url: URL, heard: Callable[[str], None], connected: Callable[[], None]
    ) -> None:
        self._address = url.render_as_string(hide_password=False)
        self._heard, self._connected = heard, connected
        self._loop = asyncio.get_running_loop()
        self._stopped = threading.Event()
        threading.Thread(target=self._keep_listening, name="cairn-listen", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _keep_listening(self) -> None:
        import psycopg

        while not self._stopped.is_set():
            # The store reports an outage. A RuntimeError means that the event loop has closed.
            with (
                suppress(psycopg.Error, RuntimeError),
                psycopg.connect(self._address, autocommit=True) as connection,
            ):
                connection.execute(f"SELECT pg_advisory_lock_shared({SERVING_LOCK})")
                connection.execute(f"LISTEN {CHANNEL}")
                self._loop.call_soon_threadsafe(self._connected)
                while not self._stopped.is_set():
                    for notification in connection.notifies(timeout=1):
                        self._loop.call_soon_threadsafe(self._heard, notification.payload)
            self._stopped.wait(_RETRY_SECONDS)
