"""A real Chromium against a real server. Any error in a page's console fails the test."""

import os
import re
import shutil
import subprocess
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from cairn.server.typescript import WEB
from tests.browser.firefox import launch_firefox
from tests.browser.visiting import DESKTOP, PATIENCE, PHONE, Table, wait_for_board
from tests.server.running import RunningServer

CHROMIUMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
FLAGS = (
    "--enable-unsafe-swiftshader",  # WebGL without a graphics card
    "--disable-gpu-compositing",  # which would go through that emulation too
    "--no-proxy-server",
    # A page from this name is no secure context, just as on a home network.
    "--host-resolver-rules=MAP cairn.test 127.0.0.1",
)
# A script taps faster than any hand, and the page would take two taps on one spot for a double tap.
UNHURRIED = """{
    let presses = 0;
    for (const type of ['pointerdown', 'pointerup']) {
        addEventListener(type, event => {
            if (type === 'pointerdown') presses++;
            Object.defineProperty(event, 'timeStamp', {value: event.timeStamp + 1000 * presses});
        }, {capture: true});
    }
}"""

expect.set_options(timeout=PATIENCE * 1000)


def _require(found, notice):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(notice)
    return found


@pytest.fixture(scope="session")
def chromium():
    found = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    return _require(found, "browser tests need a Chromium on PATH")


@pytest.fixture(scope="session")
def built_page(chromium, tmp_path_factory):
    """The folder that CAIRN_PAGE names, or else a fresh build, so that no test sees a stale one."""
    if given := os.environ.get("CAIRN_PAGE"):
        return given
    vite = shutil.which("vite", path=WEB / "node_modules/.bin")
    _require(vite, "browser tests need the page's packages: run `npm ci` in web/")
    folder = str(tmp_path_factory.mktemp("page"))
    command = [vite, "build", "--outDir", folder, "--logLevel", "error"]
    for _ in range(PATIENCE):
        build = subprocess.run(command, cwd=WEB, capture_output=True, text=True)
        # Vite runs one build of a project at a time, and parallel test workers each want one.
        if "Found another Vite" not in build.stderr:
            break
        time.sleep(1)
    assert build.returncode == 0, build.stderr
    return folder


@pytest.fixture(scope="session")
def server(built_page, tmp_path_factory):
    with RunningServer(
        tmp_path_factory.mktemp("server"), env={"CAIRN_PAGE": built_page}
    ) as running:
        yield running


# Playwright keeps an event loop running, which must be gone before other folders' tests start.
@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    _require(found, "these tests need Firefox on PATH")
    with launch_firefox(found, tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


@pytest.fixture(scope="session")
def home_network(built_page, tmp_path_factory):
    """A server's address by a name that is not localhost, where a page is no secure context."""
    folder, named = tmp_path_factory.mktemp("home"), ("--public-url", "http://cairn.test")
    with RunningServer(folder, *named, env={"CAIRN_PAGE": built_page}) as running:
        yield f"http://cairn.test:{running.port}"


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def device(request):
    """Runs a test at both sizes."""
    return request.param


@pytest.fixture
def visit(browser, server):
    """`visit(path, device)` opens an address on a new device, which shares nothing with others.

    `expected` is a pattern for the console errors that the test provokes. Other keywords are
    Playwright's, such as `color_scheme="dark"`; motion is reduced unless one says otherwise.
    Every tap counts as a deliberate one, unless `real_taps` leaves the page its true clock.
    """
    contexts, errors = [], []

    def open_page(path="/", device=DESKTOP, *, expected=None, real_taps=False, **settings):
        defaults = {"base_url": server.url, "reduced_motion": "reduce", **device}
        context = browser.new_context(**defaults | settings)
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        if not real_taps:
            context.add_init_script(UNHURRIED)

        def hear(message):
            if message.type == "error" and not (expected and re.search(expected, message.text)):
                errors.append(f"{message.text} ({message.location['url']})")

        context.on("console", hear)
        context.on("weberror", lambda thrown: errors.append(thrown.error.stack))
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    heard = list(errors)
    for context in contexts:
        context.close()
    assert not heard, "\n".join(heard)


@pytest.fixture
def new_table(server):
    """`new_table("trek12", ["human", "novice"], seed=7, options={...})`; see `Table.create`."""
    return lambda *args, **fields: Table.create(server.url, *args, **fields)


@pytest.fixture
def sit(visit):
    """`sit(table, device)` opens the held seats, or just `seats`, and waits for the board."""

    def open_table(table, device=DESKTOP, *, seats=(), **settings):
        page = visit(table.link(*seats), device, **settings)
        wait_for_board(page)
        return page

    return open_table


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)
