"""The registry of games. A game's rules are imported only when it is first played."""

from __future__ import annotations

import pkgutil
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from cairn.core.chance.keys import key_from
from cairn.core.components import is_path
from cairn.core.errors import CairnError, OptionError, RecordError
from cairn.core.io.files import FilePath
from cairn.core.io.spelling import folded
from cairn.core.io.text import quoted, unknown
from cairn.core.offers.bots import LEVELS, BuiltInBot
from cairn.core.records.format import Record, read_record
from cairn.core.spec import GameSpec, Setup, whole_number

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

ENTRY_POINT_GROUP = "cairn.games"

_registry: dict[str, GameSpec | str] = {
    "trek12": "cairn.games.trek12.spec:SPEC",
    "relic-hunters": "cairn.games.relic_hunters.spec:SPEC",
    "dinosaur": "cairn.games.dinosaur.spec:SPEC",
}


def register(spec: GameSpec) -> None:
    """Adds a game to this process. A package adds one for good with a `cairn.games` entry point."""
    if not isinstance(spec, GameSpec):
        raise OptionError(f"register takes a cairn.GameSpec, not {quoted(spec)}")
    if spec.name in _registry and find(spec.name) is not spec:
        raise OptionError(f"a game named {quoted(spec.name)} is already registered")
    _registry[spec.name] = spec


def names() -> tuple[str, ...]:
    """The names of all registered games."""
    _add_installed_games()
    return tuple(_registry)


def find(name: str) -> GameSpec:
    """The game of that name. An unknown one raises `OptionError`, listing the known."""
    if not isinstance(name, str) or name not in _registry:
        spelled = {folded(known): known for known in names()}
        if not isinstance(name, str) or folded(name) not in spelled:
            raise unknown("game", name, names())
        name = spelled[folded(name)]
    entry = _registry[name]
    if isinstance(entry, str):
        spec: GameSpec = pkgutil.resolve_name(entry)
        _registry[name] = entry = spec
    return entry


@cache
def _add_installed_games() -> None:
    from importlib.metadata import entry_points

    for entry_point in entry_points(group=ENTRY_POINT_GROUP):
        _registry.setdefault(entry_point.name, entry_point.value)


def new(
    name: str, /, players: int | None = None, seed: int | None = None, **options: Any
) -> AnyGame:
    """Starts a game. The same seed and moves give the same game; without one, none can guess it."""
    spec = find(name)
    if players is None and not options:
        setup = _remembered_setup(spec, None)
    elif all(map(_is_constant, (players, *options.values()))):
        setup = _remembered_setup(spec, players, **options)
    else:
        setup = spec.setup(players, options)
    return start(setup, seed)


def start(setup: Setup[Any], seed: int | None = None) -> AnyGame:
    """Starts a game from a set-up that is already checked, such as another game's `setup`."""
    key = key_from(seed if seed is None or type(seed) is int else whole_number("seed", seed))
    return setup.spec.game_class(setup, key)


def _is_constant(value: object) -> bool:
    """Whether an option means the same every time: a list or a file may change."""
    return value is None or type(value) is int or (type(value) is str and not is_path(value))


@lru_cache(maxsize=64)
def _remembered_setup(spec: GameSpec, players: int | None, /, **options: Any) -> Setup[Any]:
    return spec.setup(players, options)


def load(path: FilePath, any_size: bool = False) -> AnyGame:
    """The game in a record file. Raises `RecordError`, naming the file and the place of a fault.

    `any_size` lifts the limits on its length, for a file that you trust.
    """
    record = read_record(path, any_size)
    try:
        return from_record(record)
    except CairnError as error:
        raise RecordError(f"{path}: {error}") from None


def from_record(record: Record) -> AnyGame:
    """The game that a record describes."""
    from cairn.core.replay import replay

    return replay(find(record.game), record)


def bot(level: str, seed: int | None = None) -> BuiltInBot:
    """A built-in bot: "random", "novice", "skilled" or "master"."""
    if level not in LEVELS:
        levels = dict.fromkeys(known for name in names() for known in find(name).bot_levels)
        if not isinstance(level, str) or level not in levels:
            raise unknown("bot", level, levels)
    return BuiltInBot(level, seed)
