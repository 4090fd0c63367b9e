"""Building views and events from what a seat is allowed to know."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cairn.core.caching import SEATS_KEPT, Part
from cairn.core.compiled import Fields
from cairn.core.io.words import language, say, say_name
from cairn.core.spec import Setup
from cairn.core.values import Event
from cairn.games.trek12.components.dice import FROWN
from cairn.games.trek12.options import Trek12Options
from cairn.games.trek12.rules import calls
from cairn.games.trek12.rules.bits import members
from cairn.games.trek12.rules.scoring import BONUSES, group_points, stars_of
from cairn.games.trek12.rules.setup import sheets_of
from cairn.games.trek12.rules.state import DESK, PAD, Desk
from cairn.games.trek12.text.narrate import WRITING, finish
from cairn.games.trek12.text.notation import Move
from cairn.games.trek12.view.choices import choices_of, in_words, roll_view
from cairn.games.trek12.view.events import Chose, Finished, Resigned, Rolled, Wrote
from cairn.games.trek12.view.models import Ascent, Choice, Climber, Group, Pad, Pending, Trek12View

_BONUSES = tuple(BONUSES.tolist())
_TABLE_START = DESK.fields["table"][1]  # type: ignore[index]


class _Seen(NamedTuple):
    """What the views of all seats are made from."""

    public: Trek12View
    roll: int
    pads: list[bytes]
    pending: list[int]


def build_view(setup: Setup[Trek12Options], desk: Desk, seat: int | None) -> Trek12View:
    content = memoryview(desk.words).cast("B")[_TABLE_START:].tobytes()
    public, roll, pads, pending = _seen(Part(desk, content, language.get()), setup)
    if seat is None or public.dice is None or public.climbers[seat].resigned:
        return public
    pad = Part(desk, setup, public.stage, roll, pads[seat])
    if public.climbers[seat].thinking:
        return public.model_copy(update={"choices": _all_choices(pad, seat)})
    return public.model_copy(update={"pending": _pending(pad, setup, seat, pending[seat])})


@lru_cache(maxsize=SEATS_KEPT)
def _all_choices(pad: Part[Desk], seat: int) -> tuple[Choice, ...]:
    desk = pad.take()
    return choices_of(desk, seat, calls.moves_of(desk.array, seat))


@lru_cache(maxsize=SEATS_KEPT)
def _pending(pad: Part[Desk], setup: Setup[Trek12Options], seat: int, code: int) -> Pending:
    return preview(setup, pad.take(), seat, code)


@lru_cache(maxsize=8)
def _seen(part: Part[Desk], setup: Setup[Trek12Options]) -> _Seen:
    desk, table, size = part.whole, part.whole.table, PAD.itemsize
    row = table["pads"][table["stage"]].tobytes()
    pads = [row[seat * size : (seat + 1) * size] for seat in range(setup.players)]
    public = _spectators_view(setup, desk, pads)
    return _Seen(public, int(table["roll"]), pads, table["pending"].tolist())


def _spectators_view(setup: Setup[Trek12Options], desk: Desk, pads: list[bytes]) -> Trek12View:
    table, sheets = desk.table, sheets_of(setup)
    stage, thinking, playing = int(table["stage"]), int(table["thinking"]), int(table["playing"])
    dice, results = roll_view(int(table["roll"])) if thinking else (None, ())
    written = max(table["pads"]["written"][stage].tolist())
    ascents = tuple(ascent_view(setup, table, done) for done in range(table["ascents"]))
    climbers = [
        _climber(
            pad,
            len(sheets[stage].cells),
            setup.options.boxes,
            thinking >> seat & 1,
            playing >> seat & 1,
            stars_of(table, seat) if ascents else 0,
            calls.points_of(desk.array, seat),
        )
        for seat, pad in enumerate(pads)
    ]
    return Trek12View(
        mode=setup.options.mode,
        uses=setup.options.boxes,
        best_needs_summit=bool(table["best_needs_summit"]),
        bonuses=_BONUSES[: len(sheets[stage].cells) + 1],
        sheet=sheets[stage],
        stage=stage,
        route=tuple(say_name(sheet.name) for sheet in sheets),
        round=min(written + 1, len(sheets[stage].cells)),
        dice=dice,
        results=results,
        climbers=tuple(climbers),
        choices=(),
        pending=None,
        ascents=ascents,
    )


@lru_cache(maxsize=SEATS_KEPT)
def _climber(
    pad: bytes, cells: int, uses: int, thinking: int, playing: int, stars: int, points: int
) -> Climber:
    return Climber(
        pad=_pad_view(pad, cells, uses),
        thinking=bool(thinking),
        resigned=not playing,
        stars=stars,
        points=points,
    )


def ascent_view(setup: Setup[Trek12Options], table: Fields, stage: int) -> Ascent:
    seats = range(setup.players)
    return Ascent(
        sheet=sheets_of(setup)[stage],
        pads=tuple(pad_view(setup, stage, table["pads"][stage, seat]) for seat in seats),
        summits=tuple(bool(table["summits"][stage] >> seat & 1) for seat in seats),
        stars=tuple(table["stars"][stage, : setup.players].tolist()),
    )


def preview(setup: Setup[Trek12Options], desk: Desk, seat: int, code: int) -> Pending:
    """What a legal move would do, and the pad that it would leave."""
    pad = pad_view(setup, int(desk.table["stage"]), calls.pad_after(desk.array, seat, code))
    return Pending(choice=choices_of(desk, seat, [code])[0], pad=pad)


def pad_view(setup: Setup[Trek12Options], stage: int, pad: Fields) -> Pad:
    return _pad_view(pad.tobytes(), len(sheets_of(setup)[stage].cells), setup.options.boxes)


# Every seat's view of a round shows the same pads.
@lru_cache(maxsize=2 * SEATS_KEPT)
def _pad_view(content: bytes, cells: int, uses: int) -> Pad:
    pads = np.frombuffer(bytearray(content), PAD)
    pad = pads[0]
    grouped, penalty, total = calls.score_lines(pads)
    written = pad["number"].tolist()
    filled = members(~int(pad["empty"]) & (1 << cells) - 1)
    numbers = {cell: written[cell] for cell in filled if written[cell] != FROWN}
    ropes = [_rope(pad, bottom) for bottom in members(pad["tied_up"] & ~pad["tied_down"])]
    zones = dict.fromkeys(members(pad["equals"][cell]) for cell in members(pad["zoned"]))
    return Pad(
        numbers=tuple(map(numbers.get, range(cells))),
        frowns=tuple(cell for cell in filled if cell not in numbers),
        orphans=tuple(cell for cell in numbers if not grouped >> cell & 1),
        ropes=tuple(_group(rope, numbers[rope[-1]]) for rope in ropes),
        zones=tuple(_group(zone, numbers[zone[0]]) for zone in zones),
        ticks=tuple(uses - free for free in pad["boxes"].tolist()),
        last_cell=int(pad["last_cell"]) if filled else None,
        longest_rope=int(pad["longest_rope"]),
        rope_bonus=_BONUSES[pad["longest_rope"]],
        largest_zone=int(pad["largest_zone"]),
        zone_bonus=_BONUSES[pad["largest_zone"]],
        penalty=-penalty,
        total=total,
    )


def _rope(pad: Fields, bottom: int) -> tuple[int, ...]:
    cells = [bottom]
    while int(pad["tied_up"]) >> cells[-1] & 1:
        cells.append(int(pad["above"][cells[-1]]))
    return tuple(cells)


def _group(cells: tuple[int, ...], number: int) -> Group:
    return Group(cells=cells, number=number, points=group_points(number, len(cells)))


def build_events(
    setup: Setup[Trek12Options], before: Desk, after: Desk, seat: int, move: Move | None
) -> Iterator[Event]:
    """The events of a seat's move, or of its resignation for None."""
    was, now = before.table, after.table
    if move is None:
        yield Resigned(seat=seat, text=say("{player} resigns"))
    if (was["rolls"], was["ascents"]) == (now["rolls"], now["ascents"]):
        if move is not None:
            yield Chose(seat=seat, text=say("{player} has chosen"))
        return
    stage, playing = int(was["stage"]), members(now["playing"])
    for writer in playing:
        code = move.code if move and writer == seat else int(was["pending"][writer])
        pad = Part(before, setup, stage, int(was["roll"]), was["pads"][stage, writer].tobytes())
        choice = _pending(pad, setup, writer, code).choice
        text = in_words(before, sheets_of(setup)[stage], writer, choice, WRITING)
        yield Wrote(seat=writer, text=text, stage=stage, choice=choice)
    if now["ascents"] > was["ascents"]:
        ascent = ascent_view(setup, now, stage)
        for each in playing:
            points, summit, stars = (
                ascent.pads[each].total,
                ascent.summits[each],
                ascent.stars[each],
            )
            text = finish(ascent.sheet, points, summit, stars)
            yield Finished(
                seat=each, text=text, stage=stage, points=points, summit=summit, stars=stars
            )
    if now["thinking"]:
        dice, _ = roll_view(int(now["roll"]))
        text = say("The dice show {yellow} and {red}.", yellow=dice.yellow, red=dice.red)
        yield Rolled(seat=None, text=text, dice=dice)
