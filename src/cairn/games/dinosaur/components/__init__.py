"""The box of Dinosaur Expedition, and the table that it stands on."""

from cairn.games.dinosaur.components.box import Components

__all__ = ["Components"]
