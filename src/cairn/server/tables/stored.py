"""What the database holds of a table, as JSON. Every later release must read these.

So a new field needs a default, and a field is never renamed.
"""

from __future__ import annotations

from collections.abc import Collection
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any, Self

from pydantic import ConfigDict, field_validator

from cairn.core.records.format import MOST_MOVES, RecordedMove
from cairn.core.records.names import told_apart
from cairn.core.values import Value
from cairn.server.errors import ApiError
from cairn.server.passes import Key, Pass
from cairn.server.schemas.messages import ChatLine
from cairn.server.schemas.names import shown_name
from cairn.server.schemas.tables import LogLine, Mark, Status
from cairn.server.tokens import hashed, matches

if TYPE_CHECKING:
    from cairn.core.game import AnyGame


class Stored(Value):
    # During an update, servers of two releases share a database.
    model_config = ConfigDict(extra="ignore")

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class SeatData(Stored):
    name: str
    colour: int
    token_hash: str | None = None
    player: str | None = None
    """Who earns its result."""
    holders: tuple[str, ...] = ()
    """The players whose devices may play it."""
    came_late: bool = False
    """Its player took it over in mid-game, and so could have waited to see how it goes."""
    stood_in: bool = False
    """A bot made most of its moves. Set at the end."""
    earlier_wins: int = 0
    bot: str | None = None
    stand_in: str | None = None
    resigned: bool = False
    decision: int = 0
    deadline: float | None = None
    """On the store's clock."""
    time_left: float | None = None
    """When its timer stopped, which is where an undo sets it going again."""
    undone: int = 0
    """Moves that it has taken back and not made up for yet."""
    has_seen: bool = True
    """Whether its player has looked at the game, or been waited for long enough."""
    overdue: bool = False
    """Its time ran out earlier in this turn."""
    hints_used: int = 0
    hinted_decision: int | None = None

    @property
    def is_open(self) -> bool:
        return self.token_hash is None and self.bot is None

    @property
    def due_at(self) -> float | None:
        """When a bot moves for this seat, if it is to move."""
        return 0.0 if self.bot or self.stand_in else self.deadline


class TableData(Stored):
    """All but the moves. It repeats the game's public facts, so that lists need no rules."""

    game: str
    seats: tuple[SeatData, ...]
    host: int
    invite_hash: str | None = None
    """Of an invite that does not follow from the hash of the host's token."""
    hints: bool = True
    turn_seconds: int | None = None
    marks: tuple[Mark, ...] = ()
    source: str | None = None
    repeatable: bool = True
    rematch: str | None = None
    status: Status = "waiting"
    to_move: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    ending: str | None = None
    step: int = 0
    earlier_games: int = 0
    contest: str | None = None
    """The day, or the challenge's table, on whose board its result goes."""
    day: str | None = None
    """The day whose dice it has."""
    league: str | None = None
    paused_at: float | None = None
    """On the store's clock. Its timers stand at that time."""

    @field_validator("seats")
    @classmethod
    def _tell_names_apart(cls, seats: tuple[SeatData, ...]) -> tuple[SeatData, ...]:
        """Earlier releases stored two people under one name."""
        names = told_apart([seat.name for seat in seats])
        return tuple(seat.but(name=name) for seat, name in zip(seats, names, strict=True))

    @property
    def is_at_move_limit(self) -> bool:
        """Whether a record could hold no more than everybody's resignation."""
        return self.step >= MOST_MOVES - len(self.seats)

    @property
    def due_times(self) -> dict[int, float]:
        """When a bot moves, for each seat that it may have to move for."""
        if self.step >= MOST_MOVES:
            return {}
        times = {n: due for n in self.to_move if (due := self.seats[n].due_at) is not None}
        return times if self.paused_at is None else {n: 0.0 for n in times if not times[n]}

    @property
    def due_at(self) -> float | None:
        return min(self.due_times.values(), default=None)

    @property
    def is_sealed(self) -> bool:
        """A day's climb may be finished on the next too, so its dice stay secret for as long."""
        return self.day is not None and self.day >= (date.today() - timedelta(days=1)).isoformat()

    @property
    def holders(self) -> frozenset[str]:
        return frozenset(player for seat in self.seats for player in seat.holders)

    def seats_held(self, players: Collection[str]) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if any(p in players for p in seat.holders)]

    def seat_of(self, token: Key | None) -> int:
        if token is None:
            raise ApiError("bad_token", "this needs a seat's token, as 'Authorization: Bearer ...'")
        if isinstance(token, Pass):
            if token.seat in self.seats_held(token.device.ids):
                return token.seat
            raise ApiError("bad_token", "no player on this device holds that seat")
        digest = hashed(token)
        for number, seat in enumerate(self.seats):
            if matches(digest, seat.token_hash):
                return number
        raise ApiError("bad_token", "that token holds no seat at this table")

    def with_seat(self, number: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[number] = seats[number].but(**changes)
        return self.but(seats=tuple(seats))

    def following(self, game: AnyGame, actor: int | None = None, timed_out: bool = False) -> Self:
        """This table with its facts and decisions in step with the game.

        `actor` has just moved or taken a move back; if it `timed_out`, a bot moved for it.
        """
        is_waiting = self.status == "waiting" and any(seat.is_open for seat in self.seats)
        status = "over" if game.is_over else "waiting" if is_waiting else "playing"
        to_move = game.to_move if status == "playing" else ()
        # Once the timer has run out the bot finishes the turn, so that the others wait only once.
        is_same_turn = timed_out and to_move == (actor,) and game.players > 1
        seats = list(self.seats)
        for number, seat in enumerate(seats):
            if number == actor or (number in to_move) != (number in self.to_move):
                overdue = is_same_turn and number == actor
                seats[number] = seat.but(decision=seat.decision + 1, overdue=overdue)
        for number in game.resigned:
            seats[number] = seats[number].but(resigned=True)
        return self.but(
            seats=tuple(seats),
            status=status,
            to_move=to_move,
            scores=game.scores,
            winners=game.winners,
            ending=game.ending,
            step=game.moves_played,
        )

    def summary(self) -> dict[str, Any]:
        """The fields of a `TableSummary`, but for its id."""
        players = [
            {
                "name": shown_name(seat.name),
                "player": seat.player,
                "colour": seat.colour,
                "open": self.status == "waiting" and seat.is_open,
                "bot": seat.bot,
                "stand_in": seat.stand_in,
                "hints_used": seat.hints_used,
                "wins": seat.earlier_wins + (number in self.winners),
                "resigned": seat.resigned,
            }
            for number, seat in enumerate(self.seats)
        ]
        return {
            "game": self.game,
            "status": self.status,
            "players": players,
            "to_move": self.to_move,
            "scores": self.scores,
            "winners": self.winners,
            "is_over": self.status == "over",
            "ending": self.ending,
            "step": self.step,
            "marks": self.marks,
            "rematch": self.rematch,
            "earlier_games": self.earlier_games,
        }


class Request(Stored):
    """How a client asked for a move, kept to recognise the same request again."""

    id: str
    text: str


class Entry(Stored):
    """One change of a table: a move, an undo, or something that only touches its `TableData`."""

    move: RecordedMove | None = None
    rules: int = 1
    """The version of the rules that the move was played under."""
    request: Request | None = None
    undo: int | None = None
    """The seat whose last move was taken back."""
    lines: tuple[LogLine, ...] = ()
    said: ChatLine | None = None

    @property
    def actor(self) -> int | None:
        return self.move.seat if self.move else self.undo
