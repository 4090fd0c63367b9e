"""Trying every way to go on with a turn, as far as the next thing that chance decides."""
