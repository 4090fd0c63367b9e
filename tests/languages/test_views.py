"""Views keep their parts for the next reader, who may have another language."""

import random
import sys

import pytest

import cairn
from cairn.core.io.words import ENGLISH, PSEUDO, speaking
from tests.languages.catalogues import OUR_GAMES


def views(game, tag):
    with speaking(tag):
        return [game.view(seat) for seat in (None, 0, 1)]


def forget_views():
    for name, module in list(sys.modules.items()):
        if name.startswith("cairn.games.") and ".view." in name:
            for kept in vars(module).values():
                if hasattr(kept, "cache_clear") and kept.__module__ == name:
                    kept.cache_clear()


@pytest.mark.parametrize("name", OUR_GAMES)
def test_a_view_is_the_same_whoever_read_before(name):
    game, chooser = cairn.new(name, players=2, seed=3), random.Random(0)
    for _ in range(30):
        forget_views()
        english, after_english = views(game, ENGLISH), views(game, PSEUDO)
        forget_views()
        assert views(game, PSEUDO) == after_english
        assert views(game, ENGLISH) == english
        seat = game.to_move[0]
        game.play(seat, chooser.choice(game.legal_moves(seat)))
        if game.is_over:
            break
