"""Who is at a table, and what each is sent."""
