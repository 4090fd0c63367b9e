"""Records: their format, and the way from one back to a game."""
