"""Ports, open files and the log, under the conditions that a school's laptop has."""

import asyncio
import errno
import logging
import socket
import sys
import time
from contextlib import suppress

import pytest

from dicemath import DiceMathError
from dicemath.web import logs
from dicemath.web.listening import listen
from tests.clients import Device, serving


def test_a_class_that_arrives_at_once_gets_in_under_macos_s_limit_on_open_files(tmp_path, capfd):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)

    def like_macos():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, usual[1]))

    with serving(str(tmp_path / "dicemath.db"), preexec_fn=like_macos) as server:
        address = ("127.0.0.1", int(server.url.rpartition(":")[2]))
        lines = [socket.create_connection(address, timeout=60) for _ in range(300)]
        for line in lines:
            line.sendall(b"GET /static/icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n")
        answers = {line.recv(15) for line in lines}
        for line in lines:
            line.close()
    assert (answers, capfd.readouterr().err) == ({b"HTTP/1.1 200 OK"}, "")


def test_with_no_files_to_spare_the_log_stays_small_and_the_server_comes_back(tmp_path, capfd):
    resource = pytest.importorskip("resource")

    def starved():
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))

    with serving(str(tmp_path / "db"), preexec_fn=starved) as server, Device(server.url) as ana:
        assert ana.get("/healthz").is_success
        address = ("127.0.0.1", ana.base_url.port)
        lines, logged = [socket.create_connection(address) for _ in range(100)], ""
        give_up = time.monotonic() + 60
        while "Too many open files" not in logged and time.monotonic() < give_up:
            logged += capfd.readouterr().err
            time.sleep(0.05)
        for line in lines:
            with line, suppress(OSError):  # some were turned away
                line.shutdown(socket.SHUT_WR)
                line.recv(1)  # until the server has closed it too
        with Device(server.url) as ben:
            assert ben.get("/healthz").is_success
    assert 0 < (logged + capfd.readouterr().err).count("Too many open files") <= logs.REPEATS


def test_repeats_are_counted_and_do_not_hide_anything_else():
    now = 0
    repeats = logs.Repeats(lambda: now)

    def record(line):
        return logging.makeLogRecord({"msg": "Trouble", "pathname": "a.py", "lineno": line})

    assert sum(repeats.filter(record(1)) for _ in range(1000)) == logs.REPEATS
    assert repeats.filter(record(2))
    now = 60
    assert repeats.filter(later := record(1))
    assert later.getMessage() == "(997 repeated messages were left out.)\nTrouble"


def test_the_log_file_has_a_greatest_size(tmp_path, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logs, "FILE_BYTES", 1000)
    logs.start_log(tmp_path / "dicemath.log")
    for line in range(200):
        logging.root.handle(logging.makeLogRecord({"msg": "Oh", "lineno": line, "levelno": 40}))
    logging.root.handlers[-1].close()
    assert 1000 < sum(file.stat().st_size for file in tmp_path.iterdir()) <= 2000


@pytest.mark.parametrize("system", ["darwin", "win32"])
@pytest.mark.parametrize(("running_on", "lan"), [("127.0.0.1", True), ("0.0.0.0", False)])
def test_a_port_is_never_shared_with_a_running_copy(monkeypatch, system, running_on, lan):
    def bind_as_they_do(_, address):
        """Only the very same address is in use."""
        if address == (running_on, 8642):
            raise OSError(errno.EADDRINUSE, "Address already in use")

    monkeypatch.setattr("sys.platform", system)
    monkeypatch.setattr(socket.socket, "bind", bind_as_they_do, raising=False)
    monkeypatch.setattr(socket.socket, "listen", lambda *_: None, raising=False)
    listen(8643, lan=lan).close()
    with pytest.raises(DiceMathError, match="Port 8642 is busy"):
        listen(8642, lan=lan)


@pytest.fixture
def without_uvloop(monkeypatch):
    """As on Windows."""
    monkeypatch.setitem(sys.modules, "uvloop", None)


def test_a_listener_that_closes_by_itself_is_replaced(without_uvloop, live, new_device):
    assert new_device().get("/healthz").is_success

    def listeners():
        return [each for server in live.server.servers for each in server.sockets]

    async def close_as_windows_does():
        [listener] = live.server.servers[0]._sockets
        asyncio.get_running_loop().remove_reader(listener)
        listener.close()
        while not any(each.fileno() >= 0 for each in listeners()):
            await asyncio.sleep(0.01)

    live.run(close_as_windows_does())
    assert new_device().get("/healthz").is_success
    assert live.listening_on == "127.0.0.1"


def test_a_page_that_leaves_in_mid_request_is_not_logged(tmp_path, capfd):
    with serving(str(tmp_path / "db")) as server, Device(server.url) as ana:
        with socket.create_connection(("127.0.0.1", ana.base_url.port)) as line:
            head = b"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: 99"
            line.sendall(b"POST /api/rooms HTTP/1.1\r\n" + head + b"\r\n\r\n{")
            assert ana.get("/healthz").is_success
        assert ana.get("/healthz").is_success
    assert capfd.readouterr().err == ""
