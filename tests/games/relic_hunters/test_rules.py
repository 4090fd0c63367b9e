"""A turn, the relics and the endings. R numbers are rules and A numbers rulings, as in the docs."""

from collections import defaultdict

import pytest

from cairn import IllegalMoveError
from cairn.games.relic_hunters.components.effects import Effects
from tests.games.relic_hunters.positions import (
    blank,
    chest,
    legal,
    me,
    mixed_play,
    play,
    relic,
    site,
    space,
    table,
)

LIZARDS = "assistant-lizard " * 6
MARKET = "runner-ostrich runner-ostrich pilot-redstart climber-goat guide-camel"
PASS = "end, draw, stay"


def refuses(game, move, reason):
    assert move not in legal(game)
    with pytest.raises(IllegalMoveError, match=reason):
        game.play(game.to_move[0], move)


def test_gemmas_example_two_cards_give_6_move_and_a_third_digs_the_forest():
    forest = site(2, cost=3, terrain="forest", recruit=3)
    game = table("manager-lizard pilot-redstart signaler-viper", tiles={"b3": forest}, deck=LIZARDS)
    assert play(game, "play manager, play pilot").pools.move == 6
    view = play(game, "move b3, play viper dig, dig")
    assert (view.pools, len(view.hand)) == (Effects(move=3), 3)


def test_jays_example_r24_a9_he_digs_where_he_starts_and_spends_the_spare_point_elsewhere():
    tiles = {"b3": site(2, coin=3), "a3": site(1, coin=2)}
    game = table("professor-crocodile-bird assistant-lizard", at="b3", tiles=tiles)
    assert play(game, "play professor, dig").pools.dig == 1
    assert me(game).coins == 3
    play(game, "play assistant, move a3, dig")
    assert me(game).coins == 5


def test_r14_play_passes_round_the_table():
    game = table(players=3)
    assert [play(game, PASS).mover for _ in range(4)] == [1, 2, 0, 1]
    assert game.view(0).round == 2


def test_r15_a15_a_played_card_is_discarded_even_if_played_for_nothing():
    game = table("trainee-gopher")
    assert play(game, "play gopher").hand == ()
    assert me(game).discards == ("trainee-gopher",)


def test_r16_a8_a_card_gives_one_option_and_chooses_afresh_when_replayed():
    game = table("bratty-sisters nurse-capybara signaler-viper")
    assert play(game, "play sisters move").pools == Effects(move=2)
    view = play(game, "play nurse rest, rest sisters, play viper recruit, play sisters dig")
    assert view.pools == Effects(move=2, dig=1, rest=1)


def test_r17_r19_points_add_up_and_are_split_between_steps():
    game = table("manager-lizard manager-lizard", tiles={"b3": blank(3), "a3": blank(1)})
    play(game, "play manager")
    refuses(game, "move b3", "takes 3 Move, and you have 2")
    assert play(game, "play manager, move b3, move a3").pools.move == 0


def test_r18_r26_unspent_points_vanish_but_coins_stay():
    game = table("manager-lizard clerk-magpie")
    assert play(game, "play manager, play magpie, end").pools == Effects()
    assert me(game).coins == 2


def test_r19_a13_a_step_goes_to_a_neighbour():
    game = table("captain-cheetah")
    play(game, "play cheetah")
    refuses(game, "move c3", "not next to your pawn")


def test_r20_volcanoes_are_closed_and_pawns_share_tiles():
    game = table("captain-cheetah", at="b3")
    play(game, "play cheetah")
    refuses(game, "move b4", "volcano")
    assert [player.space for player in play(game, "move camp").players] == ["camp", "camp"]


def test_r21_r22_r23_a13_a_chest_pays_once_and_then_costs_what_its_back_says():
    game = table("captain-cheetah", tiles={"b3": chest(front=3, back=1, coin=4)})
    assert space(game, "b3").back is None
    assert play(game, "play cheetah, move b3").pools.move == 3
    assert play(game, "move camp, move b3").pools.move == 1
    assert (me(game).coins, space(game, "b3").back.spent) == (4, True)


def test_r25_a10_a11_a_site_is_dug_once_a_turn_and_never_used_up():
    hand = "professor-crocodile-bird manager-lizard trainee-gopher"
    game = table(hand, at="b3", tiles={"b3": site(1, coin=2)})
    play(game, "play professor, dig, play manager, move camp, move b3")
    refuses(game, "dig", "already dug")
    play(game, f"{PASS}, {PASS}, play gopher, dig")
    assert me(game).coins == 4


def test_a12_walking_into_camp_costs_1_and_is_no_return():
    view = play(table("manager-lizard", at="b3"), "play manager, move camp")
    assert (view.pools.move, view.phase, view.players[0].deck_size) == (1, "act", 0)


def test_r27_r31_a18_recruit_draws_what_the_deck_has_and_never_reshuffles():
    game = table("herald-parrot", deck="clerk-magpie", discards=LIZARDS)
    assert play(game, "play parrot recruit").hand == ("clerk-magpie",)
    assert play(game, "end, draw").hand == ("clerk-magpie",)


def test_r28_a16_a17_remove_takes_discards_only_at_any_time_and_for_good():
    game = table("inspector-owl trainee-gopher", deck="clerk-magpie clerk-magpie")
    play(game, "play owl remove")
    refuses(game, "remove trainee-gopher", "not among your discards")
    refuses(game, "remove clerk-magpie", "not among your discards")
    view = play(game, "play gopher, remove gopher, end, draw, return, done")
    assert me(game).removed == ("trainee-gopher",)
    assert sorted(view.hand) == ["clerk-magpie", "clerk-magpie", "inspector-owl"]


def test_r29_a21_rested_cards_go_face_up_under_the_deck_in_the_order_chosen():
    cards = "clerk-magpie manager-lizard"
    game = table("nurse-capybara signaler-viper", deck="trainee-gopher", discards=cards)
    play(game, "play nurse rest, rest manager, rest magpie")
    assert game.view(1).players[0].rested == ("manager-lizard", "clerk-magpie")
    assert set(play(game, "play viper recruit").hand) == {"trainee-gopher", "manager-lizard"}
    assert me(game).rested == ("clerk-magpie",)


@pytest.mark.parametrize("verb", ["remove", "rest"])
@pytest.mark.parametrize("card", ["cook-dormouse", "inspector-owl"])
def test_r30_a19_neither_remove_nor_rest_targets_a_card_that_prints_either(verb, card):
    game = table("assistant-lizard", discards=card, tiles={"b3": chest(remove=1, rest=1)})
    play(game, "play assistant, move b3")
    refuses(game, f"{verb} {card}", "neither may target it")


def test_r33_a14_a_specialist_waives_one_entry_or_one_dig_on_its_terrain():
    tiles = {"b3": site(3, cost=4, terrain="desert", coin=5), "a3": blank(terrain="river")}
    game = table("guide-camel guide-camel", tiles=tiles)
    refuses(game, "move a3 with guide-camel", "only on desert")
    assert play(game, "move b3 with camel").pools == Effects()
    refuses(game, "dig", "takes 3 Dig")
    assert play(game, "dig with camel").hand == ()
    assert me(game).coins == 5


def test_a14_a_specialist_digs_a_relic_but_not_a_site_twice():
    game = table("guide-camel", at="b3", tiles={"b3": relic("desert")})
    assert play(game, "dig with camel").players[0].relics == ("desert",)
    game = table("guide-camel guide-camel", at="b3", tiles={"b3": site(1, 1, "desert", coin=1)})
    play(game, "dig with camel")
    refuses(game, "dig with guide-camel", "already dug")


def test_a15_specialists_and_elephants_cannot_be_played_for_nothing_only_discarded():
    game = table("climber-goat happy-elephant")
    refuses(game, "play climber-goat", "is a specialist")
    refuses(game, "play happy-elephant", "does nothing")
    assert play(game, "end, discard goat, discard elephant").hand == ()


def test_r34_r35_keep_or_discard_any_cards_then_draw_up_to_5():
    game = table("clerk-magpie trainee-gopher", deck=LIZARDS)
    assert play(game, "end, discard gopher, draw").hand.count("assistant-lizard") == 4
    assert (me(game).hand_size, me(game).deck_size) == (5, 2)


def test_a17_cards_discarded_at_the_end_come_too_late_for_rest():
    game = table("nurse-capybara clerk-magpie")
    play(game, "play nurse rest, end, discard magpie")
    refuses(game, "rest clerk-magpie", "not possible now")


def test_a22_after_recruiting_discard_down_to_5():
    game = table("herald-parrot " + "trainee-gopher " * 5, deck=LIZARDS)
    assert play(game, "play parrot recruit, end").choices.must_discard == 2
    refuses(game, "draw", "discard down to 5")
    assert len(play(game, "discard gopher, discard gopher, draw").hand) == 5


def test_r36_r37_a23_having_seen_the_new_hand_stay_or_return_with_coins_and_relics():
    game = table(deck=LIZARDS, at="b3", coins=3, relics=1)
    assert len(play(game, "end, draw").hand) == 5
    assert legal(game) == ["stay", "return"]
    assert play(game.copy(), "stay").players[0].space == "b3"
    play(game, "return")
    assert (me(game).space, me(game).coins, game.scores) == ("camp", 3, (1, 0))


def test_r38_a24_buy_only_in_a_return_and_as_many_as_the_coins_allow():
    game = table(market=MARKET, coins=11)
    refuses(game, "buy runner-ostrich", "not possible now")
    play(game, "end, draw, return, buy ostrich, buy ostrich, buy sisters")
    prices = {card.id: card.cost for card in game.view(0).cards}
    assert me(game).coins == 11 - 2 * prices["runner-ostrich"] - prices["bratty-sisters"]
    refuses(game, "buy runner-ostrich", "not on sale")
    refuses(game, "buy pilot-redstart", "and you have")


def test_a29_a35_coins_never_run_out_but_the_sisters_do():
    game = table("trainee-gopher", at="b3", tiles={"b3": site(1, coin=20)}, coins=60, players=3)
    play(game, "play gopher, dig")
    assert me(game).coins == 80
    play(game, "end, draw, return" + ", buy sisters" * 10)
    refuses(game, "buy bratty-sisters", "not on sale")


def test_r39_a21_a_return_shuffles_all_cards_face_down_and_draws_5():
    game = table("nurse-capybara", deck=LIZARDS, discards="clerk-magpie", market=MARKET, coins=9)
    play(game, "play nurse rest, rest magpie, end, draw, return, buy pilot, done")
    assert (me(game).hand_size, me(game).deck_size) == (5, 4)
    assert me(game).discards == me(game).rested == ()


def test_r40_a25_gaps_are_refilled_after_the_turn_and_copies_stack():
    game = table(market=MARKET, explorers="climber-goat doctor-koala herald-parrot", coins=9)
    assert play(game, "end, draw, return, buy pilot").supply.market[1] is None
    supply = play(game, "done").supply
    piles = [(stack.card, stack.count) for stack in supply.market[1:3]]
    assert (piles, supply.deck_size) == ([("doctor-koala", 1), ("climber-goat", 2)], 1)


def test_a25_in_company_an_empty_explorer_deck_only_shrinks_the_market():
    game = table(market=MARKET, explorers="", coins=9)
    view = play(game, "end, draw, return, buy pilot, done")
    assert (view.supply.market[1], view.mover) == (None, 1)


def test_r41_r42_a10_a_relic_shows_when_flipped_takes_3_dig_and_brings_2_elephants():
    game = table("guide-camel signaler-viper trainee-gopher", tiles={"b3": relic("desert")})
    play(game, "move b3 with camel, play viper dig")
    assert (space(game, "b3").back.kind, space(game, "b3").back.spent) == ("relic", False)
    refuses(game, "dig", "takes 3 Dig")
    assert play(game, "play gopher, dig").supply.elephants == 6
    assert (game.scores, me(game).discards.count("happy-elephant")) == ((1, 0), 2)
    play(game, f"{PASS}, {PASS}")
    refuses(game, "dig", "nothing left to dig")


def test_r43_a20_elephants_can_be_rested_but_not_removed():
    game = table("inspector-owl nurse-capybara", discards="happy-elephant")
    play(game, "play owl remove, play nurse rest")
    refuses(game, "remove happy-elephant", "cannot be removed")
    assert play(game, "rest elephant").players[0].rested == ("happy-elephant",)


def test_r44_a27_a32_the_second_relic_wins_at_once_before_elephants_are_dealt():
    game = table("guide-camel", at="b3", tiles={"b3": relic("desert")}, relics=1)
    assert play(game, "dig with camel").supply.elephants == 8
    assert (game.winners, game.ending, game.to_move) == ((0,), "relics", ())


def test_a31_rest_from_a_dig_site_is_allowed_and_can_feed_a_trip_for_ever():
    game = table("trainee-gopher", at="b3", tiles={"b3": site(1, rest=1)}, players=1)
    for _ in range(3):
        assert play(game, f"play gopher, dig, rest gopher, {PASS}").hand == ("trainee-gopher",)


@pytest.mark.parametrize(
    ("players", "relics", "winners"), [(1, 3, ()), (2, 0, (0, 1)), (3, 1, (0,))]
)
def test_a33_at_the_round_limit_most_relics_win_and_a_solo_game_is_lost(players, relics, winners):
    game = table(players=players, relics=relics, round_limit=2)
    play(game, ", ".join([PASS] * 2 * players))
    assert (game.ending, game.winners) == ("round limit", winners)


def test_a33_resigning_in_the_shop_refills_the_market_and_the_seat_is_skipped():
    game = table(
        players=3, market=MARKET, explorers="doctor-koala", coins=9, relics=1, round_limit=2
    )
    view = play(game, "end, draw, return, buy pilot, resign")
    assert (view.mover, view.supply.market[1].card) == (1, "doctor-koala")
    assert [play(game, PASS).mover for _ in range(4)] == [2, 1, 2, None]
    assert game.winners == (1, 2)


def test_r49_alone_keep_one_card_at_most():
    game = table("clerk-magpie trainee-gopher", players=1)
    play(game, "end")
    refuses(game, "draw", "discard down to 1 card")
    assert play(game, "discard gopher, draw").hand == ("clerk-magpie",)


def solo_return(explorers, coins=0):
    game = table(players=1, market=MARKET, explorers=explorers, coins=coins)
    play(game, "end, draw")
    return game


def test_r50_r51_a40_a43_a_return_burns_a_card_and_turns_up_as_many_as_it_costs():
    game = solo_return("inspector-owl captain-cheetah doctor-koala herald-parrot")
    view = play(game, "return")
    assert (view.phase, view.supply.burnt, view.supply.deck_size) == (
        "rescue",
        ("inspector-owl",),
        1,
    )
    assert view.supply.turned_up == ("captain-cheetah", "doctor-koala")


def test_r52_a41_pay_to_put_any_turned_up_cards_under_the_deck_and_the_rest_burn():
    game = solo_return("inspector-owl captain-cheetah doctor-koala herald-parrot", coins=30)
    play(game, "return")
    refuses(game, "rescue inspector-owl", "not turned up")
    assert play(game.copy(), "burn").supply.burnt == (
        "captain-cheetah",
        "inspector-owl",
        "doctor-koala",
    )
    view = play(game, "rescue koala, rescue cheetah, burn")
    prices = {card.id: card.cost for card in view.cards}
    assert (view.supply.rescued, view.phase) == (("doctor-koala", "captain-cheetah"), "shop")
    assert me(game).coins == 30 - prices["doctor-koala"] - prices["captain-cheetah"]
    assert me(game).discards == ()


@pytest.mark.parametrize("explorers", ["", "inspector-owl doctor-koala"])
def test_r53_a42_a_return_that_runs_short_loses_before_any_rescue(explorers):
    game = solo_return(explorers, coins=30)
    play(game, "return")
    assert (game.ending, game.winners) == ("no explorers", ())


def test_r53_a42_a_market_that_cannot_be_refilled_loses_but_an_empty_deck_does_not():
    game = solo_return("inspector-owl doctor-koala herald-parrot", coins=9)
    assert play(game, "return, burn").supply.deck_size == 0
    assert play(game.copy(), "buy ostrich, done").ending is None
    assert play(game, "buy pilot, done").ending == "no explorers"


@pytest.mark.parametrize(("held", "winners"), [(2, ()), (3, (0,))])
def test_r48_r54_alone_the_fourth_relic_wins_and_none_brings_elephants(held, winners):
    game = table("guide-camel", players=1, at="b3", tiles={"b3": relic("desert")}, relics=held)
    play(game, "dig with camel")
    assert (game.winners, me(game).discards) == (winners, ("guide-camel",))


def test_a28_a_rested_card_that_a_rival_was_seen_to_draw_stays_in_that_hand():
    game = table(
        "nurse-capybara", deck="trainee-gopher " * 4, discards="clerk-magpie herald-parrot"
    )
    play(game, "play nurse rest, rest magpie, rest parrot, end, draw, stay")
    for view in (game.resample(1, seed).view(0) for seed in range(10)):
        assert ("clerk-magpie" in view.hand, view.players[0].rested) == (True, ("herald-parrot",))


def test_a_verb_of_another_phase_is_refused_with_those_that_this_one_offers():
    offered, told = defaultdict(set), {}
    for game, _ in mixed_play("island", 1, seed=3):
        phase = game.position.phase
        offered[phase] |= {move.verb for move in game.legal_moves(0)}
        with pytest.raises(IllegalMoveError) as refusal:
            game.play(0, "stay" if phase == "act" else "end")
        told[phase] = set(str(refusal.value).partition("choose from ")[2].split(", "))
    assert len(told) == 5
    assert told == offered
