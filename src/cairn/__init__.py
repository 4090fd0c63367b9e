"""Cairn: play, learn and study three expedition board games.

`import cairn` is instant: each name below is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cairn.core.errors import (
    AmbiguousMoveError,
    CairnError,
    ComponentError,
    FileError,
    IllegalMoveError,
    MalformedMoveError,
    MoveError,
    OptionError,
    RecordError,
    UnavailableError,
)

if TYPE_CHECKING:
    from cairn.core.chance.door import Chance
    from cairn.core.game import Game
    from cairn.core.offers.bots import Bot
    from cairn.core.options import Options
    from cairn.core.records.format import Record
    from cairn.core.spec import GameSpec
    from cairn.core.values import Event, View
    from cairn.games import bot, load, new, register

__all__ = [
    "AmbiguousMoveError",
    "Bot",
    "CairnError",
    "Chance",
    "ComponentError",
    "Event",
    "FileError",
    "Game",
    "GameSpec",
    "IllegalMoveError",
    "MalformedMoveError",
    "MoveError",
    "OptionError",
    "Options",
    "Record",
    "RecordError",
    "UnavailableError",
    "View",
    "bot",
    "load",
    "new",
    "register",
]

_HOMES = {
    "Bot": "cairn.core.offers.bots",
    "Chance": "cairn.core.chance.door",
    "Event": "cairn.core.values",
    "Game": "cairn.core.game",
    "GameSpec": "cairn.core.spec",
    "Options": "cairn.core.options",
    "Record": "cairn.core.records.format",
    "View": "cairn.core.values",
    "bot": "cairn.games",
    "load": "cairn.games",
    "new": "cairn.games",
    "register": "cairn.games",
}


def __getattr__(name: str) -> Any:
    if name in ("coach", "envs", "lab"):
        return import_module(f"cairn.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'cairn' has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(_HOMES[name]), name)
    return found


def __dir__() -> list[str]:
    return __all__
