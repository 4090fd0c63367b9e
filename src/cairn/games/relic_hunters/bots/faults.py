"""What is wrong with a move: how its best line falls short of the best of all."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cairn.core.io.words import later, percent, say, say_name
from cairn.games.relic_hunters.bots.plans import Plan
from cairn.games.relic_hunters.bots.reasons import way_to_relic
from cairn.games.relic_hunters.components.effects import amount_of
from cairn.games.relic_hunters.text.names import (
    card_names,
    cards_counted,
)
from cairn.games.relic_hunters.text.notation import Move, effects_of
from cairn.games.relic_hunters.view.warnings import warning_for

_COUNT = later("Before you play a card, count whether your hand can reach a relic and dig it.")
_EXPLORERS = later(
    "Alone, mind the Explorer deck: every Return and every emptied pile eats into it."
)
_RECRUIT = later("Play Recruit cards first, and plan the turn with what they bring.")
_PLAN = later("Choose where your turn should end before you choose what each card gives.")
_KEEP = later("Keep a card that your next turn needs, and above all the Dig for a relic.")
_CYCLE = later("Discard weak cards: each one that you keep costs you a draw.")
_HARVEST = later("While a relic is out of reach, go where the coins are, and dig there.")
_EXPLORE = later("With Move to spare, end your walk on a tile that nobody has turned over.")
_RUN = later("When your cards can carry you to a relic, take the cheapest way there.")
_SPEND = later("Use your hand and your points before you finish a turn.")
_RETURN = later("Return as soon as a trip has little left to give, and put your coins to work.")
_STAY = later("Play a trip out: a Return gives up its cards and all the ground gained.")
_SHOP = later("Buy what your deck lacks for a relic: enough Move to get there, and Dig for it.")
_THIN = later("Rest your strongest cards, and Remove only what you can reach a relic without.")


class Fault(NamedTuple):
    """The fields of `Advice` for a faulted move."""

    fault: str
    habit: str
    marks: tuple[str, ...] = ()


def fault_of(played: Plan, best: Plan, legal: Sequence[Move]) -> Fault:
    found = _fault(played, best, legal)
    return found._replace(habit=say(found.habit))


def _fault(played: Plan, best: Plan, legal: Sequence[Move]) -> Fault:
    move = played.move
    if move.verb in ("return", "buy") and (warning := warning_for(played.position, move, legal)):
        return Fault(warning, _EXPLORERS)
    if (relics := best.relics) and not played.relics:
        message = (
            later("It passes up the winning relic: you could dig at {place} in this turn.")
            if best.chance == 1
            else later("It passes up a relic: you could dig at {place} in this turn.")
        )
        return Fault(say(message, place=best.sight(relics[0])), _COUNT, _marks(best, *relics))
    if move.verb in ("play", "move", "dig", "end"):
        return _in_acting(played, best)
    if move.verb in ("remove", "rest", "discard", "draw"):
        return _with_cards(played, best)
    return _in_returning(played) if move.verb in ("stay", "return") else _in_camp(played, best)


def _marks(plan: Plan, *spaces: int) -> tuple[str, ...]:
    return tuple(plan.box.spaces[space] for space in dict.fromkeys(spaces))


def _in_acting(played: Plan, best: Plan) -> Fault:
    move, box = played.move, played.box
    plays = [each for each in best.moves if each.verb == "play"]
    if move.verb == "play" and move not in plays:
        other = next((each for each in plays if each.card == move.card), None)
        if other:
            return _wrong_option(played, best, other)
    if best.move.verb == "play" and effects_of(box, best.move).recruit and not best.moves[1:]:
        return Fault(
            say("It commits you before {card} has drawn its cards.", card=best.card), _RECRUIT
        )
    if move.verb == "end":
        return _stopping_early(played, best)
    if move.card and played.held()[move.card] < best.held()[move.card] and played.end == best.end:
        return _losing(later("It uses up {card}."), played, move.card)
    if played.end != best.end:
        return _wrong_way(played, best)
    if missed := _missed_digs(played, best):
        return Fault(_undug(best, missed[0]), _HARVEST, _marks(best, missed[0]))
    if fault := _card_spent(played, best):
        return fault
    text = say(
        "It spends more than it takes to end the turn at {place}.", place=best.sight(best.end)
    )
    return Fault(text, _PLAN, _marks(best, best.end))


def _missed_digs(played: Plan, best: Plan) -> list[int]:
    return [space for space in best.digs if space not in played.digs]


def _card_spent(played: Plan, best: Plan) -> Fault | None:
    """For a card that only the best line keeps."""
    spent = next(iter(best.held() - played.held()), None)
    return _losing(later("The turn then takes {card}."), played, spent) if spent else None


def _undug(plan: Plan, space: int) -> str:
    site, place = plan.site(space), plan.sight(space)
    if site.kind == "relic":
        return say("It leaves the relic undug at {place}.", place=place)
    return say("It leaves {reward} undug at {place}.", reward=site.reward, place=place)


def _wrong_option(played: Plan, best: Plan, other: Move) -> Fault:
    given, wanted = effects_of(played.box, played.move), effects_of(played.box, other)
    slots = {"given": given, "card": played.card, "wanted": wanted}
    if (wanted.dig and best.digs) or (wanted.move and best.steps):
        goal = best.digs[-1] if wanted.dig and best.digs else best.end
        text = say(
            "Played for {given}, {card} no longer gives the {wanted} for {place}.",
            place=best.sight(goal),
            **slots,
        )
        return Fault(text, _PLAN, _marks(best, goal))
    text = say(
        "Played for {given}, {card} no longer gives the {wanted} that this turn could use.", **slots
    )
    return Fault(text, _RECRUIT if wanted.recruit else _PLAN)


def _stopping_early(played: Plan, best: Plan) -> Fault:
    if best.digs:
        text = " ".join([say("It stops too soon."), _undug(best, best.digs[0])])
        return Fault(text, _SPEND, _marks(best, best.digs[0]))
    if best.steps:
        text = say("It stops although you could still reach {place}.", place=best.sight(best.end))
        return Fault(text, _SPEND, _marks(best, best.end))
    unused = effects_of(best.box, best.move) if best.move.verb == "play" else played.position.pools
    return Fault(say("It stops with your {points} unused.", points=unused), _SPEND)


def _wrong_way(played: Plan, best: Plan) -> Fault:
    if played.end == played.position.here:
        start = say("It leaves you where you are.")
    elif played.move.space:
        start = say("It takes you to {place}.", place=played.sight(played.end))
    else:
        start = say("It commits you to {place}.", place=played.sight(played.end))
    loss, habit, marks = _better_way(played, best)
    return Fault(f"{start} {loss}", habit, marks)


def _better_way(played: Plan, best: Plan) -> Fault:
    marks, better = _marks(best, played.end, best.end), best.sight(best.end)
    chances, lost = played.position.relic_chances, played.distance - best.distance
    if chances[best.end] > chances[played.end]:
        chance = percent(chances[best.end])
        text = say("But {place} has a {chance} chance of a relic.", place=better, chance=chance)
        return Fault(text, _RUN, marks)
    if best.digs and not played.digs:
        return Fault(_undug(best, best.digs[0]), _HARVEST, _marks(best, played.end, best.digs[0]))
    position, home = played.position, round(played.distances[played.position.here])
    further = say(
        "That is about {distance} further from a relic than {place}.",
        distance=amount_of("move", lost),
        place=better,
    )
    if lost > 0 and played.left("move") >= 0.8 * home:
        return Fault(further, _RUN, marks)
    if not best.steps:
        return Fault(say("That spends Move, and gains less than staying put."), _PLAN, marks)
    if position.is_flipped[played.end] and not position.is_flipped[best.end]:
        text = say("But {place} may hide a chest or a dig site.", place=better)
        return Fault(text, _EXPLORE, marks)
    if fault := _card_spent(played, best):
        return fault._replace(marks=marks)
    if missed := _missed_digs(played, best):
        return Fault(_undug(best, missed[0]), _HARVEST, _marks(best, played.end, missed[0]))
    if (dearer := played.walk_cost - best.walk_cost) > 0:
        text = say(
            "That walk costs {points} more than the one to {place}.",
            points=amount_of("move", dearer),
            place=better,
        )
        return Fault(text, _PLAN, marks)
    if lost > 0:
        return Fault(further, _RUN, marks)
    site, reached = position.back(best.end), position.back(played.end)
    if site and site.kind == "dig" and not (reached and reached.kind == "dig"):
        text = say("But at {place} you could dig for {reward}.", place=better, reward=site.reward)
        return Fault(text, _HARVEST, marks)
    if lost < 0 and (little := _too_little_for_a_relic(played)):
        text = say(
            "That is nearer to a relic than {place}, but your {points} will not get you one.",
            place=better,
            points=little,
        )
        return Fault(text, _HARVEST, marks)
    return Fault(say("But {place} has more to offer this trip.", place=better), _PLAN, marks)


def _too_little_for_a_relic(plan: Plan) -> str | None:
    """All the Dig or Move that is left on this trip, if it falls short."""
    if (dig := plan.left("dig")) < plan.box.components.relics[0].dig:
        return amount_of("dig", dig)
    move = plan.left("move")
    return amount_of("move", move) if move < plan.walk_cost + plan.distance else None


def _losing(message: str, plan: Plan, card: str) -> Fault:
    """How a card goes, and why it is worth keeping."""
    face = plan.box.card(card)
    dig = max((option.dig for option in face.options), default=0)
    if dig and (left := plan.total("dig") - dig) < plan.box.components.relics[0].dig:
        need = say(
            "That leaves this trip only {points}, too little for a relic.",
            points=amount_of("dig", left),
        )
    else:
        need = say("That card would do more in your next turn ({gives}).", gives=face.text)
    return Fault(f"{say(message, card=say_name(face.name))} {need}", _KEEP)


def _with_cards(played: Plan, best: Plan) -> Fault:
    move, box = played.move, played.box
    if move.verb == "discard":
        return _losing(later("It throws away {card}."), played, str(move.card))
    if move.verb == "draw":
        kept = card_names(box, list((played.held() - best.held()).elements()))
        if played.position.player["deck"]["length"]:
            return Fault(
                say("Keeping {cards} blocks the draw of a better card.", cards=kept), _CYCLE
            )
        return Fault(say("Keeping {cards} only puts off your Return.", cards=kept), _CYCLE)
    card = played.card
    if move.verb == "remove":
        deck = played.strength(owned=True)
        text = say("It takes {card} for good from a deck of only {points}.", card=card, points=deck)
    elif others := _missed(played, best, "rest"):
        text = say("It spends Rest on {card}, not on {cards}.", card=card, cards=others)
    else:
        text = say("Resting {card} now holds up your better cards.", card=card)
    return Fault(text, _THIN)


def _missed(played: Plan, best: Plan, verb: str) -> str:
    """The cards that only the best line uses in this way."""
    missed = Counter(best.cards(verb)) - Counter(played.cards(verb))
    return card_names(best.box, list(missed.elements()))


def _in_returning(played: Plan) -> Fault:
    position, left = played.position, played.strength()
    coins = amount_of("coin", position.player["coins"])
    if played.move.verb == "return":
        text = say("It gives up a trip with {points} to come.", points=left)
    elif position.hand:
        text = say(
            "It stays with only {points} left, and {coins} unspent.", points=left, coins=coins
        )
    else:
        text = say("It stays with no cards left, and {coins} unspent.", coins=coins)
    habit = _STAY if played.move.verb == "return" else _RETURN
    return Fault(f"{text} {way_to_relic(played)}", habit, _marks(played, position.here))


def _in_camp(played: Plan, best: Plan) -> Fault:
    position, verb = played.position, played.move.verb
    missed, deck = _missed(played, best, "buy"), played.strength(owned=True)
    if verb == "burn":
        text = say(
            "It lets {names} go, with {cards} in the Explorer deck.",
            names=card_names(played.box, best.cards("rescue")),
            cards=cards_counted(position.fields["explorers"]["length"]),
        )
        return Fault(text, _EXPLORERS)
    if verb == "done":
        text = say(
            "It sets out with {points}, and leaves {cards} on sale for your {coins}.",
            points=deck,
            cards=missed,
            coins=amount_of("coin", position.player["coins"]),
        )
        return Fault(text, _SHOP)
    card = played.card
    if missed:
        text = say(
            "{card} takes the coins for {cards}, which your deck needs more.",
            card=card,
            cards=missed,
        )
        return Fault(text, _SHOP)
    if verb == "rescue":
        return Fault(
            say("Rescuing {card} takes coins that would do more later.", card=card), _EXPLORERS
        )
    text = say(
        "{card} adds too little to a deck of {points} for its price.", card=card, points=deck
    )
    return Fault(text, _SHOP)
