"""Relic Hunters as numbers, for learning agents."""

from cairn.games.relic_hunters.encoding.actions import RelicHuntersEncoding

__all__ = ["RelicHuntersEncoding"]
