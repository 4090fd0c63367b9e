"""What an organiser sees."""

from cairn.core.values import Value
from cairn.server.schemas.names import ShownName
from cairn.server.schemas.tables import ListedTable


class League(Value):
    """A run of tables whose results add up."""

    id: str
    """Lets one read its standings."""
    name: str


class ClubMember(Value):
    """A player who has a name or a table."""

    id: str
    name: ShownName
    games: int
    seen_at: float | None
    """Null if they are signed in nowhere."""


class Club(Value):
    """The server's leagues and players, the latest first."""

    leagues: tuple[League, ...]
    members: tuple[ClubMember, ...]
    """At most 200. `?name=` finds others."""


class Fixture(ListedTable):
    """A league's table."""

    number: int
    invite: str | None
    """While a seat is open."""
    present: tuple[int, ...]
    turn_seconds: int | None
    is_paused: bool


class Fixtures(Value):
    """A league's last 200 tables, the latest first."""

    tables: tuple[Fixture, ...]


class Standing(Value):
    """A player's line in a league."""

    place: int
    name: ShownName
    played: int
    won: int
    points: float
    """For each game, the share of rivals left behind, with a tie as half."""


class Standings(League):
    """A league's table of players, the best first."""

    standings: tuple[Standing, ...]
