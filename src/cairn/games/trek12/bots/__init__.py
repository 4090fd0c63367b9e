"""Trek 12's bots and advisor. All of them play for their own points."""
