"""The best way for a hand to give so much Move and Dig: a knapsack over its cards' options."""

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.policy.mind import (
    PLANNED_CARDS,
    PLANNED_DIG,
    PLANNED_MOVE,
    PLANNED_WAIVERS,
)
from cairn.games.relic_hunters.bots.policy.worth import keep_worth, side_worth
from cairn.games.relic_hunters.rules.state import NONE

IMPOSSIBLE = -1e6


@inner
def draw_up_budget(box: Fields, mind: Fields, player: Fields) -> None:
    """For every need of Move and Dig, finds what the rest of the hand is still worth."""
    _lay_out_hand(box, mind, player)
    size = (mind.most_move + 1) * (mind.most_dig + 1)
    for cell in range(size):
        mind.left_over[cell] = IMPOSSIBLE if cell else 0.0
    for held in range(mind.card_count):
        card = box.cards[mind.cards[held]]
        kept, before, after = keep_worth(mind, box, card), held, held + 1
        for cell in range(after * size, (after + 1) * size):
            mind.left_over[cell] = mind.left_over[cell - size] + kept
            mind.best_option[cell] = NONE
        for option in range(card.option_count):
            effects = card.options[option]
            side = side_worth(mind, effects)
            for move in range(mind.most_move + 1):
                for dig in range(mind.most_dig + 1):
                    rest = _cell(mind, before, move - effects.move, dig - effects.dig)
                    cell = _cell(mind, after, move, dig)
                    if mind.left_over[rest] + side > mind.left_over[cell] + 1e-3:
                        mind.left_over[cell] = mind.left_over[rest] + side
                        mind.best_option[cell] = option


@inner
def _lay_out_hand(box: Fields, mind: Fields, player: Fields) -> None:
    mind.card_count = mind.waiver_count = mind.most_move = mind.most_dig = 0
    for number in range(box.card_count):
        card = box.cards[number]
        for _ in range(player.hand[number]):
            if card.option_count and mind.card_count < PLANNED_CARDS:
                mind.cards[mind.card_count] = number
                mind.card_count += 1
                mind.most_move = min(PLANNED_MOVE, mind.most_move + card.most.move)
                mind.most_dig = min(PLANNED_DIG, mind.most_dig + card.most.dig)
            elif card.specialist != NONE and mind.waiver_count < PLANNED_WAIVERS:
                mind.waivers[mind.waiver_count] = number
                mind.waiver_count += 1


@inner
def _cell(mind: Fields, cards: int, move: int, dig: int) -> int:
    row: int = cards * (mind.most_move + 1) + max(move, 0)
    return int(row * (mind.most_dig + 1) + max(dig, 0))


@inner
def left_over(mind: Fields, move: int, dig: int) -> float:
    """What the hand is still worth once it has given these points; IMPOSSIBLE if it cannot."""
    if move > mind.most_move or dig > mind.most_dig:
        return IMPOSSIBLE
    return float(mind.left_over[_cell(mind, mind.card_count, move, dig)])


@inner
def assign_options(box: Fields, mind: Fields, move: int, dig: int) -> None:
    """Notes in `mind.options` how each card is to be played to give these points."""
    for held in range(mind.card_count - 1, -1, -1):
        option = mind.options[held] = mind.best_option[_cell(mind, held + 1, move, dig)]
        if option != NONE:
            move -= box.cards[mind.cards[held]].options[option].move
            dig -= box.cards[mind.cards[held]].options[option].dig
