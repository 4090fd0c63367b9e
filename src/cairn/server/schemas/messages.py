"""The messages of a table's WebSocket, each one JSON text."""

from typing import Annotated, Literal, TypeAlias

from pydantic import ConfigDict, Field, JsonValue

from cairn.core.values import Value
from cairn.server.schemas.lobby import Problem
from cairn.server.schemas.requests import MOST_SEATS, Word
from cairn.server.schemas.tables import LogLine, Presence, TableState

Cause: TypeAlias = Literal["sync", "move", "undo", "table"]


class Hello(Value):
    """The client's first message. Without a token it watches."""

    model_config = ConfigDict(extra="ignore")

    token: Word | None = None
    other_tokens: Annotated[tuple[Word, ...], Field(max_length=MOST_SEATS)] = ()
    """The other seats of a shared device."""
    changes_only: bool = False
    """Lets an update's `view` leave out the fields that are as in the last one."""


class Ping(Value):
    """Asks for a `Pong`, to learn whether the connection is alive."""

    type: Literal["ping"] = "ping"


class Pong(Value):
    """Answers a `Ping`."""

    type: Literal["pong"] = "pong"


class Update(Value):
    """The table has changed. Every move has an update of its own, in order."""

    type: Literal["update"] = "update"
    cause: Cause
    """A connection starts with "sync"; "table" is any change but a move or undo, such as a join."""
    actor: int | None
    """The seat that moved or took a move back."""
    events: tuple[JsonValue, ...]
    """The game's own events, for a move."""
    log: tuple[LogLine, ...]
    """The log's new lines; for "sync", all of it."""
    state: TableState
    """For `token`, or for a spectator."""
    other_states: tuple[TableState, ...]
    """For `other_tokens`, in their order."""


class PresenceChange(Presence):
    """Somebody came or went."""

    type: Literal["presence"] = "presence"


class Preparing(Value):
    """Somebody waits for code to be loaded or compiled. The next update ends the wait."""

    type: Literal["preparing"] = "preparing"
    message: str


class ChatLine(Value):
    """What a seat said to the others."""

    seat: int
    text: str


class Chat(Value):
    """For seats only: a new message, or after the sync the last hundred if there are any."""

    type: Literal["chat"] = "chat"
    lines: tuple[ChatLine, ...]
    total: int
    """How many messages the table has had, these included."""


class Refusal(Problem):
    """The last message before the server closes the connection."""

    type: Literal["error"] = "error"
    retry: bool
    """Whether connecting again later may help. False for a deleted table or a wrong token."""


ServerMessage: TypeAlias = Update | PresenceChange | Preparing | Chat | Pong | Refusal
