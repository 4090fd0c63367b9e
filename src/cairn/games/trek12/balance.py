"""Trek 12's `Balancer`: what each level scores alone on a sheet, and the summit that fits it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cairn import games
from cairn.core.offers.bots import BuiltInBot
from cairn.core.offers.survey import Figure, Trial, Verdict
from cairn.core.spec import Setup
from cairn.games.trek12.bots.playout import play_out
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.options import Trek12Options
from cairn.games.trek12.rules.setup import sheets_of

BOT = "skilled"

_PERCENTILES = (10, 25, 50, 75, 90)
_HEADS = {
    "sheet": "Sheet",
    "level": "Level",
    "games": "Games",
    **{f"p{each}": f"{each}%" for each in _PERCENTILES},
    "summit_percent": "Summit, %",
}
_NOTE = "Each level's percentiles, playing alone, and how often it reaches the summit."
_MASTER_EVERY, _UNTRAINED_MASTER_EVERY = 2, 10  # deals: untrained, it thinks far longer
_OUT_OF_REACH, _TOO_EASY = 0.25, 0.9  # of the games of `skilled`, and of `novice`


def trial(setup: Setup[Trek12Options], deal: int, seed: int) -> Iterator[Trial]:
    for alone in _alone(setup):
        (sheet,) = alone.components
        every = _MASTER_EVERY if setup.spec.weights_file(sheet) else _UNTRAINED_MASTER_EVERY
        for level in setup.spec.bot_levels[: -1 if deal % every else None]:
            game: Any = games.start(alone, seed)
            if not play_out(game, level, seed):
                bot = BuiltInBot(level, seed)
                while not game.is_over:
                    game.play(0, bot.choose(game, 0))
            yield Trial(f"{sheet.name}: {level}", str(game.points(0)), 1, 1)


@lru_cache(maxsize=8)
def _alone(setup: Setup[Trek12Options]) -> list[Setup[Trek12Options]]:
    options = Trek12Options(uses=setup.options.boxes)
    return [setup.spec.setup_with(1, options, (sheet,)) for sheet in setup.components]


def verdict(setup: Setup[Trek12Options], figures: Mapping[str, Mapping[str, Figure]]) -> Verdict:
    faults, advice, rows = [], [], []
    for sheet in sheets_of(setup):
        scores = {
            level: _scores(figures[f"{sheet.name}: {level}"]) for level in setup.spec.bot_levels
        }
        summit = _percentile(scores["skilled"], 25)
        fitting = (
            f"the suggested summit is {summit}, which skilled reaches in "
            f"{_reach(scores['skilled'], summit):.0%} of games and novice in "
            f"{_reach(scores['novice'], summit):.0%}."
        )
        if fault := _fault(sheet, scores, summit):
            faults.append(f"{sheet.name} {fault}; {fitting}")
        else:
            advice.append(f"{sheet.name}'s summit of {sheet.summit} is in balance; {fitting}")
        rows += [_row(sheet, level, scores[level], summit) for level in scores]
    return Verdict("Scores by level", _NOTE, faults, " ".join(advice), _HEADS, rows)


def _fault(sheet: Sheet, scores: Mapping[str, NDArray[Any]], suggested: int) -> str | None:
    if sheet.summit is None:
        return "has no summit, so every solo game counts as won"
    if (share := _reach(scores["skilled"], sheet.summit)) < _OUT_OF_REACH:
        return f"is too hard, as skilled reaches its summit of {sheet.summit} in {share:.0%}"
    if (share := _reach(scores["novice"], sheet.summit)) > _TOO_EASY and sheet.summit < suggested:
        return f"is too easy, as novice reaches its summit of {sheet.summit} in {share:.0%}"
    return None


def _row(sheet: Sheet, level: str, scores: NDArray[Any], suggested: int) -> dict[str, Any]:
    reached = None if sheet.summit is None else 100 * _reach(scores, sheet.summit)
    cells = sheet.name, level, len(scores), *(_percentile(scores, p) for p in _PERCENTILES), reached
    return dict(zip(_HEADS, cells, strict=True)) | {"suggested_summit": suggested}


def _scores(tally: Mapping[str, Figure]) -> NDArray[Any]:
    return np.repeat(list(map(int, tally)), [round(each.weight) for each in tally.values()])


def _percentile(scores: NDArray[Any], percent: int) -> int:
    return int(np.percentile(scores, percent, method="lower"))


def _reach(scores: NDArray[Any], summit: int) -> float:
    return float(np.mean(scores >= summit))
