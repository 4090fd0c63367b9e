"""From a cookie to its device."""

import json
import time
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from cairn.server.passes import Device
from cairn.server.players import accounts
from cairn.server.storage.database import transaction
from cairn.server.storage.schema import site
from cairn.server.storage.store import Store
from cairn.server.tables.hall import Hall
from cairn.server.tokens import derived, hashed, new_token

_TRUSTED_SECONDS = 300
_MOST_REMEMBERED = 10_000
_MOST_NAMED = 100
_SYSTEMS = ("iPhone", "iPad", "Android", "CrOS", "Windows", "Mac", "Linux")
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"}


class Door:
    def __init__(self, store: Store, hall: Hall, secret: str) -> None:
        # Browsers send a host's cookies to all its ports, so each database has a name of its own.
        self.cookie_name = f"cairn-{derived(secret, 'cookie')[:8]}"
        self._store, self._hall = store, hall
        self._known: dict[str, tuple[Device, float]] = {}

    async def device(self, cookie: str | None) -> Device | None:
        if not cookie:
            return None
        return await self._store.query(accounts.find_device, hashed(cookie))

    async def remembered(self, cookie: str | None) -> Device | None:
        """`device`, from memory if it can be, so that a move needs no reading."""
        known, now = self._known, time.monotonic()
        if (found := known.get(cookie or "")) and found[1] > now:
            return found[0]
        device = await self.device(cookie)
        if cookie and device:
            # If anything was forgotten meanwhile, `known` is no longer the one in use.
            known[cookie] = device, now + _TRUSTED_SECONDS
            if len(known) > _MOST_REMEMBERED:
                del known[next(iter(known))]
        return device

    async def admit(self, agent: str) -> str:
        """The cookie of a new device, with a new player."""
        cookie = new_token()
        await self._store.transact(accounts.add_device, hashed(cookie), _label(agent))
        return cookie

    async def announce(self, signed_out: Collection[str] = ()) -> None:
        """Tells all servers that devices' players have changed, and which have lost one."""
        news = {"signed_out": list(signed_out) if len(signed_out) <= _MOST_NAMED else None}
        self.hear(news)
        await self._store.notify(json.dumps(news))

    def hear(self, news: Any) -> None:
        """Where it names no list of devices, any of them may have been signed out."""
        if "signed_out" in news:
            self._known = {}
            self._hall.dismiss(news["signed_out"])


def _label(agent: str) -> str:
    """Names alone, so that it reads in any language."""
    system = next((name for name in _SYSTEMS if name in agent), None)
    browser = next((name for mark, name in _BROWSERS.items() if mark in agent), "API")
    return f"{browser}, {system}" if system else browser


def note_address(engine: Engine, address: str) -> str:
    """Keeps where the server is, for `cairn organiser`. Returns the database's secret."""
    with engine.connect() as connection:
        known = connection.execute(site.select()).one()
    if known.address != address:
        # A server must start on a full disk too.
        with suppress(SQLAlchemyError), transaction(engine) as connection:
            connection.execute(site.update().values(address=address))
    return str(known.secret)
