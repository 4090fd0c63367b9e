"""What everybody sees happen in Trek 12.

A move that leaves others thinking gives `Chose`. The last one of a round gives a `Wrote` for each
seat, then `Finished` for each if the sheet is full, then `Rolled` unless the game is over.
"""

from typing import Literal

from cairn.core.values import Event
from cairn.games.trek12.view.models import Choice, Dice


class Chose(Event):
    """A seat has made its choice, which stays hidden for now."""

    kind: Literal["chose"] = "chose"


class Wrote(Event):
    """A seat's choice is shown and written."""

    kind: Literal["wrote"] = "wrote"
    stage: int
    """The sheet that it was written on, which the view may already have left behind."""
    choice: Choice


class Finished(Event):
    """A seat's sheet is full."""

    kind: Literal["finished"] = "finished"
    stage: int
    points: int
    summit: bool
    stars: int


class Rolled(Event):
    """A new round begins."""

    kind: Literal["rolled"] = "rolled"
    dice: Dice


class Resigned(Event):
    """A seat leaves the game."""

    kind: Literal["resigned"] = "resigned"


EVENTS = (Chose, Wrote, Finished, Rolled, Resigned)
