"""All randomness: the door that Python uses, and the draws of compiled code."""
