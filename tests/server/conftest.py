import pytest

from tests.server import own_bots
from tests.server.running import RunningServer


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that leave it running. It must never log a fault of its own."""
    folder = tmp_path_factory.mktemp("server")
    page = folder / "page"
    (page / "assets").mkdir(parents=True)
    (page / "index.html").write_text("<!doctype html><title>Cairn</title>")
    (page / "assets" / "page-1a2b.js").write_text("console.log('page');\n" * 200)
    env = {**own_bots.ENV, "CAIRN_PAGE": str(page), "HOLD": str(folder / "hold")}
    with RunningServer(folder, *own_bots.FLAGS, env=env) as running:
        yield running
    for sign in ("Exception in ASGI", "task failed", "round failed", "No bot can", "Warning"):
        assert sign not in running.output(), running.output()
