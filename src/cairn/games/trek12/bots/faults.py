"""What is wrong with a move, in the words of the sheet.

The search says how much a move loses. This finds what it spoils that the best move does not, and
names the gravest such thing.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from cairn.core.io.words import later, percent, say, say_count
from cairn.games.trek12.bots.reasons import any_of, empty_around, has_room, rope_of
from cairn.games.trek12.bots.search.goals import Prize
from cairn.games.trek12.bots.search.outlook import Estimate
from cairn.games.trek12.components.dice import OPERATIONS
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.text.describe import OPERATION_NAMES
from cairn.games.trek12.view.build import preview
from cairn.games.trek12.view.models import Pad

_FALLS: dict[Prize, str] = {
    "summit": later("Your chance of the summit falls from {best} to {played}."),
    "win": later("Your chance of winning falls from {best} to {played}."),
    "stars": later("Your likely share of the stars falls from {best} to {played}."),
}

# Before these, a point or two in sight is seldom why a move is poor.
_LAST_ROLLS = 3

_COUNT = later(
    "In the last rounds, count what you need, and take the move that can still get there."
)
_KEEP_ENDS = later("Keep a circle free at the ends of your longest rope.")
_KEEP_GAPS = later("Keep the circle between two numbers free for the number that ties them.")
_JOIN = later("Try all five results beside your ropes and zones before you choose one.")
_AVOID_FROWNS = later(
    "Check a circle's limit first, and spend your products while the dice are low."
)
_RESCUE = later("Leave every stray number a free neighbour, until something joins it.")
_SPREAD_BOXES = later("Spread your ticks, so that you still have a choice of results at the end.")
_MAKE_ROOM = later("Write a number that you want to build on where it has empty circles around it.")
_AIM_HIGH = later("Build on middle and high numbers: a rope or a zone scores its number.")
_LOOK_AHEAD = later("Look past the points in sight, and ask what the next rolls can add.")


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
    choice = comparison.choice
    if prize and played.chance < best.chance:
        fall = say(_FALLS[prize], best=percent(best.chance), played=percent(played.chance))
        if played.total >= best.total:
            text = say("This {number} plays for points.", number=choice.number)
            fault = Fault(0, f"{text} {fall}", (), _COUNT)
        elif best.chance - played.chance >= 0.02:
            fault = fault._replace(text=f"{fault.text} {fall}")
    marks = tuple(dict.fromkeys((choice.cell, *fault.marks)))
    return fault._replace(marks=marks, habit=say(fault.habit))


class _Comparison:
    """The played move beside the best."""

    def __init__(self, game: Trek12, seat: int, played: int, best: int) -> None:
        view = game.view(seat)
        self._sheet, self._uses, self._before = game.sheet, view.uses, view.climbers[seat].pad
        own, better = (preview(game.setup, game.desk, seat, code) for code in (played, best))
        self.choice, self._after = own.choice, own.pad
        self._best, self._after_best = better.choice, better.pad
        self._left = len(self._sheet.cells) - view.round
        # What most messages name: the played number, and the best move's number and circle.
        self._slots = {
            "number": self.choice.number,
            "better": any_of([self._best.number]),
            "cell": self._best.cell,
        }

    def faults(self) -> Iterator[Fault]:
        yield from self._waste()
        yield from self._missed_points()
        if self._left:
            yield from self._closed_ropes()
            yield from self._filled_gaps()
            yield from self._walled_in()
            yield from self._boxes()
            yield from self._prospects()
        text = say(
            "This {number} leaves the next rolls less to build on "
            "than {better} in circle {cell} would.",
            **self._slots,
        )
        yield Fault(0, text, (self._best.cell,), _LOOK_AHEAD)

    def _waste(self) -> Iterator[Fault]:
        choice, best = self.choice, self._best
        if choice.frown and not best.frown:
            limit = self._sheet.cells[choice.cell].limit
            text = say(
                "This {number} is over the circle's limit of {limit}, "
                "so it becomes a frown that costs 3.",
                limit=limit,
                **self._slots,
            )
            yield Fault(4 + max(best.gain - choice.gain, 0), text, (), _AVOID_FROWNS)
        had_room = not (best.frown or self._is_lost(best.cell, self._after_best))
        if had_room and self._is_lost(choice.cell, self._after):
            text = say("This {number} joins nothing, and has no room for a partner.", **self._slots)
            yield Fault(4, text, (), _MAKE_ROOM)

    def _missed_points(self) -> Iterator[Fault]:
        best, missed = self._best, self._best.gain - self.choice.gain
        if missed <= 0 or (missed < 3 and self._left > _LAST_ROLLS):
            return
        if best.links or best.zone:
            text = say_count(
                "For now, this {number} scores {count} point less than it might.",
                "For now, this {number} scores {count} points less than it might.",
                missed,
                **self._slots,
            )
            marks = (best.cell, *best.links, *best.zone)
            yield Fault(missed, f"{text} {self._best_deed()}", marks, _JOIN)

    def _best_deed(self) -> str:
        best = self._best
        if not best.links:
            return say_count(
                "In circle {cell}, {better} makes a zone of {count} circle.",
                "In circle {cell}, {better} makes a zone of {count} circles.",
                len(best.zone),
                **self._slots,
            )
        length = len(rope_of(best.cell, self._after_best))
        if not best.zone:
            return say_count(
                "In circle {cell}, {better} makes a rope of {count} circle.",
                "In circle {cell}, {better} makes a rope of {count} circles.",
                length,
                **self._slots,
            )
        return say_count(
            "In circle {cell}, {better} makes a rope of {count} circle and a zone of {zone}.",
            "In circle {cell}, {better} makes a rope of {count} circles and a zone of {zone}.",
            length,
            zone=len(best.zone),
            **self._slots,
        )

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
                    text = say_count(
                        "This {number} leads your rope of {count} circle into a dead end.",
                        "This {number} leads your rope of {count} circles into a dead end.",
                        circles,
                        **self._slots,
                    )
                    yield Fault(weight, text, rope.cells, _KEEP_ENDS)
                elif closed:
                    text = self._closing(circles, closed[0], is_only=len(ends) == 1)
                    yield Fault(weight, text, rope.cells, _KEEP_ENDS)

    def _closing(self, circles: int, end: int, is_only: bool) -> str:
        slots = {"number": self.choice.number, "end": self._before.numbers[end]}
        if is_only:
            return say_count(
                "This {number} closes the only free end of your rope of {count} circle, "
                "beside the {end}.",
                "This {number} closes the only free end of your rope of {count} circles, "
                "beside the {end}.",
                circles,
                **slots,
            )
        return say_count(
            "This {number} closes a free end of your rope of {count} circle, beside the {end}.",
            "This {number} closes a free end of your rope of {count} circles, beside the {end}.",
            circles,
            **slots,
        )

    def _filled_gaps(self) -> Iterator[Fault]:
        cell, numbers = self.choice.cell, self._before.numbers
        if self._best.cell == cell:
            return
        touching = [each for each in self._sheet.neighbours(cell) if numbers[each] is not None]
        for lower, higher in permutations(touching, 2):
            below, above = rope_of(lower, self._before), rope_of(higher, self._before)
            missing = (numbers[lower] or 0) + 1
            is_gap = (below[-1], above[0], numbers[higher]) == (lower, higher, missing + 1)
            gaps = empty_around(lower, self._after, self._sheet)
            is_kept = gaps & empty_around(higher, self._after, self._sheet)
            fits = self.choice.number != missing <= self._sheet.cells[cell].limit
            if is_gap and fits and not is_kept:
                circles = len(below) + len(above) + 1
                text = say_count(
                    "This {number} fills the gap where {missing} would tie the {lower} and "
                    "the {higher} into a rope of {count} circle.",
                    "This {number} fills the gap where {missing} would tie the {lower} and "
                    "the {higher} into a rope of {count} circles.",
                    circles,
                    missing=any_of([missing]),
                    lower=missing - 1,
                    higher=missing + 1,
                    **self._slots,
                )
                yield Fault(2 * circles, text, (lower, higher), _KEEP_GAPS)

    def _walled_in(self) -> Iterator[Fault]:
        for stray in self._before.orphans:
            if self._is_lost(stray, self._after) and not self._is_lost(stray, self._after_best):
                number = self._before.numbers[stray] or 0
                text = say(
                    "This {number} walls in your stray {stray}, which then costs 3 for good.",
                    stray=number,
                    **self._slots,
                )
                yield Fault(3 + number / 2, text, (stray,), _RESCUE)

    def _boxes(self) -> Iterator[Fault]:
        choice, best = self.choice, self._best
        if choice.operation == best.operation:
            return
        slots = {
            "number": choice.number,
            "operation": say(OPERATION_NAMES[choice.operation]),
            "other": say(OPERATION_NAMES[best.operation]),
        }
        free = self._uses - self._after.ticks[OPERATIONS.index(choice.operation)]
        if (choice.cell, choice.number, choice.links) == (best.cell, best.number, best.links):
            text = say(
                "This {number} spends a box for the {operation}, "
                "when the {other} gives the same number.",
                **slots,
            )
            yield Fault(100, text, (), _SPREAD_BOXES)
        elif not free:
            text = say_count(
                "This {number} spends your last box for the {operation}, "
                "with {count} roll to come.",
                "This {number} spends your last box for the {operation}, "
                "with {count} rolls to come.",
                self._left,
                **slots,
            )
            yield Fault(3.5, text, (), _SPREAD_BOXES)
        elif best.operation == "product" and not best.frown:
            text = say(
                "This {number} spends a box for the {operation}, "
                "when the product fits now and may be too high later.",
                **slots,
            )
            yield Fault(1, text, (), _AVOID_FROWNS)

    def _prospects(self) -> Iterator[Fault]:
        choice, best = self.choice, self._best
        room = len(empty_around(choice.cell, self._after, self._sheet))
        better = len(empty_around(best.cell, self._after_best, self._sheet))
        if choice.frown or best.frown:
            return
        if choice.number < min(best.number - 1, 3):
            text = say(
                "This {number} is worth little in a rope or a zone, when {better} was on offer.",
                **self._slots,
            )
            yield Fault(1.5, text, (), _AIM_HIGH)
        if room < better:
            text = say_count(
                "This {number} has {count} empty neighbour to grow into, "
                "where circle {cell} has {more}.",
                "This {number} has {count} empty neighbours to grow into, "
                "where circle {cell} has {more}.",
                room,
                more=better,
                **self._slots,
            )
            yield Fault(1.2 + (choice.number == best.number), text, (best.cell,), _MAKE_ROOM)
        if best.links and not choice.links:
            text = say("This {number} joins no rope.", **self._slots)
            yield Fault(1.1, f"{text} {self._best_deed()}", (best.cell, *best.links), _JOIN)
        if room > better and not (choice.links or choice.zone):
            text = say(
                "This {number} stands alone in open ground that a rope could use, "
                "when a nook was free.",
                **self._slots,
            )
            yield Fault(0.8, text, (best.cell,), _LOOK_AHEAD)
        if choice.gain > best.gain:
            text = say_count(
                "This {number} scores {count} point more now, but leaves less to build on.",
                "This {number} scores {count} points more now, but leaves less to build on.",
                choice.gain - best.gain,
                **self._slots,
            )
            yield Fault(0.9, text, (), _LOOK_AHEAD)

    def _open_ends(self, cell: int, pad: Pad) -> list[int]:
        """The ends of a circle's rope that could still take a number."""
        rope = rope_of(cell, pad)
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
