"""The learned chance of winning, and its training."""
