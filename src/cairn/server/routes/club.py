"""What an organiser does. None of it shows more of a table than a spectator sees."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from cairn import games
from cairn.core.errors import OptionError
from cairn.core.io.words import say
from cairn.core.values import Name
from cairn.server.catalog import stand_in_level
from cairn.server.errors import ApiError
from cairn.server.players import accounts, club, results
from cairn.server.routes.context import IdPath, OwnDevice, site_of
from cairn.server.routes.opening import require_allowance
from cairn.server.schemas.club import Club, Fixture, Fixtures, League, Standings
from cairn.server.schemas.players import PlayerLink
from cairn.server.schemas.requests import HUMAN, Evening, LinkKey, Naming, Pause
from cairn.server.tables import founding, seating
from cairn.server.tables.table import Table
from cairn.server.tokens import is_id


async def _require_organiser(device: OwnDevice) -> None:
    if not device.is_organiser:
        raise ApiError("not_allowed", "this needs the link that `cairn organiser` prints")


router = APIRouter(tags=["club"])
organising = APIRouter(tags=["club"], dependencies=[Depends(_require_organiser)])


@router.post("/api/club/key", status_code=204)
async def become_organiser(request: Request, device: OwnDevice, body: LinkKey) -> None:
    """Makes this device an organiser's."""
    await site_of(request).store.transact(club.appoint, device.id, body.key)


@router.get("/api/leagues/{id}")
async def show_standings(request: Request, id: IdPath) -> Standings:
    """A league's standings."""
    return await site_of(request).store.query(club.standings, id)


@organising.get("/api/club")
async def show_club(request: Request, name: Annotated[Name | None, Query()] = None) -> Club:
    """The leagues, and the players whose name holds `name`."""
    return await site_of(request).store.query(club.overview, name or "")


@organising.post("/api/leagues", status_code=201)
async def add_league(request: Request, body: Naming) -> League:
    """Starts a league."""
    require_allowance(request)
    return await site_of(request).store.transact(club.add_league, body.name)


@organising.get(
    "/api/leagues/{id}/games.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def download_games(request: Request, id: IdPath) -> Response:
    """A row for each player of each of the league's games."""
    content = await site_of(request).store.query(club.games_csv, id)
    headers = {"Content-Disposition": 'attachment; filename="league.csv"'}
    # Without the mark, Excel misreads every name that is not plain ASCII.
    return Response(content.encode("utf-8-sig"), headers=headers, media_type="text/csv")


@organising.get("/api/leagues/{id}/tables")
async def list_fixtures(request: Request, id: IdPath) -> Fixtures:
    """A league's tables as they stand."""
    site = site_of(request)
    listed = [
        Fixture(
            **data.summary(),
            id=row.id,
            updated_at=row.updated_at,
            number=row.number,
            invite=founding.fixture_invite(site.secret, row.id)
            if data.status == "waiting"
            else None,
            present=site.hall.attendance.at(row.id).seats,
            turn_seconds=data.turn_seconds,
            is_paused=data.paused_at is not None,
        )
        for row, data in results.readable(await site.store.query(club.list_fixtures, id))
    ]
    return Fixtures(tables=tuple(listed))


@organising.post("/api/leagues/{id}/tables", status_code=201)
async def set_up_evening(request: Request, id: IdPath, body: Evening) -> Fixtures:
    """Opens tables for others. All are checked before the first is opened."""
    site, spec = site_of(request), games.find(body.game)
    await site.store.query(club.find_league, id)
    named = [kind for kinds in body.tables for kind in kinds if is_id(kind)]
    if len(set(named)) < len(named):
        raise OptionError(say("a player can have only one seat in an evening"))
    people = await site.store.query(club.find_people, named)
    await site.rules.prepare(spec)
    planned = []
    for kinds in body.tables:
        site.catalog.check_seats(spec, tuple(HUMAN if kind in people else kind for kind in kinds))
        setup = await site.rules.run(partial(site.catalog.setup, spec, len(kinds), body.options))
        require_allowance(request)
        planned.append(
            await site.rules.run(
                partial(founding.fixture, id, site.secret, body, kinds, setup, people)
            )
        )
    for new in planned:
        await site.hall.found(new)
    return await list_fixtures(request, id)


async def _fixture(request: Request, table_id: str) -> Table:
    hall = site_of(request).hall
    if not (await hall.peek(table_id)).league:
        raise ApiError("not_allowed", "that table is its players' own, and in no league")
    table = await hall.open(table_id)
    await table.refresh()
    return table


@organising.put("/api/club/tables/{id}/pause", status_code=204)
async def pause(request: Request, id: str, body: Pause) -> None:
    """Stops a table's timers, or lets them run on. Its players can still move."""
    table, now = await _fixture(request, id), site_of(request).store.clock.now
    await table.change(lambda history: seating.pause(history, body.is_paused, now()))


@organising.post("/api/club/tables/{id}/seats/{seat}/bot", status_code=204)
async def seat_fixture_bot(request: Request, id: str, seat: int) -> None:
    """Fills an open seat with a bot, or lets one stand in for an absent player."""
    table = await _fixture(request, id)
    bot, present = (
        stand_in_level(table.history.game.spec),
        site_of(request).hall.attendance.at(id).seats,
    )
    await table.change(lambda history: seating.seat_bot(history, seat, bot, present))


@organising.delete("/api/club/tables/{id}", status_code=204)
async def delete_fixture(request: Request, id: str) -> None:
    """Deletes a league's table. Its results stay."""
    await site_of(request).hall.delete((await _fixture(request, id)).id)


@organising.patch("/api/club/players/{player}", status_code=204)
async def rename_player(request: Request, player: IdPath, body: Naming) -> None:
    """Renames a player, and their seats in games that are not over."""
    site = site_of(request)
    await site.store.transact(accounts.rename, player, body.name)
    for table_id in await site.store.query(results.held_tables, player, unfinished=True):
        table = await site.hall.open(table_id)
        await table.change(partial(seating.rename, player=player, name=body.name))


@organising.post("/api/club/players/{player}/link")
async def rescue_player(request: Request, player: IdPath) -> PlayerLink:
    """A key that gives a lost player back. Using it signs them out everywhere else."""
    return await site_of(request).store.transact(accounts.make_link, player, is_rescue=True)
