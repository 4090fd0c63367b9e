"""The sheets and the dice."""

from cairn.games.trek12.components.sheet import Sheet

__all__ = ["Sheet"]
