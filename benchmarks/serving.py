"""Servers for the benchmarks that load a real one, and what they cost."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from crowd import PATIENCE

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.ports import free_port


@contextmanager
def serving(where, *, bare=False):
    """A server's process and port. It ends as a crash would, so nothing is saved on the way out."""
    port = free_port()
    if bare:
        command = [str(Path(__file__).with_name("bare_server.py")), str(port), where]
    else:
        command = ["-m", "dicemath", "serve", "--no-browser", f"--port={port}", "--database", where]
    server = psutil.Popen([sys.executable, *command], stdout=subprocess.DEVNULL)
    try:
        give_up = time.monotonic() + PATIENCE
        while not _is_listening(port):
            assert server.poll() is None and time.monotonic() < give_up, "The server didn't start."
            time.sleep(0.1)
        yield server, port
    finally:
        for process in [*server.children(recursive=True), server]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        server.wait()


def with_workers(servers):
    return [each for server in servers for each in (server, *server.children(recursive=True))]


def cpu_of(processes):
    """With that of their workers that have ended."""
    return sum(sum(process.cpu_times()[:4]) for process in processes)


def megabytes_of(processes):
    return sum(process.memory_info().rss for process in processes) / 1e6


def _is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
