"""The weights with which the planner plays, for company and for solo."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from cairn.games.relic_hunters.bots.policy.mind import Mind

SKILLED: dict[str, float] = {
    "daring": 1.0,
    "waiver": 2.5,
    "search": 3.0,
    "contest": 2.0,
    "vital_dig": 2.5,
    "spare_dig": 1.0,
    "weak_card": 1.0,
    "purse": 5.0,
    "buy_dig": 1.0,
    "buy_coin": 0.7,
    "buy_recruit": 0.7,
    "buy_rest": 0.5,
    "buy_waiver": 2.8,
    "dilution": 1.0,
    "rescue_price": 0.0,
    "harvest.coin": 1.0,
    "harvest.recruit": 0.7,
    "harvest.rest": 0.1,
    "harvest.remove": 0.2,
    "harvest.progress": 0.1,
    "harvest.kept_move": 0.4,
    "harvest.kept_dig": 0.6,
    "harvest.slot": 1.0,
    "harvest.site": 0.4,
    "harvest.flip": 0.1,
    "harvest.find": 0.5,
    "run.coin": 0.3,
    "run.recruit": 1.0,
    "run.rest": 0.6,
    "run.remove": 0.1,
    "run.progress": 1.0,
    "run.kept_move": 0.7,
    "run.kept_dig": 0.2,
    "run.slot": 1.0,
    "run.site": 0.2,
    "run.flip": 0.0,
    "run.find": 4.0,
}
# Alone, turns cost nothing and Returns are few, so a trip should be long rather than quick.
SKILLED_ALONE = SKILLED | {
    "weak_card": 0.0,
    "purse": 60.0,
    "buy_recruit": 0.2,
    "buy_rest": 0.8,
    "dilution": 0.3,
    "rescue_price": 2.0,
    "harvest.recruit": 0.2,
    "harvest.rest": 0.4,
    "harvest.progress": 0.3,
    "harvest.slot": 0.0,
    "run.coin": 0.5,
    "run.recruit": 0.2,
    "run.kept_move": 0.6,
    "run.slot": 0.0,
}


def mind_with(style: Mapping[str, float]) -> Mind:
    """A fresh mind with these weights, named as in `mind.STYLE`."""
    mind = Mind()
    for name, weight in style.items():
        trip, _, field = name.rpartition(".")
        (mind.array["style"][trip] if trip else mind.array["style"])[field] = weight
    return mind


@cache
def skilled_mind(players: int) -> Mind:
    """Shared, so think in a copy."""
    return mind_with(SKILLED_ALONE if players == 1 else SKILLED)


@cache
def master_mind(players: int) -> Mind:
    """Shared, so think in a copy."""
    return mind_with(SKILLED_ALONE if players == 1 else SKILLED)


def weights_file(players: int) -> Path:
    return Path(__file__).with_name("solo.json" if players == 1 else "company.json")
