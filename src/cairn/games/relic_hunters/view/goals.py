"""The runs of moves that one tap stands for: a goal, with the cards that pay for it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cairn.core.io.words import listed, say, say_name
from cairn.games.relic_hunters.components.effects import Effects, amount_of
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.describe import in_words
from cairn.games.relic_hunters.text.notation import Move
from cairn.games.relic_hunters.view.models import CardPlan, Finish, Goals, Plan, Route
from cairn.games.relic_hunters.view.payments import Payment, payments
from cairn.games.relic_hunters.view.warnings import return_risk, usable_points


def goals_in(
    position: Position, legal: Sequence[Move], routes: Sequence[Route], far: dict[str, int]
) -> Goals:
    coins = int(position.player["coins"])
    if position.phase != "act":
        return Goals(means=Effects(coin=coins), hires=_hires(position, Payment()))

    def most(effect: str) -> Payment:
        return payments(position.box, position.hand, effect)[-1]

    pools, cash, dig_cost = position.pools, most("coin"), _dig_cost(position)
    dig = _plan(position, Move("dig"), dig_cost) if dig_cost else None
    unused = _unused(position, legal, routes, dig)
    unplayed = [amount_of("coin", cash.total)] if cash.total else []
    return Goals(
        means=Effects(
            move=pools.move + most("move").total,
            dig=pools.dig + most("dig").total,
            coin=coins + cash.total,
        ),
        far=far,
        dig_cost=dig_cost,
        dig=dig,
        rests=_on_discards(position, "rest"),
        removes=_on_discards(position, "remove"),
        hires=_hires(position, cash),
        finish=_finish(position, Payment(), unplayed + unused),
        cash_in=_finish(position, cash, unused) if cash.total else None,
    )


def _dig_cost(position: Position) -> int | None:
    back = position.back(position.here)
    is_open = back and not back.spent and not position.fields["is_dug"][position.here]
    return back.dig or None if back and is_open else None


def _plan(position: Position, move: Move, cost: int) -> Plan | None:
    """A move that spends points of its own name, after the cards that the pool lacks."""
    paid = payments(position.box, position.hand, move.verb)
    if (lacking := max(0, cost - getattr(position.pools, move.verb))) >= len(paid):
        return None
    _, _, cards, plays = paid[lacking]
    return Plan(text=in_words(position, move), cards=cards, moves=(*plays, str(move)))


def _on_discards(position: Position, verb: str) -> tuple[CardPlan, ...]:
    box, plans = position.box, []
    for card in map(box.card, dict.fromkeys(box.listed(position.player["discards"]))):
        if card.is_protected or (verb == "remove" and card.pile == "elephant"):
            continue
        if not (plan := _plan(position, Move(verb, card.id), 1)):
            break
        plans.append(CardPlan(**vars(plan), card=card.id))
    return tuple(plans)


def _unused(
    position: Position, legal: Sequence[Move], routes: Sequence[Route], dig: Plan | None
) -> list[str]:
    """What the turn could still gain, coins apart."""
    waived = [move for move in legal if move.card and move.verb in ("move", "dig")]
    ends = [route.space for route in routes] + [move.space for move in waived if move.space]
    is_new = any(not position.is_flipped[position.box.spaces.index(space)] for space in ends)
    points = usable_points(position, legal).given()
    points.pop("dig", None)
    found = [amount_of(pool, amount) for pool, amount in points.items()]
    if dig or any(move.verb == "dig" for move in waived):
        found.append(say("a dig here"))
    if is_new and "move" not in points:
        found.append(say("a walk to new ground"))
    return found


def _finish(position: Position, cash: Payment, unused: list[str]) -> Finish:
    """Stops acting, and goes on through each step that holds no choice."""
    box, deck = position.box, int(position.player["deck"]["length"])
    left = _left_after(position, cash)
    idle = [card for card in left if not (box.card(card).options or box.card(card).specialist)]
    kept = len(left) - len(idle)
    draws = not unused and kept <= (0 if deck else int(box.fields["keep_limit"]))
    returns = draws and not kept and not deck and not return_risk(position)
    moves = (*cash.moves, "end", *_discards(idle), *["draw"] * draws, *["return"] * returns)
    return Finish(
        text=say("Return to camp") if returns else say("End the turn"),
        cards=cash.cards,
        moves=moves,
        coins=cash.total,
        returns=returns,
        unused=listed(unused) or None,
    )


def _hires(position: Position, cash: Payment) -> tuple[CardPlan, ...]:
    """Alone there are none, as the burn that comes first may change what is worth its price."""
    box, phase = position.box, position.phase
    if box.is_solo or phase not in ("act", "arrange", "decide"):
        return ()
    way = ["return"]
    if phase != "decide":
        excess = _left_after(position, cash)[box.fields["keep_limit"] :]
        way = [*cash.moves, *["end"] * (phase == "act"), *_discards(excess), "draw", *way]
    coins = position.player["coins"] + cash.total
    return tuple(
        CardPlan(
            text=say("Return and hire {card}", card=say_name(card.name)),
            card=card.id,
            cards=cash.cards,
            moves=(*way, str(Move("buy", card.id))),
        )
        for card, count in zip(box.cards, position.fields["on_sale"].tolist(), strict=False)
        if count and (card.cost or 0) <= coins
    )


def _left_after(position: Position, cash: Payment) -> list[str]:
    return list((Counter(position.hand) - Counter(cash.cards)).elements())


def _discards(cards: Iterable[str]) -> list[str]:
    return [str(Move("discard", card)) for card in cards]
