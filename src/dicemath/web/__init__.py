"""The server: routes, sockets and pages."""
