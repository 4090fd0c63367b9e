"""Adding up many deals, in order, so that no result depends on who played them or when."""

import hashlib
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from pydantic import BaseModel, ValidationError

from cairn.core.errors import CairnError
from cairn.core.io.files import FilePath, make_folder, write_atomically
from cairn.core.offers.survey import Topic
from cairn.core.spec import Setup, at_least_one
from cairn.lab.entrants import Entry
from cairn.lab.estimates import Moments
from cairn.lab.identity import edition_of
from cairn.lab.matches import GameResult
from cairn.lab.workers import in_order

Progress = Callable[[int, int], None]

_CHECKPOINT_SECONDS = 1.0
_RESULTS_A_PAUSE = 5000  # a longer checkpoint is written less often


@dataclass
class Deal:
    """What the games of one seed showed."""

    variants: int = 1
    games: int = 0
    samples: dict[Topic, dict[str, list[float]]] = field(default_factory=dict)
    records: dict[str, str] = field(default_factory=dict)
    """Record files to write, by name."""
    results: list[GameResult] = field(default_factory=list)

    def note(
        self, topic: Topic, row: str, value: float, variant: int = 0, weight: float = 1
    ) -> None:
        sample = self.samples.setdefault(topic, {}).setdefault(row, [0.0] * 2 * self.variants)
        sample[2 * variant] += value
        sample[2 * variant + 1] += weight


class Plan(Protocol):
    """A run's work. It travels to the workers, so it must pickle."""

    @property
    def setups(self) -> tuple[Setup[Any], ...]: ...

    @property
    def entries(self) -> tuple[Entry, ...]: ...

    @property
    def games(self) -> int: ...

    @property
    def deals(self) -> int: ...

    def identity(self) -> str:
        """Equal for two plans only if one may go on from the other's checkpoint."""

    def __call__(self, deal: int) -> Deal: ...


class Measured(BaseModel):
    """The rows of one topic."""

    topic: Topic
    rows: dict[str, Moments] = {}


class Totals(BaseModel):
    """All that a run keeps. Its JSON is the checkpoint."""

    deals: int = 0
    games: int = 0
    topics: dict[str, Measured] = {}
    results: list[GameResult] = []
    """A tournament's. Nothing else grows with the length of a run."""

    def add(self, deal: Deal) -> None:
        self.deals += 1
        self.games += deal.games
        self.results += deal.results
        for topic, samples in deal.samples.items():
            if topic.title not in self.topics:
                self.topics[topic.title] = Measured(topic=topic)
            measured = self.topics[topic.title]
            # Of two versions of one map, the larger has a place for every row.
            if len(topic.places) > len(measured.topic.places):
                measured.topic = topic
            rows = measured.rows
            for row, sample in samples.items():
                if row not in rows:
                    rows[row] = Moments.empty(deal.variants)
                rows[row].add(sample)


@dataclass(frozen=True)
class Run:
    """How a plan is carried out. Nothing here changes a result."""

    workers: int = 1
    scheduler: str | None = None
    checkpoints: FilePath | None = None
    resume: bool | None = None
    """By default, only if all bots are built in: nobody knows what a user's bot reads."""
    progress: Progress | None = None
    records: FilePath | None = None

    def __call__(self, plan: Plan) -> Totals:
        at_least_one("workers", self.workers)
        checkpoint = self._checkpoint_of(plan)
        built_in = all(entry.is_built_in for entry in plan.entries)
        resume = built_in if self.resume is None else self.resume
        totals = _starting_totals(checkpoint, resume) if checkpoint else Totals()
        records = make_folder(self.records) if self.records else None
        self._report(totals, plan)
        due = time.monotonic() + _CHECKPOINT_SECONDS
        remaining = range(totals.deals, plan.deals)
        job = partial(_play_with, edition_of(plan.setups), plan)
        with closing(in_order(job, remaining, self.workers, self.scheduler)) as deals:
            for deal in deals:
                for name, text in deal.records.items():
                    assert records is not None
                    _keep_record(records / name, text.encode())
                totals.add(deal)
                # Only here, never on the way out: an interrupt may land in the middle of `add`.
                if checkpoint and time.monotonic() >= due:
                    write_atomically(checkpoint, totals.model_dump_json())
                    pause = _CHECKPOINT_SECONDS * (1 + len(totals.results) / _RESULTS_A_PAUSE)
                    due = time.monotonic() + pause
                self._report(totals, plan)
        if checkpoint:
            checkpoint.unlink(missing_ok=True)
        return totals

    def _report(self, totals: Totals, plan: Plan) -> None:
        if self.progress:
            self.progress(totals.games, plan.games)

    def _checkpoint_of(self, plan: Plan) -> Path | None:
        if self.checkpoints is None:
            return None
        records = self.records and Path(self.records).resolve()
        identity = ascii((plan.identity(), records))
        name = hashlib.sha256(identity.encode()).hexdigest()[:24]
        return make_folder(self.checkpoints) / f"{name}.json"


def _starting_totals(checkpoint: Path, resume: bool) -> Totals:
    if resume:
        with suppress(OSError, ValidationError):  # without a sound one, the run starts over
            return Totals.model_validate_json(checkpoint.read_bytes())
    checkpoint.unlink(missing_ok=True)  # or it might be taken for this run's
    return Totals()


def _play_with(edition: tuple[str, ...], plan: Plan, number: int) -> Deal:
    deal = plan(number)
    if edition_of(plan.setups) != edition:
        raise CairnError(
            "Cairn's code or its bots' trained weights changed during the run, or a worker has "
            "others; run it again with the same everywhere"
        )
    return deal


def _keep_record(path: Path, content: bytes) -> None:
    """A user's bot may have played another game under this name, in an earlier run."""
    if path.is_file() and path.read_bytes() != content:
        path = path.with_stem(f"{path.stem}-{hashlib.sha256(content).hexdigest()[:8]}")
    write_atomically(path, content)
