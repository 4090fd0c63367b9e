"""One line on what a move achieves, from facts that the mover can see."""

from collections.abc import Sequence

from cairn.core.io.words import later, percent, say
from cairn.games.relic_hunters.bots.plans import Plan
from cairn.games.relic_hunters.components.effects import amount_of
from cairn.games.relic_hunters.text.names import (
    card_names,
    cards_counted,
)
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
        return say(
            "Draws {drawn} of the {cards} in your deck, to use in this turn.",
            drawn=min(effects.recruit, deck),
            cards=cards_counted(deck),
        )
    if effects.move and plan.steps:
        points, place = amount_of("move", effects.move), plan.sight(plan.end)
        gain = say("Gives {points} towards {place}.", points=points, place=place)
        return f"{gain} {_promise(plan)}"
    if effects.dig and plan.digs:
        return _shovels(plan, amount_of("dig", effects.dig), plan.digs[-1])
    if effects.coin:
        coins = amount_of("coin", position.player["coins"] + effects.coin)
        return say("Makes {coins} for your Return.", coins=coins)
    if effects.rest and (rested := card_names(plan.box, plan.cards("rest"))):
        return say("Lets {cards} serve again on this trip.", cards=rested)
    if effects.remove and (removed := card_names(plan.box, plan.cards("remove"))):
        return say("Lets you thin {cards} out of your deck.", cards=removed)
    if plan.move.card in plan.cards("rest"):
        return say("Puts {card} among your discards, where Rest can take it.", card=plan.card)
    if plan.move.card in plan.cards("remove"):
        return say("Puts {card} among your discards, where Remove can take it.", card=plan.card)
    return say(
        "Frees its place in your hand; {effects} would do no more next turn than now.",
        effects=effects,
    )


def _shovels(plan: Plan, points: str, space: int) -> str:
    site, place = plan.site(space), plan.sight(space)
    if site.kind == "relic":
        return say("Gives {points} towards the relic at {place}.", points=points, place=place)
    return say(
        "Gives {points} towards {reward} at {place}.",
        points=points,
        reward=site.reward,
        place=place,
    )


def _promise(plan: Plan) -> str:
    """What the end of the walk has to offer."""
    position, end = plan.position, plan.end
    back, chance = position.back(end), position.relic_chances[end]
    if chance == 1 or (back and back.kind == "relic" and not back.spent):
        return say("A relic lies there.")
    if chance:
        return say("It has a {chance} chance of a relic.", chance=percent(chance))
    if back and back.kind == "dig":
        return say(
            "It pays {reward} for {cost}.", reward=back.reward, cost=amount_of("dig", back.dig)
        )
    distance = amount_of("move", plan.distance)
    if position.is_flipped[end]:
        return say("It is about {distance} from a relic.", distance=distance)
    return say("It is a fresh find, about {distance} from a relic.", distance=distance)


def _step(plan: Plan) -> str:
    way = later("Leads on to {place}.") if plan.steps[1:] else later("Takes you to {place}.")
    reason = f"{say(way, place=plan.sight(plan.end))} {_promise(plan)}"
    if not plan.move.card:
        return reason
    saved = amount_of("move", plan.position.entry_cost(plan.steps[0]))
    return " ".join([say("Saves {points}.", points=saved), reason])


def _dig(plan: Plan) -> str:
    position = plan.position
    if (site := plan.site(position.here)).kind != "relic":
        return say(
            "This site pays {reward}, and can be dug again in a later turn.", reward=site.reward
        )
    relics, needed = position.player["relics"] + 1, plan.box.fields["relics_to_win"]
    if relics >= needed:
        return say("This relic wins the game.")
    return say("Takes relic {number} of {needed}.", number=relics, needed=needed)


def _close_turn(plan: Plan) -> str:
    position, left, held = plan.position, plan.strength(), plan.held()
    deck, kept = int(position.player["deck"]["length"]), card_names(plan.box, list(held.elements()))
    match plan.move.verb:
        case "end" if kept:
            return say("Saves {cards} for your next turn.", cards=kept)
        case "end" if deck:
            return say(
                "Moves on to a new hand, from the {cards} in your deck.", cards=cards_counted(deck)
            )
        case "end":
            return say("Your deck is used up, and a Return will bring all your cards back.")
        case "draw" if not deck and not kept:
            return say("With hand and deck used up, this leads on to your Return.")
        case "draw":
            drawn = max(0, min(deck, plan.box.fields["hand_size"] - held.total()))
            if kept:
                return say("Keeps {cards}, and draws {drawn}.", cards=kept, drawn=drawn)
            return say("Keeps nothing, and draws {drawn}.", drawn=drawn)
        case "stay":
            strength = say("Hand and deck still hold {points}.", points=left)
            return f"{strength} {way_to_relic(plan)}"
    if bought := card_names(plan.box, plan.cards("buy")):
        return say("Lets you hire {cards}, and set out with all your cards.", cards=bought)
    return say(
        "Trades this trip's last {left} for a new one with {points}.",
        left=left,
        points=plan.strength(owned=True),
    )


def way_to_relic(plan: Plan) -> str:
    """From where the pawn stands."""
    if distance := round(plan.distances[plan.position.here]):
        return say("A relic is about {distance} away.", distance=amount_of("move", distance))
    return say("A relic lies here.")


def _put_away(plan: Plan) -> str:
    if plan.move.verb == "rest":
        gives = plan.box.card(plan.move.card).text
        return say("{card} comes up again on this trip: {gives}.", card=plan.card, gives=gives)
    if plan.move.verb == "remove":
        return say("Without {card}, your other cards come up sooner.", card=plan.card)
    if deck := plan.position.player["deck"]["length"]:
        return say("Makes room for one of the {cards} in your deck.", cards=cards_counted(deck))
    return say("Your deck is empty, and {card} comes back with your Return.", card=plan.card)


def _in_camp(plan: Plan) -> str:
    position, deck = plan.position, plan.strength(owned=True)
    coins = amount_of("coin", position.player["coins"])
    explorers = cards_counted(position.fields["explorers"]["length"])
    match plan.move.verb:
        case "buy":
            gives = plan.box.card(plan.move.card).text
            gain = say(
                "Adds {card} ({gives}) to a deck of {points}.",
                card=plan.card,
                gives=gives,
                points=deck,
            )
            if others := card_names(plan.box, plan.cards("buy")[1:]):
                return " ".join([gain, say("It leaves coins for {cards}.", cards=others)])
            return gain
        case "rescue":
            return say(
                "Adds one to the Explorer deck's {cards}, which every Return eats into.",
                cards=explorers,
            )
        case "burn":
            return say(
                "Keeps {coins} for the market, with {cards} in the Explorer deck.",
                coins=coins,
                cards=explorers,
            )
    return say("Sets out with {points}, and saves {coins}.", points=deck, coins=coins)
