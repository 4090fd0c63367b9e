"""Scramble after two changes to its rules, which its stored games outlive.

Version 2 put a second slip on the die. Version 3 pays a bonus for camping.
"""

from dataclasses import replace

import cairn
from examples import scramble


class RevisedScramble(scramble.Scramble):
    die = (1, *scramble.Scramble.die)

    def _apply(self, seat: int, move: scramble.Move) -> bool:
        revealed = super()._apply(seat, move)
        if move is scramble.Move.CAMP and self.setup.rules >= 3:
            self._heights[seat] += 1
        return revealed


def onto_the_larger_die(record: cairn.Record) -> cairn.Record:
    """Each face is one place further on."""
    moves = tuple(
        move.model_copy(update={"chance": tuple(face + 1 for face in move.chance)})
        for move in record.moves
    )
    return record.model_copy(update={"moves": moves})


SPEC = replace(
    scramble.SPEC,
    game=f"{__name__}:RevisedScramble",
    rules_version=3,
    migrations={1: f"{__name__}:onto_the_larger_die"},
)
