"""What every route starts from."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from cairn.server.errors import ApiError
from cairn.server.site import Site


class JsonText(Response):
    """JSON that is already serialised."""

    media_type = "application/json"


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        header = request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise ApiError("bad_token", "send a token as 'Authorization: Bearer TOKEN'")
        return token.strip()


Token = Annotated[str | None, Depends(_Bearer(scheme_name="token", description="A seat's token."))]


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""
