"""Relic Hunters, as the registry knows it."""

from cairn.core.spec import GameSpec
from cairn.games.relic_hunters.components import Components
from cairn.games.relic_hunters.options import RelicHuntersOptions
from cairn.games.relic_hunters.view.events import EVENTS
from cairn.games.relic_hunters.view.models import RelicHuntersView

SPEC = GameSpec(
    name="relic-hunters",
    title="Relic Hunters",
    summary=(
        "Hire a deck of animal explorers, cross the island, and be first to dig up two relics. "
        "Alone, find four before the Explorer deck runs out."
    ),
    players=range(1, 5),
    default_players=2,
    instant_moves=True,
    game="cairn.games.relic_hunters.game:RelicHunters",
    view=RelicHuntersView,
    events=EVENTS,
    options=RelicHuntersOptions,
    components=Components,
    bots={
        "novice": "cairn.games.relic_hunters.bots.levels:novice",
        "skilled": "cairn.games.relic_hunters.bots.levels:skilled",
        "master": "cairn.games.relic_hunters.bots.levels:master",
    },
    advisor="cairn.games.relic_hunters.bots.advisor:advise",
    appraiser="cairn.games.relic_hunters.bots.appraiser",
    encoding="cairn.games.relic_hunters.encoding:RelicHuntersEncoding",
    trainer="cairn.games.relic_hunters.bots.training.trainer:train",
    weights="cairn.games.relic_hunters.bots.network.weights:WEIGHTS",
    playout="cairn.games.relic_hunters.bots.playout:play_out",
    survey="cairn.games.relic_hunters.survey:survey",
    balancer="cairn.games.relic_hunters.balance",
)
