"""Schemathesis sends every route what its description allows, and what it does not."""

import re
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from cairn.server.errors import STATUS_OF
from tests.server.client import HTTP, Browser, host, ok, organisers_link, table

GUIDE = (Path(__file__).parents[2] / "docs" / "api.md").read_text()
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def description(server):
    return ok(HTTP.get(f"{server.url}/openapi.json"))


def test_no_request_gets_a_server_error_or_an_undescribed_answer(server, description):
    schema = schemathesis.openapi.from_dict(description)
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 20
    finished = host(server, seats=["human"])
    ok(finished.send("resign"))
    # Made-up ids would only ever meet "no such table".
    seats = [table(server)[0], host(server, seats=["human"] * 12), finished, None]
    browser = Browser(server)
    browser.post("/club/key", key=organisers_link(server).partition("#key=")[2])
    for operation in sorted(operations, key=lambda each: each.method == "delete"):
        cases = st.one_of([operation.as_strategy(mode) for mode in schemathesis.GenerationMode])

        @settings(max_examples=12, suppress_health_check=list(HealthCheck))
        @given(cases, st.sampled_from(seats))
        def check(case, seat):
            if seat:
                aim_at(case, seat, browser)
            case.call_and_validate(base_url=server.url, checks=CHECKS, timeout=120)

        check()


def aim_at(case, seat, browser):
    case.headers["Cookie"] = browser.cookie
    if "player" in case.path_parameters:
        case.path_parameters["player"] = browser.player
    case.headers["Authorization"] = f"Bearer {seat.token}"
    if "id" in case.path_parameters:
        case.path_parameters["id"] = seat.id
    if isinstance(case.body, dict):
        real = {"game": "trek12", "seats": ["human"], "invite": seat.invite}
        case.body = case.body | {name: real[name] for name in real if name in case.body}


def test_the_guide_names_every_route_and_error(description):
    routes = {
        f"{method.upper()} {path}"
        for path, methods in description["paths"].items()
        for method in methods
    }
    assert set(re.findall(r"^\| `((?!WS)[A-Z]+ /[^`?]*)", GUIDE, re.MULTILINE)) == routes
    for code, status in STATUS_OF.items():
        assert re.search(rf"^\| {status} \|.*`{code}`", GUIDE, re.MULTILINE), code
