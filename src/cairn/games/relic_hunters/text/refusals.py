"""Why a move is refused."""

from cairn.core.io.text import counted, quoted
from cairn.games.relic_hunters.components.pieces import Card
from cairn.games.relic_hunters.rules.legal import Refusal, refusal_of
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.rules.state import NONE, Verb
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
    """The rule that a refused move breaks."""
    box, allowed = position.box, _VERBS[position.phase]
    if move.verb not in allowed:
        return f"{quoted(move.verb)} is not possible now; choose from {', '.join(allowed)}"
    if move.card is not None and move.card not in box.card_ids:
        return f"this game has no card {quoted(move.card)}"
    card = box.card(move.card) if move.card else None
    if (action := notation_of(box).actions.get(move)) is not None:
        verb, number, _, space = box.fields["actions"][action].tolist()
        refusal = refusal_of(position.state.array, box.array, Verb(verb), number, space)
        space = position.here if space == NONE else space
        faults = _card_faults(position, move.verb, card, space) if card else {}
        return (faults | _faults(position, move.verb, space))[refusal]
    if card and move.verb == "play" and not card.options:
        if card.specialist:
            return f"{card.name} is a specialist: write move SPACE with CARD, or dig with CARD"
        return f"{card.name} does nothing, and can only be discarded"
    if card and move.verb in ("move", "dig") and not card.specialist:
        return f"{card.name} is not a specialist"
    return f"{quoted(str(move))} is not a move in this game"


def _card_faults(position: Position, verb: str, card: Card, space: int) -> dict[Refusal, str]:
    name, price, where = card.name, counted(card.cost or 0, "coin"), place(position, space)
    why = "prints Remove or Rest, so neither may target it"
    return {
        Refusal.NOT_IN_HAND: f"{name} is not in your hand",
        Refusal.WRONG_TERRAIN: f"{name} works only on {card.specialist} tiles, not in {where}",
        Refusal.NOT_DISCARDED: f"{name} is not among your discards",
        Refusal.PROTECTED: f"{name} {why if card.is_protected else 'cannot be removed'}",
        Refusal.NOT_OFFERED: f"{name} is not {'on sale' if verb == 'buy' else 'turned up'}",
        Refusal.TOO_DEAR: f"{name} costs {price}, and you have {position.player['coins']}",
    }


def _faults(position: Position, verb: str, space: int) -> dict[Refusal, str]:
    box, pools, back = position.box, position.pools, position.back(space)
    where, cost, dig = place(position, space), position.entry_cost(space), back and back.dig
    far = f"not next to your pawn, which is at {box.spaces[position.here]}"
    why = "a volcano" if box.island.hexagons[space].is_volcano else far
    return {
        Refusal.HAND_TOO_FULL: f"first discard down to {counted(box.fields['keep_limit'], 'card')}",
        Refusal.NOT_NEXT: f"{box.spaces[space]} is {why}",
        Refusal.TOO_LITTLE_MOVE: f"{where} takes {cost} Move, and you have {pools.move}",
        Refusal.NOTHING_TO_DIG: f"there is nothing {'left ' * bool(dig)}to dig in {where}",
        Refusal.ALREADY_DUG: f"you have already dug {where} in this turn",
        Refusal.TOO_LITTLE_DIG: f"{where} takes {dig} Dig, and you have {pools.dig}",
        Refusal.NO_POINTS: f"you have no {verb.title()} points",
    }
