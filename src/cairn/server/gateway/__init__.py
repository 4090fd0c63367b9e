"""Between the network and the routes: the socket, HTTP, and the checks on every request."""
