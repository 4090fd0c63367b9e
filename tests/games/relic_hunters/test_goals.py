"""What one tap stands for: a goal, the cards that pay for it, and the steps that it skips."""

import pytest

from tests.games.relic_hunters.positions import (
    EVERY_SET_UP,
    blank,
    label,
    mixed_play,
    play,
    site,
    table,
)

MARKET = "runner-ostrich pilot-redstart climber-goat captain-cheetah"


def goals(game):
    return game.view(0).choices.goals


@pytest.mark.parametrize(("components", "players"), EVERY_SET_UP[::3], ids=label)
def test_every_plan_is_legal_and_plans_miss_nothing_that_is(components, players):
    for game, _ in mixed_play(components, players, seed=6, most=200):
        (seat,) = game.to_move
        choices = game.view(seat).choices
        aims = choices.goals
        plans = [aims.dig, aims.finish, aims.cash_in, *aims.rests, *aims.removes, *aims.hires]
        for plan in filter(None, plans):
            trial = game.copy()
            for move in plan.moves:
                trial.play(seat, move)
        paid = [plan for plan in (aims.dig, *aims.rests, *aims.removes) if plan and not plan.cards]
        spending = filter(None, [choices.dig, *choices.rests, *choices.removes])
        assert [plan.moves for plan in paid] == [(choice.move,) for choice in spending]


@pytest.mark.parametrize(
    ("hand", "cost", "cards", "forgoes"),
    [
        ("bratty-sisters", 2, "bratty-sisters", True),
        ("bratty-sisters runner-ostrich", 2, "runner-ostrich", False),
        ("bratty-sisters merchant-raccoon", 2, "bratty-sisters", True),
        ("assistant-lizard assistant-lizard manager-lizard", 2, "assistant-lizard " * 2, False),
        ("assistant-lizard herald-parrot", 4, "assistant-lizard herald-parrot", True),
    ],
)
def test_a_walk_counts_cards_with_a_choice_but_plays_them_last(hand, cost, cards, forgoes):
    routes = table(hand, tiles={"b3": blank(cost)}).view(0).choices.routes
    (route,) = (route for route in routes if route.space == "b3")
    assert (route.cards, route.forgoes) == (tuple(cards.split()), forgoes)


def test_dig_plays_its_cards_or_tells_what_is_missing():
    tiles = {"b3": site(2, coin=3), "c3": blank(5)}
    enough = goals(table("trainee-gopher bratty-sisters", at="b3", tiles=tiles))
    assert enough.dig.moves == ("play trainee-gopher dig1", "play bratty-sisters dig1", "dig")
    short = goals(table("trainee-gopher manager-lizard", at="b3", tiles=tiles))
    assert (short.dig, short.dig_cost, short.means.dig) == (None, 2, 1)
    assert (short.far["c3"], short.means.move) == (5, 2)


def test_no_plan_draws_a_card_for_the_player():
    game = table("doctor-koala inspector-owl", discards="manager-lizard", deck="clerk-magpie")
    assert (goals(game).rests, goals(game).removes) == ((), ())


def test_one_plan_takes_all_coins_and_ending_without_them_stops_to_say_so():
    aims = goals(table("clerk-magpie cook-dormouse", deck="manager-lizard"))
    assert (aims.cash_in.coins, aims.cash_in.moves[2:]) == (3, ("end", "draw"))
    assert (aims.finish.unused, aims.finish.moves) == ("3 coins", ("end",))


@pytest.mark.parametrize(
    ("hand", "deck", "moves"),
    [
        ("trainee-gopher", "clerk-magpie", "end"),
        ("trainee-gopher", "", "end, draw"),
        ("happy-elephant", "clerk-magpie", "end, discard happy-elephant, draw"),
        ("", "", "end, draw, return"),
    ],
)
def test_ending_skips_the_steps_that_hold_no_choice(hand, deck, moves):
    assert ", ".join(goals(table(hand, deck=deck)).finish.moves) == moves


def test_a_return_that_may_lose_a_solo_game_is_never_made_for_the_player():
    assert goals(table(players=1, explorers="doctor-koala")).finish.moves == ("end", "draw")


@pytest.mark.parametrize(
    ("hand", "played", "unused"),
    [
        ("trainee-gopher", None, "a dig here"),
        ("manager-lizard", None, "a walk to new ground"),
        ("manager-lizard", "play manager", "2 Move"),
        ("manager-lizard cook-dormouse", "play manager, play cook rest", "2 Move and 1 Rest"),
    ],
)
def test_ending_with_value_left_says_what_and_reveals_nothing(hand, played, unused):
    game = table(hand, at="b3", tiles={"b3": site(1, coin=1), "c3": blank(2)})
    if played:
        play(game, played)
    assert (goals(game).finish.unused, goals(game).finish.moves) == (unused, ("end",))


def test_a_card_on_sale_plays_the_coin_cards_and_makes_the_return():
    game = table("clerk-magpie", market=MARKET, coins=1)
    hires = {plan.card: plan.moves for plan in goals(game).hires}
    assert hires.keys() == {"runner-ostrich", "climber-goat", "bratty-sisters"}
    view = play(game, ",".join(hires["runner-ostrich"]))
    assert (view.phase, view.players[0].coins) == ("shop", 0)
    assert "runner-ostrich" in view.players[0].team
