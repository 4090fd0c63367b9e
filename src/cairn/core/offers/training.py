"""What a game offers to `cairn train`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias


class Trained(NamedTuple):
    """The result of training."""

    path: Path
    """The file of weights, in the user's data folder."""
    in_use: bool
    """Whether bots now play with it, rather than with weights that ship with the game."""
    is_brief: bool
    """Whether it has learned from so few games that bots may play worse with it than without."""


Trainer: TypeAlias = Callable[[Any, int | None, int, Callable[[int, int], None]], Trained]
"""`trainer(component_set, games, seed, progress)` learns by self-play; None is the usual `games`.

It calls `progress(played, games)` often. Given the same arguments after an
interruption, it goes on from where it stopped.
"""
