"""The web table: HTTP and WebSocket API, storage, and the workers behind bots and the coach."""
