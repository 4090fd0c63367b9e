"""Why a move is refused."""

from cairn.core.io.text import quoted
from cairn.core.io.words import later, say, say_name
from cairn.games.relic_hunters.components.effects import amount_of
from cairn.games.relic_hunters.components.pieces import Card
from cairn.games.relic_hunters.rules.legal import Refusal, refusal_of
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.rules.state import NONE, Verb
from cairn.games.relic_hunters.text.names import (
    cards_counted,
    place,
)
from cairn.games.relic_hunters.text.notation import SPELLING, Move, notation_of

_ONLY_ON = {
    "field": later("{card} works only on field tiles"),
    "forest": later("{card} works only on forest tiles"),
    "river": later("{card} works only on river tiles"),
    "mountain": later("{card} works only on mountain tiles"),
    "desert": later("{card} works only on desert tiles"),
}


def why_not(position: Position, move: Move) -> str:
    """The rule that a refused move breaks."""
    box, phase = position.box, position.fields["phase"]
    allowed = dict.fromkeys(SPELLING[verb] for verb in Verb if verb.phase == phase)
    if move.verb not in allowed:
        verb, verbs = quoted(move.verb), ", ".join(allowed)
        return say("{verb} is not possible now; choose from {verbs}", verb=verb, verbs=verbs)
    if move.card is not None and move.card not in box.card_ids:
        return say("this game has no card {card}", card=quoted(move.card))
    card = box.card(move.card) if move.card else None
    if (action := notation_of(box).actions.get(move)) is not None:
        kind, number, _, space = box.fields["actions"][action].tolist()
        refusal = refusal_of(position.state.array, box.array, Verb(kind), number, space)
        fault = _card_fault(position, refusal, move.verb, card) if card else None
        return fault or _fault(
            position, refusal, move.verb, position.here if space == NONE else space
        )
    if card and move.verb == "play" and not card.options:
        if card.specialist:
            ways = {"step": f"move SPACE with {card.id}", "dig": f"dig with {card.id}"}
            return say(
                "{card} is a specialist: write {step}, or {dig}", card=say_name(card.name), **ways
            )
        return say("{card} does nothing, and can only be discarded", card=say_name(card.name))
    if card and move.verb in ("move", "dig") and not card.specialist:
        return say("{card} is not a specialist", card=say_name(card.name))
    return say("{move} is not a move in this game", move=quoted(str(move)))


def _card_fault(position: Position, refusal: Refusal, verb: str, card: Card) -> str | None:
    name = say_name(card.name)
    match refusal:
        case Refusal.NOT_IN_HAND:
            return say("{card} is not in your hand", card=name)
        case Refusal.WRONG_TERRAIN:
            return say(_ONLY_ON[str(card.specialist)], card=name)
        case Refusal.NOT_DISCARDED:
            return say("{card} is not among your discards", card=name)
        case Refusal.PROTECTED if card.is_protected:
            return say("{card} prints Remove or Rest, so neither may target it", card=name)
        case Refusal.PROTECTED:
            return say("{card} cannot be removed", card=name)
        case Refusal.NOT_OFFERED if verb == "buy":
            return say("{card} is not on sale", card=name)
        case Refusal.NOT_OFFERED:
            return say("{card} is not turned up", card=name)
        case Refusal.TOO_DEAR:
            price, have = amount_of("coin", card.cost or 0), position.player["coins"]
            return say(
                "{card} costs {price}, and you have {have}", card=name, price=price, have=have
            )
    return None


def _fault(position: Position, refusal: Refusal, verb: str, space: int) -> str:
    box, back, where = position.box, position.back(space), place(position, space)
    dig = back.dig if back else 0
    match refusal:
        case Refusal.HAND_TOO_FULL:
            return say(
                "first discard down to {cards}", cards=cards_counted(box.fields["keep_limit"])
            )
        case Refusal.NOT_NEXT if box.island.hexagons[space].is_volcano:
            return say("{space} is a volcano", space=box.spaces[space])
        case Refusal.NOT_NEXT:
            here = place(position, position.here)
            return say(
                "{place} is not next to your pawn, which is at {here}", place=where, here=here
            )
        case Refusal.TOO_LITTLE_MOVE | Refusal.TOO_LITTLE_DIG:
            cost = amount_of(verb, dig if verb == "dig" else position.entry_cost(space))
            have = getattr(position.pools, verb)
            return say(
                "{place} takes {cost}, and you have {have}", place=where, cost=cost, have=have
            )
        case Refusal.NOTHING_TO_DIG if dig:
            return say("there is nothing left to dig here")
        case Refusal.NOTHING_TO_DIG:
            return say("there is nothing to dig here")
        case Refusal.ALREADY_DUG:
            return say("you have already dug here in this turn")
    return say("you have no Rest points") if verb == "rest" else say("you have no Remove points")
