"""A port for a server that starts later, or stops and starts again."""

import socket
from contextlib import suppress
from random import SystemRandom


def free_port():
    """Below those that the system hands out, so that no other test is given it meanwhile."""
    while True:
        port = SystemRandom().randrange(20_000, 32_768)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
