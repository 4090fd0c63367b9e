"""One line on what a move achieves, from facts that the mover can see."""

from collections.abc import Sequence

from cairn.core.io.text import counted
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.describe import place
from cairn.games.relic_hunters.text.notation import Move, effects_of
from cairn.games.relic_hunters.view.warnings import warning_for


def reason_for(world: RelicHunters, move: Move, aim: int | None, distances: Sequence[float]) -> str:
    """`aim` is the neighbour that a card is played for, and `distances` are to a relic."""
    position = world.position
    if warning := warning_for(position, move, world.legal_moves(position.mover)):
        return warning
    match move.verb:
        case "play":
            return _play(position, move, aim, distances)
        case "move":
            return _step(position, move, distances)
        case "dig":
            return _dig(position)
        case "end" | "draw" | "stay" | "return":
            return _close_turn(position, move, distances[position.here])
        case "remove" | "rest" | "discard":
            return _put_away(position, move)
    return _in_camp(position, move, distances[position.box.island.camp])


def _total(position: Position, cards: Sequence[str], effect: str) -> int:
    options = (position.box.card(card).options for card in cards)
    return sum(max((getattr(option, effect) for option in each), default=0) for each in options)


def _trip_cards(position: Position) -> tuple[str, ...]:
    return position.hand + position.top_down(position.player["deck"])


def _owned_cards(position: Position) -> tuple[str, ...]:
    return _trip_cards(position) + position.box.listed(position.player["discards"])


def _play(position: Position, move: Move, aim: int | None, distances: Sequence[float]) -> str:
    effects, pools, back = (
        effects_of(position.box, move),
        position.pools,
        position.back(position.here),
    )
    if effects.recruit:
        deck = position.player["deck"]["length"]
        return (
            f"Draws {min(effects.recruit, deck)} of the {counted(deck, 'card')} in your deck now."
        )
    if effects.move:
        total, around = pools.move + effects.move, position.box.island.neighbours[position.here]
        if aim is None:
            aim = min(around, key=lambda space: position.entry_cost(space) + distances[space])
        cost = position.entry_cost(aim)
        share = "enough for" if total >= cost else f"towards the {cost} for"
        return f"Makes {total} Move, {share} {place(position, aim)}."
    if effects.dig:
        made = f"Makes {pools.dig + effects.dig} Dig"
        if back and back.dig and not back.spent and not position.fields["is_dug"][position.here]:
            prize = "the relic" if back.kind == "relic" else back.reward
            return f"{made}; it takes {back.dig} to dig up {prize} here."
        return f"{made}, for a site further on in this turn."
    if effects.coin:
        return f"Makes {counted(position.player['coins'] + effects.coin, 'coin')} for your Return."
    if effects.rest:
        return f"Lets {counted(effects.rest, 'discard')} serve again on this trip."
    return f"Lets you thin {counted(effects.remove, 'weak card')} out of your deck."


def _step(position: Position, move: Move, distances: Sequence[float]) -> str:
    space = position.box.spaces.index(str(move.space))
    back, chance = position.back(space), position.relic_chances[space]
    saving = f"Saves {position.entry_cost(space)} Move. " if move.card else ""
    if chance == 1 or (back and back.kind == "relic" and not back.spent):
        return f"{saving}A relic lies there."
    if chance:
        return f"{saving}It has a {chance:.0%} chance of hiding a relic."
    way = f"about {distances[space]:.0f} Move from a relic"
    if back and back.kind == "dig":
        return f"{saving}There {back.dig} Dig pay {back.reward}, {way}."
    if not position.is_flipped[space]:
        return f"{saving}Explores a new tile, {way}."
    return f"{saving}Crosses known ground, to {way}."


def _dig(position: Position) -> str:
    back = position.back(position.here)
    assert back is not None
    if back.kind != "relic":
        return f"This site pays {back.reward}, and can be dug again in a later turn."
    relics, needed = position.player["relics"] + 1, position.box.fields["relics_to_win"]
    return "This relic wins the game." if relics >= needed else f"Takes relic {relics} of {needed}."


def _close_turn(position: Position, move: Move, distance: float) -> str:
    hand, deck = len(position.hand), int(position.player["deck"]["length"])
    trip = _trip_cards(position)
    left = f"{_total(position, trip, 'move')} Move and {_total(position, trip, 'dig')} Dig"
    match move.verb:
        case "end" if hand:
            return f"Leaves {counted(hand, 'card')} to keep or discard; this trip still has {left}."
        case "end":
            return f"Your hand is played out; your deck still holds {left}."
        case "draw":
            drawn = max(0, min(deck, position.box.fields["hand_size"] - hand))
            return f"Keeps {counted(hand, 'card')} and draws {drawn}."
        case "stay":
            return f"Hand and deck hold {left}, and a relic is about {distance:.0f} Move away."
    coins = counted(position.player["coins"], "coin")
    return f"You have {coins} to spend, and only {left} left for this trip."


def _put_away(position: Position, move: Move) -> str:
    card = position.box.card(move.card)
    if move.verb == "rest":
        return f"{card.name} comes up again on this trip: {card.text}."
    if move.verb == "remove":
        others = counted(len(_owned_cards(position)) - 1, "card")
        return f"Without {card.name}, your other {others} come up sooner."
    if deck := position.player["deck"]["length"]:
        return f"Makes room for one of the {counted(deck, 'card')} in your deck."
    return f"Your deck is empty, so nothing replaces {card.name} before a Return."


def _in_camp(position: Position, move: Move, distance: float) -> str:
    owned, coins = _owned_cards(position), counted(position.player["coins"], "coin")
    deck = f"{_total(position, owned, 'move')} Move and {_total(position, owned, 'dig')} Dig"
    explorers = counted(position.fields["explorers"]["length"], "card")
    match move.verb:
        case "buy":
            gives = position.box.card(move.card).text
            gives = gives if gives[0].isdigit() else f"a card to {gives}"
            return f"Adds {gives} to a deck of {deck}; a relic is about {distance:.0f} Move away."
        case "rescue":
            return f"Adds one to the Explorer deck's {explorers}, which every Return eats into."
        case "burn":
            return f"Keeps {coins} for the market, with {explorers} in the Explorer deck."
    return f"Sets out with {deck}, and saves {coins}."
