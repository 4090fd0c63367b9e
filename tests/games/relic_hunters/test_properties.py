"""What holds throughout whole games, on our set and on a very different one."""

from collections import Counter

import pytest

import cairn
from cairn.games.relic_hunters.components.pieces import Relic
from cairn.games.relic_hunters.encoding.playouts import random_playouts
from cairn.games.relic_hunters.spec import SPEC
from tests.games.relic_hunters.naive import Naive
from tests.games.relic_hunters.positions import EVERY_SET_UP, label, mixed_play

every_set_up = pytest.mark.parametrize(("components", "players"), EVERY_SET_UP, ids=label)


def all_cards(game):
    position, cards = game.position, Counter()
    for seat in position.fields["seats"][: game.players]:
        cards.update(position.top_down(seat["deck"]))
        for pile in ("hand", "discards", "removed"):
            cards.update(game.box.listed(seat[pile]))
    cards.update(position.top_down(position.fields["explorers"]))
    for pile in ("on_sale", "turned_up", "burnt"):
        cards.update(game.box.listed(position.fields[pile]))
    cards.update(
        {c.id: position.fields["elephants"] for c in game.box.cards if c.pile == "elephant"}
    )
    return +cards


def assert_same(game, model):
    position, listed = game.position, game.box.listed
    assert game.ending == model.ending
    for seat, twin in zip(position.fields["seats"], model.seats, strict=False):
        assert (seat["coins"], seat["relics"]) == (twin.coins, twin.relics)
        assert game.box.spaces[seat["space"]] == twin.at
        assert sorted(listed(seat["hand"])) == sorted(twin.hand)
        assert sorted(listed(seat["discards"])) == sorted(twin.discards)
        assert list(position.top_down(seat["deck"])) == twin.deck
    assert list(position.top_down(position.fields["explorers"])) == model.explorers
    assert sorted(listed(position.fields["on_sale"])) == sorted(model.on_sale)
    if not game.is_over:
        assert (game.to_move, position.phase) == ((model.mover,), model.phase)
        assert position.pools.given() == +model.pools
        assert set(game.legal_moves(model.mover)) == model.legal()


@every_set_up
def test_the_compiled_rules_agree_with_the_naive_model(components, players):
    for seed in range(2):
        model = None
        for game, move in mixed_play(components, players, seed):
            model = model or Naive(game)
            after = game.copy()
            after.play(model.mover, move)
            seat = after.position.fields["seats"][model.mover]
            model.play(move, game.box.listed(seat["hand"]) + after.position.top_down(seat["deck"]))
            assert_same(after, model)


@every_set_up
def test_no_card_tile_or_relic_appears_or_vanishes_in_play_or_in_resampling(components, players):
    cards = tiles = None
    for game, _ in mixed_play(components, players, seed=2):
        cards, tiles = cards or all_cards(game), tiles or game.position.tile_numbers
        assert game.position.tile_numbers == tiles
        if game.moves_played % 7 == 0:
            world = game.resample(game.moves_played % players, game.moves_played)
            assert all_cards(game) == all_cards(world) == cards
            dealt = [number for number in world.position.tile_numbers if number]
            assert len(set(dealt)) == len(dealt)
            relics = sum(isinstance(game.box.tiles[number], Relic) for number in dealt)
            assert relics == len(game.box.components.relics_in(game.box.layout))
            assert game.scores == tuple(len(p.relics) for p in game.view(None).players)


@every_set_up
def test_a30_no_turn_is_endless_even_for_one_who_never_stops(components, players):
    for game, _ in mixed_play(components, players, seed=3, most=600):
        if game.moves_played % 20 == 0:
            stubborn, (seat,) = game.copy(), game.to_move
            while stubborn.position.phase == "act":
                assert stubborn.moves_played < game.moves_played + 500
                moves = stubborn.legal_moves(seat)
                stubborn.play(seat, moves[stubborn.moves_played % max(1, len(moves) - 1)])


@every_set_up
def test_a28_worlds_that_differ_only_in_secrets_look_alike(components, players):
    for game, move in mixed_play(components, players, seed=4, most=700):
        if game.moves_played % 11:
            continue
        seat = game.moves_played % players
        world = game.resample(seat, game.moves_played)
        for viewer in (seat, None):
            assert world.view(viewer).to_json() == game.view(viewer).to_json()
        assert world.resample(seat, 1).state.buffer == game.resample(seat, 1).state.buffer
        after, twin = game.copy(), game.resample(game.to_move[0], 1)
        before = twin.copy()
        for each in (after, twin):
            each.play(game.to_move[0], move)
        if move.verb not in ("move", "return", "done"):  # which show everybody something new
            assert after.events_since(game) == twin.events_since(before)


def test_a28_resampling_deals_rivals_other_hands_and_hides_relics_evenly():
    game = cairn.new("relic-hunters", 3, seed=1)
    worlds = [game.resample(0, seed) for seed in range(300)]
    assert len({world.view(1).hand for world in worlds[:30]}) > 5
    assert len({world.position.top_down(world.position.player["deck"]) for world in worlds}) > 5
    spaces = range(len(game.box.spaces))
    relics = Counter(n for w in worlds for n in spaces if isinstance(w.position.tile(n), Relic))
    assert len(relics) == 15
    assert all(70 < count < 130 for count in relics.values())


@every_set_up
def test_random_playouts_repeat_for_a_seed(components, players):
    setup = SPEC.setup(players, {"components": components})
    counts = [random_playouts(setup, 5, seed) for seed in (1, 1, 2)]
    assert counts[0] == counts[1] != counts[2]
    assert counts[0] > 5 * 20
