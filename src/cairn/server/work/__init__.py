"""Where slow things run: the rules in threads; compiling, bots and the coach in processes."""
