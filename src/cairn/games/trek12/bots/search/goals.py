"""What a seat plays for besides points: the summit, the win, or an Expedition's stars.

A goal is met by passing targets. All seats share the dice, so a target that rivals set depends on
the next two rolls.
"""

from typing import Literal, NamedTuple, Self, TypeAlias

import numpy as np

from cairn.core.compiled import Fields, compiled
from cairn.games.trek12.components.dice import ROLLS
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.rules.bits import wide
from cairn.games.trek12.rules.scoring import stars_for, total
from cairn.games.trek12.rules.state import is_playing, layout_now

Prize: TypeAlias = Literal["summit", "win", "stars"]

GOAL_MOVES = 7
"""With more moves left than this, points are the way to every goal."""

# How far a final total strays from its estimate, for the root of the moves that no search saw.
_SPREAD = 2.8
# In points. Where a chance is exact, the least of it outweighs any points.
_WORTH = 200.0
_EXACT_WORTH = 100_000.0
_BEYOND_ANY_TOTAL = 512


class Goal(NamedTuple):
    """Targets for a pad's final total. Meeting one exactly counts as half."""

    prize: Prize
    targets: tuple[tuple[float, Fields], ...]
    """Each with its share of the goal, and a total for each pair of rolls."""
    unseen: int
    """The moves after those rolls."""

    @classmethod
    def of(cls, game: Trek12, seat: int, rivals: dict[int, Fields], unseen: int) -> Self | None:
        """`rivals` holds the final totals of each rival that still plays, by pair of rolls."""
        table, sheet = game.desk.table, game.sheet
        layout = table["layouts"][table["stage"]]
        summit = np.full((ROLLS, ROLLS), layout["summit"] - 0.5)
        if not rivals:
            return None if sheet.summit is None else cls("summit", ((1.0, summit),), unseen)
        finals = np.zeros((ROLLS * ROLLS, game.players), np.int64)
        for rival, totals in rivals.items():
            finals[:, rival] = totals.round().ravel()
        if table["stage"] == table["stages"] - 1:
            target = _winning_targets(game.desk.array, seat, finals).reshape(ROLLS, ROLLS)
            return cls("win", ((1.0, target),), unseen)
        best = np.max([*rivals.values()], axis=0) - 0.5
        best = np.maximum(best, summit) if table["best_needs_summit"] else best
        share = sheet.summit_stars / max(sheet.summit_stars + sheet.best_score_stars, 1)
        return cls("stars", ((share, summit), (1 - share, best)), unseen)

    @property
    def worth(self) -> float:
        return _WORTH if self.unseen else _EXACT_WORTH

    def chance(self, totals: Fields, first_rolls: Fields = slice(None)) -> Fields:
        """For expected totals, whose rows belong to these first rolls and columns to the second."""
        return sum(share * self._passes(totals - by[first_rolls]) for share, by in self.targets)

    def _passes(self, lead: Fields) -> Fields:
        # This curve is within 0.01 of the normal distribution's.
        side = np.tanh(0.85 * lead / (_SPREAD * self.unseen**0.5)) if self.unseen else np.sign(lead)
        return (1 + side) / 2


@compiled
def _winning_targets(desks: Fields, seat: int, finals: Fields) -> Fields:
    """For each row of the rivals' totals on the last sheet, the total that the seat must pass."""
    table, targets = desks[0].table, np.empty(len(finals))
    for row in range(len(finals)):
        losing, enough = -_BEYOND_ANY_TOTAL, _BEYOND_ANY_TOTAL
        while enough - losing > 1:
            finals[row, seat] = middle = (losing + enough) // 2
            if _lead(table, seat, finals[row]) >= 0:
                enough = middle
            else:
                losing = middle
        finals[row, seat] = enough
        targets[row] = enough - 0.5 if _lead(table, seat, finals[row]) else enough
    return targets


@compiled
def _lead(table: Fields, seat: int, totals: Fields) -> int:
    """Above 0 if the seat wins alone with these totals on the last sheet, and 0 if it shares."""
    layout, best = layout_now(table), -_BEYOND_ANY_TOTAL
    for each in range(table.players):
        if is_playing(table, each):
            best = max(best, totals[each])
    own, leader = 0, -(1 << 32)
    for each in range(table.players):
        stars = stars_for(table, layout, totals[each] >= layout.summit, totals[each] == best)
        standing = totals[each] + (stars << 16 if table.stages > 1 else 0)
        for stage in range(table.stage):
            standing += total(table.pads[stage, each]) + (wide(table.stars[stage, each]) << 16)
        if each == seat:
            own = standing
        elif is_playing(table, each):
            leader = max(leader, standing)
    return own - leader
