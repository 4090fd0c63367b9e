"""The words for what has happened. They follow a player's name, unless they are a sentence."""

from collections import Counter
from collections.abc import Sequence

from cairn.core.io.text import counted
from cairn.core.io.words import listed
from cairn.games.relic_hunters.components.pieces import TileBack
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.position import Position


def card_names(box: Box, cards: Sequence[str]) -> str:
    return listed([box.card(card).name + f" ({n})" * (n > 1) for card, n in Counter(cards).items()])


def discovery(back: TileBack) -> str:
    return {
        "chest": f"opens a chest: {back.reward}",
        "dig": f"finds a dig site: {back.reward} for {back.dig} Dig",
        "relic": f"finds a relic, which takes {back.dig} Dig",
        "blank": "finds nothing",
    }[back.kind]


def last_word(end: Position) -> str:
    if len(end.winners) > 1:
        return "The last round is over, and those with the most relics share the win."
    if end.winners:
        return {
            "relics": f"wins with {counted(end.player['relics'], 'relic')}",
            "round limit": "has the most relics after the last round, and wins",
            "resignation": "is the last one left, and wins",
        }[str(end.ending)]
    return {
        "no explorers": "The Explorer deck has run out, and the expedition is lost.",
        "round limit": "The last round is over, and the expedition is lost.",
        "resignation": "The expedition is given up.",
    }[str(end.ending)]
