"""All that decides a run's games, so that games of two different runs are never added up."""

import hashlib
import inspect
import platform
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from cairn.core.spec import Setup
from cairn.lab.entrants import Entry

_ENGINES = ("numpy", "numba", "rapier3d")
_PLAYING_PACKAGES = ("core", "games", "lab")


def identity_of(setups: Iterable[Setup[Any]], entries: Iterable[Entry], *rest: object) -> str:
    """A digest of a run. Of a user's bot it knows the source file, but not what that reads."""
    games = [
        (
            (setup.spec.name, setup.rules, setup.players, setup.options, setup.components),
            [_source_of(name) for name in (setup.spec.game, *setup.spec.bots.values())],
            edition_of([setup]),
        )
        for setup in setups
    ]
    bots = [(entry.label, entry.parameters, _source_of_bot(entry)) for entry in entries]
    engines = [found.version for name in _ENGINES for found in distributions(name=name)]
    return _digest(ascii((games, bots, rest, engines, sys.platform, platform.machine())).encode())


def edition_of(setups: Iterable[Setup[Any]]) -> tuple[str, ...]:
    """Cairn's code, and the weights that its bots play these set-ups with, here and now."""
    files = (setup.spec.weights_file(part) for setup in setups for part in setup.components)
    return _own_code(), *(_file_digest(file, file.stat().st_mtime_ns) for file in files if file)


@cache
def _own_code() -> str:
    """The version would not tell, as a clone changes under one. The shipped data counts too."""
    root = Path(__file__).parents[1]
    digests = [
        _digest(file.read_bytes().replace(b"\r\n", b"\n"))
        for package in _PLAYING_PACKAGES
        for file in (root / package).rglob("*")
        if file.suffix in (".py", ".npz")
    ]
    return _digest("".join(sorted(digests)).encode())


@lru_cache(maxsize=16)
def _file_digest(file: Path, modified: int) -> str:
    return _digest(file.read_bytes())


def _source_of(name: str) -> str:
    """Of the module in "module:attribute"."""
    module = name.partition(":")[0]
    return "" if module.startswith("cairn.") else _file_of(import_module(module))


def _source_of_bot(entry: Entry) -> tuple[str, ...]:
    name = entry.bot if isinstance(entry.bot, str) else getattr(entry.bot, "__name__", "")
    return (name,) if entry.is_built_in else (name, _file_of(entry.code))


def _file_of(code: Any) -> str:
    with suppress(OSError, TypeError):  # code that was typed in has no file
        return _digest(Path(inspect.getfile(code)).read_bytes())
    return ""


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
