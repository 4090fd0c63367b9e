"""The built page. Paths that are no file get index.html, as the page routes them itself."""

from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

NOT_BUILT = "The page has not been built. In a clone of Cairn, start the server with: make play"
# Vite puts a hash of the content in the names of these.
_ASSETS = "/assets/"
# Python asks the machine, and Windows often calls a script plain text, which no browser will run.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class _PageFiles(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
        elif f"{scope['path']}/".startswith("/api/"):
            raise HTTPException(404)
        else:
            await super().__call__(scope, receive, send)

    async def check_config(self) -> None:
        """A missing folder is explained to each visitor instead, and the API works without it."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404 or PurePosixPath(scope["path"]).suffix:
                raise
            if not Path(str(self.directory), "index.html").is_file():
                return PlainTextResponse(NOT_BUILT, 404)
            path = "index.html"
            response = await super().get_response(path, scope)
        if response.status_code == 200 and (known := MEDIA_TYPES.get(PurePosixPath(path).suffix)):
            response.headers["Content-Type"] = known
        is_fixed = scope["path"].startswith(_ASSETS) and path != "index.html"
        response.headers["Cache-Control"] = (
            "public, max-age=31536000, immutable" if is_fixed else "no-cache"
        )
        return response


def page_app(folder: Path) -> ASGIApp:
    return GZipMiddleware(_PageFiles(directory=folder, check_dir=False), compresslevel=6)
