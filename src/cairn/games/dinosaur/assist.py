"""The strikes that assist suggests."""

import math

from cairn.games.dinosaur.menu import Entry, menu
from cairn.games.dinosaur.state import State


def suggestions(state: State) -> dict[int, Entry]:
    """For each boulder in the rock, the strike that a tap on it sets up."""
    firm = [entry for entry in menu(state.rock, state.tool) if entry.strength == "firm"]
    rock = state.rock
    return {
        tapped: min(
            firm,
            key=lambda entry: (
                3 * (entry.lane.load + entry.lane.meets_dinosaur)
                + math.dist(pose[:3], rock.pose_of(entry.lane.train[-1])[:3])
            ),
        )
        for tapped, pose in zip(rock.boulders, rock.poses, strict=True)
    }
