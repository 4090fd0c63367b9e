"""What things are called. Names and amounts need no article, so they fit any sentence's slots."""

from collections import Counter
from collections.abc import Sequence

from cairn.core.io.words import later, listed, say, say_count, say_name
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.position import Position

_TERRAINS = {
    "field": later("field"),
    "forest": later("forest"),
    "river": later("river"),
    "mountain": later("mountain"),
    "desert": later("desert"),
}
_SITES = {"dig": later("dig site"), "relic": later("relic site")}
_WAYS = {
    (0, 0): later("where you stand"),
    (1, 0): later("to the north"),
    (1, 1): later("to the north-east"),
    (0, 1): later("to the east"),
    (-1, 1): later("to the south-east"),
    (-1, 0): later("to the south"),
    (-1, -1): later("to the south-west"),
    (0, -1): later("to the west"),
    (1, -1): later("to the north-west"),
}


def card_name(box: Box, card: str | None) -> str:
    return say_name(box.card(card).name)


def card_names(box: Box, cards: Sequence[str]) -> str:
    return listed(card_name(box, card) + f" ({n})" * (n > 1) for card, n in Counter(cards).items())


def cards_counted(count: int) -> str:
    return say_count("{count} card", "{count} cards", count)


def terrain_name(terrain: str) -> str:
    return say(_TERRAINS[terrain])


def place(position: Position, space: int) -> str:
    """'Base Camp', 'b3 (forest)'."""
    tile = position.tile(space)
    if tile is None:
        # Translators: fills {place} within a sentence, where a tile reads "b3 (forest)".
        return say("Base Camp")
    return f"{position.box.spaces[space]} ({terrain_name(tile.terrain)})"


def sight(position: Position, space: int) -> str:
    """A place as the mover would look for it: 'b3 (forest, unexplored, to the north-east)'."""
    tile, back = position.tile(space), position.back(space)
    if tile is None:
        return place(position, space)
    labels = [terrain_name(tile.terrain)]
    if back is None:
        labels.append(say("unexplored"))
    elif back.kind in _SITES and not back.spent:
        labels.append(say(_SITES[back.kind]))
    labels.append(say(_WAYS[_bearing(position, space)]))
    return f"{position.box.spaces[space]} ({', '.join(labels)})"


def _bearing(position: Position, space: int) -> tuple[int, int]:
    """North and east from the pawn, each as 1, 0 or -1. A slight lean does not count."""
    there, here = (position.box.island.hexagons[each] for each in (space, position.here))
    north, east = here.row - there.row, there.column - here.column
    return (
        ((north > 0) - (north < 0)) * (abs(east) <= 3 * abs(north)),
        ((east > 0) - (east < 0)) * (abs(east) >= abs(north)),
    )
