"""The rules, D1 to D13. They are told what the die and physics did, and never ask."""
