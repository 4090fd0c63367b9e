"""What clients learn of tables."""

from typing import Literal, TypeAlias

from pydantic import JsonValue

from cairn.core.values import Value

Status: TypeAlias = Literal["waiting", "playing", "over"]

Mark: TypeAlias = Literal["seed", "dice", "file", "entered", "challenge", "retry", "daily"]
"""Why somebody may know a table's chance: a known seed, given dice, a record file, moves entered
by hand, the chance of another table, a second try, or the day's dice."""

Unrated: TypeAlias = Literal["chance", "hints", "assist", "components", "stand-in", "alone"]
"""Why a game changes no rating: chance that may be known, a hint, help for a seat, the host's own
components, a seat that a bot mostly played, or no rival with a rating."""


class HeldSeat(Value):
    """A seat and its secret. Whoever has the token has the seat."""

    seat: int
    token: str


class CreatedTable(HeldSeat):
    """A new table, and the host's seat at it."""

    id: str
    """Lets one watch."""
    invite: str
    """Lets one sit."""
    companions: tuple[HeldSeat, ...]
    """The other seats that the caller's device holds."""


class Player(Value):
    """Who is in a seat."""

    name: str
    player: str | None
    """The id of the player who earns its result."""
    colour: int
    """0 to 11."""
    open: bool
    """Nobody has taken the seat yet."""
    bot: str | None
    """The bot whose seat this is."""
    stand_in: str | None
    """The bot that plays for this person until they return."""
    hints_used: int
    wins: int
    """In this game and those that it is a rematch of."""
    resigned: bool


class TableSummary(Value):
    """The public facts of a table."""

    id: str
    game: str
    status: Status
    players: tuple[Player, ...]
    to_move: tuple[int, ...]
    """Empty in the waiting room and after the end."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    is_over: bool
    ending: str | None
    step: int
    """The number of moves that stand. An undo lowers it."""
    marks: tuple[Mark, ...]
    rematch: str | None
    """The rematch's table, once there is one. This table's tokens hold the same seats there."""
    earlier_games: int
    """How many games led to this one, from rematch to rematch."""


class ListedTable(TableSummary):
    """A table in a list."""

    updated_at: float
    """Seconds since 1970."""


class Summaries(Value):
    """Tables as they stand. An id in neither list has been deleted, or is another's daily climb."""

    tables: tuple[ListedTable, ...]
    damaged: tuple[str, ...]


class Presence(Value):
    """Who is connected."""

    seats: tuple[int, ...]
    spectators: int


class TableFacts(TableSummary):
    """What is the same for all at a table."""

    version: int
    """Rises with every change of the table. Ignore a state older than the one you have."""
    host: int
    options: dict[str, JsonValue]
    hints: bool
    """Whether players may ask the coach."""
    turn_seconds: int | None
    seconds_left: tuple[float | None, ...]
    """For each seat whose timer runs, the time until a bot moves for it. None runs for a player
    who has yet to see the game."""
    presence: Presence
    source: str | None
    """The table that this challenge or second try came from."""
    repeatable: bool
    """Whether its chance can be had again, for `par` and `challenge`. A finished file's cannot."""
    unrated: tuple[Unrated, ...]
    """Empty for a rated game."""
    is_paused: bool
    """Whether an organiser has stopped the timers."""
    league: str | None
    is_sealed: bool
    """Whether it has the dice of a daily climb that others may still play."""
    is_counted: bool
    """Whether it is a player's one try at a board. No bot stands in, and it cannot be deleted."""


class TableState(TableFacts):
    """A table as one seat, or a spectator, sees it."""

    seat: int | None
    view: JsonValue
    """The game's own view for this seat; null in the waiting room."""
    legal_moves: tuple[str, ...]
    decision: int | None
    """Counts per seat and never repeats; null for a spectator."""
    can_undo: bool
    invite: str | None
    """Only for the host, in the waiting room."""


class LogLine(Value):
    """A line of the table's log, which only ever grows."""

    step: int
    """The number of moves that stood after it."""
    seat: int | None
    text: str
    """Words that follow the seat's name, or a sentence if there is no seat."""
    is_notice: bool = False
    """Whether it tells what no board shows, such as a time-out, a stand-in or a resignation."""


class Log(Value):
    """All that has happened at a table, in words."""

    lines: tuple[LogLine, ...]


class Rematch(Value):
    """Where play goes on. Tokens hold the same seats there."""

    id: str


class Position(Value):
    """A game at one step, as a seat or a spectator saw it."""

    step: int
    seat: int | None
    view: JsonValue
    events: tuple[JsonValue, ...]
    """Of the move that led here."""
    to_move: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    is_over: bool


class PlayedMove(Value):
    """A move of a finished game."""

    seat: int
    move: str


class ReplayStep(Position):
    """A step of a finished game."""

    steps: int
    """The last step."""
    played: PlayedMove | None
    """The move that led here; null at step 0."""
