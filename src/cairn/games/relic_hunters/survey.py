"""What the balance lab charts of Relic Hunters: turns, cards and tiles."""

from collections import Counter
from collections.abc import Iterator

from cairn.core.offers.survey import Reading, Topic
from cairn.games.relic_hunters.components.pieces import Relic, Tile
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.notation import Move

PACE = Topic("Pace", "For each seat in a game.", "number")
BUY_RATE = Topic(
    "Buy rate", "Of the Returns at which a card was on sale and affordable, those that bought it."
)
WIN_RATE = Topic(
    "Win rate of buyers",
    "Of the seats that bought a card, those that won. Rich seats buy dear cards, and long games "
    "buy more, so this shows company rather than cause.",
)
EXPLORED = Topic("Tiles explored", "The share of the tiles on the map that were flipped.")
DIGS = Topic("Digs at a site", "How often a dig site was dug in a game, once flipped.", "number")


def survey(game: RelicHunters) -> Iterator[Reading]:
    """The readings of one finished game."""
    box, replayed = game.box, game.at(0)
    verbs: Counter[tuple[int, str]] = Counter()
    digs: Counter[int] = Counter()
    purchases: set[tuple[int, str | None]] = set()
    offered: set[str | None] = set()
    bought: set[str | None] = set()
    for index, (seat, move) in enumerate(game.history):
        if isinstance(move, Move):
            verbs[seat, move.verb] += 1
            if move.verb == "dig":
                digs[replayed.position.here] += 1
            if move.verb in ("buy", "done"):
                offered |= {m.card for m in replayed.legal_moves(seat) if m.verb == "buy"}
            if move.verb == "buy":
                bought.add(move.card)
                purchases.add((seat, move.card))
            if move.verb == "done":
                yield from (
                    (BUY_RATE, c.name, c.id in bought) for c in box.cards if c.id in offered
                )
                offered, bought = set(), set()
        replayed.play_recorded(game.recorded_move(index))
    winners = game.winners
    for seat in range(game.players):
        yield PACE, "Turns", verbs[seat, "end"] + (seat in winners and game.ending == "relics")
        yield PACE, "Returns", verbs[seat, "return"]
        yield PACE, "Cards bought", verbs[seat, "buy"]
        yield PACE, "Cards removed", verbs[seat, "remove"]
        yield PACE, "Cards rested", verbs[seat, "rest"]
        yield from (
            (WIN_RATE, card.name, seat in winners)
            for card in box.cards
            if (seat, card.id) in purchases
        )
    yield from _tile_use(game.position, digs)


def _tile_use(position: Position, digs: Counter[int]) -> Iterator[Reading]:
    for space, hexagon in enumerate(position.box.island.hexagons):
        tile, is_flipped = position.tile(space), position.is_flipped[space]
        if isinstance(tile, Tile | Relic):
            yield EXPLORED, f"Level {hexagon.level} {tile.terrain}", is_flipped
        if isinstance(tile, Tile) and tile.kind == "dig" and is_flipped:
            yield DIGS, f"Level {tile.level}: {tile.reward} for {tile.dig} Dig", digs[space]
