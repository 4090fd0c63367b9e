"""The last commit, installed in a new environment outside the checkout."""

import os
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest

from tests.server import running

ROOT = Path(__file__).parents[1]
PATIENCE = 300

pytestmark = pytest.mark.install


def run(*command, **how):
    subprocess.run([str(part) for part in command], check=True, **how)


def install(python, source):
    run(python, "-m", "pip", "install", "--quiet", "-c", ROOT / "constraints.txt", source)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    return folder


def wheel_built_in(folder):
    """Through the source archive, which proves that complete too."""
    run("git", "clone", "--quiet", ROOT, folder / "clone")
    run(sys.executable, "-m", "build", "--outdir", folder, folder / "clone")
    return next(folder.glob("*.whl"))


def play_some(client, game):
    """Makes a table against a bot, and plays until the bot has answered."""
    table = client.post("/api/tables", json={"game": game, "seats": ["human", "master"]}).json()
    path, seat = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['token']}"}
    deadline, number = time.monotonic() + PATIENCE, 0
    while not any(line["seat"] == 1 for line in client.get(f"{path}/log").json()["lines"]):
        assert time.monotonic() < deadline, f"the bot never moved in {game}"
        if moves := client.get(path, headers=seat).json()["legal_moves"]:
            move = {"move": moves[-1], "id": str(number := number + 1)}
            client.post(f"{path}/moves", json=move, headers=seat).raise_for_status()
        time.sleep(0.1)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_cairn_serves_every_game(source, environment, tmp_path, monkeypatch):
    python = environment / "bin/python"
    run(python, "-m", "pip", "uninstall", "--quiet", "--yes", "cairn-games")
    install(python, wheel_built_in(tmp_path) if source == "wheel" else f"git+{ROOT.as_uri()}")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CAIRN_PAGE", raising=False)
    monkeypatch.setattr(running, "CAIRN", (os.fspath(environment / "bin/cairn"),))
    with (
        running.RunningServer(tmp_path, is_fresh=True) as server,
        httpx.Client(base_url=server.url, timeout=PATIENCE) as client,
    ):
        script = client.get("/").text.split('type="module"')[1].split('src="')[1].split('"')[0]
        assert "javascript" in client.get(script).headers["content-type"]
        offered = [game["name"] for game in client.get("/api/games").json()]
        assert sorted(offered) == ["dinosaur", "relic-hunters", "trek12"]
        for game in offered:
            play_some(client, game)
