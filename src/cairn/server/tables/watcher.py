"""One connection's place at a table."""

import asyncio
from collections import deque
from collections.abc import Sequence

from cairn.core.errors import CairnError
from cairn.core.io.words import language, speaking
from cairn.server.errors import ApiError, may_pass
from cairn.server.passes import Key
from cairn.server.schemas.messages import Refusal


def refusal_of(error: ApiError | CairnError) -> Refusal:
    return Refusal(code=error.code, message=str(error), retry=may_pass(error))


class Watcher:
    """Queues messages without ever waiting, so that a slow reader holds nobody up."""

    def __init__(self, unread_limit: int) -> None:
        self.language = language.get()
        self.tokens: Sequence[Key] = ()
        self.seats: tuple[int, ...] = ()
        self.dismissed = asyncio.Event()
        self._unread_limit = unread_limit
        self._unread = 0
        self._messages: deque[str] = deque()
        self._has_mail = asyncio.Event()

    @property
    def places(self) -> Sequence[tuple[int | None, Key | None]]:
        """The seat and token of each state that it is sent."""
        return list(zip(self.seats, self.tokens, strict=True)) or [(None, None)]

    def send(self, message: str) -> None:
        if self.dismissed.is_set():
            return
        if self._unread > self._unread_limit:
            self._messages.clear()
            self.dismiss(ApiError("too_slow", "this connection fell too far behind; connect again"))
            return
        self._unread += len(message)
        self._messages.append(message)
        self._has_mail.set()

    def dismiss(self, error: ApiError | CairnError) -> None:
        """Makes this refusal the last message."""
        if not self.dismissed.is_set():
            with speaking(self.language):
                self._messages.append(refusal_of(error).to_json())
            self.dismissed.set()
            self._has_mail.set()

    async def next_message(self) -> str | None:
        """None after the last."""
        while not self._messages:
            if self.dismissed.is_set():
                return None
            self._has_mail.clear()
            await self._has_mail.wait()
        message = self._messages.popleft()
        self._unread -= len(message)
        return message
