"""The table, and a component set, as a terminal shows them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rich.text import Text

from cairn.core.io.text import counted
from cairn.games.relic_hunters.components import Components
from cairn.games.relic_hunters.effects import listed
from cairn.games.relic_hunters.island import CAMP, RELIC, Hexagon, Island
from cairn.games.relic_hunters.pieces import Tile
from cairn.games.relic_hunters.view import Choice, RelicHuntersView, Space, Stack

_HALF_CELL = 5
_TERRAIN_STYLES = {
    "field": "bright_green",
    "forest": "green",
    "river": "bright_blue",
    "mountain": "magenta",
    "desert": "yellow",
}
_SHORT_EFFECTS = {"move": "M", "dig": "D", "coin": "$", "recruit": "+", "remove": "X", "rest": "Z"}
_LEGEND = (
    "A tile: name (Move to enter) @pawns, terrain and level, back (? if unflipped).\n"
    "D2>$3 is a site where 2 Dig pay 3 coins (M Move, + Recruit, X Remove, Z Rest)."
)

_Cell: TypeAlias = tuple[int, int, Sequence[Text]]
"""A row, a doubled column, and the lines of text there."""


def draw_view(view: RelicHuntersView, names: Sequence[str]) -> Text:
    cards = {card.id: card for card in view.cards}

    def pile(ids: Iterable[str]) -> str:
        copies = Counter(ids).items()
        return ", ".join(cards[c].name + f" x{n}" * (n > 1) for c, n in copies) or "none"

    def offer(stack: Stack) -> str:
        card = cards[stack.card]
        return f"  {card.name} x{stack.count}, {counted(card.cost or 0, 'coin')}: {card.text}"

    supply = view.supply
    lines = [_map((s.row, s.column, _cell(view, s)) for s in view.spaces), Text(_LEGEND, "dim")]
    lines.append(Text(f"Market ({counted(supply.deck_size, 'card')} in the Explorer deck)", "bold"))
    lines += [Text(offer(s)) for s in (*supply.market, *supply.sisters) if s and s.count]
    if supply.rescued:
        order = ", ".join(cards[card].name for card in supply.rescued)
        lines.append(Text(f"Rescued, in order: {order}"))
    if supply.turned_up:
        lines.append(Text(f"Turned up: {pile(supply.turned_up)}"))
    for seat, player in enumerate(view.players):
        facts = (
            f"{len(player.relics)} of {counted(view.relics_to_win, 'relic')}, "
            f"{counted(player.coins, 'coin')}, at {player.space}, "
            f"hand {player.hand_size}, deck {player.deck_size}" + ", resigned" * player.resigned
        )
        style = "bold reverse" if seat == view.mover else "bold"
        lines.append(Text.assemble((f"@{seat + 1} {names[seat]}", style), f": {facts}"))
        if player.discards:
            lines.append(Text(f"  discards: {pile(player.discards)}", "dim"))
        if player.rested:
            lines.append(Text(f"  rested: {', '.join(cards[c].name for c in player.rested)}"))
    if view.hand is not None:
        lines.append(Text("Your hand" if view.hand else "Your hand is empty", "bold"))
        lines += [Text(f"  {cards[card].name}: {cards[card].text}") for card in view.hand]
    return Text("\n").join([*lines, *_status(view)])


def _status(view: RelicHuntersView) -> Iterable[Text]:
    if view.ending:
        yield Text(f"The game is over ({view.ending}).", "bold")
        return
    points = f"; to spend: {view.pools}" if view.phase == "act" else ""
    yield Text(f"Round {view.round}, {view.phase}{points}", "bold")
    for _, offered in view.choices or ():
        for choice in offered if isinstance(offered, tuple) else [offered]:
            if isinstance(choice, Choice) and choice.warning:
                yield Text(f"{choice.move}: {choice.warning}", "yellow")


def _cell(view: RelicHuntersView, space: Space) -> list[Text]:
    if space.kind == "volcano":
        return [Text("/^^\\", "red"), Text("volcano", "red"), Text()]
    seats = [n for n, p in enumerate(view.players, 1) if p.space == space.id and not p.resigned]
    pawns = Text("@" + "".join(map(str, seats)) if seats else "", "bold reverse")
    name = Text(f"{space.id}({space.cost})", "bold")
    if space.terrain is None:
        return [name, Text("/\\"), pawns]
    terrain = Text(f"{space.terrain}{space.level}", _TERRAIN_STYLES[space.terrain])
    return [name + pawns, terrain, _back(space)]


def _back(space: Space) -> Text:
    back = space.back
    if back is None:
        return Text("? relic" if space.relic_chance == 1 else "?", "dim")
    if back.spent or back.kind == "blank":
        return Text("-", "dim")
    if back.kind == "relic":
        return Text(f"D{back.dig}>RELIC", "bold bright_yellow")
    reward = "".join(f"{_SHORT_EFFECTS[name]}{n}" for name, n in back.reward.given().items())
    return Text(f"D{back.dig}>{reward}", "dim" if space.dug else "")


def _map(cells: Iterable[_Cell], half_cell: int = _HALF_CELL) -> Text:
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


def draw_components(components: Components) -> Text:
    lines = [Text(components.name, "bold"), *([Text(components.note)] if components.note else [])]
    for pile in ("starting", "explorer", "sisters", "elephant"):
        cards = components.pile(pile)
        total = counted(sum(card.count for card in cards), "card")
        lines.append(Text(f"\n{pile.title()} pile, {total}", "bold"))
        for card in cards:
            price = "" if card.cost is None else f" ({counted(card.cost, 'coin')})"
            lines.append(Text(f"  {card.count:2} x {card.name}{price}: {card.text}"))
    for level in (1, 2, 3):
        tiles = [tile for tile in components.tiles if tile.level == level]
        lines.append(Text(f"\nLevel {level}, {counted(len(tiles), 'tile')}", "bold"))
        lines += [
            Text(f"  {copies:2} x {_tile_text(tile)}", _TERRAIN_STYLES[tile.terrain])
            for tile, copies in Counter(tiles).items()
        ]
    lines.append(Text(f"\n{counted(len(components.relics), 'relic')}", "bold"))
    lines += [
        Text(f"  {relic.terrain}, Move {relic.front} then {relic.back}: {relic.dig} Dig")
        for relic in components.relics
    ]
    for name, layout in components.layouts.items():
        players = listed([str(count) for count in layout.players])
        lines.append(Text(f"\nMap {name}; players: {players}", "bold"))
        hexagons = Island(layout.rows).hexagons
        lines.append(_map(((h.row, h.column, _plan_cell(h)) for h in hexagons), half_cell=4))
    return Text("\n").join(lines)


def _tile_text(tile: Tile) -> str:
    back = {"chest": f"a chest of {tile.reward}", "dig": f"{tile.reward} for {tile.dig} Dig"}
    return f"{tile.terrain}, Move {tile.front} then {tile.back}: {back.get(tile.kind, 'blank')}"


def _plan_cell(hexagon: Hexagon) -> list[Text]:
    if hexagon.is_volcano:
        return [Text("/^^\\", "red"), Text("volcano", "red")]
    content = {CAMP: "/\\", RELIC: "relic"}.get(hexagon.mark, "." * hexagon.level)
    return [Text(hexagon.name, "bold"), Text(content)]
