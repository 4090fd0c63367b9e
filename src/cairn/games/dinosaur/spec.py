"""Dinosaur Expedition, as the registry knows it."""

from cairn.core.spec import GameSpec
from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.options import DinosaurOptions
from cairn.games.dinosaur.view.events import EVENTS
from cairn.games.dinosaur.view.models import DinosaurView

SPEC = GameSpec(
    name="dinosaur",
    title="Dinosaur Expedition",
    summary="Knock boulders out of the rock one by one, and find bones before the dinosaur falls.",
    players=range(2, 6),
    default_players=2,
    game="cairn.games.dinosaur.game:Dinosaur",
    view=DinosaurView,
    events=EVENTS,
    options=DinosaurOptions,
    components=Components,
    bots={
        level: f"cairn.games.dinosaur.bots.levels:{level}"
        for level in ("novice", "skilled", "master")
    },
    advisor="cairn.games.dinosaur.bots.advisor:advise",
    appraiser="cairn.games.dinosaur.bots.appraiser",
    encoding="cairn.games.dinosaur.encoding:DinosaurEncoding",
    survey="cairn.games.dinosaur.survey:survey",
    trainer="cairn.games.dinosaur.bots.training.trainer:train",
    weights="cairn.games.dinosaur.estimates.weights:WEIGHTS",
)
