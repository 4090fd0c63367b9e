"""A player's tables and results."""

import itertools
import json
from collections.abc import Collection, Iterator, Sequence
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, and_, func, select, tuple_

from cairn.server.errors import ApiError
from cairn.server.schemas.players import (
    Career,
    GameResult,
    GameResults,
    OwnTable,
    OwnTables,
    Progress,
    Tally,
)
from cairn.server.storage import rows
from cairn.server.storage.schema import entries, holdings, outcomes, tables
from cairn.server.tables.hall import data_of
from cairn.server.tables.stored import Entry, TableData

_MOST_CHARTED = 100
CURSOR = r"^[0-9]{1,11}\.[0-9]{1,20}_[0-9a-f]{32}(_[0-9]{1,2})?$"


def readable(found: Sequence[Row[Any]]) -> Iterator[tuple[Row[Any], TableData]]:
    """Rows of tables with their data. One that is damaged harms no list."""
    for row in found:
        try:
            yield row, data_of(rows.Row(row.id, row.version, row.data, row.updated_at))
        except ApiError:
            continue


def list_tables(
    connection: Connection,
    players: Collection[str],
    after: str | None,
    limit: int | None,
    unfinished: bool = False,
) -> OwnTables:
    since = func.min(holdings.c.since).label("since")
    held = select(holdings.c.table_id, since).where(
        holdings.c.player_id.in_(players), holdings.c.is_listed
    )
    if unfinished:
        held = held.where(~holdings.c.is_over)
    held = held.group_by(holdings.c.table_id).order_by(since.desc(), holdings.c.table_id.desc())
    if after:
        time, table_id, *_ = after.split("_")
        held = held.having(tuple_(since, holdings.c.table_id) < (float(time), table_id))
    page = held.limit(limit and limit + 1).subquery()
    answers = select(func.count()).where(outcomes.c.contest == tables.c.id).scalar_subquery()
    wanted = select(tables, page.c.since, answers.label("answers")).join(
        page, page.c.table_id == tables.c.id
    )
    found = connection.execute(wanted.order_by(page.c.since.desc(), tables.c.id.desc())).all()
    shown = found[:limit]
    items = [
        OwnTable(
            **data.summary(),
            id=row.id,
            updated_at=row.updated_at,
            seats=tuple(data.seats_held(players)),
            answers=row.answers,
        )
        for row, data in readable(shown)
    ]
    more = f"{shown[-1].since:.20f}_{shown[-1].id}" if len(found) > len(shown) else None
    return OwnTables(items=tuple(items), next=more)


def held_tables(
    connection: Connection, player: str, unfinished: bool = False
) -> dict[str, TableData]:
    """Also those that the player has taken off their list."""
    held = select(tables).join(holdings).where(holdings.c.player_id == player)
    found = connection.execute(held.where(~holdings.c.is_over) if unfinished else held).all()
    return {row.id: data for row, data in readable(found)}


def unlist(connection: Connection, players: Collection[str], table_id: str) -> None:
    held = holdings.c.table_id == table_id, holdings.c.player_id.in_(players)
    connection.execute(holdings.update().where(*held).values(is_listed=False))


def list_results(
    connection: Connection,
    /,
    players: Collection[str],
    after: str | None,
    limit: int | None,
    **equal: str | None,
) -> GameResults:
    """`equal` holds values that columns must have."""
    order = outcomes.c.ended_at, outcomes.c.table_id, outcomes.c.seat
    wanted: list[ColumnElement[bool]] = [outcomes.c.player_id.in_(players)]
    wanted += [outcomes.c[name] == value for name, value in equal.items() if value]
    if after:
        time, table_id, *seat = after.split("_")
        wanted.append(tuple_(*order) < (float(time), table_id, int(seat[0]) if seat else 0))
    has_table = select(tables.c.id).where(tables.c.id == outcomes.c.table_id).exists()
    page = select(outcomes, has_table.label("has_table")).where(and_(*wanted))
    page = page.order_by(*(column.desc() for column in order)).limit(limit and limit + 1)
    found = connection.execute(page).all()
    items = tuple(map(_result, found[:limit]))
    if len(found) == len(items):
        return GameResults(items=items, next=None)
    last = items[-1]
    return GameResults(items=items, next=f"{last.ended_at:.20f}_{last.id}_{last.seat}")


def _result(row: Row[Any]) -> GameResult:
    is_rated = row.rating is not None
    return GameResult(
        **json.loads(row.details),
        **{name: value for name, value in row._asdict().items() if name in _AS_STORED},
        id=row.table_id,
        player=row.player_id,
        rating=round(row.rating) if is_rated else None,
        rating_change=round(row.rating) - round(row.rating - row.rating_change)
        if is_rated
        else None,
    )


_AS_STORED = GameResult.model_fields.keys() - {"rating", "rating_change"}


def progress(connection: Connection, player: str) -> Progress:
    names = ("game", "variant", "score", "won", "counts", "rating", "accuracy")
    theirs = select(*(outcomes.c[name] for name in names)).where(outcomes.c.player_id == player)
    found = connection.execute(theirs.order_by(outcomes.c.ended_at)).all()
    return Progress(games=tuple(map(_career, _latest_first(found, "game"))))


def _latest_first(found: Sequence[Row[Any]], column: str) -> list[list[Row[Any]]]:
    groups: dict[str, list[Row[Any]]] = {}
    for row, key in zip(found, map(attrgetter(column), found), strict=True):
        groups[key] = group = groups.pop(key, [])
        group.append(row)
    return list(reversed(groups.values()))


def _career(played: list[Row[Any]]) -> Career:
    counted = [row for row in played if row.counts]
    ratings = [round(row.rating) for row in played if row.rating is not None]
    accuracies = [row.accuracy for row in counted if row.accuracy is not None]
    return Career(
        game=played[0].game,
        played=len(played),
        won=sum(row.won for row in played),
        ratings=tuple(ratings[-_MOST_CHARTED:]),
        accuracies=tuple(accuracies[-_MOST_CHARTED:]),
        tallies=tuple(map(_tally, _latest_first(counted, "variant"))),
    )


def _tally(played: list[Row[Any]]) -> Tally:
    scores = [row.score for row in played]
    return Tally(
        variant=played[0].variant,
        best=max(scores),
        average=sum(scores) / len(scores),
        scores=tuple(scores[-_MOST_CHARTED:]),
        bests=tuple(itertools.accumulate(scores, max))[-_MOST_CHARTED:],
    )


def keep_review(connection: Connection, table_id: str, content: str) -> None:
    review = json.loads(content)
    for part in review["seats"]:
        seat = outcomes.update().where(
            outcomes.c.table_id == table_id, outcomes.c.seat == part["seat"]
        )
        connection.execute(
            seat.values(accuracy=part["accuracy"], lost=part["lost"], lost_unit=review["unit"])
        )


def whole_tables(connection: Connection, player: str) -> list[dict[str, Any]]:
    """The player's tables, each with its log and what they said there."""
    whole = []
    for table_id, data in held_tables(connection, player).items():
        seats = data.seats_held([player])
        changes = select(entries.c.content).where(
            entries.c.table_id == table_id, entries.c.number > 0
        )
        stored = [
            *map(Entry.model_validate_json, connection.scalars(changes.order_by(entries.c.number)))
        ]
        own = {
            "seats": seats,
            "log": [line for entry in stored for line in entry.lines],
            "messages": [e.said.text for e in stored if e.said and e.said.seat in seats],
            "record": f"/api/tables/{table_id}/record" if data.status == "over" else None,
        }
        whole.append({"id": table_id} | data.summary() | own)
    return whole
