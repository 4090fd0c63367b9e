"""The games of an arena or a tournament: every table plays each seed in every rotation."""

from dataclasses import dataclass, replace
from typing import Any

from cairn.core.offers.advice import win_share
from cairn.core.offers.bots import seed_from
from cairn.core.offers.survey import Topic
from cairn.core.spec import Setup
from cairn.core.values import LONGEST_NAME
from cairn.lab.entrants import Entry
from cairn.lab.identity import identity_of
from cairn.lab.matches import Seated, game_seed, play_match, result_of
from cairn.lab.runs import Deal, Run, Totals

WINS = Topic("wins", "Each bot's share of the wins.")
SCORES = Topic("scores", "Each bot's score.", "number")
ENDINGS = Topic("endings", "How the games ended.", "number")


@dataclass(frozen=True)
class Contest:
    """A `Plan`. The rows of `WINS` and `SCORES` are the entries' numbers."""

    setup: Setup[Any]
    entries: tuple[Entry, ...]
    tables: tuple[tuple[int, ...], ...]
    """The numbers of the entries who play together."""
    games_a_table: int
    seed: int
    keeps_results: bool = False
    tag: str = ""
    """Keeps the records of different runs apart in one folder. Without one, none are kept."""

    @property
    def setups(self) -> tuple[Setup[Any], ...]:
        return (self.setup,)

    @property
    def games(self) -> int:
        return self.games_a_table * len(self.tables)

    @property
    def deals(self) -> int:
        return -(-self.games_a_table // self.setup.players)

    def identity(self) -> str:
        rest = self.tables, self.games_a_table, self.seed, self.keeps_results
        return identity_of(self.setups, self.entries, *rest)

    def play(self, run: Run) -> Totals:
        return run(replace(self, tag=self.identity()[:8]) if run.records else self)

    def __call__(self, deal: int) -> Deal:
        played, earlier = Deal(), deal * self.setup.players
        for turn in range(min(self.setup.players, self.games_a_table - earlier)):
            for table in self.tables:
                number = earlier * len(self.tables) + played.games + 1
                self._play(played, deal, number, table[turn:] + table[:turn])
        return played

    def _play(self, played: Deal, deal: int, number: int, order: tuple[int, ...]) -> None:
        seats = [Seated(self.entries[index], seed_from(self.seed, deal, index)) for index in order]
        seed, labels = game_seed(self.seed, deal), tuple(each.entry.label for each in seats)
        game = play_match(self.setup, seed, seats)
        played.games += 1
        played.note(ENDINGS, str(game.ending), 1)
        for seat, index in enumerate(order):
            played.note(WINS, str(index), win_share(game.winners, seat))
            played.note(SCORES, str(index), game.scores[seat])
        if self.keeps_results:
            played.results.append(result_of(game, number, deal, seed, labels))
        if self.tag:
            game.names = tuple(label[-LONGEST_NAME:] for label in labels)
            played.records[f"{game.name}-{self.tag}-{number:06}.json"] = game.record().to_json()
