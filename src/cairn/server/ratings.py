"""Ratings, by OpenSkill's Plackett-Luce model on Elo's scale: 400 points are odds of ten to one."""

import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

BOT_RATINGS = Path(__file__).with_name("bot_ratings.json")
"""Written by benchmarks/bot_ratings.py."""
_BETA = 400 / math.log(10) / math.sqrt(2)
_DRIFT = 10.0
"""How much less certain a rating is before each game, so that it follows a player who improves."""


class Skill(NamedTuple):
    mean: float = 1200.0
    spread: float = 300.0


@cache
def bot_ratings(game: str) -> dict[str, int]:
    """For each built-in level that has been measured."""
    found: dict[str, int] = json.loads(BOT_RATINGS.read_text(encoding="utf-8")).get(game, {})
    return found


def fixed(rating: float) -> Skill:
    return Skill(rating, 1.0)


def after_game(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    from openskill.models import PlackettLuce  # slow to import, and the lobby has no need of it

    model = PlackettLuce(beta=_BETA, tau=_DRIFT)
    teams = [[model.rating(mu=skill.mean, sigma=skill.spread)] for skill in skills]
    return [Skill(one.mu, one.sigma) for (one,) in model.rate(teams, ranks=[*map(float, places)])]
