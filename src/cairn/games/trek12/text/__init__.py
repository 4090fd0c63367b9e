"""Moves in notation and in words."""
