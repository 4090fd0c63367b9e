"""The database's layout. A change here needs a migration in migrations/versions."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

REVISION = "0003"
REVISION_TABLE = "cairn_schema"

metadata = MetaData()

tables = Table(
    "cairn_tables",
    metadata,
    Column("id", String(32), primary_key=True),
    # The number of its entries. A change names the version it builds on, which orders all changes.
    Column("version", Integer, nullable=False),
    Column("data", Text, nullable=False),
    # When a bot must next move, so that any server can take the table up.
    Column("due_at", Double, index=True),
    Column("updated_at", Double, nullable=False),
    # Until a person moves: a keyed hash of the address that opened it. Such a table may give way.
    Column("opened_by", String(16)),
)
is_empty = tables.c.opened_by.is_not(None)
Index(
    "ix_cairn_tables_empty",
    tables.c.opened_by,
    tables.c.updated_at,
    sqlite_where=is_empty,
    postgresql_where=is_empty,
)

# Entry 0 is the record of the game before its first move; each later one is a change.
entries = Table(
    "cairn_entries",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("content", Text, nullable=False),
)

# Reviews and other answers that are slow to work out.
results = Table(
    "cairn_results",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("name", String(100), primary_key=True),
    Column("content", Text, nullable=False),
)

# One row. Deadlines and `due_at` are in wall time less `lost`, the seconds of all outages so far.
clock = Table(
    "cairn_clock",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("lost", Double, nullable=False),
    Column("ticked_at", Double, nullable=False),
)

# One row. `organisers` counts the organiser's links so far, of which only the last works.
site = Table(
    "cairn_site",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("secret", String(64), nullable=False),
    Column("organisers", Integer, nullable=False),
    Column("address", Text),
)


def _part_of(name: str, whole: Table) -> Column[str]:
    return Column(name, ForeignKey(whole.c.id, ondelete="CASCADE"), primary_key=True)


players = Table(
    "cairn_players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", String(40)),
    Column("colour", Integer),
    Column("created_at", Double, nullable=False),
)

devices = Table(
    "cairn_devices",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("cookie_hash", String(64), nullable=False, unique=True),
    Column("label", String(40), nullable=False),
    Column("seen_at", Double, nullable=False),
    # The number of the organiser's link that it has opened.
    Column("organiser", Integer),
)

logins = Table(
    "cairn_logins",
    metadata,
    _part_of("device_id", devices),
    _part_of("player_id", players),
    Column("rank", Double, nullable=False),
    Index("ix_cairn_logins_player", "player_id"),
)

# The one link that signs a player in on another device. An organiser's is a rescue.
links = Table(
    "cairn_links",
    metadata,
    _part_of("player_id", players),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("until", Double, nullable=False),
    Column("is_rescue", Boolean, nullable=False),
)

# Finds a player's tables. Who may play a seat is in the table's own data.
holdings = Table(
    "cairn_holdings",
    metadata,
    _part_of("table_id", tables),
    _part_of("player_id", players),
    Column("since", Double, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("is_listed", Boolean, nullable=False),
    Index("ix_cairn_holdings_player", "player_id", "since"),
)

# Players' results. They outlive their tables.
outcomes = Table(
    "cairn_outcomes",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    _part_of("player_id", players),
    Column("ended_at", Double, nullable=False),
    Column("game", String(100), nullable=False),
    Column("variant", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("counts", Boolean, nullable=False),
    Column("details", Text, nullable=False),
    # The date of a daily climb, or the table whose challenge it answers.
    Column("contest", String(32)),
    Column("league_id", String(32)),
    Column("points", Double),
    Column("rating", Double),
    Column("rating_change", Double),
    Column("accuracy", Double),
    Column("lost", Double),
    Column("lost_unit", String(16)),
    Index("ix_cairn_outcomes_player", "player_id", "ended_at", "table_id", "seat"),
    Index("ix_cairn_outcomes_contest", "contest"),
    Index("ix_cairn_outcomes_league", "league_id"),
)

ratings = Table(
    "cairn_ratings",
    metadata,
    _part_of("player_id", players),
    Column("game", String(100), primary_key=True),
    Column("mean", Double, nullable=False),
    Column("spread", Double, nullable=False),
    Column("games", Integer, nullable=False),
)

# A challenge's link holds a code, as the table's id would let one read the dice.
challenges = Table(
    "cairn_challenges",
    metadata,
    _part_of("table_id", tables),
    Column("code", String(32), nullable=False, unique=True),
)

leagues = Table(
    "cairn_leagues",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", String(40), nullable=False),
    Column("created_at", Double, nullable=False),
)

# The tables that an organiser has set up.
fixtures = Table(
    "cairn_fixtures",
    metadata,
    _part_of("table_id", tables),
    _part_of("league_id", leagues),
    Column("number", Integer, nullable=False),
)
