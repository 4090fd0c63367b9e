"""Chances of winning: by eye, and by trying strikes in simulation."""
