"""Measuring a game's balance, or the effect of a change to its components."""

import math
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

from scipy import stats

from cairn.core.errors import OptionError
from cairn.core.io.files import FilePath
from cairn.core.offers.survey import Figure, Topic, Verdict
from cairn.core.spec import GameSpec, Setup, at_least_one, whole_number
from cairn.games import find
from cairn.lab.balance import topics
from cairn.lab.balance.self_play import TRIALS, SelfPlay, balancer_of
from cairn.lab.entrants import Entrant, entries_of
from cairn.lab.estimates import Estimate, Moments
from cairn.lab.runs import Progress, Run, Totals

FALSE_DISCOVERY_RATE = 0.05

_FEWEST_TRIALS = 20  # below this, one of many intervals is often far too narrow
_PACKAGE = Path(__file__).parents[2]


@dataclass(frozen=True)
class Row:
    """One measure."""

    name: str
    estimates: tuple[Estimate | None, ...]
    """One for each set; None where a set gave no reading."""
    difference: Estimate | None = None
    """In a comparison, the second set minus the first."""
    beyond_noise: bool = False


@dataclass(frozen=True)
class Study:
    """All that a report shows."""

    title: str
    players: int
    options: dict[str, Any]
    bot: str
    games: int
    seed: int
    sets: tuple[str, ...]
    findings: dict[Topic, tuple[Row, ...]]
    verdict: Verdict | None
    """Of the game's balancer, on a single set."""


def study(
    game: str,
    *,
    compare: tuple[FilePath, FilePath] | None = None,
    games: int = 300,
    bot: Entrant | None = None,
    seed: int = 0,
    players: int | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    checkpoints: FilePath | None = None,
    resume: bool | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Study:
    """Has `bot` play itself `games` times, on each of two component sets if they are compared."""
    spec = find(game)
    balancer = balancer_of(spec)
    (entry,) = entries_of(spec, [bot or (balancer.BOT if balancer else "skilled")])
    setups = _setups(spec, players, options, compare)
    plays_any_set = balancer is not None and entry.bot == balancer.BOT
    trained = {_is_trained(setup, by_the_user=plays_any_set) for setup in setups}
    if entry.bot == spec.bot_levels[-1] and len(trained) > 1:
        raise OptionError(
            f"{entry.bot} is trained on only one of these sets, so the difference would be the "
            f"bot's; train the other with 'cairn train {spec.name}', or compare with a weaker bot"
        )
    plan = SelfPlay(setups, entry, at_least_one("games", games), whole_number("seed", seed))
    run = Run(workers, scheduler, checkpoints, resume, progress)
    totals = run(plan)
    shown = setups[0].options.model_dump(mode="json", exclude={spec.options.component_option or ""})
    return Study(
        title=spec.title,
        players=setups[0].players,
        options={name: value for name, value in shown.items() if value not in (None, [])},
        bot=entry.label,
        games=plan.games,
        seed=plan.seed,
        sets=tuple(map(_set_name, setups)),
        findings=_findings(totals, len(setups)),
        verdict=balancer.verdict(setups[0], _figures(totals)) if balancer and not compare else None,
    )


def _setups(
    spec: GameSpec,
    players: int | None,
    options: dict[str, Any],
    compare: tuple[FilePath, FilePath] | None,
) -> tuple[Setup[Any], ...]:
    if compare is None:
        return (spec.setup(players, options),)
    option = spec.options.component_option
    if option is None:
        raise OptionError(f"{spec.title} has no component sets to compare")
    if len(compare) != 2 or option in options:
        raise OptionError(f"compare takes two component sets, in place of the option {option}")
    return tuple(spec.setup(players, options | {option: source}) for source in compare)


def _is_trained(setup: Setup[Any], by_the_user: bool) -> bool:
    files = map(setup.spec.weights_file, setup.components)
    return all(file and not (by_the_user and file.is_relative_to(_PACKAGE)) for file in files)


def _figures(totals: Totals) -> dict[str, dict[str, Figure]]:
    def figure(moments: Moments) -> Figure:
        found = moments.estimate()
        margin = found.high - found.mean if found.high is not None else None
        return Figure(
            found.mean, margin if moments.deals >= _FEWEST_TRIALS else None, moments.totals[1]
        )

    return {
        title: {name: figure(moments) for name, moments in measured.rows.items() if moments.has(0)}
        for title, measured in totals.topics.items()
        if measured.topic.note == TRIALS
    }


def _set_name(setup: Setup[Any]) -> str:
    sources = setup.options.component_sources()
    return ", ".join(PurePath(source).name for source in sources) or setup.spec.title


def _findings(totals: Totals, sets: int) -> dict[Topic, tuple[Row, ...]]:
    measures = {
        (measured.topic, name): (
            moments.per_deal(totals.deals) if measured.topic in topics.TALLIES else moments
        )
        for measured in totals.topics.values()
        if measured.topic.note != TRIALS
        for name, moments in measured.rows.items()
    }
    paired = {
        key: moments
        for key, moments in measures.items()
        if sets == 2 and moments.has(0) and moments.has(1) and key[0] not in topics.HISTOGRAMS
    }
    # A report makes many comparisons, and one in twenty would pass an uncorrected test by luck.
    adjusted: Any = (
        stats.false_discovery_control(list(map(_p_value, paired.values()))) if paired else []
    )
    real = {key for key, p in zip(paired, adjusted, strict=True) if p <= FALSE_DISCOVERY_RATE}
    findings: dict[Topic, tuple[Row, ...]] = {}
    for key, moments in measures.items():
        topic, name = key
        estimates = tuple(
            moments.estimate(variant, share=topic.unit == "share") if moments.has(variant) else None
            for variant in range(sets)
        )
        difference = moments.difference() if key in paired else None
        findings[topic] = (*findings.get(topic, ()), Row(name, estimates, difference, key in real))
    return findings


def _p_value(moments: Moments) -> float:
    difference = moments.difference()
    if difference.low is None or abs(difference.mean) < 1e-9:
        return 1.0
    error = max(math.sqrt(moments.variance((-1, 1))), 1e-12)
    return float(2 * stats.t.sf(abs(difference.mean) / error, moments.deals - 1))
