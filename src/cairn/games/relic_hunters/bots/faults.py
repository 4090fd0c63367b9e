"""What is wrong with a move: how its best line falls short of the best of all."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cairn.core.io.text import counted
from cairn.games.relic_hunters.bots.plans import Plan
from cairn.games.relic_hunters.text.narrate import card_names
from cairn.games.relic_hunters.text.notation import Move, effects_of
from cairn.games.relic_hunters.view.warnings import warning_for

_COUNT = "Before you play a card, count whether your hand can reach a relic and dig it."
_EXPLORERS = "Alone, mind the Explorer deck: every Return and every emptied pile eats into it."
_RECRUIT = "Play Recruit cards first, and plan the turn with what they bring."
_PLAN = "Choose where your turn should end before you choose what each card gives."
_KEEP = "Keep a card that your next turn needs, and above all the Dig for a relic."
_CYCLE = "Discard weak cards: each one that you keep costs you a draw."
_HARVEST = "While a relic is out of reach, go where the coins are, and dig there."
_RUN = "When your cards can carry you to a relic, take the cheapest way there."
_SPEND = "Use your hand and your points before you finish a turn."
_RETURN = "Return as soon as a trip has little left to give, and put your coins to work."
_STAY = "Play a trip out: a Return gives up its cards and all the ground gained."
_SHOP = "Buy what your deck lacks for a relic: enough Move to get there, and Dig for it."
_THIN = "Rest your strongest cards, and Remove only what you can reach a relic without."


class Fault(NamedTuple):
    """The fields of `Advice` for a faulted move."""

    fault: str
    habit: str
    marks: tuple[str, ...] = ()


def fault_of(played: Plan, best: Plan, legal: Sequence[Move]) -> Fault:
    move = played.move
    if move.verb in ("return", "buy") and (warning := warning_for(played.position, move, legal)):
        return Fault(warning, _EXPLORERS)
    if (relics := best.relics) and not played.relics:
        what = "the winning relic" if best.chance == 1 else "a relic"
        text = f"It passes up {what}: you could dig {best.sight(relics[0])} in this turn."
        return Fault(text, _COUNT, _marks(best, *relics))
    if move.verb in ("play", "move", "dig", "end"):
        return _in_acting(played, best)
    if move.verb in ("remove", "rest", "discard", "draw"):
        return _with_cards(played, best)
    return (
        _in_returning(played, best) if move.verb in ("stay", "return") else _in_camp(played, best)
    )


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
        return Fault(f"It commits you before {best.card} has drawn its cards.", _RECRUIT)
    if move.verb == "end":
        return _stopping_early(played, best)
    if move.card and played.held()[move.card] < best.held()[move.card] and played.end == best.end:
        return Fault(f"It uses up {played.card}, {_need(played, move.card)}.", _KEEP)
    if played.end != best.end:
        return _wrong_way(played, best)
    if missed := [space for space in best.digs if space not in played.digs]:
        text = f"It leaves {best.prize(missed[0])} undug in {best.sight(missed[0])}."
        return Fault(text, _HARVEST, _marks(best, missed[0]))
    if spent := list((best.held() - played.held()).elements()):
        text = f"The turn then takes {box.card(spent[0]).name}, {_need(played, spent[0])}."
        return Fault(text, _KEEP)
    text = f"It spends more than it takes to end the turn in {best.sight(best.end)}."
    return Fault(text, _PLAN, _marks(best, best.end))


def _wrong_option(played: Plan, best: Plan, other: Move) -> Fault:
    given, wanted = effects_of(played.box, played.move), effects_of(played.box, other)
    text = f"Played for {given}, {played.card} no longer gives the {wanted}"
    if wanted.dig and best.digs:
        return Fault(f"{text} for {best.sight(best.digs[-1])}.", _PLAN, _marks(best, best.digs[-1]))
    if wanted.move and best.steps:
        return Fault(f"{text} for {best.sight(best.end)}.", _PLAN, _marks(best, best.end))
    return Fault(f"{text} that this turn could use.", _RECRUIT if wanted.recruit else _PLAN)


def _stopping_early(played: Plan, best: Plan) -> Fault:
    if best.digs:
        site = best.digs[0]
        text = f"It stops with {best.prize(site)} still to dig up in {best.sight(site)}."
        return Fault(text, _SPEND, _marks(best, site))
    if best.steps:
        text = f"It stops although you could still reach {best.sight(best.end)}."
        return Fault(text, _SPEND, _marks(best, best.end))
    unused = best.move.verb.title() if best.move.verb != "play" else effects_of(best.box, best.move)
    return Fault(f"It stops with your {unused} unused.", _SPEND)


def _wrong_way(played: Plan, best: Plan) -> Fault:
    marks, there, better = (
        _marks(best, played.end, best.end),
        played.sight(played.end),
        best.sight(best.end),
    )
    chances, lost = played.position.relic_chances, played.distance - best.distance
    start = f"It {'takes you to' if played.move.space else 'commits you to'} {there}"
    if played.end == played.position.here:
        start = "It leaves you where you are"
    if chances[best.end] > chances[played.end]:
        text = f"{start}, while {better} has a {chances[best.end]:.0%} chance of a relic."
        return Fault(text, _RUN, marks)
    if best.digs and not played.digs:
        site = best.digs[0]
        text = f"{start}, and leaves {best.prize(site)} undug in {best.sight(site)}."
        return Fault(text, _HARVEST, _marks(best, played.end, site))
    home = round(played.distances[played.position.here])
    if lost > 0 and played.total("move") + played.position.pools.move >= 0.8 * home:
        return Fault(f"{start}, about {lost} Move further from a relic than {better}.", _RUN, marks)
    if not best.steps:
        return Fault(f"{start}, and spends Move that gains less than staying put.", _PLAN, marks)
    return Fault(f"{start}, while {better} has more to offer this trip.", _HARVEST, marks)


def _need(plan: Plan, card: str) -> str:
    """Why a card is worth keeping."""
    dig = max((option.dig for option in plan.box.card(card).options), default=0)
    if dig and (left := plan.total("dig") - dig) < plan.box.components.relics[0].dig:
        return f"and leaves this trip only {left} Dig, too little for a relic"
    return f"which would do more in your next turn ({plan.box.card(card).text})"


def _with_cards(played: Plan, best: Plan) -> Fault:
    move = played.move
    if move.verb == "discard":
        return Fault(f"It throws away {played.card}, {_need(played, str(move.card))}.", _KEEP)
    if move.verb == "draw":
        kept = card_names(played.box, list((played.held() - best.held()).elements()))
        if played.position.player["deck"]["length"]:
            return Fault(f"Keeping {kept} blocks the draw of a better card.", _CYCLE)
        return Fault(f"Keeping {kept} only puts off your Return.", _CYCLE)
    if move.verb == "remove":
        deck = played.strength(owned=True)
        return Fault(f"It takes {played.card} for good from a deck of only {deck}.", _THIN)
    if others := list((Counter(best.cards("rest")) - Counter(played.cards("rest"))).elements()):
        text = f"It spends Rest on {played.card}, not on {card_names(played.box, others)}."
        return Fault(text, _THIN)
    return Fault(f"Resting {played.card} now holds up your better cards.", _THIN)


def _in_returning(played: Plan, best: Plan) -> Fault:
    position, left = played.position, played.strength()
    distance, here = round(played.distances[position.here]), _marks(played, position.here)
    way = f"about {distance} Move from a relic" if distance else "on a relic"
    if played.move.verb == "stay":
        coins = counted(position.player["coins"], "coin")
        left = f"only {left}" if position.hand else "no cards"
        return Fault(f"It stays {way} with {left} left, and {coins} unspent.", _RETURN, here)
    return Fault(f"It gives up a trip that stands {way} with {left} to come.", _STAY, here)


def _in_camp(played: Plan, best: Plan) -> Fault:
    box, verb = played.box, played.move.verb
    missed = card_names(
        box, list((Counter(best.cards("buy")) - Counter(played.cards("buy"))).elements())
    )
    deck, coins = played.strength(owned=True), counted(played.position.player["coins"], "coin")
    if verb == "burn":
        explorers = counted(played.position.fields["explorers"]["length"], "card")
        saved = card_names(box, best.cards("rescue"))
        return Fault(f"It lets {saved} go, with {explorers} in the Explorer deck.", _EXPLORERS)
    if verb == "done":
        return Fault(
            f"It sets out with {deck}, and leaves {missed} on sale for your {coins}.", _SHOP
        )
    if missed:
        return Fault(
            f"{played.card} takes the coins for {missed}, which your deck needs more.", _SHOP
        )
    if verb == "rescue":
        return Fault(f"Rescuing {played.card} takes coins that would do more later.", _EXPLORERS)
    return Fault(f"{played.card} adds too little to a deck of {deck} for its price.", _SHOP)
