"""Players and their devices, what they earn, and the club."""

import secrets

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Text

revision = "0003"
down_revision = "0002"


def _part_of(name: str, table: str) -> Column[str]:
    return Column(name, String(32), ForeignKey(f"{table}.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    site = op.create_table(
        "cairn_site",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("secret", String(64), nullable=False),
        Column("organisers", Integer, nullable=False),
        Column("address", Text),
    )
    op.bulk_insert(site, [{"id": 1, "secret": secrets.token_hex(32), "organisers": 1}])
    op.create_table(
        "cairn_players",
        Column("id", String(32), primary_key=True),
        Column("name", String(40)),
        Column("colour", Integer),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "cairn_devices",
        Column("id", String(32), primary_key=True),
        Column("cookie_hash", String(64), nullable=False, unique=True),
        Column("label", String(40), nullable=False),
        Column("seen_at", Double, nullable=False),
        Column("organiser", Integer),
    )
    op.create_table(
        "cairn_logins",
        _part_of("device_id", "cairn_devices"),
        _part_of("player_id", "cairn_players"),
        Column("rank", Double, nullable=False),
    )
    op.create_index("ix_cairn_logins_player", "cairn_logins", ["player_id"])
    op.create_table(
        "cairn_links",
        _part_of("player_id", "cairn_players"),
        Column("key_hash", String(64), nullable=False, unique=True),
        Column("until", Double, nullable=False),
        Column("is_rescue", Boolean, nullable=False),
    )
    op.create_table(
        "cairn_holdings",
        _part_of("table_id", "cairn_tables"),
        _part_of("player_id", "cairn_players"),
        Column("since", Double, nullable=False),
        Column("is_over", Boolean, nullable=False),
        Column("is_listed", Boolean, nullable=False),
    )
    op.create_index("ix_cairn_holdings_player", "cairn_holdings", ["player_id", "since"])
    op.create_table(
        "cairn_outcomes",
        Column("table_id", String(32), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        _part_of("player_id", "cairn_players"),
        Column("ended_at", Double, nullable=False),
        Column("game", String(100), nullable=False),
        Column("variant", Text, nullable=False),
        Column("score", Integer, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("counts", Boolean, nullable=False),
        Column("details", Text, nullable=False),
        Column("contest", String(32)),
        Column("league_id", String(32)),
        Column("points", Double),
        Column("rating", Double),
        Column("rating_change", Double),
        Column("accuracy", Double),
        Column("lost", Double),
        Column("lost_unit", String(16)),
    )
    newest = ["player_id", "ended_at", "table_id", "seat"]
    op.create_index("ix_cairn_outcomes_player", "cairn_outcomes", newest)
    op.create_index("ix_cairn_outcomes_contest", "cairn_outcomes", ["contest"])
    op.create_index("ix_cairn_outcomes_league", "cairn_outcomes", ["league_id"])
    op.create_table(
        "cairn_ratings",
        _part_of("player_id", "cairn_players"),
        Column("game", String(100), primary_key=True),
        Column("mean", Double, nullable=False),
        Column("spread", Double, nullable=False),
        Column("games", Integer, nullable=False),
    )
    op.create_table(
        "cairn_challenges",
        _part_of("table_id", "cairn_tables"),
        Column("code", String(32), nullable=False, unique=True),
    )
    op.create_table(
        "cairn_leagues",
        Column("id", String(32), primary_key=True),
        Column("name", String(40), nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "cairn_fixtures",
        _part_of("table_id", "cairn_tables"),
        _part_of("league_id", "cairn_leagues"),
        Column("number", Integer, nullable=False),
    )
