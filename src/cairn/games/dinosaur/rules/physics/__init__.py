"""The rock, the trembling hand, and what a blow does."""
