"""Dinosaur Expedition: knock boulders out of the rock, one at a time."""
