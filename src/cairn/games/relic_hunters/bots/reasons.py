"""One line on what a move achieves, from facts that the mover can see."""

from collections.abc import Sequence

from cairn.core.io.text import counted
from cairn.games.relic_hunters.bots.plans import Plan
from cairn.games.relic_hunters.text.narrate import card_names
from cairn.games.relic_hunters.text.notation import Move, effects_of
from cairn.games.relic_hunters.view.warnings import warning_for


def reason_for(plan: Plan, legal: Sequence[Move], is_best: bool) -> str:
    if not is_best and (warning := warning_for(plan.position, plan.move, legal)):
        return warning
    match plan.move.verb:
        case "play":
            return _play(plan)
        case "move":
            return _step(plan)
        case "dig":
            return _dig(plan)
        case "end" | "draw" | "stay" | "return":
            return _close_turn(plan)
        case "remove" | "rest" | "discard":
            return _put_away(plan)
    return _in_camp(plan)


def _play(plan: Plan) -> str:
    position, effects = plan.position, effects_of(plan.box, plan.move)
    if effects.recruit and (deck := position.player["deck"]["length"]):
        drawn = min(effects.recruit, deck)
        return f"Draws {drawn} of the {counted(deck, 'card')} in your deck, to use in this turn."
    if effects.move and plan.steps:
        return f"Gives {effects.move} Move towards {plan.sight(plan.end)}, {_promise(plan)}."
    if effects.dig and plan.digs:
        site = plan.digs[-1]
        return f"Gives {effects.dig} Dig towards {plan.prize(site)} in {plan.sight(site)}."
    if effects.coin:
        return f"Makes {counted(position.player['coins'] + effects.coin, 'coin')} for your Return."
    if effects.rest and (rested := plan.cards("rest")):
        return f"Lets {card_names(plan.box, rested)} serve again on this trip."
    if effects.remove and (removed := plan.cards("remove")):
        return f"Lets you thin {card_names(plan.box, removed)} out of your deck."
    if plan.move.card in plan.cards("rest", "remove"):
        points = "Rest" if plan.move.card in plan.cards("rest") else "Remove"
        return f"Puts {plan.card} among your discards, where {points} can take it."
    return f"Frees its place in your hand; {effects} would do no more next turn than now."


def _promise(plan: Plan) -> str:
    """What the end of the walk has to offer."""
    position, end = plan.position, plan.end
    back, chance = position.back(end), position.relic_chances[end]
    if chance == 1 or (back and back.kind == "relic" and not back.spent):
        return "where a relic lies"
    if chance:
        return f"with a {chance:.0%} chance of a relic"
    if back and back.kind == "dig":
        return f"which pays {back.reward} for {back.dig} Dig"
    way = f"about {plan.distance} Move from a relic"
    return way if position.is_flipped[end] else f"a fresh find {way}"


def _step(plan: Plan) -> str:
    saving = f"Saves {plan.position.entry_cost(plan.steps[0])} Move. " if plan.move.card else ""
    verb = "Leads on to" if plan.steps[1:] else "Takes you to"
    return f"{saving}{verb} {plan.sight(plan.end)}, {_promise(plan)}."


def _dig(plan: Plan) -> str:
    position = plan.position
    if (prize := plan.prize(position.here)) != "the relic":
        return f"This site pays {prize}, and can be dug again in a later turn."
    relics, needed = position.player["relics"] + 1, plan.box.fields["relics_to_win"]
    return "This relic wins the game." if relics >= needed else f"Takes relic {relics} of {needed}."


def _close_turn(plan: Plan) -> str:
    position, left, kept = plan.position, plan.strength(), list(plan.held().elements())
    deck = int(position.player["deck"]["length"])
    match plan.move.verb:
        case "end" if kept:
            return f"Saves {card_names(plan.box, kept)} for your next turn."
        case "end" if deck:
            return f"Moves on to a new hand, from the {counted(deck, 'card')} in your deck."
        case "end":
            return "Your deck is used up, and a Return will bring all your cards back."
        case "draw" if not deck and not kept:
            return "With hand and deck used up, this leads on to your Return."
        case "draw":
            drawn = max(0, min(deck, plan.box.fields["hand_size"] - len(kept)))
            return f"Keeps {card_names(plan.box, kept) or 'nothing'}, and draws {drawn}."
        case "stay":
            distance = round(plan.distances[position.here])
            way = f"a relic is about {distance} Move away" if distance else "a relic lies here"
            return f"Hand and deck still hold {left}, and {way}."
    if bought := plan.cards("buy"):
        return f"Lets you hire {card_names(plan.box, bought)}, and set out with all your cards."
    return f"Trades this trip's last {left} for a new one with {plan.strength(owned=True)}."


def _put_away(plan: Plan) -> str:
    if plan.move.verb == "rest":
        return f"{plan.card} comes up again on this trip: {plan.box.card(plan.move.card).text}."
    if plan.move.verb == "remove":
        return f"Without {plan.card}, your other cards come up sooner."
    if deck := plan.position.player["deck"]["length"]:
        return f"Makes room for one of the {counted(deck, 'card')} in your deck."
    return f"Your deck is empty, and {plan.card} comes back with your Return."


def _in_camp(plan: Plan) -> str:
    position, deck = plan.position, plan.strength(owned=True)
    coins = counted(position.player["coins"], "coin")
    explorers = counted(position.fields["explorers"]["length"], "card")
    match plan.move.verb:
        case "buy":
            gives, others = plan.box.card(plan.move.card).text, plan.cards("buy")[1:]
            more = f", and leaves coins for {card_names(plan.box, others)}" if others else ""
            return f"Adds {plan.card} ({gives}) to a deck of {deck}{more}."
        case "rescue":
            return f"Adds one to the Explorer deck's {explorers}, which every Return eats into."
        case "burn":
            return f"Keeps {coins} for the market, with {explorers} in the Explorer deck."
    return f"Sets out with {deck}, and saves {coins}."
