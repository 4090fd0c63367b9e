"""Moves and what came of them, in words."""
