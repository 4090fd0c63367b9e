"""A bot's working memory. Bots read only what their seat knows, even in a world of their own."""

from functools import cache

import numpy as np

from cairn.core.compiled import Struct, with_attributes
from cairn.games.relic_hunters.components.island import MOST_SPACES
from cairn.games.relic_hunters.rules.state import ALL_TILES, record

PLANNED_CARDS, PLANNED_MOVE, PLANNED_DIG, PLANNED_LEGS = 12, 24, 8, 160
"""The most cards, points and alternative legs that one plan weighs."""
PLANNED_WAIVERS = 6


def reals(*names: str, **others: object) -> np.dtype[np.void]:
    return record(**dict.fromkeys(names, np.float64), **others)


TASTE = reals(
    "coin",  # the worth of one point of each effect
    "recruit",
    "rest",
    "remove",
    "progress",  # of coming one Move nearer to a relic
    "kept_move",  # of one point on a card that is kept for the next turn
    "kept_dig",
    "slot",  # the cost of a kept card, which displaces a draw
    "site",  # the share of a dig site's reward that ending the turn on it is worth
    "flip",  # the worth of exploring a tile, beyond what it may pay
    "find",  # of uncovering a relic
)
STYLE = reals(
    "daring",  # the share of the distance to a relic that a trip's Move must cover
    "waiver",  # the Move that a specialist counts for
    "search",  # the Move that a wrong guess at a relic costs
    "contest",  # the Move added to a relic on which a rival stands
    "vital_dig",  # the worth of a kept Dig point that the deck cannot replace
    "spare_dig",  # and of one that a second relic needs
    "weak_card",  # the worth up to which a card is removed
    "purse",  # the coins that are worth a Return from harvesting
    "buy_dig",  # the worth of one point, in Move, on a card for sale
    "buy_coin",
    "buy_recruit",
    "buy_rest",
    "buy_waiver",
    "dilution",  # the cost of one more card in the deck
    "rescue_price",  # the most to pay for a solo rescue
    harvest=TASTE,  # on a trip for coins
    run=TASTE,  # on a trip that can reach a relic
)
TALLY = reals(
    "cards",
    "move",  # each card counts for the most that it can give of every effect
    "dig",
    "coin",
    "recruit",
    "remove",
    "rest",
    "either",  # Move on cards that are counted for Dig too
    "waivers",
    "best_move",  # on any one card
    "idle",  # cards that do nothing
    "weak",  # cards that give one point at most
)
LEG = record(
    "action",
    "space",
    "parent",
    "rival_leg",  # an earlier leg that ends on the same space, or NONE
    "move",  # points spent so far, less those gained
    "dig",
    "peak_move",  # the most that cards and pools must have given at any time
    "peak_dig",
    "waivers",  # a bit for each specialist used
    "has_dug",
    "is_last",  # it digs for a relic, after which all is planned anew
    gain=np.float64,
)
_BUDGETS = (PLANNED_CARDS + 1) * (PLANNED_MOVE + 1) * (PLANNED_DIG + 1)
MIND = record(
    "is_planned",
    "is_running",  # whether this trip can reach a relic
    "charted",  # the stage of exploration for which the chart was made; 0 for none
    "relic_dig",
    "card_count",
    "waiver_count",
    "most_move",
    "most_dig",
    "leg_count",
    "route_length",
    style=STYLE,
    trip=TALLY,
    deck=TALLY,
    owned=TALLY,
    dig_worth=np.float64,
    # The chart.
    distance=(np.float64, MOST_SPACES),  # the Move from each space to a relic
    relic_chance=(np.float64, MOST_SPACES),
    entry_cost=(np.int64, MOST_SPACES),
    looks=(reals("tiles", "coin", "recruit", "rest", "move"), ALL_TILES),
    look_counts=(np.int64, (2, ALL_TILES)),
    is_seen=(np.int8, ALL_TILES),
    # The hand's budget.
    cards=(np.int64, PLANNED_CARDS),
    options=(np.int64, PLANNED_CARDS),  # how each card is to be played, or NONE
    waivers=(np.int64, PLANNED_WAIVERS),
    left_over=(np.float32, _BUDGETS),
    best_option=(np.int8, _BUDGETS),
    # The walk.
    legs=(LEG, PLANNED_LEGS),
    leg_at=(np.int64, MOST_SPACES),
    route=(np.int64, PLANNED_LEGS),  # the actions still to take, last first
)


class Mind(Struct):
    """One bot's style, and room to think in."""

    dtype = with_attributes(MIND)
    __slots__ = ()


# Named as in `STYLE`. A pair is for a harvest and for a run.
_IN_COMPANY: dict[str, float | tuple[float, float]] = {
    "daring": 1.0,
    "waiver": 2.5,
    "search": 3.0,
    "contest": 2.0,
    "vital_dig": 2.5,
    "spare_dig": 1.0,
    "weak_card": 1.0,
    "purse": 5.0,
    "buy_dig": 1.0,
    "buy_coin": 0.7,
    "buy_recruit": 0.7,
    "buy_rest": 0.5,
    "buy_waiver": 2.8,
    "dilution": 1.0,
    "rescue_price": 0.0,
    "coin": (1.0, 0.3),
    "recruit": (0.7, 1.0),
    "rest": (0.1, 0.6),
    "remove": (0.2, 0.1),
    "progress": (0.1, 1.0),
    "kept_move": (0.4, 0.7),
    "kept_dig": (0.6, 0.2),
    "slot": (1.0, 1.0),
    "site": (0.4, 0.2),
    "flip": (0.1, 0.0),
    "find": (0.5, 4.0),
}
# Alone, turns cost nothing and Returns are few, so a trip should be long rather than quick.
_ALONE = _IN_COMPANY | {
    "weak_card": 0.0,
    "purse": 60.0,
    "buy_recruit": 0.2,
    "buy_rest": 0.8,
    "dilution": 0.3,
    "rescue_price": 2.0,
    "coin": (1.0, 0.5),
    "recruit": (0.2, 0.2),
    "rest": (0.4, 0.6),
    "progress": (0.3, 1.0),
    "kept_move": (0.4, 0.6),
    "slot": (0.0, 0.0),
}


@cache
def skilled_mind(players: int) -> Mind:
    """Shared, so think in a copy."""
    mind = Mind()
    for name, weight in (_ALONE if players == 1 else _IN_COMPANY).items():
        if isinstance(weight, tuple):
            mind.array["style"]["harvest"][name], mind.array["style"]["run"][name] = weight
        else:
            mind.array["style"][name] = weight
    return mind
