"""Compiled playouts, under the name that the manual gives them."""

from cairn.games.trek12.encoding.playouts import random_playouts

__all__ = ["random_playouts"]
