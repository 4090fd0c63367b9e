"""Trek 12's bots and its side of the coach."""
