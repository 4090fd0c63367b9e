"""What clients ask of tables."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    StrictBool,
    StrictInt,
    StringConstraints,
    model_validator,
)

from cairn.core.io.text import printable
from cairn.core.offers.advice import Unit
from cairn.core.values import Name, Value

HUMAN = "human"
GUEST = "guest"
LONGEST_MESSAGE = 200
COLOURS = 12
MOST_SEATS = 12
MOST_GIVEN_MOVES = 2000
_MOST_OPTION_VALUES = 2000

Seat = Annotated[StrictInt, Field(ge=0, lt=MOST_SEATS)]
Colour = Annotated[StrictInt, Field(ge=0, lt=COLOURS)]
Word = Annotated[str, Field(min_length=1, max_length=100)]
Id = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
TurnSeconds = Annotated[StrictInt, Field(ge=1, le=30 * 24 * 3600)]
Notation = Annotated[str, Field(max_length=500)]
Seed = Annotated[StrictInt, Field(ge=-(2**63), lt=2**64)]
Seats = Annotated[tuple[Word, ...], Field(min_length=1, max_length=MOST_SEATS, fail_fast=True)]


def _require_few_values(options: Any) -> Any:
    """A game's options collect a fault for every value, while all tables wait."""
    values = [options]
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        if len(values) > _MOST_OPTION_VALUES:
            raise ValueError(f"more than the limit of {_MOST_OPTION_VALUES:,} values")
    return options


GameOptions = Annotated[dict[str, JsonValue], BeforeValidator(_require_few_values)]


class Body(Value):
    """What a client sends."""

    # FastAPI warns about each body whose model is built late.
    model_config = ConfigDict(defer_build=False)

    @model_validator(mode="before")
    @classmethod
    def _keep_one_unknown_key(cls, body: Any) -> Any:
        """Only the first fault is told, and collecting thousands takes long."""
        if not isinstance(body, dict) or len(body) <= len(cls.__pydantic_fields__):
            return body
        unknown = next(key for key in body if key not in cls.model_fields)
        return {key: body[key] for key in (*cls.model_fields, unknown) if key in body}


class GivenMove(Body):
    """A move that was played elsewhere, such as on paper."""

    seat: Seat = 0
    move: Notation


GivenMoves = Annotated[tuple[GivenMove, ...], Field(max_length=MOST_GIVEN_MOVES, fail_fast=True)]


class Guest(Body):
    """A person who sits down."""

    name: Name | None = None
    """By default "Player" and the seat's number, from 1. One that is taken gets a number."""
    colour: Colour | None = None
    """A wish: if it is taken or left out, the seat gets a free one."""


class Sitter(Guest):
    """A person who takes a seat. A name or colour that is left out is their player's."""

    player: Id | Literal["guest"] | None = None
    """Which of the cookie's players earns the result: by default the first, but for companions.
    A "guest" earns none, and neither does a player's second seat."""


class NewTable(Sitter):
    """A new table. The caller takes the first human seat and is its host."""

    game: Word
    options: GameOptions = Field(default_factory=dict)
    seats: Seats
    """For each seat, "human" or the name of a bot. At least one is human."""
    companions: Annotated[tuple[Sitter, ...], Field(max_length=MOST_SEATS, fail_fast=True)] = ()
    """People who share the caller's device. They take the next human seats."""
    hints: StrictBool = True
    """Whether players may ask the coach."""
    turn_seconds: TurnSeconds | None = None
    """How long a player may think before a bot moves for them."""
    seed: Seed | None = None
    """Fixes all chance, as in `cairn.new`. The table is marked."""
    moves: GivenMoves = ()
    """Moves to start with, as for advice. The table is marked."""
    corrects: Id | None = None
    """An earlier entry of the same paper game, whose results give way to this table's."""

    @model_validator(mode="before")
    @classmethod
    def _take_seed_from_options(cls, body: Any) -> Any:
        """`cairn.new` takes its seed among the options, so a request may too."""
        options = body.get("options") if isinstance(body, dict) else None
        if not isinstance(options, dict) or "seed" not in options:
            return body
        others = dict(options)
        seed = others.pop("seed")
        if body.get("seed") not in (None, seed):
            raise ValueError("two different seeds are given")
        return body | {"options": others, "seed": seed}


class Join(Sitter):
    """Takes an open seat."""

    invite: Word
    seat: Seat | None = None
    """By default the first open one."""


class Move(Body):
    """A move for the token's seat."""

    move: Notation
    """Its notation, or "resign"."""
    id: Word | Annotated[StrictInt, Field(ge=-(2**63), lt=2**64)]
    """Chosen by the client, new for each move. Sending the same again changes nothing."""
    decision: StrictInt | None = None
    """The state's `decision` that this answers. If that has passed, the move is refused."""


class Undo(Body):
    """Takes back the last move of the token's seat."""

    decision: StrictInt | None = None
    """As for a move: with it, a request that is sent twice takes back only one."""


class BotRequest(Body):
    """Gives a seat to a bot."""

    bot: Word | None = None
    """By default "skilled", or the nearest level that the game has."""


class Retry(Body):
    """Plays on from a step of a finished game, at a new table."""

    step: Annotated[StrictInt, Field(ge=0)]
    """How many moves stand."""
    seat: Seat = 0
    """The caller's seat. Bots keep theirs, and take those of other people."""


class Attempt(Body):
    """Moves to try instead of those that a finished game had."""

    step: Annotated[StrictInt, Field(ge=0)]
    """How many moves stand."""
    seat: Seat = 0
    moves: Annotated[tuple[Notation, ...], Field(max_length=100, fail_fast=True)] = ()


class SummariesRequest(Body):
    """Tables to look up."""

    ids: Annotated[tuple[Word, ...], Field(max_length=200, fail_fast=True)]


class AdviceRequest(Body):
    """A position, given as the moves that lead to it. The server keeps nothing."""

    game: Word
    options: GameOptions = Field(default_factory=dict)
    players: StrictInt = 1
    moves: GivenMoves = ()
    seat: Seat = 0
    seed: Seed = 0
    """Decides the chance that `options` leave open."""
    analyse: StrictBool = True
    """False skips the coach, for a quicker answer."""


def _on_one_line(text: str) -> str:
    return printable(" ".join(text.split()))


class Say(Body):
    """A message to the table's other seats."""

    text: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_MESSAGE),
        AfterValidator(_on_one_line),
    ]


class PlayerChange(Guest):
    """Changes what it gives."""

    is_first: StrictBool = False
    """Makes the player this device's first."""


class LinkKey(Body):
    """The secret of a link."""

    key: Word


class Climber(Body):
    """Who takes a counted try."""

    player: Id | None = None
    """By default the device's first."""


class KeptTable(Body):
    """Tokens for seats at a table."""

    id: Id
    tokens: Annotated[tuple[Word, ...], Field(max_length=MOST_SEATS, fail_fast=True)]
    rematch: Word | None = None
    """A rematch that is not to be taken over with it."""


class KeptLoss(Body):
    """What a seat's decisions cost."""

    amount: float
    unit: Unit


class KeptResult(Body):
    """A result as a browser kept it."""

    table: Id
    seat: Seat
    game: Name
    name: Name
    time: Annotated[float, Field(ge=0, le=10**10)]
    score: Annotated[int, Field(ge=-(10**6), le=10**6)]
    unit: Name
    won: bool
    resigned: bool
    rivals: Annotated[tuple[Name, ...], Field(max_length=MOST_SEATS, fail_fast=True)]
    lost: KeptLoss | None = None


class Handover(Body):
    """Gives seats and results to the device's players, by name. Sending it again does nothing."""

    tables: Annotated[tuple[KeptTable, ...], Field(max_length=20, fail_fast=True)] = ()
    results: Annotated[tuple[KeptResult, ...], Field(max_length=100, fail_fast=True)] = ()


class Naming(Body):
    """A name for a league or a player."""

    name: Name


class Evening(Body):
    """Tables of one game for a league."""

    game: Word
    options: GameOptions = Field(default_factory=dict)
    tables: Annotated[tuple[Seats, ...], Field(min_length=1, max_length=50, fail_fast=True)]
    """For each seat of each table: a player's id, a bot, or "human" to leave it open."""
    hints: StrictBool = False
    turn_seconds: TurnSeconds | None = None


class Pause(Body):
    """Stops a table's timers, or lets them run on."""

    is_paused: StrictBool
