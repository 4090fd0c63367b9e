"""A set's cards, tiles and maps as a terminal shows them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias, get_args

from rich.text import Text

from cairn.core.io.text import counted
from cairn.core.io.words import listed
from cairn.games.relic_hunters.components.island import CAMP, RELIC, Hexagon, Island
from cairn.games.relic_hunters.components.pieces import Card, Layout, Pile, Relic, Tile

TERRAIN_STYLES = {
    "field": "bright_green",
    "forest": "green",
    "river": "bright_blue",
    "mountain": "magenta",
    "desert": "yellow",
}

_Cell: TypeAlias = tuple[int, int, Sequence[Text]]
"""A row, a doubled column, and the lines of text there."""


def draw_map(cells: Iterable[_Cell], half_cell: int = 5) -> Text:
    ordered = sorted(cells, key=lambda cell: cell[:2])
    west = min(column for _, column, _ in ordered)
    lines: dict[tuple[int, int], Text] = {}
    for row, column, texts in ordered:
        for index, text in enumerate(texts):
            line = lines.setdefault((row, index), Text())
            start = (column - west + 1) * half_cell - (len(text) + 1) // 2
            line.append(" " * max(start - len(line), bool(line))).append(text)
    for line in lines.values():
        line.rstrip()
    return Text("\n").join(lines.values())


def card_lines(cards: Sequence[Card]) -> Iterator[Text]:
    for pile in get_args(Pile):
        held = [card for card in cards if card.pile == pile]
        yield Text(f"\n{pile.title()} pile, {counted(sum(c.count for c in held), 'card')}", "bold")
        for card in held:
            price = "" if card.cost is None else f" ({counted(card.cost, 'coin')})"
            yield Text(f"  {card.count:2} x {card.name}{price}: {card.text}")


def tile_lines(tiles: Sequence[Tile], relics: Sequence[Relic]) -> Iterator[Text]:
    for level in (1, 2, 3):
        stack = Counter(tile for tile in tiles if tile.level == level)
        yield Text(f"\nLevel {level}, {counted(stack.total(), 'tile')}", "bold")
        for tile, copies in stack.items():
            yield Text(f"  {copies:2} x {_tile_text(tile)}", TERRAIN_STYLES[tile.terrain])
    yield Text(f"\n{counted(len(relics), 'relic')}", "bold")
    for relic in relics:
        yield Text(f"  {relic.terrain}, Move {relic.front} then {relic.back}: {relic.dig} Dig")


def map_lines(layouts: Mapping[str, Layout]) -> Iterator[Text]:
    for name, layout in layouts.items():
        yield Text(f"\nMap {name}; players: {listed([str(n) for n in layout.players])}", "bold")
        hexagons = Island(layout.rows).hexagons
        yield draw_map(((h.row, h.column, _plan_cell(h)) for h in hexagons), half_cell=4)


def _tile_text(tile: Tile) -> str:
    back = {"chest": f"a chest of {tile.reward}", "dig": f"{tile.reward} for {tile.dig} Dig"}
    return f"{tile.terrain}, Move {tile.front} then {tile.back}: {back.get(tile.kind, 'blank')}"


def _plan_cell(hexagon: Hexagon) -> list[Text]:
    if hexagon.is_volcano:
        return [Text("/^^\\", "red"), Text("volcano", "red")]
    content = {CAMP: "/\\", RELIC: "relic"}.get(hexagon.mark, "." * hexagon.level)
    return [Text(hexagon.name, "bold"), Text(content)]
