"""The learned value of a pad, and its training."""
