"""What comes from or goes to the outside: files, text for people, and code that a user names."""
