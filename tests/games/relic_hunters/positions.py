"""Setting up positions for tests. Camp and b3 are neighbours on every built-in map."""

import random
from pathlib import Path

import cairn
from cairn import games
from cairn.core.compiled import entry
from cairn.games.relic_hunters.components import Components
from cairn.games.relic_hunters.components.pieces import Relic, Tile
from cairn.games.relic_hunters.rules.legal import list_legal
from cairn.games.relic_hunters.rules.state import NONE
from cairn.games.relic_hunters.spec import SPEC

ATOLL = Path(__file__).parents[2] / "compatibility/components/relic_hunters/atoll.toml"
ISLAND = Components.load("island")
EVERY_SET_UP = [(name, n) for name in ("island", str(ATOLL)) for n in (1, 2, 3, 4)]


def label(value):
    return Path(value).stem if isinstance(value, str) else None


def chest(front=1, back=1, terrain="field", **reward):
    return Tile(level=1, terrain=terrain, front=front, back=back, kind="chest", reward=reward)


def site(dig, cost=1, terrain="field", **reward):
    return Tile(level=1, terrain=terrain, front=cost, back=cost, kind="dig", dig=dig, reward=reward)


def blank(cost=1, terrain="field"):
    return Tile(level=1, terrain=terrain, front=cost, back=cost, kind="blank")


def relic(terrain="desert"):
    return next(each for each in ISLAND.relics if each.terrain == terrain)


@entry
def _list_legal(states, boxes):
    list_legal(states[0], boxes[0])


def table(
    hand="",
    *,
    deck="",
    discards="",
    players=2,
    at="camp",
    tiles=None,
    flipped="",
    coins=0,
    relics=0,
    market=None,
    explorers=None,
    **rules,
):
    """Seat 0 to act. Cards are ids between blanks, and decks are given from the top."""
    tiles = tiles or {}
    added = tuple(tile for tile in tiles.values() if not isinstance(tile, Relic))
    changes = {"tiles": ISLAND.tiles + added, "rules": ISLAND.rules.model_copy(update=rules)}
    setup = SPEC.setup_with(players, SPEC.options(), (ISLAND.model_copy(update=changes),))
    game = games.start(setup, seed=1)
    box, state = game.box, game.state.array[0]
    player = state["seats"][0]

    def numbers(cards):
        return [box.card_ids.index(card) for card in cards.split()]

    def count_into(copies, cards):
        copies[:] = [numbers(cards).count(number) for number in range(len(copies))]

    def stack(pile, cards):
        pile["length"], pile["cards"] = len(cards.split()), 0
        pile["cards"][: pile["length"]] = numbers(cards)[::-1]

    count_into(player["hand"], hand)
    count_into(player["discards"], discards)
    stack(player["deck"], deck)
    player["hand_size"], player["coins"], player["relics"] = len(hand.split()), coins, relics
    player["space"] = box.spaces.index(at)
    for name, tile in tiles.items():
        state["tile_at"][box.spaces.index(name)] = box.tiles.index(tile)
    for name in [at, *flipped.split()]:
        state["is_flipped"][box.spaces.index(name)] = True
    if market is not None:
        count_into(state["on_sale"], market)
        state["on_sale"] += box.fields["cards"]["on_sale"].astype("int8")
        state["market"][:4] = [*dict.fromkeys(numbers(market)), *[NONE] * 4][:4]
    if explorers is not None:
        stack(state["explorers"], explorers)
    _list_legal(*game.arrays)
    game._resampled_start = game.copy()  # so that undo replays from here
    return game


def play(game, moves):
    """Plays moves between commas for whoever is to move, and returns the view of seat 0."""
    for move in moves.split(","):
        game.play(game.to_move[0], move)
    return game.view(0)


def legal(game):
    return [str(move) for move in game.legal_moves(game.to_move[0])]


def me(game):
    return game.view(0).players[0]


def space(game, name):
    return next(each for each in game.view(None).spaces if each.id == name)


def mixed_play(components, players, seed, most=1500):
    """Yields a game before each move, and the move: mostly skilled ones, so that it gets far."""
    game = cairn.new("relic-hunters", players, seed, components=components)
    chooser, bot = random.Random(seed), cairn.bot("skilled", seed)
    while not game.is_over and game.moves_played < most:
        (seat,) = game.to_move
        is_random = chooser.random() < 0.25
        move = chooser.choice(game.legal_moves(seat)) if is_random else bot.choose(game, seat)
        yield game, move
        game.play(seat, move)
