"""Setting up positions and sheets in a line or two."""

from collections import Counter
from itertools import combinations, pairwise, product

import cairn
from cairn import games
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.spec import SPEC
from tests.games.trek12.naive import OPERATIONS

ALL_DICE = list(product(range(6), range(1, 7)))


def climb(writings="", then=None, **options):
    """A solo game after writings such as "4@8 5@9", with dice and operations found to suit."""
    dice, moves, used = [], [], Counter()
    for writing in writings.split():
        number, places = writing.split("@")
        fitting = [
            (name, roll)
            for name, operation in OPERATIONS.items()
            for roll in ALL_DICE
            if operation(*roll) == int(number)
        ]
        name, roll = min(fitting, key=lambda found: used[found[0]])
        used[name] += 1
        dice.append(roll)
        moves.append(f"{name}@{places}")
    game = cairn.new("trek12", seed=0, dice=[*dice, then] if then else dice, **options)
    for move in moves:
        game.play(0, move)
    return game


def pad(game, seat=0):
    return game.view(None).climbers[seat].pad


def notations(game, seat=0, starting=""):
    return [str(move) for move in game.legal_moves(seat) if str(move).startswith(starting)]


def sheet_of(limits, edges, **more):
    cells = [
        {"x": index % 5, "y": index // 5, "limit": limit} for index, limit in enumerate(limits)
    ]
    return Sheet(name="Test", cells=cells, edges=edges, **more)


def ridge(circles, **more):
    """Circles in a row."""
    return sheet_of([12] * circles, list(pairwise(range(circles))), **more)


def random_sheet(chooser, uses=5):
    count, density = chooser.randint(2, 5 * uses), chooser.choice([0, 0.1, 0.3, 1])
    edges = {(chooser.randrange(cell), cell) for cell in range(1, count)}
    edges |= {pair for pair in combinations(range(count), 2) if chooser.random() < density}
    return sheet_of(chooser.choices([12, 12, 12, 6, 6, 0, 9], k=count), sorted(edges))


def game_on(sheet, players=1, seed=0, **options):
    return games.start(SPEC.setup_with(players, SPEC.options.parse(options), (sheet,)), seed)


def play_to_the_end(game, level="random", seed=0, leaving=0):
    """Lets a bot play every seat, until only so many moves of a solo game are left."""
    bot = cairn.bot(level, seed=seed)
    while not game.is_over and not (
        leaving and len(game.sheet.cells) - game.moves_played == leaving
    ):
        game.play(game.to_move[0], bot.choose(game, game.to_move[0]))
    return game
