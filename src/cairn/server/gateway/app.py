"""The ASGI application."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from cairn.core.errors import CairnError
from cairn.core.io.text import printable
from cairn.server.errors import ApiError, internal_error
from cairn.server.gateway.guard import Guard, refusal_response
from cairn.server.gateway.network import OwnNames
from cairn.server.release import VERSION
from cairn.server.routes import boards, club, finished, live, lobby, me, opening, play
from cairn.server.routes.page import page_app
from cairn.server.schemas.lobby import Problem
from cairn.server.site import Site

_PROBLEM = {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"description": "Refused; nothing has changed.", "content": _PROBLEM},
    503: {"description": "The database or a worker failed; try again.", "model": Problem},
}


def create_app(site: Site, names: OwnNames) -> Guard:
    app = FastAPI(
        title="Cairn",
        version=VERSION,
        description="Tables for board games. Live updates are at `WS /api/tables/{id}/events`.",
        lifespan=lambda _: site.running(),
        responses=_REFUSALS,
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        # These two load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
    )
    app.state.site = site
    for routes in (play, live, opening, finished, lobby, me, boards, club):
        app.include_router(routes.router)
    app.include_router(club.organising)
    app.router.default = page_app(site.settings.page)
    for kind in (ApiError, CairnError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer_error)
    return Guard(app, site, names)


async def _answer_error(request: Request, error: Exception) -> Response:
    match error:
        case ApiError() | CairnError():
            return refusal_response(error)
        case RequestValidationError():
            return refusal_response(ApiError("bad_request", _first_fault(error)))
        case HTTPException(status_code=404):
            return refusal_response(ApiError("not_found", "there is nothing at this address"))
        case HTTPException(status_code=405):
            response = refusal_response(ApiError("bad_method", "this address takes other methods"))
            response.headers.update(error.headers or {})
            return response
        case HTTPException():
            return refusal_response(ApiError("bad_request", "the request cannot be understood"))
    return refusal_response(internal_error())


def _first_fault(error: RequestValidationError) -> str:
    """Unlike FastAPI's own answer, this repeats none of the input, which may hold a secret."""
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return "the body is not valid JSON"
    if fault["loc"] == ("body",) and fault["type"] != "value_error":
        return "the body must be a JSON object, sent with 'Content-Type: application/json'"
    place = ".".join(str(step)[:60] for step in fault["loc"][1:6]) or "the body"
    reason = {"missing": "is missing", "extra_forbidden": "is not a known key"}.get(
        fault["type"], fault["msg"].removeprefix("Value error, ")
    )
    return printable(f"{place}: {reason[:1].lower()}{reason[1:]}")
