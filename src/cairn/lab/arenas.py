"""Bots against each other, with seats rotated over common seeds."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from pydantic import JsonValue

from cairn.core.errors import OptionError
from cairn.core.io.files import FilePath
from cairn.core.io.text import spreadsheet_text
from cairn.core.spec import at_least_one, whole_number
from cairn.core.values import Value
from cairn.games import find
from cairn.lab.contests import ENDINGS, SCORES, WINS, Contest
from cairn.lab.entrants import Entrants, entries_of
from cairn.lab.estimates import Estimate, in_step
from cairn.lab.runs import Progress, Run, Totals


class Standing(Value):
    """How one bot did."""

    bot: str
    win_rate: Estimate
    """A win shared by n seats counts 1/n."""
    score: Estimate


class ArenaResult(Value):
    """The same for the same arguments, whatever the workers."""

    game: str
    players: int
    options: dict[str, JsonValue]
    games: int
    seed: int
    standings: tuple[Standing, ...]
    """In the order that the bots were given."""
    endings: dict[str, int]

    def to_csv(self) -> str:
        """A header, and a row for each bot."""
        return as_csv(
            {"bot": standing.bot, "games": self.games}
            | {
                name if end == "mean" else f"{name}_{end}": value
                for name in ("win_rate", "score")
                for end, value in getattr(standing, name)
            }
            for standing in self.standings
        )


def as_csv(rows: Iterable[dict[str, Any]]) -> str:
    """Rows of the same keys, under a header."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for number, row in enumerate(rows):
        if not number:
            writer.writerow(row)
        writer.writerow(spreadsheet_text(v) if isinstance(v, str) else v for v in row.values())
    return text.getvalue()


def arena(
    game: str,
    bots: Entrants,
    *,
    games: int = 100,
    seed: int = 0,
    players: int | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    records: FilePath | None = None,
    checkpoints: FilePath | None = None,
    resume: bool | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> ArenaResult:
    """Plays `games` games with a bot in each seat. Raises `BotError` if a bot fails.

    Each seed is played once in every rotation of the seats. If `players` exceeds the bots given,
    the last bot fills the other seats. With a `checkpoints` folder, an interrupted run of built-in
    bots resumes, and one of a user's bot if `resume` is True.
    """
    spec = find(game)
    entries = entries_of(spec, bots)
    setup = spec.setup(len(entries) if players is None else players, options)
    if len(entries) > setup.players:
        raise OptionError(f"{len(entries)} bots do not fit in a game of {setup.players}")
    contest = Contest(
        setup,
        entries + entries[-1:] * (setup.players - len(entries)),
        (tuple(range(setup.players)),),
        at_least_one("games", games),
        whole_number("seed", seed),
    )
    run = Run(workers, scheduler, checkpoints, resume, progress, records)
    return _result(contest, contest.play(run))


def _result(contest: Contest, totals: Totals) -> ArenaResult:
    wins, scores, endings = (totals.topics[t.title].rows for t in (WINS, SCORES, ENDINGS))
    numbers = range(len(contest.entries))
    win_rates = in_step([wins[str(number)].estimate(share=True) for number in numbers])
    return ArenaResult(
        game=contest.setup.spec.name,
        players=contest.setup.players,
        options=contest.setup.options.model_dump(mode="json"),
        games=totals.games,
        seed=contest.seed,
        standings=tuple(
            Standing(bot=entry.label, win_rate=win_rates[n], score=scores[str(n)].estimate())
            for n, entry in enumerate(contest.entries)
        ),
        endings={name: round(endings[name].totals[0]) for name in sorted(endings)},
    )
