"""Learning a set by self-play."""
