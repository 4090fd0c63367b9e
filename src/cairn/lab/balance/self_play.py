"""The games behind a study: a bot against itself, and weaker bots against it."""

import pkgutil
from dataclasses import dataclass
from typing import Any

from cairn.core.game import AnyGame
from cairn.core.offers.advice import win_share
from cairn.core.offers.bots import seed_from
from cairn.core.offers.survey import Balancer, Survey, Topic
from cairn.core.spec import GameSpec, Setup
from cairn.lab.balance import topics
from cairn.lab.entrants import Entry, entry_of
from cairn.lab.identity import identity_of
from cairn.lab.matches import Seated, game_seed, play_match
from cairn.lab.runs import Deal

TRIALS = "For the game's balancer."
"""The note of the topics that hold its trials."""


def balancer_of(spec: GameSpec) -> Balancer | None:
    return pkgutil.resolve_name(spec.balancer) if spec.balancer else None


@dataclass(frozen=True)
class SelfPlay:
    """Every set-up plays each deal with the same seeds, so their results pair."""

    setups: tuple[Setup[Any], ...]
    bot: Entry
    games: int
    seed: int

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (self.bot,)

    @property
    def deals(self) -> int:
        return self.games

    def identity(self) -> str:
        return identity_of(self.setups, self.entries, "study", self.games, self.seed)

    def __call__(self, deal: int) -> Deal:
        played = Deal(variants=len(self.setups), games=1)
        for variant, setup in enumerate(self.setups):
            seat = deal // 2 % setup.players
            game = self._play(setup, deal, seat, self.bot)
            _note_game(played, game, variant)
            weaker = () if deal % 2 else self._weaker_levels()
            for entry in (*weaker, self.bot):
                match = game if entry is self.bot else self._play(setup, deal, seat, entry)
                played.note(topics.SKILL_WINS, entry.label, win_share(match.winners, seat), variant)
                played.note(topics.SKILL_SCORES, entry.label, match.scores[seat], variant)
            if setup.spec.survey:
                survey: Survey = pkgutil.resolve_name(setup.spec.survey)
                for topic, row, value in survey(game):
                    played.note(topic, row, float(value), variant)
        if len(self.setups) == 1 and (balancer := balancer_of(setup.spec)):
            for trial in balancer.trial(setup, deal, game_seed(self.seed, deal)):
                topic = Topic(trial.topic, TRIALS, "number")
                played.note(topic, trial.row, trial.value, weight=trial.weight)
        return played

    def _weaker_levels(self) -> tuple[Entry, ...]:
        """The built-in levels below the study's bot; for a user's bot, all but the costliest."""
        levels = self.setups[0].spec.bot_levels
        weaker = levels.index(self.bot.bot) if self.bot.is_built_in else -1
        return tuple(map(entry_of, levels[:weaker]))

    def _play(self, setup: Setup[Any], deal: int, guest_seat: int, guest: Entry) -> AnyGame:
        seats = [
            Seated(guest if seat == guest_seat else self.bot, seed_from(self.seed, deal, seat))
            for seat in range(setup.players)
        ]
        return play_match(setup, game_seed(self.seed, deal), seats)


def _note_game(played: Deal, game: AnyGame, variant: int) -> None:
    for seat in range(game.players):
        played.note(topics.SEATS, f"Seat {seat}", win_share(game.winners, seat), variant)
    played.note(topics.AVERAGES, topics.MEAN_LENGTH, game.moves_played, variant)
    played.note(topics.LENGTHS, str(game.moves_played), 1, variant)
    played.note(topics.ENDINGS, str(game.ending), 1, variant)
    for score in game.scores:
        played.note(topics.AVERAGES, topics.MEAN_SCORE, score, variant)
        played.note(topics.SCORES, str(score), 1 / game.players, variant)
