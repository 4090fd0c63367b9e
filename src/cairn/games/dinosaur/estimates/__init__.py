"""What is likely to come of a move. Assist, the bots and the coach all judge by it."""
