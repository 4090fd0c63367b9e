"""Any number of bots, round-robin on common seeds."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np
from pydantic import JsonValue

from cairn.core.errors import OptionError
from cairn.core.io.files import FilePath
from cairn.core.records.names import told_apart
from cairn.core.spec import at_least_one, whole_number
from cairn.core.values import Value
from cairn.games import find
from cairn.lab.arenas import as_csv
from cairn.lab.contests import SCORES, Contest
from cairn.lab.entrants import Entrants, entries_of
from cairn.lab.estimates import Estimate, Moments, in_step
from cairn.lab.matches import GameResult
from cairn.lab.ratings import rate
from cairn.lab.runs import Progress, Run

_MOST_TABLES = 10_000


class Rating(Estimate):
    """A bot's strength on Elo's scale: 400 more is odds of 10 to 1. The field averages 0."""

    bot: str
    score: Estimate


class Pair(Value):
    """How a bot did against one that is rated lower."""

    bot: str
    rival: str
    ahead: int
    level: int
    behind: int
    share: Estimate
    """Of their games, those in which `bot` was ahead. A level one counts half."""


class TournamentResult(Value):
    """The same for the same arguments, whatever the workers."""

    game: str
    players: int
    options: dict[str, JsonValue]
    seed: int
    ratings: tuple[Rating, ...]
    """Best first."""
    pairs: tuple[Pair, ...]
    games: tuple[GameResult, ...]

    def to_csv(self) -> str:
        """A header, and a row for each game."""
        return as_csv(
            {"number": game.number, "deal": game.deal, "seed": game.seed}
            | {
                f"{column}_{seat}": value
                for seat in range(self.players)
                for column, value in game.of_seat(seat).items()
            }
            | {"ending": game.ending, "moves": game.moves}
            for game in self.games
        )


def tournament(
    game: str,
    bots: Entrants,
    *,
    games: int = 100,
    seed: int = 0,
    players: int = 2,
    workers: int = 1,
    scheduler: str | None = None,
    records: FilePath | None = None,
    checkpoints: FilePath | None = None,
    resume: bool | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> TournamentResult:
    """Has every group of `players` bots play `games` games. The rest is as in `arena`."""
    spec = find(game)
    entries, setup = entries_of(spec, bots), spec.setup(players, options)
    if len(entries) < (fewest := max(2, setup.players)):
        raise OptionError(f"this tournament needs at least {fewest} bots, not {len(entries)}")
    if (count := math.comb(len(entries), setup.players)) > _MOST_TABLES:
        raise OptionError(f"these bots make {count:,} tables; the most is {_MOST_TABLES:,}")
    labels = told_apart([entry.label for entry in entries])
    contest = Contest(
        setup,
        tuple(replace(entry, label=label) for entry, label in zip(entries, labels, strict=True)),
        tuple(combinations(range(len(entries)), setup.players)),
        at_least_one("games", games),
        whole_number("seed", seed),
        keeps_results=True,
    )
    totals = contest.play(Run(workers, scheduler, checkpoints, resume, progress, records))
    meetings = _meetings(totals.results, contest.deals)
    shares = [list(map(np.mean, meetings[pair])) for pair in combinations(labels, 2)]
    scores = totals.topics[SCORES.title].rows
    ratings = [
        Rating(bot=labels[index], score=scores[str(index)].estimate(), **dict(rating))
        for index, rating in enumerate(rate(np.array(shares).T, len(labels)))
    ]
    ratings.sort(key=lambda rating: -round(rating.mean, 6))
    return TournamentResult(
        game=spec.name,
        players=setup.players,
        options=setup.options.model_dump(mode="json"),
        seed=contest.seed,
        ratings=tuple(ratings),
        pairs=tuple(_pairs([rating.bot for rating in ratings], meetings)),
        games=tuple(totals.results),
    )


_Meetings = dict[tuple[str, str], list[list[float]]]


def _meetings(results: Sequence[GameResult], deals: int) -> _Meetings:
    """For two bots and each deal: 1 for a game where the first was ahead, and 0.5 if level."""
    tables: dict[tuple[int, int], list[tuple[str, tuple[int, ...]]]] = defaultdict(list)
    for game in results:
        # Bots that play alone are compared by what they made of the same deal.
        table = game.deal, game.number if len(game.bots) > 1 else 0
        tables[table] += zip(game.bots, game.standings, strict=True)
    meetings: _Meetings = defaultdict(lambda: [[] for _ in range(deals)])
    for (deal, _), seats in tables.items():
        for (one, ours), (other, theirs) in combinations(seats, 2):
            share = 0.5 if ours == theirs else float(ours > theirs)
            meetings[one, other][deal].append(share)
            meetings[other, one][deal].append(1 - share)
    return meetings


def _pairs(ranking: Sequence[str], meetings: _Meetings) -> Iterator[Pair]:
    pairs = list(combinations(ranking, 2))
    moments = [Moments.empty(1) for _ in pairs]
    for pair, totals in zip(pairs, moments, strict=True):
        for shares in meetings[pair]:
            totals.add((sum(shares), len(shares)))
    estimates = in_step([each.estimate(share=True) for each in moments])
    for (bot, rival), share in zip(pairs, estimates, strict=True):
        results = [result for shares in meetings[bot, rival] for result in shares]
        ahead, level, behind = map(results.count, (1, 0.5, 0))
        yield Pair(bot=bot, rival=rival, ahead=ahead, level=level, behind=behind, share=share)
