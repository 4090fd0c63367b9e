"""What a server offers."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from cairn.core.values import Value
from cairn.server.schemas.requests import MOST_SEATS, Body, GameOptions


class Problem(Value):
    """The body of every refusal."""

    code: str
    """For programs, such as "illegal_move". The codes are listed in docs/api.md."""
    message: str
    """For people."""


class Choice(Value):
    """One value that an option takes."""

    value: JsonValue
    label: str


class FaultySet(Value):
    """A host's component file that cannot be played."""

    value: str
    label: str
    fault: str


class OptionField(Value):
    """An option as a set-up form shows it."""

    name: str
    title: str
    description: str
    kind: Literal["choice", "seat", "per-seat", "flag", "number", "text"]
    """Kind "seat" takes a seat's number, and "per-seat" a list of one of `choices` a seat."""
    default: JsonValue
    choices: tuple[Choice, ...]
    """For the option that picks components: the built-in sets, then the host's."""
    faulty: tuple[FaultySet, ...] = ()
    """For that option too: the host's files that are not among `choices`, and why."""


class GameOffer(Value):
    """A game that this server plays."""

    name: str
    title: str
    summary: str
    min_players: int
    max_players: int
    default_players: int
    bots: tuple[str, ...]
    """The built-in levels, weakest first, then the host's own bots."""
    bot_ratings: dict[str, int]
    """The levels' fixed ratings."""
    has_daily: bool
    """Whether the daily climb is a game of it."""
    options: tuple[OptionField, ...]
    """Without those that tell the future, such as given dice, which the API takes all the same."""
    component_option: str | None
    """The name of the option that picks components, if one does."""
    has_coach: bool
    """Whether it has hints, reviews and advice."""
    ready: bool
    """False until its rules are loaded. A new table waits for that: the first time, a while."""


class Wish(Body):
    """A set-up that may not fit together."""

    players: Annotated[int, Field(ge=1, le=MOST_SEATS)]
    options: GameOptions = Field(default_factory=dict)


class Fit(Value):
    """The nearest set-up that a table can have. The seats come first, then each option in turn."""

    options: dict[str, JsonValue]
    """The wish, with another choice wherever the wished one cannot be had."""
    ruled_out: dict[str, tuple[JsonValue, ...]]
    """For each option, the choices that cannot go with the seats and the options before it."""


class Host(Value):
    """How others reach this server."""

    version: str
    address: str | None
    """What links for other devices start with, if the page's own address is a loopback one."""
    loopback_only: bool
    """True if no other device can connect until it is restarted with `--host 0.0.0.0`."""


class Health(Value):
    """The server is up, and can write to its database."""

    status: Literal["ok"] = "ok"
    tables_in_memory: int


class QrRequest(Body):
    """A link to draw. It travels in the body because links hold secrets."""

    text: Annotated[str, Field(min_length=1, max_length=500)]


class QrCode(Value):
    """A QR code: fill `path` in black on white, in a `viewBox` of `0 0 size size`."""

    size: int
    path: str
