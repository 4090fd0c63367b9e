"""The HTTP and WebSocket routes that docs/api.md lists."""
