"""What a page or a terminal is shown."""
