"""Positions and made-up outcomes, so that a rule can be tested without a simulation."""

import math
from dataclasses import replace

import cairn
from cairn.games.dinosaur.components.scene import BOULDERS, LETTERS, UPRIGHT_DINOSAUR
from cairn.games.dinosaur.rules.menu import menu
from cairn.games.dinosaur.rules.physics.outcome import Blow, Outcome
from cairn.games.dinosaur.rules.physics.rock import INTACT, Rock

HAMMER, CHISEL, GLASS = 0, 1, 2  # squares of the built-in track
BONE_ON_TOP = (False, False, True, False, False, False)
BONE_UP = (4, 0.5, 0, 0, 0, 0, 1)
BONE_DOWN = (4, 0.5, 0, 1, 0, 0, 0)


def numbers(letters):
    return tuple(map(LETTERS.index, letters))


def rock_of(letters, dinosaur=UPRIGHT_DINOSAUR):
    """These boulders, where they stand at the start."""
    boulders = numbers(sorted(letters))
    return Rock(boulders, tuple(map(INTACT.pose_of, boulders)), dinosaur)


def tipped(pose, degrees):
    """The pose, turned about X from upright."""
    half = math.radians(degrees) / 2
    return (*pose[:3], math.sin(half), 0, 0, math.cos(half))


def game_at(*, players=2, mode="basic", assist=(), first=0, seed=1, scores=None, **changes):
    """A game with some of its state replaced. `scores` deals piles from A onwards."""
    game = cairn.new("dinosaur", players, seed, mode=mode, assist=assist, first=first)
    if scores:
        boulders = iter(range(BOULDERS))
        changes["piles"] = tuple(tuple(next(boulders) for _ in range(score)) for score in scores)
    game.state = replace(game.state, **changes)
    return game


def digging(**changes):
    """A game whose mover has three strikes with the hammer."""
    return game_at(**{"phase": "excavate", "tim": HAMMER, "die": 3, "strikes_left": 3} | changes)


def marked(game):
    """The game's state, with one bone on each boulder: on the face that starts on top."""
    return replace(game.state, bones=(BONE_ON_TOP,) * BOULDERS)


def outcome(state, *, toppled=False, tim_hit=False, missed=False, **fallen):
    """The named boulders land in the given poses, and the others stay."""
    down = {LETTERS.index(letter): pose for letter, pose in fallen.items()}
    rock = state.rock
    return Outcome(
        blow=Blow(point=(0, 5, 0), direction=(1, 0, 0), speed=8),
        missed=missed,
        standing=[it for it in zip(rock.boulders, rock.poses, strict=True) if it[0] not in down],
        fallen=sorted(down.items()),
        dinosaur=tipped(rock.dinosaur, 90) if toppled else rock.dinosaur,
        toppled=toppled,
        tim_hit=tim_hit,
    )


def play_out(game, level, seed=0):
    """Lets a bot finish the game, and returns its events."""
    bot, events = cairn.bot(level, seed=seed), []
    while not game.is_over:
        seat, before = game.to_move[0], game.copy()
        game.play(seat, bot.choose(game, seat))
        events += game.events_since(before)
    return events


def lane_of(game, strike):
    return next(it.lane for it in menu(game.state.rock, game.state.tool) if it.strike == strike)


def only_bones_on(*boulders):
    return tuple((number in boulders,) * 6 for number in range(24))


LOWER_HALF = rock_of("MNOPQRSTUVWX")
SHAKY = rock_of("STUVW", tipped(UPRIGHT_DINOSAUR, 10))
