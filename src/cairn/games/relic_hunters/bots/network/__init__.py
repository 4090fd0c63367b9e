"""The learned chance of winning."""
