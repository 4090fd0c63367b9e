"""What needs no table."""

from functools import partial

from fastapi import APIRouter, Request, Response

from cairn import games
from cairn.server.errors import ApiError
from cairn.server.qr import qr_code
from cairn.server.routes.context import may_look, site_of, while_wanted
from cairn.server.schemas.coach import AdvisedPosition
from cairn.server.schemas.lobby import Fit, GameOffer, Health, Host, QrCode, QrRequest, Wish
from cairn.server.schemas.requests import AdviceRequest, SummariesRequest
from cairn.server.schemas.tables import ListedTable, Summaries
from cairn.server.tables.hall import data_of
from cairn.server.tokens import is_id
from cairn.server.work import jobs
from cairn.server.work.processes.pool import Lane

_SVG = "image/svg+xml"

router = APIRouter(tags=["lobby"])


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(request: Request) -> Health:
    """Whether this server can take requests, and store moves."""
    site = site_of(request)
    await site.store.check()
    return Health(tables_in_memory=len(site.hall))


@router.get("/api/host")
async def host(request: Request) -> Host:
    """How other devices reach this server."""
    return site_of(request).host


@router.get("/api/games")
async def list_games(request: Request) -> list[GameOffer]:
    """The games on offer, with their bots and options."""
    site = site_of(request)

    def offers() -> list[GameOffer]:
        specs = map(games.find, games.names())
        return [site.catalog.offer(spec, site.rules.is_ready(spec)) for spec in specs]

    return await site.rules.run_aside(offers)


@router.post("/api/games/{game}/prepare", status_code=204)
async def prepare(request: Request, game: str) -> None:
    """Loads a game's rules ahead of need, and answers when they are ready."""
    await site_of(request).rules.prepare(games.find(game))


@router.post("/api/games/{game}/fit")
async def fit(request: Request, game: str, body: Wish) -> Fit:
    """Which of a game's choices can be combined, for a set-up form."""
    site = site_of(request)
    return await site.rules.run_aside(partial(site.catalog.fit, games.find(game), body))


@router.get(
    "/api/games/{game}/sets/{name}/picture",
    response_class=Response,
    responses={200: {"content": {_SVG: {}}}},
)
async def picture(request: Request, game: str, name: str) -> Response:
    """A component set as SVG, to print."""
    site = site_of(request)
    drawn = await site.rules.run_aside(partial(site.catalog.picture, games.find(game), name))
    return Response(drawn, media_type=_SVG)


@router.post("/api/qr")
async def draw_qr(request: Request, body: QrRequest) -> QrCode:
    """A link as a QR code."""
    return await site_of(request).rules.run_aside(partial(qr_code, body.text))


@router.post("/api/summaries")
async def summaries(request: Request, body: SummariesRequest) -> Summaries:
    """How several tables stand, in the order asked for."""
    ids = list(filter(is_id, body.ids))
    tables, damaged = [], []
    for row in sorted(await site_of(request).store.rows(ids), key=lambda row: ids.index(row.id)):
        try:
            data = data_of(row)
            if data.status == "over" or await may_look(request, data):
                tables.append(ListedTable(**data.summary(), id=row.id, updated_at=row.updated_at))
        except (ApiError, ValueError):
            damaged.append(row.id)
    return Summaries(tables=tuple(tables), damaged=tuple(damaged))


@router.post("/api/advice")
async def advise(request: Request, body: AdviceRequest) -> AdvisedPosition:
    """The view, legal moves and best moves in a position that is played elsewhere."""
    site = site_of(request)
    spec = games.find(body.game)
    setup = await site.rules.run(partial(site.catalog.setup, spec, body.players, body.options))
    return await while_wanted(request, site.pool.run(Lane.COACH, partial(jobs.advise, setup, body)))
