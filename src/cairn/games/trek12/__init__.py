"""Trek 12: roll two dice, write a number, build ropes and zones."""
