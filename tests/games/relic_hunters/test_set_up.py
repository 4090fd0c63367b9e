"""The built-in set and the three set-ups."""

from collections import Counter

import pytest

import cairn
from cairn.games.relic_hunters.components.effects import Effects
from cairn.games.relic_hunters.components.island import Island
from cairn.games.relic_hunters.components.pieces import Relic
from tests.games.relic_hunters.positions import ISLAND

TERRAINS = {"field", "forest", "river", "mountain", "desert"}


def new(players, seed=0, **options):
    return cairn.new("relic-hunters", players, seed, **options)


def laid(game):
    """Each hexagon with its true tile."""
    position = game.position
    return [(h, position.tile(n)) for n, h in enumerate(game.box.island.hexagons)]


def test_r1_r2_r3_the_box_holds_what_the_rulebook_lists():
    assert Counter(tile.level for tile in ISLAND.tiles) == {1: 15, 2: 16, 3: 15}
    piles = ("explorer", "sisters", "elephant", "starting")
    assert [sum(card.count for card in ISLAND.pile(pile)) for pile in piles] == [36, 10, 8, 10]
    assert sorted((r.terrain, r.dig) for r in ISLAND.relics) == [(t, 3) for t in sorted(TERRAINS)]


def test_the_set_keeps_the_values_in_the_rulebooks_examples():
    manager, pilot = (ISLAND.card_named(n).options[0] for n in ("Manager Lizard", "Pilot Redstart"))
    assert manager.move + pilot.move == 6
    assert Effects(dig=3) in ISLAND.card_named("Professor Crocodile-bird").options
    assert any((tile.dig, tile.reward) == (2, Effects(coin=3)) for tile in ISLAND.tiles)
    viper = ISLAND.card_named("Signaler Viper").options[0].dig
    forests = [tile for tile in ISLAND.tiles if (tile.terrain, tile.front) == ("forest", 3)]
    assert any(tile.dig and tile.dig <= viper for tile in forests)


def test_the_set_earns_no_warning_and_says_whose_values_it_has():
    assert ISLAND.warnings() == []
    assert "not the publisher's" in new(2).view(None).set_note


def test_r4_higher_levels_cost_more_and_pay_more():
    assert {tile.terrain for tile in ISLAND.tiles} == TERRAINS
    levels = [[tile for tile in ISLAND.tiles if tile.level == level] for level in (1, 2, 3)]
    for measure in (lambda tile: tile.front, lambda tile: sum(tile.reward.given().values())):
        low, middle, high = (sum(map(measure, tiles)) / len(tiles) for tiles in levels)
        assert low < middle < high


def test_r32_every_terrain_but_the_field_has_a_specialist():
    assert {card.specialist for card in ISLAND.cards} == {None, *TERRAINS} - {"field"}


def test_r5_r6_fronts_show_and_backs_do_not():
    spaces = new(3).view(0).spaces
    assert [each.id for each in spaces if each.kind == "camp"] == ["camp"]
    assert all(s.terrain and s.level and s.cost for s in spaces if s.kind == "tile")
    assert {each.back for each in spaces} == {None}


@pytest.mark.parametrize("players", [1, 3, 4])
def test_r7_a2_a3_a4_a39_each_terrain_has_three_level_3_tiles_alike_and_one_is_a_relic(players):
    for seed in range(5):
        game = new(players, seed)
        high = [tile for hexagon, tile in laid(game) if hexagon.level == 3]
        assert sorted(Counter((t.terrain, t.front) for t in high).values()) == [3] * 5
        assert {tile.terrain for tile in high if isinstance(tile, Relic)} == TERRAINS
        assert {s.relic_chance for s in game.view(0).spaces if s.level == 3} == {0.333}


def test_r8_tiles_lie_at_random_on_the_spaces_of_their_level():
    deals = [laid(new(3, seed)) for seed in range(300)]
    assert all(h.level == getattr(tile, "level", 3) for deal in deals for h, tile in deal if tile)
    relics = Counter(h.name for deal in deals for h, tile in deal if isinstance(tile, Relic))
    assert len(relics) == 15
    assert all(70 < count < 130 for count in relics.values())


@pytest.mark.parametrize("players", [2, 3])
def test_r9_a5_a34_four_volcanoes_stand_where_the_map_says_and_cut_nothing_off(players):
    island = Island(ISLAND.layout_for(players).rows)
    volcanoes = {s.id for s in new(players).view(None).spaces if s.kind == "volcano"}
    assert volcanoes == {hexagon.name for hexagon in island.hexagons if hexagon.mark in "VW"}
    assert (len(volcanoes), island.cut_off()) == (4, [])


def test_r10_r11_four_different_explorers_show_with_copies_stacked_beside_the_sisters():
    supplies = [new(3, seed).view(None).supply for seed in range(20)]
    for supply in supplies:
        assert len({stack.card for stack in supply.market}) == 4
        assert sum(stack.count for stack in supply.market) + supply.deck_size == 36
        assert (supply.sisters[0].count, supply.elephants) == (10, 8)
    assert any(stack.count > 1 for supply in supplies for stack in supply.market)


def test_r12_each_player_has_a_secret_hand_of_5_and_a_deck_of_5():
    view = new(4).view(2)
    assert {(player.hand_size, player.deck_size) for player in view.players} == {(5, 5)}
    assert [player.unseen and len(player.unseen) for player in view.players] == [
        None,
        None,
        5,
        None,
    ]
    assert new(4).view(None).hand is None


@pytest.mark.parametrize(
    ("players", "first", "coins"),
    [(1, 0, [0]), (2, 1, [1, 0]), (3, 0, [0, 1, 2]), (4, 0, [0, 1, 2, 4]), (4, 3, [1, 2, 4, 0])],
)
def test_r13_a7_later_seats_get_more_coins_and_all_start_in_camp(players, first, coins):
    view = new(players, first=first).view(None)
    assert (view.mover, [player.coins for player in view.players]) == (first, coins)
    assert {player.space for player in view.players} == {"camp"}


def test_r45_r46_a36_a37_for_two_the_far_row_is_four_unflipped_relics_and_no_field_one():
    game = new(2)
    relics = [(h.row, tile.terrain) for h, tile in laid(game) if isinstance(tile, Relic)]
    assert sorted(relics) == [(0, terrain) for terrain in sorted(TERRAINS - {"field"})]
    others = Counter(tile.terrain for hexagon, tile in laid(game) if hexagon.mark == "3")
    assert max(others.values()) == 2
    assert {(s.back, s.relic_chance) for s in game.view(0).spaces if s.row == 0} == {(None, 1)}


def test_r47_a38_for_two_each_trades_an_assistant_for_the_sisters():
    view = new(2).view(None)
    for cards in (player.team for player in view.players):
        assert (len(cards), cards.count("assistant-lizard")) == (10, 3)
        assert cards.count("bratty-sisters") == 1
    assert view.supply.sisters[0].count == 8


def test_r48_solo_leaves_out_sisters_and_elephants():
    view = new(1).view(0)
    assert (view.supply.sisters, view.supply.elephants) == ((), 0)
    assert {card.pile for card in view.cards} == {"starting", "explorer"}


def test_a_seed_deals_the_same_island_and_market_whoever_starts():
    assert laid(new(3, 5)) == laid(new(4, 5, first=2))
    assert new(3, 5).view(0).supply == new(4, 5, first=2).view(0).supply


@pytest.mark.parametrize("first", [2, -1, True, "x"])
def test_the_first_seat_must_exist(first):
    with pytest.raises(cairn.CairnError, match="option first"):
        new(2, first=first)
