"""Moves and places in plain words."""

from cairn.core.io.text import counted
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.notation import Move, effects_of

_PLAIN = {
    "end": "Finish acting",
    "draw": "Keep the rest and draw",
    "return": "Return to camp",
    "burn": "Let the other cards go",
    "done": "Shuffle and end the turn",
}


def place(position: Position, space: int) -> str:
    """'the camp', 'the forest at b3'."""
    tile = position.tile(space)
    return f"the {tile.terrain} at {position.box.spaces[space]}" if tile else "the camp"


def in_words(position: Position, move: Move) -> str:
    """A legal move, fit for a button."""
    box = position.box
    card = box.card(move.card) if move.card else None
    match move.verb:
        case "play" if card:
            return f"Play {card.name} for {effects_of(box, move)}"
        case "move":
            space = box.spaces.index(str(move.space))
            price = f"with {card.name}" if card else f"for {position.entry_cost(space)} Move"
            return f"Enter {place(position, space)} {price}"
        case "dig" if back := position.back(position.here):
            prize = "the relic" if back.kind == "relic" else back.reward
            return f"Dig up {prize} " + (f"with {card.name}" if card else f"for {back.dig} Dig")
        case "buy" | "rescue" if card:
            return f"{move.verb.title()} {card.name} for {counted(card.cost or 0, 'coin')}"
        case "stay":
            return f"Stay in {place(position, position.here)}"
        case "draw" if not position.hand:
            return "Draw a new hand"
    return f"{move.verb.title()} {card.name}" if card else _PLAIN[move.verb]
