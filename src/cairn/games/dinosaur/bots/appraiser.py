"""The `Appraiser` of Dinosaur Expedition. Luck lies in the die, a rolled boulder and the tremor."""

from collections.abc import Iterator

from cairn.games.dinosaur.bots.trials import tremors, tried
from cairn.games.dinosaur.components.scene import FACES
from cairn.games.dinosaur.estimates.judgement import chance_of
from cairn.games.dinosaur.game import Dinosaur
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.moves import Explore, Move, Strike
from cairn.games.dinosaur.rules.state import State

_TREMORS = 8


def value(world: Dinosaur, seat: int, seed: int) -> float:
    return chance_of(world.state, seat)


def outcomes(game: Dinosaur, mover: int, move: Move, seed: int) -> Iterator[Dinosaur]:
    for state in _states_after(game.state, move, seed):
        world = game.resample(mover, seed)
        world.state = state
        yield world


def _states_after(state: State, move: Move, seed: int) -> list[State]:
    match move:
        case Explore(boulder):
            return [apply.after_exploring(state, boulder, face) for face in range(FACES)]
        case Strike():
            return [
                apply.after_strike(state, tried(state, move, it)) for it in tremors(_TREMORS, seed)
            ]
    return [apply.after_roll(state, face) for face in state.components.die]
