import json
import random
from types import SimpleNamespace

import pytest
from pydantic import Field, computed_field

import cairn
from cairn.core.io.words import ENGLISH, PSEUDO, speaking
from cairn.core.values import Value, View
from cairn.server.tables.history import game_of
from cairn.server.work.sights import Scribe
from tests.languages.catalogues import OUR_GAMES

READERS = [(seat, tag) for seat in (0, 1, None) for tag in (ENGLISH, PSEUDO)]


def read(members):
    return json.loads(b"{%b}" % b",".join(members.values()))


@pytest.mark.parametrize("name", OUR_GAMES)
def test_each_reader_is_written_their_own_view_move_after_move(name):
    game, scribe, rng = cairn.new(name, 2, seed=3), Scribe(), random.Random(3)
    is_translated = False
    while not game.is_over and game.moves_played < 40:
        sights = scribe.sights(game, READERS)
        is_translated |= any(sights[seat, ENGLISH] != sights[seat, PSEUDO] for seat in (0, 1))
        for (seat, tag), sight in sights.items():
            with speaking(tag):
                view = json.loads(game.view(seat).to_json())
            legal = [] if seat is None else [*map(str, game.legal_moves(seat))]
            assert (read(sight.view), json.loads(sight.legal_moves)) == (view, legal)
        game, mover = game.copy(), rng.choice(game.to_move)
        game.play(mover, rng.choice(game.legal_moves(mover)))
    assert is_translated


def test_tables_that_are_read_back_share_what_their_views_are_made_from():
    one, other = (game_of(cairn.new("relic-hunters", 2, seed).record()) for seed in (1, 2))
    assert one.box is other.box


class Back(Value):
    colour: str


class Card(Back):
    rank: int


class Hand(View):
    deck: tuple[Back, ...] = Field((Back(colour="blue"),), exclude=True)
    cards: tuple[Back, ...] = (Card(colour="red", rank=7),)


class CountedHand(Hand):
    @computed_field
    def size(self) -> int:
        return len(self.cards)


@pytest.mark.parametrize(("view", "more"), [(Hand(), {}), (CountedHand(), {"size": 1})])
def test_a_view_s_model_decides_what_is_written(view, more):
    (sight,) = Scribe().sights(SimpleNamespace(view=lambda _: view), [(None, ENGLISH)]).values()
    assert read(sight.view) == {"cards": [{"colour": "red"}]} | more
