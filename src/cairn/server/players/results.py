"""A player's tables and results."""

import itertools
import json
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Row, Select, and_, func, select, tuple_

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
    """The database does the adding up, so that only what is charted is read."""
    each = outcomes.c
    sums = select(
        each.game,
        each.variant,
        each.counts,
        func.count().label("played"),
        func.count().filter(each.won).label("won"),
        func.max(each.score).label("best"),
        func.avg(each.score).label("average"),
        func.count(each.rating).label("rated"),
        func.count(each.accuracy).label("reviewed"),
    )
    sums = sums.where(each.player_id == player).group_by(each.game, each.variant, each.counts)
    by_game: dict[str, list[Any]] = {}
    for group in connection.execute(sums.order_by(func.max(each.ended_at).desc())):
        by_game.setdefault(group.game, []).append(group)
    return Progress(games=tuple(_career(connection, player, groups) for groups in by_game.values()))


def _career(connection: Connection, player: str, groups: list[Row[Any]]) -> Career:
    each, game = outcomes.c, groups[0].game

    def newest_first(column: Column[Any], *wanted: ColumnElement[bool]) -> Select[Any]:
        theirs = each.player_id == player, each.game == game, column.is_not(None)
        return select(column).where(*theirs, *wanted).order_by(each.ended_at.desc())

    def charted(values: Select[Any], are_any: bool = True) -> tuple[Any, ...]:
        return tuple(connection.scalars(values.limit(_MOST_CHARTED)))[::-1] if are_any else ()

    def tally(group: Row[Any]) -> Tally:
        all_scores = newest_first(each.score, each.counts, each.variant == group.variant)
        scores, earlier = charted(all_scores), all_scores.offset(_MOST_CHARTED).subquery()
        is_whole = group.played <= _MOST_CHARTED
        start = scores[0] if is_whole else connection.scalar(select(func.max(earlier.c.score)))
        bests = tuple(itertools.accumulate(scores, max, initial=start))[1:]
        return Tally(
            variant=group.variant,
            best=group.best,
            average=group.average,
            scores=scores,
            bests=bests,
        )

    ratings = charted(newest_first(each.rating), any(group.rated for group in groups))
    return Career(
        game=game,
        played=sum(group.played for group in groups),
        won=sum(group.won for group in groups),
        ratings=tuple(map(round, ratings)),
        accuracies=charted(
            newest_first(each.accuracy, each.counts), any(group.reviewed for group in groups)
        ),
        tallies=tuple(tally(group) for group in groups if group.counts),
    )


def keep_review(connection: Connection, table_id: str, content: str) -> None:
    review = json.loads(content)
    for part in review["seats"] if review["is_calibrated"] else ():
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
