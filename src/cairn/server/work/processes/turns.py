"""Sharing a few places fairly between the addresses that ask."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cairn.server.errors import ApiError
from cairn.server.limits import asker


class Turns:
    """A semaphore that lets in whoever holds fewest places, and among those goes round."""

    def __init__(self, places: int, longest_queue: int) -> None:
        self._places, self._longest_queue = places, longest_queue
        self._inside: Counter[str] = Counter()
        self._waiting: dict[str, list[asyncio.Future[None]]] = {}

    @property
    def has_queue(self) -> bool:
        return bool(self._waiting)

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        address = asker.get()
        self._require_room(address)
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(address, []).append(turn)
        self._let_in()
        try:
            await turn
            yield
        finally:
            if not turn.cancelled():
                self._inside -= Counter([address])
            if queue := [each for each in self._waiting.pop(address, ()) if not each.done()]:
                self._waiting[address] = queue  # behind the other addresses
            self._let_in()

    def _require_room(self, address: str) -> None:
        """An address's first job always fits, so that no other can lock it out."""
        jobs = self._inside.total() + sum(map(len, self._waiting.values()))
        if jobs >= self._longest_queue and (address in self._inside or address in self._waiting):
            raise ApiError("busy", "the server has too much to work out; try again shortly")

    def _let_in(self) -> None:
        while self._waiting and self._inside.total() < self._places:
            address = min(self._waiting, key=self._inside.__getitem__)
            turn = self._waiting[address].pop(0)
            if not self._waiting[address]:
                del self._waiting[address]
            if not turn.cancelled():
                self._inside[address] += 1
                turn.set_result(None)
