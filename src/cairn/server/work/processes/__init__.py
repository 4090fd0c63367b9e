"""Worker processes, and whose turn it is to use one."""
