"""Judging a move at a glance, on any sheet."""
