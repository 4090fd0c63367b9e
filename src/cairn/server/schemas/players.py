"""What a device learns of its players."""

from typing import Literal, TypeAlias

from cairn.core.offers.advice import Unit
from cairn.core.values import Value
from cairn.server.schemas.names import ShownName, ShownVariant
from cairn.server.schemas.tables import HeldSeat, ListedTable, Unrated

ResultMark: TypeAlias = Literal["resigned", "cut short", "stand-in", "paper", "daily", "challenge"]
"""The first three keep a result out of averages and bests: the player resigned, another's
resignation ended the game, or a bot made most of the seat's moves."""


class Rating(Value):
    """A player's strength at one game."""

    rating: int
    games: int
    is_provisional: bool
    """Whether it rests on fewer than ten games."""


class Member(Value):
    """A player."""

    id: str
    """No secret: by itself it opens nothing."""
    name: str | None
    colour: int | None
    ratings: dict[str, Rating]
    """By game, for those with a rated result."""


class Me(Value):
    """The asking device."""

    players: tuple[Member, ...]
    """Tables belong to the first, unless a request names another."""
    is_organiser: bool


class SignedIn(Value):
    """A device that a player is signed in on."""

    id: str
    label: str
    seen_at: float
    is_this: bool


class PlayerLink(Value):
    """Signs a player in on one more device, once."""

    key: str
    until: float


class OwnTable(ListedTable):
    """A table at which the device holds seats."""

    seats: tuple[int, ...]
    answers: int
    """How many have finished its challenge."""


class OwnTables(Value):
    """A page of tables, newest first."""

    items: tuple[OwnTable, ...]
    next: str | None
    """Pass it as `after` for the next page."""


class OwnSeats(Value):
    """The device's seats at a table. Their tokens work only beside its cookie."""

    seats: tuple[HeldSeat, ...]


class HandedOver(Value):
    """What became of a `Handover`."""

    left: tuple[str, ...]
    """Tables that exist but cannot be opened just now. Keep their tokens."""


class ResultDetails(Value):
    """The part of a result that nothing is looked up by."""

    name: str
    """The seat's."""
    rivals: tuple[str, ...] = ()
    place: int | None = None
    """From 1; null for a result that a browser handed over."""
    marks: tuple[ResultMark, ...] = ()
    unrated: tuple[Unrated, ...] = ()


class GameResult(ResultDetails):
    """How one player did in one game."""

    name: ShownName
    """The seat's."""
    rivals: tuple[ShownName, ...] = ()
    id: str
    """The table's."""
    has_table: bool
    seat: int
    player: str
    game: str
    variant: ShownVariant
    """The set-up, in words. Only scores of one variant are compared."""
    ended_at: float
    score: int
    won: bool
    counts: bool
    """Whether the score is part of averages and bests."""
    rating: int | None
    """After the game, if it was rated."""
    rating_change: int | None
    accuracy: float | None
    """This and what the decisions `lost` are known once the game has been reviewed."""
    lost: float | None
    lost_unit: Unit | None


class GameResults(Value):
    """A page of results, newest first."""

    items: tuple[GameResult, ...]
    next: str | None
    """Pass it as `after` for the next page."""


class Tally(Value):
    """A player's scores in one variant. Lists hold the last 100, oldest first."""

    variant: ShownVariant
    best: int
    average: float
    scores: tuple[int, ...]
    bests: tuple[int, ...]
    """The best ever, as it stood after each of `scores`."""


class Career(Value):
    """A player's past at one game. Lists hold the last 100, oldest first."""

    game: str
    played: int
    won: int
    ratings: tuple[int, ...]
    accuracies: tuple[float, ...]
    tallies: tuple[Tally, ...]
    """The latest variant first."""


class Progress(Value):
    """A player's past, the latest game first."""

    games: tuple[Career, ...]


class Entrant(Value):
    """A line of a board."""

    name: ShownName
    score: int
    place: int
    bot: str | None = None
    is_you: bool = False
    table: str | None = None
    """Only for those who have finished these dice themselves."""
    seat: int = 0


class Board(Value):
    """Those who have finished one run of dice."""

    game: str
    variant: ShownVariant
    scores: tuple[Entrant, ...]
    """The best hundred, and the asking player. One who resigned is left out."""
    own_table: str | None
    """Where the asking player has met these dice."""
    has_finished: bool


class DailyBoard(Board):
    """The day's climb, with the strongest bot among the scores."""

    date: str
    streak: int
    """The days in a row that the asking player has climbed, up to today or yesterday."""


class ChallengeBoard(Board):
    """A challenge, with the people of its first table among the scores."""

    code: str
    sender: ShownName
