"""Why a move is refused."""

from cairn.core.io.text import counted, quoted
from cairn.games.relic_hunters.components.pieces import Relic
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.describe import place
from cairn.games.relic_hunters.text.notation import Move, notation_of

_VERBS = {
    "act": ("play", "move", "dig", "remove", "rest", "end"),
    "arrange": ("discard", "draw"),
    "decide": ("stay", "return"),
    "rescue": ("rescue", "burn"),
    "shop": ("buy", "done"),
}


def why_not(position: Position, move: Move) -> str:
    """The rule that a refused move breaks. The compiled rules decide; this only explains."""
    box, allowed = position.box, _VERBS[position.phase]
    if move.verb not in allowed:
        return f"{quoted(move.verb)} is not possible now; choose from {', '.join(allowed)}"
    if move.card is not None and move.card not in box.card_ids:
        return f"this game has no card {quoted(move.card)}"
    reason = None
    if move.card and move.verb in ("play", "move", "dig", "discard"):
        reason = _card_fault(position, move)
    elif move.card and move.verb in ("remove", "rest"):
        reason = _target_fault(position, move)
    elif move.card and move.verb in ("buy", "rescue"):
        reason = _price_fault(position, move)
    elif move == Move("draw"):
        reason = f"first discard down to {counted(box.fields['keep_limit'], 'card')}"
    if not reason and move in notation_of(box).actions and move.verb in ("move", "dig"):
        reason = (_step_fault if move.verb == "move" else _dig_fault)(position, move)
    return reason or f"{quoted(str(move))} is not a move in this game"


def _card_fault(position: Position, move: Move) -> str | None:
    card = position.box.card(move.card)
    if card.id not in position.hand:
        return f"{card.name} is not in your hand"
    if move.verb == "play" and not card.options:
        if card.specialist:
            return f"{card.name} is a specialist: write move SPACE with CARD, or dig with CARD"
        return f"{card.name} does nothing, and can only be discarded"
    if move.verb in ("move", "dig") and not card.specialist:
        return f"{card.name} is not a specialist"
    return None


def _target_fault(position: Position, move: Move) -> str:
    card = position.box.card(move.card)
    if not getattr(position.pools, move.verb):
        return f"you have no {move.verb.title()} points"
    if card.id not in position.box.listed(position.player["discards"]):
        return f"{card.name} is not among your discards"
    if card.is_protected:
        return f"{card.name} prints Remove or Rest, so neither may target it"
    return f"{card.name} cannot be removed"


def _price_fault(position: Position, move: Move) -> str:
    card = position.box.card(move.card)
    pile, where = ("on_sale", "on sale") if move.verb == "buy" else ("turned_up", "turned up")
    if card.id not in position.box.listed(position.fields[pile]):
        return f"{card.name} is not {where}"
    price = counted(card.cost or 0, "coin")
    return f"{card.name} costs {price}, and you have {position.player['coins']}"


def _step_fault(position: Position, move: Move) -> str:
    box = position.box
    space = box.spaces.index(str(move.space))
    if box.island.hexagons[space].is_volcano:
        return f"{move.space} is a volcano"
    if space not in box.island.neighbours[position.here]:
        return f"{move.space} is not next to your pawn, which is at {box.spaces[position.here]}"
    if move.card:
        return _terrain_fault(position, move, space)
    cost = position.entry_cost(space)
    return f"{place(position, space)} takes {cost} Move, and you have {position.pools.move}"


def _dig_fault(position: Position, move: Move) -> str:
    where, back = place(position, position.here), position.back(position.here)
    if back is None or not back.dig or back.spent:
        was_relic = isinstance(position.tile(position.here), Relic)
        return f"there is nothing {'left ' * was_relic}to dig in {where}"
    if position.fields["is_dug"][position.here]:
        return f"you have already dug {where} in this turn"
    if move.card:
        return _terrain_fault(position, move, position.here)
    return f"{where} takes {back.dig} Dig, and you have {position.pools.dig}"


def _terrain_fault(position: Position, move: Move, space: int) -> str:
    card = position.box.card(move.card)
    return f"{card.name} works only on {card.specialist} tiles, not in {place(position, space)}"
