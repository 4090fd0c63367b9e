"""The rules, compiled. They know nothing of words or views."""
