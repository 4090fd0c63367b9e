"""The cards, tiles and maps."""

from cairn.games.relic_hunters.components.sets import Components

__all__ = ["Components"]
