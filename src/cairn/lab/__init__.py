"""Many games at once: the arena, and (with the `lab` extra) the balance lab."""

from cairn.lab.arenas import ArenaResult, Standing, arena
from cairn.lab.estimates import Estimate
from cairn.lab.matches import BotError

__all__ = ["ArenaResult", "BotError", "Estimate", "Standing", "arena"]
