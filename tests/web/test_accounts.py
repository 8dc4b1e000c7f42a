"""The link that a browser is opened with is no use to another account that has read it."""

import os
import sys

import pytest

from dicemath.app.school import computer
from dicemath.web import accounts
from tests.clients import Device
from tests.live import LiveServer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows the link.")


def test_only_our_own_account_can_use_the_link(tmp_path, monkeypatch):
    class AsAnother:
        def read_text(self, encoding, real=accounts._SOCKETS):
            rows = [line.split() for line in real.read_text(encoding).splitlines()]
            return "\n".join(" ".join([*row[:7], str(os.getuid() + 1)]) for row in rows)

    with LiveServer(tmp_path / "a.db", named=False) as server, Device(server.url) as browser:
        code = server.run(computer.entrance_link(server.engine, "", "launch")).partition("=")[2]

        def enters(**headers):
            return browser.post("/api/entrance", json={"code": code}, headers=headers).is_success

        with monkeypatch.context() as patched:
            patched.setattr(accounts, "_SOCKETS", AsAnother())
            assert not enters()
        assert not enters(**{"X-Forwarded-For": "127.0.0.1"})
        assert enters()
