"""No public name, argument, flag, route or field may disappear: surface.txt only ever grows."""

import inspect
from pathlib import Path

import gymnasium
import httpx
import pytest
import typer
from pydantic import BaseModel

import cairn
from cairn import cli, coach, envs, games, lab
from cairn.core.encoding import Encoding
from tests.server.running import RunningServer

LISTED = Path(__file__).with_name("surface.txt")
GAMES = ("trek12", "relic-hunters", "dinosaur")


def members(path, thing):
    yield path
    if inspect.isfunction(thing):
        names = [name for name in inspect.signature(thing).parameters if name != "self"]
        yield from (f"{path}({place}: {name})" for place, name in enumerate(names))
    elif inspect.isclass(thing) and issubclass(thing, BaseModel):
        yield from (f"{path}.{name}" for name in thing.model_fields)
    elif thing in (cairn.Game, Encoding):
        for name, member in vars(thing).items():
            if not name.startswith("_") or name in thing.__abstractmethods__:
                yield from members(f"{path}.{name}", member)


def python_names():
    for module in (cairn, coach, envs, lab):
        for name in module.__all__:
            yield from members(f"{module.__name__}.{name}", getattr(module, name))
    yield from members("encoding", Encoding)
    yield from (name for name in gymnasium.registry if name.startswith("cairn/"))
    for spec in map(games.find, GAMES):
        yield from members(f"{spec.name} options", spec.options)
        yield from members(f"{spec.name} view", spec.view)
        yield from (f"{spec.name} bot {level}" for level in spec.bot_levels)
        yield from (f"{spec.name} set {name}" for name in spec.components.built_in())


def flags(path, command):
    yield path
    yield from (f"{path} {flag}" for param in command.params for flag in param.opts if "-" in flag)
    for name, child in getattr(command, "commands", {}).items():
        yield from flags(f"{path} {name}", child)


def routes(api):
    for path, methods in api["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)
    for name, schema in api["components"]["schemas"].items():
        yield from (f"api {name}.{field}" for field in schema.get("properties", ()))


@pytest.fixture(scope="module")
def offered(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("surface")) as server:
        api = httpx.get(f"{server.url}/openapi.json", timeout=60).json()
    return {*python_names(), *flags("cairn", typer.main.get_command(cli.app)), *routes(api)}


def test_nothing_public_has_disappeared(offered):
    assert sorted(set(LISTED.read_text().splitlines()) - offered) == []


def test_all_that_is_public_is_listed(offered, tmp_path):
    grown = tmp_path / LISTED.name
    grown.write_text("".join(f"{name}\n" for name in sorted(offered)))
    unlisted = sorted(offered - set(LISTED.read_text().splitlines()))
    assert unlisted == [], f"if these are meant to last, copy {grown} over {LISTED}"
