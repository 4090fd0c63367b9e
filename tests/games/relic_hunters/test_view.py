"""The mover's choices, warnings, undo, events, notation and the terminal's drawing."""

import pytest

import cairn
from cairn.games.relic_hunters.text.notation import Move
from cairn.games.relic_hunters.view.models import Choice
from tests.games.relic_hunters.positions import (
    EVERY_SET_UP,
    blank,
    chest,
    label,
    legal,
    mixed_play,
    play,
    relic,
    site,
    table,
)

MARKET = "runner-ostrich runner-ostrich pilot-redstart climber-goat guide-camel"


def offered(choices):
    for _, each in choices:
        yield from (c for c in (each if type(each) is tuple else [each]) if isinstance(c, Choice))


@pytest.mark.parametrize(("components", "players"), EVERY_SET_UP[::3], ids=label)
def test_the_choices_are_the_legal_moves_and_every_route_can_be_walked(components, players):
    for game, _ in mixed_play(components, players, seed=5, most=300):
        (seat,) = game.to_move
        view = game.view(seat)
        routes = view.choices.routes
        steps = {f"move {route.path[0]}" for route in routes if not route.cards}
        assert {choice.move for choice in offered(view.choices)} | steps == set(legal(game))
        assert game.view(None).choices is None
        for route in routes[-2:]:
            walker = game.copy()
            for move in route.moves:
                walker.play(seat, move)
            assert walker.view(seat).players[seat].space == route.space
            assert sum(walker.position.is_flipped) <= sum(game.position.is_flipped) + 1


def test_a_route_takes_the_cheapest_known_ground_and_the_cards_that_waste_least():
    tiles = {"b3": blank(3), "b2": blank(1), "a1": blank(1), "c3": blank(2), "b1": blank(1)}
    game = table("captain-cheetah runner-ostrich manager-lizard", tiles=tiles, flipped="b3 b2")
    routes = {route.space: route for route in game.view(0).choices.routes}
    assert (routes["c3"].cost, routes["c3"].path) == (5, ("b3", "c3"))
    assert routes["c3"].cards == ("manager-lizard", "runner-ostrich")
    assert routes["b1"].moves == ("play manager-lizard move2", "move b2", "move b1")
    assert "d4" not in routes


def test_ending_warns_only_of_points_that_could_still_be_spent():
    game = table("manager-lizard trainee-gopher", tiles={"b3": blank(2)})
    assert play(game, "play gopher").choices.end.warning is None
    assert "2 Move. " in play(game, "play manager").choices.end.warning


@pytest.mark.parametrize(
    ("explorers", "warning"),
    [
        ("", "Returning loses the game"),
        ("captain-cheetah doctor-koala", "Returning loses the game"),
        ("captain-cheetah inspector-owl doctor-koala doctor-koala", "may lose the game (75%)"),
        ("inspector-owl " * 3, None),
    ],
)
def test_a42_a_solo_return_that_may_lose_says_how_likely_that_is(explorers, warning):
    given = play(table(players=1, explorers=explorers), "end, draw").choices.go_back.warning
    assert warning in given if warning else given is None


def test_a42_a_solo_purchase_that_loses_is_marked():
    game = table(players=1, market=MARKET, explorers="inspector-owl " * 3 + "guide-camel", coins=9)
    buys = play(game, "end, draw, return, burn").choices.buys
    assert {buy.card for buy in buys if buy.warning} == {"pilot-redstart", "climber-goat"}


@pytest.mark.parametrize(
    ("moves", "can_undo"),
    [
        ("play manager", True),
        ("play manager, move a3", True),
        ("play manager, move b3", False),
        ("play viper recruit", False),
        ("play manager, move a3, play viper dig, dig", True),
        ("end, discard viper", True),
        ("end, draw", False),
        ("end, draw, return, buy ostrich", True),
        ("end, draw, return, done", False),
    ],
)
def test_a28_undo_goes_back_as_far_as_the_last_reveal(moves, can_undo):
    tiles = {"a3": site(1, coin=2), "b3": blank()}
    hand, deck = "manager-lizard signaler-viper", "clerk-magpie"
    game = table(hand, deck=deck, tiles=tiles, flipped="a3", market=MARKET, coins=5)
    play(game, moves)
    before = game.at(game.moves_played - 1).view(0)
    assert game.can_undo(0) == can_undo
    if can_undo:
        game.undo(0)
        assert game.view(0) == before


def told(game, moves):
    texts = []
    for move in moves.split(","):
        before = game.copy()
        play(game, move)
        texts += [event.text for event in game.events_since(before)]
    return texts


def test_a_turn_is_told_in_plain_words():
    tiles = {"b3": chest(front=2, coin=3, recruit=1), "c3": relic("desert")}
    game = table("runner-ostrich guide-camel guide-camel", deck="clerk-magpie", tiles=tiles)
    moves = "play ostrich, move b3, move c3 with camel, dig with camel, end, draw, return, done"
    assert told(game, moves) == [
        "plays Runner Ostrich for 3 Move",
        "enters b3 (field) for 2 Move",
        "opens a chest: 3 coins and 1 Recruit",
        "draws 1 card",
        "enters c3 (desert) with Guide Camel",
        "finds a relic, which takes 3 Dig",
        "digs up a relic with Guide Camel",
        "takes the desert relic, and 2 Elephants to carry it",
        "stops with 1 Move unspent",
        "draws no cards",
        "returns to camp",
        "shuffles 6 cards and draws 5",
        "begins turn 1",
    ]


def test_a_lost_solo_game_is_told():
    game = table(players=1, explorers="inspector-owl doctor-koala")
    assert told(game, "end, draw, return")[-3:] == [
        "Inspector Owl leaves the game.",
        "Turned up: Doctor Koala.",
        "The Explorer deck has run out, and the expedition is lost.",
    ]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("play lizard", "play manager-lizard move2"),
        ("Play Manager Lizard", "play manager-lizard move2"),
        ("play sig recruit", "play signaler-viper recruit2"),
        ("move b3  with goat", "move b3 with climber-goat"),
    ],
)
def test_short_forms_are_read(typed, meant):
    assert str(table("manager-lizard signaler-viper").parse(0, typed)) == meant


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("play viper", cairn.AmbiguousMoveError, "dig2 or recruit2"),
        ("play lizard", cairn.AmbiguousMoveError, "assistant-lizard or manager-lizard"),
        ("play viper move", cairn.MalformedMoveError, "gives dig2 or recruit2"),
        ("play dragon", cairn.MalformedMoveError, "no card 'dragon'"),
        ("move z9", cairn.MalformedMoveError, "no space 'z9'"),
        ("fly", cairn.MalformedMoveError, "is not a move"),
        ("play cheetah", cairn.IllegalMoveError, "not in your hand"),
        ("dig", cairn.IllegalMoveError, "nothing to dig here"),
        ("move b3 with viper", cairn.IllegalMoveError, "not a specialist"),
        (Move("move", space="z9"), cairn.IllegalMoveError, "not a move in this game"),
        (Move("play", "dragon"), cairn.IllegalMoveError, "no card"),
        (Move("play", "signaler-viper", option="dig9"), cairn.IllegalMoveError, "not a move"),
        (Move("rest"), cairn.IllegalMoveError, "not a move"),
        (Move(["end"]), cairn.MalformedMoveError, "not a Relic Hunters move"),
    ],
)
def test_a_refusal_says_why(move, error, reason):
    with pytest.raises(error, match=reason):
        table("assistant-lizard manager-lizard signaler-viper").play(0, move)


def test_the_terminal_draws_the_map_in_80_columns_and_only_the_viewers_hand():
    game = table("captain-cheetah", at="b3", tiles={"b3": site(2, coin=3)}, players=4)
    own = game.draw(0).plain
    assert all(part in own for part in ("b3(1)@1", "D2>$3", "volcano", "Captain Cheetah: 6 Move"))
    assert max(map(len, own.splitlines())) <= 80
    assert "Captain Cheetah: 6 Move" not in game.draw(1).plain


@pytest.mark.parametrize("viewer", [1, None])
def test_a28_a_rival_with_an_empty_deck_shows_a_team_and_no_list_that_is_the_hand(viewer):
    game = table("runner-ostrich guide-camel", discards="clerk-magpie")
    rival = game.view(viewer).players[0]
    assert rival.team == ("clerk-magpie", "runner-ostrich", "guide-camel")
    assert (rival.hand_size, rival.deck_size, rival.unseen) == (2, 0, None)
    assert game.view(0).hand not in dict(rival).values()
    assert "team: Clerk Magpie, Runner Ostrich, Guide Camel" in game.draw(viewer).plain
