"""The listening socket, and the system's limit on how many connections it may bring."""

import errno
import logging
import socket
import sys
from contextlib import ExitStack, suppress

from dicemath.words import DiceMathError

BACKLOG = 2048
_THIS_MACHINE, _EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
_FILES_OF_A_BROWSER = 6
_OPEN_FILES = (65_536, 10_240)  # the second is the most that an older macOS allows


def listen(port: int, *, lan: bool) -> socket.socket:
    address, other = (_EVERY_NETWORK, _THIS_MACHINE) if lan else (_THIS_MACHINE, _EVERY_NETWORK)
    try:
        if port:
            _check_free(other, port)
        return socket.create_server((address, port), backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            trouble = "is busy. Is dicemath running already?"
        else:
            # Not os.strerror, which knows none of Windows' socket errors.
            cause = (error.strerror or "").partition(" (while")[0]
            trouble = f"can't be used: {cause.lower()}."
        raise DiceMathError(
            "unavailable", f"Port {port} {trouble} Choose another with --port."
        ) from None


def allow_many_connections() -> None:
    """Each is an open file. macOS allows 256 unless asked, and 30 browsers open 180 at once."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in _OPEN_FILES:
            if hard != resource.RLIM_INFINITY:
                wanted = min(wanted, hard)
            if soft == resource.RLIM_INFINITY or soft >= wanted:
                return
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def warn_if_out_of_files() -> None:
    """uvloop would turn devices away without a word."""
    try:
        with ExitStack() as spare:
            for _ in range(_FILES_OF_A_BROWSER):
                spare.enter_context(socket.socket())
    except OSError as error:
        logging.getLogger(__name__).warning("No more devices can connect: %s.", error.strerror)


def _check_free(address: str, port: int) -> None:
    """macOS and Windows let the two addresses share a port, which would split a class in two."""
    if sys.platform != "linux":
        # Bound but not listening, so that no firewall asks about it.
        with socket.socket() as probe:
            if sys.platform != "win32":  # where this option would take the port from its owner
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((address, port))
