"""What is wrong with a move, in the words of the sheet.

The search says how much a move loses. This finds what it spoils that the best move does not, and
names the gravest such thing.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from cairn.core.io.text import counted
from cairn.games.trek12.bots.reasons import any_of, deeds_of, empty_around, has_room
from cairn.games.trek12.bots.search.goals import Prize
from cairn.games.trek12.bots.search.outlook import Estimate
from cairn.games.trek12.components.dice import OPERATIONS
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.text.describe import OPERATION_NAMES
from cairn.games.trek12.view.build import preview
from cairn.games.trek12.view.models import Pad

_PRIZES: dict[Prize, str] = {
    "summit": "your chance of the summit",
    "win": "your chance of winning",
    "stars": "your likely share of the stars",
}

# Before these, a point or two in sight is seldom why a move is poor.
_LAST_ROLLS = 3

_COUNT = "In the last rounds, count what you need, and take the move that can still get there."
_KEEP_ENDS = "Keep a circle free at the ends of your longest rope."
_KEEP_GAPS = "Keep the circle between two numbers free for the number that ties them."
_JOIN = "Try all five results beside your ropes and zones before you choose one."
_AVOID_FROWNS = "Check a circle's limit first, and spend your products while the dice are low."
_RESCUE = "Leave every stray number a free neighbour, until something joins it."
_SPREAD_BOXES = "Spread your ticks, so that you still have a choice of results at the end."
_MAKE_ROOM = "Write a number that you want to build on where it has empty circles around it."
_AIM_HIGH = "Build on middle and high numbers: a rope or a zone scores its number."
_LOOK_AHEAD = "Look past the points in sight, and ask what the next rolls can add."


class Fault(NamedTuple):
    """`weight` is a rough cost in points, only to choose among a move's faults."""

    weight: float
    text: str
    marks: tuple[int, ...]
    habit: str


NO_FAULT = Fault(0, "", (), "")


def fault_of(
    game: Trek12, seat: int, played: Estimate, best: Estimate, prize: Prize | None
) -> Fault:
    comparison = _Comparison(game, seat, played.move, best.move)
    fault = max(comparison.faults(), key=lambda found: found.weight)
    if prize and played.chance < best.chance:
        chances = f"from {best.chance:.0%} to {played.chance:.0%}"
        if played.total >= best.total:
            text = f"plays for points, and cuts {_PRIZES[prize]} {chances}"
            fault = Fault(0, text, (), _COUNT)
        elif best.chance - played.chance >= 0.02:
            fault = fault._replace(text=f"{fault.text}; {_PRIZES[prize]} falls {chances}")
    choice = comparison.choice
    marks = tuple(dict.fromkeys((choice.cell, *fault.marks)))
    return fault._replace(text=f"This {choice.number} {fault.text}.", marks=marks)


class _Comparison:
    """The played move beside the best. Each fault's text goes on from 'This 7'."""

    def __init__(self, game: Trek12, seat: int, played: int, best: int) -> None:
        view = game.view(seat)
        self._sheet, self._uses, self._before = game.sheet, view.uses, view.climbers[seat].pad
        own, better = (preview(game.setup, game.desk, seat, code) for code in (played, best))
        self.choice, self._after = own.choice, own.pad
        self._best, self._after_best = better.choice, better.pad
        self._best_deeds = " and ".join(deeds_of(self._best, self._before, self._after_best))
        self._left = len(self._sheet.cells) - view.round

    def faults(self) -> Iterator[Fault]:
        yield from self._waste()
        yield from self._missed_points()
        if self._left:
            yield from self._closed_ropes()
            yield from self._filled_gaps()
            yield from self._walled_in()
            yield from self._boxes()
            yield from self._prospects()
        better = f"{any_of([self._best.number])} in circle {self._best.cell}"
        text = f"leaves the next rolls less to build on than {better} would"
        yield Fault(0, text, (self._best.cell,), _LOOK_AHEAD)

    def _waste(self) -> Iterator[Fault]:
        choice, best = self.choice, self._best
        if choice.frown and not best.frown:
            limit = self._sheet.cells[choice.cell].limit
            text = f"is over the circle's limit of {limit}, so it becomes a frown that costs 3"
            yield Fault(4 + max(best.gain - choice.gain, 0), text, (), _AVOID_FROWNS)
        had_room = not (best.frown or self._is_lost(best.cell, self._after_best))
        if had_room and self._is_lost(choice.cell, self._after):
            yield Fault(4, "joins nothing, and has no room for a partner", (), _MAKE_ROOM)

    def _missed_points(self) -> Iterator[Fault]:
        best, missed = self._best, self._best.gain - self.choice.gain
        if missed <= 0 or (missed < 3 and self._left > _LAST_ROLLS):
            return
        number = any_of([best.number])
        if best.number == self.choice.number:
            number = "in another circle it" if best.cell != self.choice.cell else "it"
        if deeds := self._best_deeds:
            text = f"scores {counted(missed, 'point')} less than it might: {number} {deeds}"
            yield Fault(missed, text, (best.cell, *best.links, *best.zone), _JOIN)

    def _closed_ropes(self) -> Iterator[Fault]:
        for rope in self._before.ropes:
            ends = self._open_ends(rope.cells[0], self._before)
            kept = self._open_ends(rope.cells[0], self._after)
            circles = len(rope.cells)
            if len(kept) < len(self._open_ends(rope.cells[0], self._after_best)):
                is_extended = bool(set(self.choice.links) & set(rope.cells))
                closed = [end for end in ends if end not in kept]
                is_longest = circles == self._before.longest_rope
                weight = (circles if is_longest else 1) * (1.5 if kept else 3.5)
                if is_extended:
                    text = f"leads your rope of {circles} circles into a dead end"
                    yield Fault(weight, text, rope.cells, _KEEP_ENDS)
                elif closed:
                    which = "the only free end" if len(ends) == 1 else "a free end"
                    where = f"beside the {self._before.numbers[closed[0]]}"
                    text = f"closes {which} of your rope of {circles} circles, {where}"
                    yield Fault(weight, text, rope.cells, _KEEP_ENDS)

    def _filled_gaps(self) -> Iterator[Fault]:
        cell, numbers = self.choice.cell, self._before.numbers
        if self._best.cell == cell:
            return
        touching = [each for each in self._sheet.neighbours(cell) if numbers[each] is not None]
        for lower, higher in permutations(touching, 2):
            below, above = self._rope_of(lower, self._before), self._rope_of(higher, self._before)
            missing = (numbers[lower] or 0) + 1
            is_gap = (below[-1], above[0], numbers[higher]) == (lower, higher, missing + 1)
            gaps = empty_around(lower, self._after, self._sheet)
            is_kept = gaps & empty_around(higher, self._after, self._sheet)
            fits = self.choice.number != missing <= self._sheet.cells[cell].limit
            if is_gap and fits and not is_kept:
                circles = len(below) + len(above) + 1
                text = (
                    f"fills the gap where {any_of([missing])} would tie the {missing - 1} and "
                    f"the {missing + 1} into a rope of {circles} circles"
                )
                yield Fault(2 * circles, text, (lower, higher), _KEEP_GAPS)

    def _walled_in(self) -> Iterator[Fault]:
        for stray in self._before.orphans:
            if self._is_lost(stray, self._after) and not self._is_lost(stray, self._after_best):
                number = self._before.numbers[stray] or 0
                text = f"walls in your stray {number}, which then costs 3 for good"
                yield Fault(3 + number / 2, text, (stray,), _RESCUE)

    def _boxes(self) -> Iterator[Fault]:
        choice, best = self.choice, self._best
        if choice.operation == best.operation:
            return
        name, other = OPERATION_NAMES[choice.operation], OPERATION_NAMES[best.operation]
        free = self._uses - self._after.ticks[OPERATIONS.index(choice.operation)]
        if (choice.cell, choice.number, choice.links) == (best.cell, best.number, best.links):
            text = f"spends a box for the {name}, when the {other} gives the same number"
            yield Fault(100, text, (), _SPREAD_BOXES)
        elif not free:
            text = (
                f"spends your last box for the {name}, with {counted(self._left, 'roll')} to come"
            )
            yield Fault(3.5, text, (), _SPREAD_BOXES)
        elif best.operation == "product" and not best.frown:
            text = (
                f"spends a box for the {name}, when the product fits now and may be too high later"
            )
            yield Fault(1, text, (), _AVOID_FROWNS)

    def _prospects(self) -> Iterator[Fault]:
        choice, best = self.choice, self._best
        room = len(empty_around(choice.cell, self._after, self._sheet))
        better = len(empty_around(best.cell, self._after_best, self._sheet))
        if choice.frown or best.frown:
            return
        if choice.number < min(best.number - 1, 3):
            text = f"is worth little in a rope or a zone, when {any_of([best.number])} was on offer"
            yield Fault(1.5, text, (), _AIM_HIGH)
        if room < better:
            neighbours = counted(room, "empty neighbour")
            text = f"has {neighbours} to grow into, where circle {best.cell} has {better}"
            yield Fault(1.2 + (choice.number == best.number), text, (best.cell,), _MAKE_ROOM)
        if best.links and not choice.links:
            text = f"joins no rope, when {any_of([best.number])} {self._best_deeds}"
            yield Fault(1.1, text, (best.cell, *best.links), _JOIN)
        if room > better and not (choice.links or choice.zone):
            text = "stands alone in open ground that a rope could use, when a nook was free"
            yield Fault(0.8, text, (best.cell,), _LOOK_AHEAD)
        if choice.gain > best.gain:
            more = counted(choice.gain - best.gain, "point")
            text = f"scores {more} more now, but leaves less to build on"
            yield Fault(0.9, text, (), _LOOK_AHEAD)

    def _open_ends(self, cell: int, pad: Pad) -> list[int]:
        """The ends of a circle's rope that could still take a number."""
        rope = self._rope_of(cell, pad)
        return [
            end
            for end, step in ((rope[0], -1), (rope[-1], 1))
            if has_room(end, (pad.numbers[end] or 0) + step, pad, self._sheet)
        ]

    def _is_lost(self, cell: int, pad: Pad) -> bool:
        """Whether a circle holds a stray number that nothing can join any more."""
        number = pad.numbers[cell] or 0
        partners = range(number - 1, number + 2)
        return cell in pad.orphans and not any(
            has_room(cell, n, pad, self._sheet) for n in partners
        )

    @staticmethod
    def _rope_of(cell: int, pad: Pad) -> tuple[int, ...]:
        return next((rope.cells for rope in pad.ropes if cell in rope.cells), (cell,))
