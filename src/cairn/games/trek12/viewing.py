"""Building views from what a seat is allowed to know."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from cairn.core.compiled import Fields
from cairn.core.spec import Setup
from cairn.games.trek12 import calls
from cairn.games.trek12.bits import members
from cairn.games.trek12.dice import FROWN, ROLLS, faces, result
from cairn.games.trek12.notation import MOVES, OPERATIONS
from cairn.games.trek12.options import Trek12Options
from cairn.games.trek12.scoring import BONUSES, group_points
from cairn.games.trek12.state import PAD, Desk, sheets_of
from cairn.games.trek12.view import (
    Ascent,
    Choice,
    Climber,
    Dice,
    Group,
    Pad,
    Pending,
    Result,
    Trek12View,
)

_BONUSES = tuple(BONUSES.tolist())


def build_view(setup: Setup[Trek12Options], desk: Desk, seat: int | None) -> Trek12View:
    table, sheets = desk.table, sheets_of(setup)
    stage, thinking, playing = (int(table[name]) for name in ("stage", "thinking", "playing"))
    choices: tuple[Choice, ...] = ()
    pending = None
    if seat is not None and thinking >> seat & 1:
        choices = choices_of(desk, seat, calls.moves_of(desk.array, seat))
    elif seat is not None and thinking and playing >> seat & 1:
        pending = preview(setup, desk, seat, int(table["pending"][seat]))
    dice, results = roll_view(int(table["roll"])) if thinking else (None, ())
    written = int(table["pads"][stage]["written"].max())
    return Trek12View(
        mode=setup.options.mode,
        uses=setup.options.boxes,
        bonuses=_BONUSES[: len(sheets[stage].cells) + 1],
        sheet=sheets[stage],
        stage=stage,
        route=tuple(sheet.name for sheet in sheets),
        round=min(written + 1, len(sheets[stage].cells)),
        dice=dice,
        results=results,
        climbers=tuple(
            Climber(
                pad=pad_view(setup, stage, table["pads"][stage, other]),
                thinking=bool(thinking >> other & 1),
                resigned=not playing >> other & 1,
                stars=stars_of(table, other),
                points=calls.points_of(desk.array, other),
            )
            for other in range(setup.players)
        ),
        choices=choices,
        pending=pending,
        ascents=tuple(ascent_view(setup, table, done) for done in range(table["ascents"])),
    )


def stars_of(table: Fields, seat: int) -> int:
    return sum(table["stars"][: table["ascents"], seat].tolist())


@lru_cache(maxsize=ROLLS)
def roll_view(roll: int) -> tuple[Dice, tuple[Result, ...]]:
    yellow, red = faces(roll)
    results = tuple(Result(operation=name, number=result(name, roll)) for name in OPERATIONS)
    return Dice(yellow=yellow, red=red), results


def ascent_view(setup: Setup[Trek12Options], table: Fields, stage: int) -> Ascent:
    seats = range(setup.players)
    return Ascent(
        sheet=sheets_of(setup)[stage],
        pads=tuple(pad_view(setup, stage, table["pads"][stage, seat]) for seat in seats),
        summits=tuple(bool(table["summits"][stage] >> seat & 1) for seat in seats),
        stars=tuple(table["stars"][stage, : setup.players].tolist()),
    )


def pads_after(desk: Desk, seat: int, codes: Sequence[int]) -> tuple[Fields, list[int]]:
    """The seat's pad after each of some legal moves, and the points that each adds."""
    pads, gains = np.empty(len(codes), PAD), np.empty(len(codes), np.int32)
    calls.try_moves(desk.array, seat, np.array(codes, np.int32), pads, gains)
    return pads, gains.tolist()


def choices_of(desk: Desk, seat: int, codes: Sequence[int]) -> tuple[Choice, ...]:
    """What each of some legal moves would do."""
    roll = int(desk.table["roll"])
    pads, gains = pads_after(desk, seat, codes)
    written = np.arange(len(codes)), pads["last_cell"]
    frowns = (pads["number"][written] == FROWN).tolist()
    zones = (pads["equals"][written] & pads["zoned"]).tolist()
    return tuple(map(_choice, codes, [roll] * len(codes), frowns, zones, gains))


@lru_cache(maxsize=4096)
def _choice(code: int, roll: int, frown: bool, zone: int, gain: int) -> Choice:
    move = MOVES[code]
    return Choice(
        move=str(move),
        operation=move.operation,
        cell=move.cell,
        number=result(move.operation, roll),
        frown=frown,
        links=move.links,
        zone=() if frown else members(zone),
        gain=gain,
    )


def preview(setup: Setup[Trek12Options], desk: Desk, seat: int, code: int) -> Pending:
    """What a legal move would do, and the pad that it would leave."""
    codes = [code]
    pads, _ = pads_after(desk, seat, codes)
    pad = pad_view(setup, int(desk.table["stage"]), pads[0])
    return Pending(choice=choices_of(desk, seat, codes)[0], pad=pad)


def pad_view(setup: Setup[Trek12Options], stage: int, pad: Fields) -> Pad:
    return _pad_view(pad.tobytes(), len(sheets_of(setup)[stage].cells), setup.options.boxes)


# Every seat's view of a round shows the same pads.
@lru_cache(maxsize=2048)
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
