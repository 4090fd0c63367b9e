"""What a table's change means for its players, written in the change's own transaction.

The database takes one change for each version of a table, so each of these happens once.
"""

import json
import time
from collections.abc import Collection, Sequence

from sqlalchemy import Connection, Table, func, select
from sqlalchemy.dialects import postgresql, sqlite

from cairn.server.ratings import Skill, after_game, fixed
from cairn.server.storage.rows import Ending, Finisher, Sequel
from cairn.server.storage.schema import fixtures, holdings, outcomes, players, ratings


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that can say what happens on a conflict."""
    is_sqlite = connection.dialect.name == "sqlite"
    return sqlite.insert(table) if is_sqlite else postgresql.insert(table)


def write_sequels(connection: Connection, sequels: Sequence[tuple[str, Sequel]]) -> None:
    named = {player for _, sequel in sequels for player in sequel.players}
    # Locked, and in one order on all servers, as two of a player's games may end at once.
    wanted = select(players.c.id).where(players.c.id.in_(named)).order_by(players.c.id)
    living = set(connection.scalars(wanted.with_for_update()))
    for table_id, sequel in sequels:
        _note_holders(connection, table_id, sequel, living)
        if sequel.corrects:
            _withdraw(connection, sequel.corrects, sequel.correctors)
        if sequel.league:
            earlier = fixtures.c.league_id == sequel.league
            last = connection.scalar(select(func.max(fixtures.c.number)).where(earlier)) or 0
            connection.execute(fixtures.insert().values((table_id, sequel.league, last + 1)))
        if sequel.ending:
            _note_ending(connection, table_id, sequel.ending, living)


def _note_holders(
    connection: Connection, table_id: str, sequel: Sequel, living: Collection[str]
) -> None:
    here = holdings.c.table_id == table_id
    if sequel.left:
        connection.execute(holdings.delete().where(here, holdings.c.player_id.in_(sequel.left)))
    for player in sequel.joined.intersection(living):
        row = table_id, player, sequel.at or time.time(), False, True
        connection.execute(insert(connection, holdings).values(row).on_conflict_do_nothing())
    if sequel.is_over:
        connection.execute(holdings.update().where(here).values(is_over=True))


def _withdraw(connection: Connection, table_id: str, whose: Collection[str]) -> None:
    """Only a paper game can be corrected. A result that a browser kept has no place or kind."""
    theirs = outcomes.c.table_id == table_id, outcomes.c.player_id.in_(whose)
    found = map(json.loads, connection.scalars(select(outcomes.c.details).where(*theirs)))
    if any(each["place"] and "paper" not in each["marks"] for each in found):
        return
    connection.execute(outcomes.delete().where(*theirs))
    held = holdings.c.table_id == table_id, holdings.c.player_id.in_(whose)
    connection.execute(holdings.update().where(*held).values(is_listed=False))


def _note_ending(
    connection: Connection, table_id: str, ending: Ending, living: Collection[str]
) -> None:
    rated = [one for one in ending.rated if one.player is None or one.player in living]
    changes = _rate(connection, ending.game, rated) if len(rated) > 1 else {}
    for row in ending.outcomes:
        if row["player_id"] in living:
            values = {**row, **changes.get(row["player_id"], {}), "table_id": table_id}
            # It replaces whatever a browser has handed over for that seat.
            new, key = insert(connection, outcomes).values(values), list(outcomes.primary_key)
            connection.execute(new.on_conflict_do_update(index_elements=key, set_=values))


def _rate(
    connection: Connection, game: str, finishers: Sequence[Finisher]
) -> dict[str, dict[str, float]]:
    people = [one.player for one in finishers if one.player]
    found = ratings.select().where(ratings.c.game == game, ratings.c.player_id.in_(people))
    known = {row.player_id: Skill(row.mean, row.spread) for row in connection.execute(found)}
    before = [
        known.get(one.player, Skill()) if one.bot_rating is None else fixed(one.bot_rating)
        for one in finishers
    ]
    after = after_game(before, [one.place for one in finishers])
    changes = {}
    for one, old, new in zip(finishers, before, after, strict=True):
        if one.player:
            first = insert(connection, ratings).values((one.player, game, *new, 1))
            later = {**new._asdict(), "games": ratings.c.games + 1}
            connection.execute(first.on_conflict_do_update(index_elements=_RATED, set_=later))
            changes[one.player] = {"rating": new.mean, "rating_change": new.mean - old.mean}
    return changes


_RATED = ("player_id", "game")
