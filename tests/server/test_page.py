"""Serving the page's files."""

import asyncio
import mimetypes

import httpx
import pytest

from cairn.server.routes.page import MEDIA_TYPES, page_app
from cairn.server.typescript import WEB
from tests.server.client import HTTP, refusal


@pytest.mark.parametrize("path", ["/", "/t/0123abc", "/replay/0123abc/"])
def test_the_pages_own_paths_get_the_page(server, path):
    response = HTTP.get(server.url + path)
    assert (response.status_code, response.headers["cache-control"]) == (200, "no-cache")
    assert "<title>Cairn" in response.text
    policy = response.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_assets_are_compressed_and_cached_for_good(server):
    response = HTTP.get(f"{server.url}/assets/page-1a2b.js")
    assert response.headers["content-encoding"] == "gzip"
    assert "immutable" in response.headers["cache-control"]
    assert "javascript" in response.headers["content-type"]
    again = HTTP.get(response.url, headers={"If-None-Match": response.headers["etag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    "path", ["/assets/old.js", "/api/nothing", "/api", "/%2e%2e/data/cairn.db", "/a%00.js"]
)
def test_what_is_neither_page_nor_file_is_not_found(server, path):
    assert refusal(HTTP.get(server.url + path)) == (404, "not_found")


def test_a_wrong_method_or_body_is_refused_in_the_usual_form(server):
    url = f"{server.url}/api/tables"
    assert refusal(HTTP.put(url)) == (405, "bad_method")
    as_json = {"Content-Type": "application/json"}
    for content in (b"{", b"\xff\xfe\xfd", b"[" * 100_000, b"[]", b'{"game": "\\ud800"}'):
        assert refusal(HTTP.post(url, content=content, headers=as_json)) == (400, "bad_request")
    assert "Content-Type" in HTTP.post(url, data={"game": "trek12"}).text


def test_our_files_get_their_types_from_us_whatever_the_machine_says(tmp_path, monkeypatch):
    built = {".css", ".html", ".js", ".woff2"}
    assert built | {file.suffix for file in (WEB / "public").iterdir()} <= MEDIA_TYPES.keys()
    mimetypes.init()
    for suffix, expected in MEDIA_TYPES.items():
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
        (tmp_path / f"file{suffix}").touch()
        client = httpx.AsyncClient(transport=httpx.ASGITransport(page_app(tmp_path)))
        response = asyncio.run(client.get(f"http://localhost/file{suffix}"))
        assert response.headers["content-type"] == expected
