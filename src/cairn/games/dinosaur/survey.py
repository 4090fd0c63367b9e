"""What the balance lab learns from a game of Dinosaur Expedition."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import get_args

from cairn.core.offers.survey import Reading, Topic
from cairn.games.dinosaur.components.terms import StrikeResult
from cairn.games.dinosaur.game import Dinosaur
from cairn.games.dinosaur.view.events import Explored, Struck

_BY_TOOL = {
    tool: Topic(f"Strikes with the {tool}", f"How the strikes with the {tool} ended.")
    for tool in ("hammer", "chisel")
}
_EXPLORING = Topic(
    "Exploration", "How often a rolled boulder showed a bone, by how many bones it has."
)
_COUNTS = Topic("Strikes and explorations", "How many a game has.", unit="number")
_WHEREABOUTS = Topic(
    "Where the boulders end up", "Of the 24, when the game is over.", unit="number"
)


def survey(game: Dinosaur) -> Iterator[Reading]:
    """The `Survey` of Dinosaur Expedition."""
    counts = Counter({"strikes": 0, "explorations": 0})
    for before, after in pairwise(game.positions()):
        for event in after.events_since(before):
            if isinstance(event, Struck):
                counts["strikes"] += 1
                for result in get_args(StrikeResult):
                    yield _BY_TOOL[event.tool], result, float(event.result == result)
            elif isinstance(event, Explored):
                counts["explorations"] += 1
                bones = sum(game.state.bones[event.boulder])
                yield _EXPLORING, f"{bones} of 6 faces", float(event.bone)
    for row, count in counts.items():
        yield _COUNTS, row, count
    state = game.state
    yield _WHEREABOUTS, "kept", sum(state.scores)
    yield _WHEREABOUTS, "deposit", len(state.deposit)
    yield _WHEREABOUTS, "fell with the dinosaur", len(state.ground)
    yield _WHEREABOUTS, "rock", len(state.rock.boulders)
