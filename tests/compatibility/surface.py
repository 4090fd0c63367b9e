"""The names that Cairn offers and its manual shows. Run as a module, it rewrites surface.txt."""

import inspect
import pkgutil
import re
import tempfile
from functools import cache
from pathlib import Path

import gymnasium
import httpx
import typer
from pydantic import BaseModel

import cairn
from cairn import cli, coach, envs, games, lab
from cairn.core.offers.advice import Advice, Analysis
from cairn.core.offers.encoding import Encoding
from cairn.core.values import Value
from tests.server.running import RunningServer

ROOT = Path(__file__).parents[2]
LISTED = Path(__file__).with_name("surface.txt")
GAMES = ("trek12", "relic-hunters", "dinosaur")
FOR_CONTRIBUTORS = ("architecture.md", "performance.md")

LIBRARY = ("python", "adding-a-game")
NOT_PYTHON = ("cairn.db", "cairn.example.org", "cairn.games")


@cache
def code_in(*pages):
    """The code blocks and spans of these pages of the manual, or of all."""
    files = [file for page in pages or "*" for file in sorted(ROOT.glob(f"docs/{page}.md"))]
    text = "\n".join(file.read_text("utf-8") for file in files if file.name not in FOR_CONTRIBUTORS)
    return "\n".join(re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))


def shows(word, *pages):
    return re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", code_in(*pages)) is not None


def shows_member(name, *pages):
    """As an attribute, an argument, a definition or a span of its own, not as any word."""
    forms = rf"(\.|def ){name}\b|`{name}[`(]|\b{name}="
    return re.search(forms, code_in(*pages)) is not None


def dotted_names():
    """Every `cairn.a.b` that the manual spells out or imports."""
    yield from (n for n in re.findall(r"\bcairn(?:\.\w+)+", code_in()) if n not in NOT_PYTHON)
    for module, names in re.findall(r"from (cairn[\w.]*) import (.+)", code_in()):
        yield from (f"{module}.{name}" for name in re.findall(r"\w+", names))


def exists(dotted):
    try:
        pkgutil.resolve_name(dotted)
    except (ImportError, AttributeError, ValueError):
        return False
    return True


def members(path, thing, pages):
    """Each argument or member, and whether these pages show it."""
    if inspect.isfunction(thing):
        parameters = [p for p in inspect.signature(thing).parameters.values() if p.name != "self"]
        for place, parameter in enumerate(parameters):
            if parameter.kind is parameter.KEYWORD_ONLY:
                yield f"{path}({parameter.name}=)", shows(parameter.name, *pages)
            elif parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
                yield f"{path}({place}: {parameter.name})", shows(parameter.name, *pages)
    elif inspect.isclass(thing) and not issubclass(thing, Exception):
        fields = thing.model_fields if issubclass(thing, BaseModel) else ()
        for name in {*vars(thing), *inspect.get_annotations(thing), *fields}:
            if not name.startswith("__"):
                member = getattr(thing, name, None)
                function = member if inspect.isfunction(member) else None
                yield from named(f"{path}.{name}", function, pages, shows_member(name, *pages))


def named(path, thing, pages, is_shown):
    yield path, is_shown
    yield from ((name, is_shown and shown) for name, shown in members(path, thing, pages))


def python_names():
    for module, pages in (
        (cairn, LIBRARY),
        (coach, ("coach", "search", "*-bots")),
        (envs, ("environments",)),
        (lab, ("arena",)),
    ):
        for name in module.__all__:
            path = f"{module.__name__}.{name}"
            yield from named(path, getattr(module, name), pages, shows(name, *pages))
    # What the manual's functions return, though it names no class.
    yield from members("hint", Analysis, ("coach",))
    yield from members("value", Value, LIBRARY)
    yield from members("advice", Advice, ("coach",))
    yield from members("encoding", Encoding, ("environments", "*-encoding"))
    yield from members("gymnasium", type(gymnasium.make("cairn/Trek12-v0").unwrapped), ("env*",))
    yield from ((name, shows(name)) for name in gymnasium.registry if name.startswith("cairn/"))


def game_names(spec):
    pages = (f"{spec.name}*",)
    for name in spec.options.model_fields:
        yield f"{spec.name} option {name}", shows(name, *pages)
    for name in spec.view.model_fields:
        yield f"{spec.name} view.{name}", shows(f"view.{name}", *pages)
    for name in set(dir(spec.game_class)) - set(dir(cairn.Game)):
        yield f"{spec.name} game.{name}", shows(f"game.{name}", *pages)
    yield from ((f"{spec.name} bot {level}", shows(level)) for level in spec.bot_levels)
    yield from ((f"{spec.name} set {name}", shows(name)) for name in spec.components.built_in())


def flags(path, command):
    yield path, shows(path)
    for parameter in command.params:
        spellings = parameter.opts + parameter.secondary_opts
        yield from ((f"{path} {flag}", shows(flag)) for flag in spellings if flag[0] == "-")
    for name, child in getattr(command, "commands", {}).items():
        yield from flags(f"{path} {name}", child)


def routes():
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningServer(Path(folder), is_fresh=True) as server,
    ):
        api = httpx.get(f"{server.url}/openapi.json", timeout=60, trust_env=False).json()
    for path, methods in api["paths"].items():
        yield from ((route, shows(route)) for route in (f"{m.upper()} {path}" for m in methods))
    for name, schema in api["components"]["schemas"].items():
        # The manual sends its readers to this description for the fields.
        yield from ((f"api {name}.{field}", True) for field in schema.get("properties", ()))


def offered():
    """Every name, and whether the manual shows it."""
    return dict(
        [
            *python_names(),
            *(name for game in GAMES for name in game_names(games.find(game))),
            *flags("cairn", typer.main.get_command(cli.app)),
            *routes(),
            *((name, True) for name in dotted_names() if exists(name)),
        ]
    )


if __name__ == "__main__":
    LISTED.write_text("".join(f"{name}\n" for name, shown in sorted(offered().items()) if shown))
