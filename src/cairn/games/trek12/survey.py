"""What the balance lab charts of Trek 12: summits, heat maps, and where points come from."""

from collections.abc import Iterator
from functools import lru_cache

from cairn.core.offers.survey import Reading, Topic
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import OPERATIONS
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.view.models import Pad

_SUMMITS = Topic("Summit rate", "The share of finished pads that reach the sheet's summit.")
_POINTS = Topic("Where points come from", "Points on a finished pad, by score line.", "number")
_TICKS = Topic("Boxes ticked", "How often each operation is used on a finished pad.", "number")


def survey(game: Trek12) -> Iterator[Reading]:
    for ascent in game.view(None).ascents:
        for seat, pad in enumerate(ascent.pads):
            if sum(pad.ticks) < len(ascent.sheet.cells):
                continue
            if ascent.sheet.summit is not None:
                yield _SUMMITS, ascent.sheet.name, ascent.summits[seat]
            yield from _score_lines(pad)
            yield from ((_TICKS, *ticked) for ticked in zip(OPERATIONS, pad.ticks, strict=True))
            yield from _circles(ascent.sheet, pad)


def _score_lines(pad: Pad) -> Iterator[Reading]:
    yield _POINTS, "ropes", sum(rope.points for rope in pad.ropes)
    yield _POINTS, "rope bonus", pad.rope_bonus
    yield _POINTS, "zones", sum(zone.points for zone in pad.zones)
    yield _POINTS, "zone bonus", pad.zone_bonus
    yield _POINTS, "penalty", pad.penalty


def _circles(sheet: Sheet, pad: Pad) -> Iterator[Reading]:
    numbers, longest, wasted = _heat_maps(sheet)
    ropes = [rope.cells for rope in pad.ropes if len(rope.cells) == pad.longest_rope]
    for cell, number in enumerate(pad.numbers):
        if number is not None:
            yield numbers, str(cell), number
        yield longest, str(cell), any(cell in rope for rope in ropes)
        yield wasted, str(cell), cell in pad.frowns or cell in pad.orphans


@lru_cache(maxsize=16)
def _heat_maps(sheet: Sheet) -> tuple[Topic, Topic, Topic]:
    places = tuple((str(index), cell.x, cell.y) for index, cell in enumerate(sheet.cells))
    return (
        Topic(f"{sheet.name}: numbers", "The mean number in each circle.", "number", places),
        Topic(
            f"{sheet.name}: the longest rope",
            "How often each circle is in a pad's longest rope.",
            places=places,
        ),
        Topic(
            f"{sheet.name}: wasted circles",
            "How often each circle ends with a frown, or a number that joins nothing.",
            places=places,
        ),
    )
