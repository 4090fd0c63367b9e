"""Trek 12, as the registry knows it."""

from cairn.core.spec import GameSpec
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.options import MOST_PLAYERS, Trek12Options
from cairn.games.trek12.view.events import EVENTS
from cairn.games.trek12.view.models import Trek12View

SPEC = GameSpec(
    name="trek12",
    title="Trek 12",
    summary="Roll two dice, write one number, and rope your way up a Himalayan peak.",
    players=range(1, MOST_PLAYERS + 1),
    default_players=1,
    simultaneous=True,
    instant_moves=True,
    game="cairn.games.trek12.game:Trek12",
    view=Trek12View,
    events=EVENTS,
    options=Trek12Options,
    components=Sheet,
    bots={
        "novice": "cairn.games.trek12.bots.levels:novice",
        "skilled": "cairn.games.trek12.bots.levels:skilled",
        "master": "cairn.games.trek12.bots.levels:master",
    },
    advisor="cairn.games.trek12.bots.advisor:advise",
    appraiser="cairn.games.trek12.bots.appraiser",
    playout="cairn.games.trek12.bots.playout:play_out",
    encoding="cairn.games.trek12.encoding:Trek12Encoding",
    survey="cairn.games.trek12.survey:survey",
    balancer="cairn.games.trek12.balance",
    trainer="cairn.games.trek12.bots.network.training:train",
    weights="cairn.games.trek12.bots.network.weights:WEIGHTS",
    rules_version=2,
)
