"""The strikes that are listed as legal moves: three strengths along each lane."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from cairn.core.errors import AmbiguousMoveError, IllegalMoveError
from cairn.games.dinosaur.components import Tool
from cairn.games.dinosaur.lanes import HEADINGS, Lane, lanes
from cairn.games.dinosaur.notation import NamedStrike, Strike
from cairn.games.dinosaur.rock import Rock
from cairn.games.dinosaur.scene import LETTERS, SCENE
from cairn.games.dinosaur.view import Strength

STRENGTHS: Final[tuple[Strength, ...]] = ("gentle", "firm", "hard")
_GENTLE_SHARE = 0.75


@dataclass(frozen=True)
class Entry:
    """A strike of the menu."""

    lane: Lane
    strength: Strength
    strike: Strike


@lru_cache(maxsize=64)
def menu(rock: Rock, tool: Tool) -> tuple[Entry, ...]:
    """A firm strike is measured to drop one boulder, a gentle one less, and a hard one is full."""
    return tuple(
        Entry(lane, strength, Strike(lane.aim(tool), HEADINGS[lane.heading], speed))
        for lane in lanes(rock)
        for strength, speed in zip(STRENGTHS, _speeds(lane, tool), strict=True)
    )


def named_strike(rock: Rock, tool: Tool, named: NamedStrike) -> Strike:
    """The one strike of the menu that fits. Raises a `MoveError` for none, or several."""
    letter = LETTERS[named.boulder]
    if named.boulder not in rock.boulders:
        raise IllegalMoveError(f"boulder {letter} is no longer in the rock")
    entries = [entry for entry in menu(rock, tool) if entry.lane.boulder == named.boulder]
    if not entries:
        raise IllegalMoveError(f"boulder {letter} is shut in on every side")
    ways = " or ".join(dict.fromkeys(entry.lane.heading for entry in entries))
    entries = [entry for entry in entries if named.heading in (None, entry.lane.heading)]
    if not entries:
        raise IllegalMoveError(f"something is in the way: boulder {letter} can be driven {ways}")
    entries = [entry for entry in entries if named.strength in (None, entry.strength)]
    if len(entries) > 1:
        raise AmbiguousMoveError(
            f"say where to drive boulder {letter} ({ways}) and how ({', '.join(STRENGTHS)}), "
            f"as in 'strike {letter.lower()} {entries[0].lane.heading} firm'"
        )
    return entries[0].strike


def _speeds(lane: Lane, tool: Tool) -> tuple[float, float, float]:
    firm = min(max(lane.measured_speed(tool), SCENE.slowest + 1), SCENE.fastest - 1)
    return round(max(firm * _GENTLE_SHARE, SCENE.slowest), 1), round(firm, 1), SCENE.fastest
