"""A study as one HTML file that needs nothing else."""

import base64
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic_core import to_json

from cairn.core.io.files import FilePath, write_atomically
from cairn.core.io.text import counted
from cairn.core.offers.survey import Topic, Verdict
from cairn.lab.balance import topics
from cairn.lab.balance.charts import chart
from cairn.lab.balance.studies import Row, Study
from cairn.lab.estimates import Estimate

_MOST_HEADLINES = 12


def is_report(path: Path) -> bool:
    """Whether the file is one that `write_report` wrote."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return b": balance report</title>" in file.read(1024)
    return False


def write_report(study: Study, path: FilePath) -> None:
    """Writes the report atomically."""
    if len(study.sets) == 2:
        study = replace(study, sets=(f"A: {study.sets[0]}", f"B: {study.sets[1]}"))
    templates = Environment(
        loader=PackageLoader("cairn.lab.balance", ""), autoescape=True, undefined=StrictUndefined
    )
    sections = []
    for topic, found in study.findings.items():
        if topic == topics.SEATS and study.players == 1:
            continue
        if topic == topics.SKILL_WINS and _always_wins(study):
            continue
        rows = _ordered(topic, found)
        svg = None if topic == topics.AVERAGES else chart(topic, rows, study.sets)
        image = svg and base64.b64encode(svg).decode()
        sections.append({"topic": topic, "rows": rows, "image": image})
    page = templates.get_template("report.html.jinja").render(
        study=study, headlines=headlines(study), sections=sections, shown=_shown, cells=cells
    )
    write_atomically(path, page)


def figures_as_json(study: Study) -> str:
    """All of the report's figures."""
    figures = {
        key: value for key, value in vars(study).items() if key not in ("findings", "verdict")
    }
    figures |= {
        "headlines": headlines(study),
        "balance": study.verdict.rows if study.verdict else [],
        "topics": [
            {
                "title": topic.title,
                "note": topic.note,
                "unit": topic.unit,
                "rows": _ordered(topic, rows),
            }
            for topic, rows in study.findings.items()
        ],
    }
    return to_json(figures, indent=2, ensure_ascii=True).decode()


def cells(verdict: Verdict) -> list[list[str]]:
    """Its table's rows as text."""

    def text(value: Any) -> str:
        return "" if value is None else format(value, "z.1f" if isinstance(value, float) else "")

    return [[text(row[key]) for key in verdict.heads] for row in verdict.rows]


def headlines(study: Study) -> list[str]:
    """The study's main results, a sentence each. What is out of balance comes first."""
    return _changes(study) if len(study.sets) == 2 else _balance(study)


def _balance(study: Study) -> list[str]:
    seats, averages = study.findings[topics.SEATS], study.findings[topics.AVERAGES]
    faults = list(study.verdict.faults) if study.verdict else []
    lines = [study.verdict.summary] if study.verdict and study.verdict.summary else []
    best = max(seats, key=lambda row: row.estimates[0].mean if row.estimates[0] else 0)
    wins, fair = best.estimates[0], 1 / study.players
    if study.players > 1:
        is_clear = wins is not None and wins.low is not None and wins.low > fair
        lead = f"{best.name} wins most:"
        if not is_clear:
            lead = f"No seat is clearly ahead. {best.name} wins"
        lines.append(f"{lead} {_shown(topics.SEATS, wins)}; a fair share is {fair:.1%}.")
    if not _always_wins(study):
        weakest = study.findings[topics.SKILL_WINS][0]
        if study.players == 1:
            lines.append(f"The {study.bot} bot wins {_shown(topics.SEATS, wins)}.")
        if weakest.name != study.bot:
            share = _shown(topics.SEATS, weakest.estimates[0])
            lines.append(f"The {weakest.name} bot wins {share}.")
    lines += [f"{row.name}: {_shown(topics.AVERAGES, row.estimates[0])}." for row in averages]
    return [*faults, *lines]


def _always_wins(study: Study) -> bool:
    """As in a solo game without a goal, whose wins tell nothing."""
    rates = [rate for row in study.findings[topics.SKILL_WINS] for rate in row.estimates]
    return study.players == 1 and all(rate and rate.mean == 1 for rate in rates)


def _changes(study: Study) -> list[str]:
    changes = [
        f"{topic.title}, {row.name}: {_shown(topic, row.difference, signed=True)}."
        for topic, rows in study.findings.items()
        for row in rows
        if row.beyond_noise and (study.players > 1 or topic != topics.SEATS)
    ]
    games = counted(study.games, "paired game")
    if not changes:
        return [f"No difference between the two sets is beyond noise over {games}."]
    unlisted = len(changes) - _MOST_HEADLINES
    return [
        f"Beyond noise over {games}, as {study.sets[1]} minus {study.sets[0]}:",
        *changes[:_MOST_HEADLINES],
        *([f"The report's tables mark {unlisted} more."] if unlisted > 0 else []),
    ]


def _shown(topic: Topic, estimate: Estimate | None, signed: bool = False) -> str:
    if estimate is None:
        return "none"
    return estimate.shown(("+" if signed else "") + (".1%" if topic.unit == "share" else ".2f"))


def _ordered(topic: Topic, rows: tuple[Row, ...]) -> list[Row]:
    """Numbered rows by their number, levels as they were played, and the rest largest first."""
    if topic in (topics.AVERAGES, topics.SKILL_WINS, topics.SKILL_SCORES):
        return list(rows)
    if all(re.search(r"\d", row.name) for row in rows):
        return sorted(rows, key=_natural_order)
    return sorted(rows, key=lambda row: -next(each for each in row.estimates if each).mean)


def _natural_order(row: Row) -> list[str | int]:
    parts = re.split(r"(-?\d+)", row.name)
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
