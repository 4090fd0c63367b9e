"""What a game may offer beyond its rules, and what the other packages expect of it."""
