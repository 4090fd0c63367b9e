"""Bots against each other, with seats rotated over common seeds."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import JsonValue

from cairn.core.advice import win_share
from cairn.core.bots import bot_maker, seed_from
from cairn.core.errors import OptionError
from cairn.core.io.files import FilePath
from cairn.core.io.text import spreadsheet_text
from cairn.core.spec import Setup, at_least_one, whole_number
from cairn.core.survey import Topic
from cairn.core.values import LONGEST_NAME, Value
from cairn.games import find
from cairn.lab.estimates import Estimate
from cairn.lab.identity import identity_of
from cairn.lab.matches import Entrant, Seated, game_seed, label, play_match
from cairn.lab.runs import Deal, Progress, Run, Totals

_WINS = Topic("wins", "Each bot's share of the wins.")
_SCORES = Topic("scores", "Each bot's score.", "number")
_ENDINGS = Topic("endings", "How the games ended.", "number")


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
        text = io.StringIO()
        rows = csv.writer(text, lineterminator="\n")
        ends = ("", "_low", "_high")
        rows.writerow(
            ["bot", "games", *(name + end for name in ("win_rate", "score") for end in ends)]
        )
        for standing in self.standings:
            figures = [*dict(standing.win_rate).values(), *dict(standing.score).values()]
            rows.writerow([spreadsheet_text(standing.bot), self.games, *figures])
        return text.getvalue()


def arena(
    game: str,
    bots: Sequence[Entrant],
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
    if isinstance(bots, str) or not bots:
        raise OptionError('bots must be a list such as ["skilled", "novice"]')
    for entrant in bots:
        bot_maker(spec, entrant)
    setup = spec.setup(len(bots) if players is None else players, options)
    if len(bots) > setup.players:
        raise OptionError(f"{len(bots)} bots do not fit in a game of {setup.players}")
    entrants = (*bots, *[bots[-1]] * (setup.players - len(bots)))
    plan = _Tournament(setup, entrants, at_least_one("games", games), whole_number("seed", seed))
    if records:
        plan = replace(plan, tag=plan.identity()[:8])
    run = Run(
        workers=workers,
        scheduler=scheduler,
        checkpoints=checkpoints,
        resume=resume,
        progress=progress,
        records=records,
    )
    return _result(plan, run(plan))


@dataclass(frozen=True)
class _Tournament:
    setup: Setup[Any]
    entrants: tuple[Entrant, ...]
    games: int
    seed: int
    tag: str = ""
    """Keeps the records of different runs apart in one folder. Without one, none are kept."""

    @property
    def setups(self) -> tuple[Setup[Any], ...]:
        return (self.setup,)

    @property
    def deals(self) -> int:
        return -(-self.games // len(self.entrants))

    def identity(self) -> str:
        return identity_of(self.setups, self.entrants, "arena", self.games, self.seed)

    def __call__(self, deal: int) -> Deal:
        played, count = Deal(), len(self.entrants)
        for number in range(deal * count, min((deal + 1) * count, self.games)):
            order = [(seat + number) % count for seat in range(count)]
            seats = [Seated(self.entrants[i], seed_from(self.seed, deal, i)) for i in order]
            game = play_match(self.setup, game_seed(self.seed, deal), seats)
            played.games += 1
            played.note(_ENDINGS, str(game.ending), 1)
            for seat, index in enumerate(order):
                played.note(_WINS, str(index), win_share(game.winners, seat))
                played.note(_SCORES, str(index), game.scores[seat])
            if self.tag:
                game.names = tuple(label(seated.entrant)[-LONGEST_NAME:] for seated in seats)
                name = f"{game.name}-{self.tag}-{number + 1:06}.json"
                played.records[name] = game.record().to_json()
        return played


def _result(plan: _Tournament, totals: Totals) -> ArenaResult:
    wins, scores, endings = (totals.topics[t.title].rows for t in (_WINS, _SCORES, _ENDINGS))
    return ArenaResult(
        game=plan.setup.spec.name,
        players=plan.setup.players,
        options=plan.setup.options.model_dump(mode="json"),
        games=totals.games,
        seed=plan.seed,
        standings=tuple(
            Standing(
                bot=label(entrant),
                win_rate=wins[str(index)].estimate(share=True),
                score=scores[str(index)].estimate(),
            )
            for index, entrant in enumerate(plan.entrants)
        ),
        endings={name: round(endings[name].totals[0]) for name in sorted(endings)},
    )
