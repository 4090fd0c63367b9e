"""Players, their devices and results, boards and the club. Functions take a connection."""
