"""From the strike that a player means to what comes of it: tremor, then physics."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from cairn.core.errors import UnavailableError
from cairn.games.dinosaur.components.box import Tool
from cairn.games.dinosaur.components.scene import Vector
from cairn.games.dinosaur.options import TREMOR_LEFT
from cairn.games.dinosaur.rules.moves import Strike
from cairn.games.dinosaur.rules.physics.outcome import Blow, Outcome
from cairn.games.dinosaur.rules.physics.rock import Rock, across, rounded, unit

SLIPS = 5
"""Standard normal draws a strike: the point sideways and up, the direction likewise, the speed."""
_WORST_SLIP = 3.0


def physics() -> Callable[[Rock, Vector, Tool, Blow, bool], Outcome]:
    """The simulation. Raises `UnavailableError` if its engine is not installed."""
    try:
        from cairn.games.dinosaur.rules.physics.engine import simulate
    except ImportError as error:
        raise UnavailableError(
            f"a strike needs the physics engine, which did not load ({error}); "
            'run: pip install "rapier3d==0.36.1" (it has no build for Windows on Arm)'
        ) from None
    return simulate


def delivered(strike: Strike, tool: Tool, assist: int, slips: Sequence[float]) -> Blow:
    """The strike with tremor. The same for people and bots."""
    sideways, upwards, yaw, pitch, haste = (
        np.clip(slips, -_WORST_SLIP, _WORST_SLIP) * TREMOR_LEFT[assist]
    )
    direction = unit(strike.direction)
    side, up = np.array(across(direction))
    tremor = tool.tremor
    swerve = (yaw * side + pitch * up) * math.radians(tremor.angle)
    return Blow(
        point=rounded(strike.point + (sideways * side + upwards * up) * tremor.position, 4),
        direction=rounded(unit(tuple(direction + swerve)), 4),
        speed=round(float(strike.speed * (1 + haste * tremor.speed)), 3),
    )
