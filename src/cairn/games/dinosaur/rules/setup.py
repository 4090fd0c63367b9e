"""The opening position."""

from cairn.core.chance.door import Chance
from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.components.scene import FACES
from cairn.games.dinosaur.options import DinosaurOptions
from cairn.games.dinosaur.rules.state import State

_STREAM = 0


def opening(options: DinosaurOptions, box: Components, players: int, chance: Chance) -> State:
    """D1 and D9."""
    counts = [kind.bones for kind in box.boulders for _ in range(kind.count)]
    bones = tuple(
        tuple(chance.shuffled(_STREAM, [face < count for face in range(FACES)]))
        for count in chance.shuffled(_STREAM, counts)
    )
    tim, piles = chance.below(_STREAM, len(box.track)), ((),) * players
    return State(
        options=options, components=box, bones=bones, tim=tim, piles=piles, turn=options.first
    )
