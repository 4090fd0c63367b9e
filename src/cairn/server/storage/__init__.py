"""Tables in SQLite or PostgreSQL. This package stores texts, and knows nothing of games."""
