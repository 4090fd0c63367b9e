"""Moves and spaces in plain words."""

from cairn.core.io.words import later, percent, say
from cairn.games.relic_hunters.components.effects import amount_of
from cairn.games.relic_hunters.components.pieces import TileBack
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.names import card_name, place, terrain_name
from cairn.games.relic_hunters.text.notation import Move, effects_of

_PLAIN = {
    "end": later("Finish acting"),
    "draw": later("Keep the rest and draw"),
    "return": later("Return to camp"),
    "burn": later("Let the other cards go"),
    "done": later("Shuffle and end the turn"),
}
_WITH_A_CARD = {
    "remove": later("Remove {card}"),
    "rest": later("Rest {card}"),
    "discard": later("Discard {card}"),
}


def in_words(position: Position, move: Move) -> str:
    """A legal move, fit for a button."""
    box = position.box
    card = card_name(box, move.card) if move.card else None
    match move.verb:
        case "play":
            return say("Play {card} for {effects}", card=card, effects=effects_of(box, move))
        case "move":
            space = box.spaces.index(str(move.space))
            if card:
                return say("Enter {place} with {card}", place=place(position, space), card=card)
            cost = amount_of("move", position.entry_cost(space))
            return say("Enter {place} for {cost}", place=place(position, space), cost=cost)
        case "dig" if back := position.back(position.here):
            return _digging(back, card)
        case "buy" | "rescue":
            price = amount_of("coin", box.card(move.card).cost or 0)
            if move.verb == "buy":
                return say("Buy {card} for {price}", card=card, price=price)
            return say("Rescue {card} for {price}", card=card, price=price)
        case "stay" if not position.tile(position.here):
            return say("Stay in the camp")
        case "stay":
            return say("Stay at {place}", place=place(position, position.here))
        case "draw" if not position.hand:
            return say("Draw a new hand")
    return say(_WITH_A_CARD[move.verb], card=card) if card else say(_PLAIN[move.verb])


def _digging(back: TileBack, card: str | None) -> str:
    cost = amount_of("dig", back.dig)
    if back.kind == "relic":
        if card:
            return say("Dig up the relic with {card}", card=card)
        return say("Dig up the relic for {cost}", cost=cost)
    if card:
        return say("Dig up {reward} with {card}", reward=back.reward, card=card)
    return say("Dig up {reward} for {cost}", reward=back.reward, cost=cost)


def tile_in_words(
    terrain: str, level: int, cost: int, back: TileBack | None, relic_chance: float, is_dug: bool
) -> str:
    """Labels, each of which stands by itself."""
    labels = [
        terrain_name(terrain),
        say("level {level}", level=level),
        say("{cost} to enter", cost=amount_of("move", cost)),
        _contents(back) if back else say("unexplored"),
    ]
    if not back and relic_chance:
        labels.append(say("{chance} chance of a relic", chance=percent(relic_chance)))
    if is_dug:
        labels.append(say("dug this turn"))
    return ", ".join(labels)


def _contents(back: TileBack) -> str:
    cost = amount_of("dig", back.dig)
    if back.kind == "relic":
        return say("relic taken") if back.spent else say("a relic for {cost}", cost=cost)
    if back.kind == "dig":
        return say("{reward} for {cost}", reward=back.reward, cost=cost)
    return say("an empty chest") if back.kind == "chest" else say("nothing here")
