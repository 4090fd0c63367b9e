"""The words for what has happened."""

from cairn.core.io.words import later, say, say_count
from cairn.games.relic_hunters.components.effects import amount_of
from cairn.games.relic_hunters.components.pieces import TileBack
from cairn.games.relic_hunters.rules.position import Position

_RELICS_TAKEN = {
    "field": later("{player} takes the field relic"),
    "forest": later("{player} takes the forest relic"),
    "river": later("{player} takes the river relic"),
    "mountain": later("{player} takes the mountain relic"),
    "desert": later("{player} takes the desert relic"),
}
_RELICS_CARRIED = {
    "field": later("{player} takes the field relic, and {elephants} to carry it"),
    "forest": later("{player} takes the forest relic, and {elephants} to carry it"),
    "river": later("{player} takes the river relic, and {elephants} to carry it"),
    "mountain": later("{player} takes the mountain relic, and {elephants} to carry it"),
    "desert": later("{player} takes the desert relic, and {elephants} to carry it"),
}
_WINS = {
    "round limit": later("{player} has the most relics after the last round, and wins"),
    "resignation": later("{player} is the last one left, and wins"),
}
_LOSSES = {
    "no explorers": later("The Explorer deck has run out, and the expedition is lost."),
    "round limit": later("The last round is over, and the expedition is lost."),
    "resignation": later("The expedition is given up."),
}


def discovery(back: TileBack) -> str:
    cost = amount_of("dig", back.dig)
    match back.kind:
        case "chest":
            return say("{player} opens a chest: {reward}", reward=back.reward)
        case "dig":
            return say(
                "{player} finds a dig site: {reward} for {cost}", reward=back.reward, cost=cost
            )
        case "relic":
            return say("{player} finds a relic, which takes {cost}", cost=cost)
    return say("{player} finds nothing")


def haul(back: TileBack, card: str | None) -> str:
    """A dig, which is free with the card of this name."""
    cost = amount_of("dig", back.dig)
    if back.kind == "relic":
        if card:
            return say("{player} digs up a relic with {card}", card=card)
        return say("{player} digs up a relic for {cost}", cost=cost)
    if card:
        return say("{player} digs up {reward} with {card}", reward=back.reward, card=card)
    return say("{player} digs up {reward} for {cost}", reward=back.reward, cost=cost)


def relic_taken(terrain: str, elephants: int) -> str:
    if not elephants:
        return say(_RELICS_TAKEN[terrain])
    bearers = say_count("{count} Elephant", "{count} Elephants", elephants)
    return say(_RELICS_CARRIED[terrain], elephants=bearers)


def last_word(end: Position) -> str:
    if len(end.winners) > 1:
        return say("The last round is over, and those with the most relics share the win.")
    if end.ending == "relics":
        return say_count(
            "{player} wins with {count} relic",
            "{player} wins with {count} relics",
            end.player["relics"],
        )
    return say((_WINS if end.winners else _LOSSES)[str(end.ending)])
