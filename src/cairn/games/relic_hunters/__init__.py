"""Relic Hunters: a deck-building race across an island."""
