"""Moves and their effects in words."""
