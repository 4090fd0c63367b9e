"""The balance lab: one bot plays itself, and a report says what came of it."""
