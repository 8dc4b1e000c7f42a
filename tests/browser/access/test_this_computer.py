"""What the teacher's own laptop may do: choose a network, shut devices out, and quit."""

import pytest
from playwright.sync_api import expect

from dicemath.web.launch import Launch
from tests.browser.devices import assert_accessible, button, more
from tests.live import LiveServer

ADAPTERS = {"10.0.0.5": "Ethernet", "192.168.137.1": "Microsoft Wi-Fi Direct Virtual Adapter #2"}


@pytest.fixture
def server(tmp_path, monkeypatch):
    for module in ("network", "access"):
        monkeypatch.setattr(f"dicemath.web.{module}.lan_addresses", lambda: ADAPTERS)
    with LiveServer(tmp_path / "dicemath.db", named=False, launch=Launch(tmp_path)) as live:
        yield live


def test_choosing_a_network_shutting_devices_out_and_quitting(device, server):
    ana = device()
    ana.goto("/")
    more(ana, "Play on other devices")
    button(ana, "Let other devices join").click()
    expect(ana.locator("a.address")).to_contain_text("10.0.0.5")
    ana.get_by_label("Network").select_option("192.168.137.1")
    expect(ana.locator("a.address")).to_contain_text("192.168.137.1")
    assert_accessible(ana)
    button(ana, "Stop other devices joining").click()
    expect(button(ana, "Let other devices join")).to_be_visible()
    button(ana, "Close").last.click()

    button(ana, "Quit dicemath").click()
    button(ana, "Quit").click()
    expect(ana.get_by_text("dicemath has stopped")).to_be_visible()
    assert server.server.should_exit
