"""Many games at once: the arena, tournaments, and (with the `lab` extra) the balance lab."""

from cairn.lab.arenas import ArenaResult, Standing, arena
from cairn.lab.estimates import Estimate
from cairn.lab.matches import BotError, GameResult
from cairn.lab.tournaments import Pair, Rating, TournamentResult, tournament

__all__ = [
    "ArenaResult",
    "BotError",
    "Estimate",
    "GameResult",
    "Pair",
    "Rating",
    "Standing",
    "TournamentResult",
    "arena",
    "tournament",
]
