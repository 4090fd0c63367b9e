"""What is known of a game without loading its rules, and the set-up of one table."""

from __future__ import annotations

import operator
import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from cairn.core.components import ComponentSet
from cairn.core.errors import OptionError
from cairn.core.io.text import quoted
from cairn.core.options import Options
from cairn.core.values import Event, View

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

OptionsT = TypeVar("OptionsT", bound=Options)


@dataclass(frozen=True, eq=False, kw_only=True)
class GameSpec:
    """Describes a game to the registry.

    Code is named as "module:attribute" and imported when first needed, so that the lobby and
    `--help` never wait for Numba.
    """

    name: str
    title: str
    summary: str
    players: range
    default_players: int
    simultaneous: bool = False
    """Whether all seats choose at once, in every round."""
    instant_moves: bool = False
    """Whether no move takes over a millisecond, so that a server needs no thread to play one."""
    game: str
    """The `Game` subclass."""
    view: type[View]
    events: tuple[type[Event], ...] = (Event,)
    options: type[Options] = Options
    components: type[ComponentSet] | None = None
    bots: Mapping[str, str] = field(default_factory=dict)
    """A `Strategy` for each level, weakest first. "random" is provided unless it is listed."""
    advisor: str | None = None
    """The `Advisor` behind hints and reviews."""
    appraiser: str | None = None
    """The `Appraiser` with which a review measures luck."""
    playout: str | None = None
    """The `Playout` that finishes a game in compiled code."""
    encoding: str | None = None
    """The `Encoding` subclass behind the reinforcement-learning environments."""
    encoding_version: int = 0
    """Raised by any change to the observations, the action indices or the rewards."""
    survey: str | None = None
    """The `Survey` behind the game's own charts in the balance lab."""
    balancer: str | None = None
    """The `Balancer` that tells the lab what is out of balance, and what to change."""
    trainer: str | None = None
    """The `Trainer` behind `cairn train`."""
    weights: str | None = None
    """The `Weights` that the trainer makes, in a module that loads no Numba."""
    rules_version: int = 1
    """Raised by any rule change after which a stored game would replay otherwise."""
    migrations: Mapping[int, str] = field(default_factory=dict)
    """For an older version, a function that rewrites its `Record` for the next, move for move.

    A game that none rewrites stays under its own version, which its rules find in `setup.rules`.
    """

    @cached_property
    def game_class(self) -> type[AnyGame]:
        found: type[AnyGame] = pkgutil.resolve_name(self.game)
        return found

    def weights_file(self, components: ComponentSet) -> Path | None:
        """The learned weights that the bots play a set with, if there are any."""
        return pkgutil.resolve_name(self.weights).file(components) if self.weights else None

    @property
    def bot_levels(self) -> tuple[str, ...]:
        """The built-in bots that play this game, weakest first."""
        return tuple(dict.fromkeys(["random", *self.bots]))

    def setup(self, players: int | None, given: Mapping[str, Any]) -> Setup[Any]:
        """Checks a user's choices and loads the components they name."""
        options = self.options.parse(given)
        kind = self.components
        components = tuple(map(kind.load, options.component_sources())) if kind else ()
        return self.setup_with(players, options, components)

    def setup_with(
        self, players: int | None, options: OptionsT, components: tuple[ComponentSet, ...]
    ) -> Setup[OptionsT]:
        """Checks that players, options and components that are already loaded fit together."""
        count = self.default_players if players is None else whole_number("players", players)
        if count not in self.players:
            raise OptionError(
                f"{self.title} takes {self.players[0]} to {self.players[-1]} players, "
                f"not {quoted(count)}"
            )
        options.check(count, components)
        return Setup(self, count, options, components, self.rules_version)


@dataclass(frozen=True, eq=False)
class Setup(Generic[OptionsT]):
    """All that is fixed before a game starts.

    Games of one kind share it, and it hashes by identity, so tables derived from it can be kept
    with `functools.lru_cache`.
    """

    spec: GameSpec
    players: int
    options: OptionsT
    components: tuple[ComponentSet, ...]
    rules: int
    """The version of the rules: the newest, unless the game comes from an older record."""

    @cached_property
    def public(self) -> Setup[OptionsT]:
        """This set-up without its secret options."""
        options = self.options.public()
        return self if options is self.options else replace(self, options=options)


def whole_number(name: str, value: Any) -> int:
    """A Python or NumPy integer as an `int`. Anything else raises `OptionError`."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise OptionError(f"{name} must be a whole number, not {quoted(value)}")
    return operator.index(value)


def at_least_one(name: str, value: Any) -> int:
    """A count that a user gave. Raises `OptionError` unless it is a whole number from 1 up."""
    count = whole_number(name, value)
    if count < 1:
        raise OptionError(f"{name} must be at least 1, not {count}")
    return count
