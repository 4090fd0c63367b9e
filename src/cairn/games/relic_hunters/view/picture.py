"""The table as a plain diagram."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from cairn.core.io import svg
from cairn.core.io.text import counted
from cairn.games.relic_hunters.view.models import RelicHuntersView, Space
from cairn.games.relic_hunters.view.terminal import back_of_tile, offer, seat_facts

_TERRAINS = {
    "field": "#d9ecb0",
    "forest": "#9ccb9a",
    "river": "#a9d3f0",
    "mountain": "#cdc3d9",
    "desert": "#f5dfa0",
}
_GROUNDS = {"camp": "#f4eee1", "volcano": "#e39a85"}
_PAWNS = ("#b5431f", "#1f63b5", "#22303c", "#8a3fa0")
_RADIUS, _MARGIN, _PANEL, _LINE = 34, 16, 390, 19
_HALF = _RADIUS * math.sqrt(3) / 2
_KEY = (
    "A tile: its name, the Move to enter, and its back (pale if unflipped).",
    "D2>$3: 2 Dig pay 3 coins. M Move, + Recruit, X Remove, Z Rest.",
)


def picture_of(view: RelicHuntersView, names: Sequence[str]) -> str:
    columns, rows = [space.column for space in view.spaces], [space.row for space in view.spaces]
    width = (max(columns) - min(columns) + 2) * _HALF + 2 * _MARGIN
    height = (max(rows) - min(rows)) * 1.5 * _RADIUS + 2 * _RADIUS + 2 * _MARGIN
    parts = [
        svg.moved(
            _MARGIN + (space.column - min(columns) + 1) * _HALF,
            _MARGIN + (1 + 1.5 * (space.row - min(rows))) * _RADIUS,
            _hexagon(view, space),
        )
        for space in view.spaces
    ]
    lines = list(_lines(view, names))
    for row, (text, colour) in enumerate(lines, 1):
        weight = "bold" if colour else None
        parts.append(
            svg.words(width, 4 + row * _LINE, text, 13, _PANEL, fill=colour, font_weight=weight)
        )
    height = max(height, (len(lines) + 1) * _LINE) + 12
    parts.append(svg.words(_MARGIN, height - 6, " ".join(_KEY), 11, width + _PANEL, fill=svg.FAINT))
    return svg.picture("Relic Hunters", width + _PANEL + _MARGIN, height + 12, parts)


def _hexagon(view: RelicHuntersView, space: Space) -> Iterator[str]:
    angles = (math.tau * corner / 6 for corner in range(6))
    points = " ".join(f"{_RADIUS * math.sin(a):.1f},{_RADIUS * math.cos(a):.1f}" for a in angles)
    is_hidden = space.kind == "tile" and space.back is None
    yield svg.tag(
        "polygon",
        points=points,
        fill=_TERRAINS[space.terrain] if space.terrain else _GROUNDS[space.kind],
        fill_opacity=0.45 if is_hidden else None,
        stroke=svg.FAINT,
    )
    if space.kind == "volcano":
        yield svg.centred(0, 0, "volcano", 11)
        return
    yield svg.centred(0, -19, f"{space.id}: {space.cost}", 11, font_weight="bold")
    if space.terrain:
        yield svg.centred(0, -7, space.terrain, 9)
        yield svg.centred(0, 5, back_of_tile(space).plain, 11, 2 * _HALF - 4)
    seats = [n for n, p in enumerate(view.players) if p.space == space.id and not p.resigned]
    for place, seat in enumerate(seats):
        x = 14 * place - 7 * (len(seats) - 1)
        yield svg.tag("circle", cx=x, cy=20, r=8, fill=_PAWNS[seat], stroke=svg.PAPER)
        yield svg.centred(x, 20, seat + 1, 11, fill=svg.PAPER, font_weight="bold")


def _lines(view: RelicHuntersView, names: Sequence[str]) -> Iterator[tuple[str, str | None]]:
    """Each with its colour, if it is a heading."""
    cards, supply = {card.id: card for card in view.cards}, view.supply

    def pile(title: str, ids: Iterable[str]) -> Iterator[tuple[str, None]]:
        held = ", ".join(cards[c].name + f" x{n}" * (n > 1) for c, n in Counter(ids).items())
        return ((line, None) for line in wrap(f"{title}: {held}" if held else "", 52))

    points = f"; to spend: {view.pools}" if view.phase == "act" else ""
    state = f"Round {view.round}, {view.phase}{points}"
    yield f"Game over ({view.ending})" if view.ending else state, svg.INK
    for seat, player in enumerate(view.players):
        notes = ", to move" * (seat == view.mover) + ", wins" * (seat in view.winners)
        yield from [("", None), (f"({seat + 1}) {names[seat]}{notes}", _PAWNS[seat])]
        yield seat_facts(view, player), None
        yield from pile("Hand", view.hand or () if seat == view.seat else ())
        yield from pile("Team", player.team)
    yield from [("", None), (f"Market ({counted(supply.deck_size, 'card')} to come)", svg.INK)]
    for stack in (*supply.market, *supply.sisters):
        if stack and stack.count:
            yield offer(cards[stack.card], stack), None
    yield from pile("Turned up", supply.turned_up)
    yield from pile("Rescued", supply.rescued)
