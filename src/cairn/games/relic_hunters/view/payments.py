"""Which cards of a hand to play for a goal."""

from functools import lru_cache
from typing import NamedTuple

from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.components.pieces import Card
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.text.notation import Move, option_id

_WAIVER_WORTH = 4  # in points, about what a specialist saves


class Payment(NamedTuple):
    """Some cards, played for one effect."""

    forgone: int = 0
    """The points that they could have given as something else."""
    total: int = 0
    cards: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def payments(box: Box, hand: tuple[str, ...], effect: str) -> tuple[Payment, ...]:
    """For 0 points, 1 point and so on up to all that the hand has, the payment that costs least.

    Cards with no other use go first, then those that overpay least, then the weakest. An option
    that draws cards is never taken for the player, as it cannot be undone.
    """
    by_total = {0: Payment()}
    for card in map(box.card, hand):
        without = list(by_total.values())
        for option in card.options:
            if (points := getattr(option, effect)) and not option.recruit:
                play = str(Move("play", card.id, option=option_id(option)))
                loss = _forgone(card, option, effect)
                for lost, total, cards, moves in without:
                    more = Payment(lost + loss, total + points, (*cards, card.id), (*moves, play))
                    by_total[more.total] = min(by_total.get(more.total, more), more, key=_burden)
    return tuple(
        min((each for each in by_total.values() if each.total >= wanted), key=_burden)
        for wanted in range(max(by_total) + 1)
    )


def _burden(payment: Payment) -> tuple[int, int, int]:
    return payment.forgone, payment.total, -len(payment.cards)


def _forgone(card: Card, option: Effects, effect: str) -> int:
    others = (other for other in card.options if other != option)
    points = (sum(n for kind, n in other.given().items() if kind != effect) for other in others)
    return max([*points, _WAIVER_WORTH if card.specialist else 0])
