"""The game contract, chance, records and errors. Nothing here knows a game."""
