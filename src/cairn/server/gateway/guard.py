"""The checks that every request passes first, and the headers that every answer carries."""

import asyncio
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cairn.core.errors import CairnError
from cairn.core.io.text import quoted
from cairn.core.io.words import language
from cairn.server.background import log
from cairn.server.errors import REFUSALS, ApiError, internal_error, may_pass, problem_of, status_of
from cairn.server.gateway.languages import language_asked
from cairn.server.gateway.network import OwnNames
from cairn.server.limits import asker
from cairn.server.routes.opening import RECORDS_PATH
from cairn.server.routes.play import answer_plain_move
from cairn.server.site import Site
from cairn.server.tables.watching.audience import refusal_of

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_API_HEADERS = [
    *_HEADERS,
    (b"content-security-policy", _POLICY.encode()),
    (b"cache-control", b"no-store"),
]
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")


def refusal_response(error: ApiError | CairnError) -> Response:
    status = status_of(error)
    headers = {"Retry-After": "1"} if may_pass(error) else {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(problem_of(error).to_json(), status, headers, "application/json")


class Guard:
    def __init__(self, app: ASGIApp, site: Site, names: OwnNames) -> None:
        self._app, self._site, self._names = app, site, names
        self._public_host = urlsplit(site.settings.public_url or "").netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asker.set((scope.get("client") or [""])[0])
        language.set(language_asked(scope))
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        added = _API_HEADERS if scope["path"].startswith("/api/") else _page_headers(headers)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        try:
            self._check_rate()
            if scope["path"] != "/healthz":  # a load balancer asks under a name of its own
                await self._check_host(headers)
            self._check_origin(headers)
            body = await self._body(scope, headers, receive)
        except ApiError as error:
            await refusal_response(error)(scope, receive, send_with_headers)
            return
        if answer := await self._answer_move(scope, body):
            await answer(scope, receive, send_with_headers)
            return
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)

    async def _answer_move(self, scope: Scope, body: bytes) -> Response | None:
        scope["app"] = self._app
        try:
            return await answer_plain_move(Request(scope), body)
        except REFUSALS as error:
            return refusal_response(error)
        except Exception:
            log.exception("A move failed")
            return refusal_response(internal_error())

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._check_host(Headers(scope=scope))
            self._check_origin(Headers(scope=scope))
            self._check_rate()
        except ApiError as error:
            await receive()
            # A browser cannot read why a handshake failed, so our own page is told in a message.
            if may_pass(error):
                await send({"type": "websocket.accept"})
                await send({"type": "websocket.send", "text": refusal_of(error).to_json()})
            await send({"type": "websocket.close", "code": 1008})
        else:
            await self._app(scope, receive, send)

    def _check_rate(self) -> None:
        if not self._site.requests.take(asker.get()):
            limit = self._site.limits.requests_per_second
            raise ApiError(
                "rate_limited", "one address may send {limit} requests a second", limit=limit
            )

    async def _check_host(self, headers: Headers) -> None:
        host = headers.get("host")
        if host is not None and not await self._names.include(host):
            example = f"http://{host}" if _PLAIN_HOST.fullmatch(host) and len(host) < 300 else "URL"
            raise ApiError(
                "bad_host",
                "this server does not go by the name {host}; if it should, start it with "
                "--public-url {address} (https:// behind a TLS proxy)",
                host=quoted(host),
                address=example,
            )

    def _check_origin(self, headers: Headers) -> None:
        """Browsers name the site whose page is asking. Programs name none."""
        origin = headers.get("origin")
        if origin is not None:
            site = origin.lower().partition("://")[2]
            if not site or site not in (headers.get("host", "").lower(), self._public_host):
                raise ApiError("bad_origin", "pages of other sites cannot use this server")

    async def _body(self, scope: Scope, headers: Headers, receive: Receive) -> bytes:
        """Ahead of the route, which FastAPI's own limit lets act if it reads no body."""
        limits = self._site.limits
        limit = limits.record_bytes if scope["path"] == RECORDS_PATH else limits.body_bytes
        announced, body = int(headers.get("content-length", 0)), bytearray()
        try:
            async with asyncio.timeout(limits.request_seconds):
                while max(announced, len(body)) <= limit:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise ApiError("bad_request", "the request was cut off")
                    body += message["body"]
                    if not message["more_body"] and len(body) <= limit:
                        return bytes(body)
        except TimeoutError:
            raise ApiError("too_slow", "the request took too long to arrive") from None
        raise ApiError("too_large", "that is larger than the limit of {limit} bytes", limit=limit)


def _page_headers(request: Headers) -> list[tuple[bytes, bytes]]:
    # Older versions of Safari do not count a page's own WebSockets as 'self'.
    host = request.get("host", "")
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    policy = f"{_POLICY}; connect-src 'self'{sockets}"
    return [*_HEADERS, (b"content-security-policy", policy.encode())]
