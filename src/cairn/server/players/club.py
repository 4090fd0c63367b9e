"""The organiser's link, and leagues."""

import csv
import hmac
import io
import json
import time
from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, case, func, select

from cairn.core.io.text import spreadsheet_text
from cairn.server.errors import ApiError
from cairn.server.passes import Person
from cairn.server.players.accounts import no_such_player, public_names
from cairn.server.schemas.club import Club, ClubMember, League, Standing, Standings
from cairn.server.storage.schema import (
    devices,
    fixtures,
    holdings,
    leagues,
    logins,
    outcomes,
    players,
    site,
    tables,
)
from cairn.server.tokens import derived, new_id

_MOST_LISTED = 200
_COLUMNS = (
    "ended",
    "table",
    "game",
    "variant",
    "player",
    "place",
    "score",
    "won",
    "points",
    "marks",
)


def organisers_link(connection: Connection, is_new: bool, address: str | None) -> str:
    """A new one ends the earlier link, and the rights of all who opened it."""
    if is_new:
        connection.execute(site.update().values(organisers=site.c.organisers + 1))
    known = connection.execute(site.select()).one()
    return f"{address or known.address or 'http://127.0.0.1:8000'}/club#key={_key(known)}"


def _key(known: Row[Any]) -> str:
    return derived(known.secret, "organiser", known.organisers)


def appoint(connection: Connection, device_id: str, key: str) -> None:
    known = connection.execute(site.select()).one()
    if not hmac.compare_digest(key.encode(), _key(known).encode()):
        raise ApiError("bad_link", "this is not the organiser's link; `cairn organiser` prints it")
    connection.execute(
        devices.update().where(devices.c.id == device_id).values(organiser=known.organisers)
    )


def overview(connection: Connection, name: str) -> Club:
    theirs = logins.c.player_id == players.c.id
    seen_at = (
        select(func.max(devices.c.seen_at))
        .select_from(devices.join(logins))
        .where(theirs)
        .scalar_subquery()
    )
    games = select(func.count()).where(outcomes.c.player_id == players.c.id).scalar_subquery()
    has_table = select(holdings).where(holdings.c.player_id == players.c.id).exists()
    wanted = select(players.c.id, players.c.name, games.label("games"), seen_at.label("seen_at"))
    wanted = wanted.where(players.c.name.is_not(None) | has_table | (games > 0))
    if name:
        wanted = wanted.where(players.c.name.icontains(name, autoescape=True))
    latest = func.coalesce(seen_at, players.c.created_at).desc()
    found = connection.execute(wanted.order_by(latest).limit(_MOST_LISTED)).all()
    names = public_names({row.id: row.name for row in found})
    listed = connection.execute(leagues.select().order_by(leagues.c.created_at.desc()))
    return Club(
        leagues=tuple(League(id=row.id, name=row.name) for row in listed),
        members=tuple(ClubMember(**row._asdict() | {"name": names[row.id]}) for row in found),
    )


def add_league(connection: Connection, name: str) -> League:
    league = League(id=new_id(), name=name)
    connection.execute(leagues.insert().values((league.id, name, time.time())))
    return league


def find_league(connection: Connection, league_id: str) -> League:
    name = connection.scalar(select(leagues.c.name).where(leagues.c.id == league_id))
    if name is None:
        raise ApiError("not_found", "there is no such league")
    return League(id=league_id, name=name)


def find_people(connection: Connection, ids: Collection[str]) -> dict[str, Person]:
    wanted = select(players.c.id, players.c.name, players.c.colour).where(players.c.id.in_(ids))
    people = {row.id: Person(*row) for row in connection.execute(wanted)}
    if len(people) < len(set(ids)):
        raise no_such_player()
    return people


def list_fixtures(connection: Connection, league_id: str) -> list[Row[Any]]:
    wanted = select(tables, fixtures.c.number).join(fixtures)
    wanted = wanted.where(fixtures.c.league_id == find_league(connection, league_id).id)
    return list(connection.execute(wanted.order_by(fixtures.c.number.desc()).limit(_MOST_LISTED)))


def standings(connection: Connection, league_id: str) -> Standings:
    league = find_league(connection, league_id)
    sums = func.count(), func.sum(case((outcomes.c.won, 1), else_=0)), func.sum(outcomes.c.points)
    theirs = (
        select(players.c.id, players.c.name, *sums)
        .join(outcomes)
        .where(outcomes.c.league_id == league_id)
    )
    found = connection.execute(theirs.group_by(players.c.id, players.c.name)).all()
    names = public_names({row.id: row.name for row in found})
    merits = {row.id: (round(row[4], 2), row[3]) for row in found}
    lines = [
        Standing(
            place=1 + sum(other > merits[player] for other in merits.values()),
            name=names[player],
            played=played,
            won=won,
            points=merits[player][0],
        )
        for player, _, played, won, _ in found
    ]
    return Standings(
        **vars(league), standings=tuple(sorted(lines, key=lambda line: (line.place, line.name)))
    )


def games_csv(connection: Connection, league_id: str) -> str:
    """A row for each player of each game."""
    theirs = select(outcomes, players.c.name).join(players)
    theirs = theirs.where(outcomes.c.league_id == find_league(connection, league_id).id)
    found = connection.execute(theirs.order_by(outcomes.c.ended_at, outcomes.c.seat)).all()
    names = public_names({row.player_id: row.name for row in found})
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for row in found:
        details = json.loads(row.details)
        ended = datetime.fromtimestamp(row.ended_at).astimezone().isoformat(" ", "seconds")
        words = map(spreadsheet_text, (row.game, row.variant, names[row.player_id]))
        figures = details["place"], row.score, int(row.won), round(row.points, 4)
        writer.writerow([ended, row.table_id, *words, *figures, ", ".join(details["marks"])])
    return text.getvalue()
