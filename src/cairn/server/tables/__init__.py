"""A table: what is stored of it, how it changes, and who is told."""
