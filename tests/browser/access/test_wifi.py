"""A pupil joins from the QR code, across a slow network whose link then dies without a word."""

import io
import os
import sys
from types import SimpleNamespace

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.clocks import let_time_run, pass_page_time
from tests.browser.devices import PHONE, Devices, button, chromium, open_room, roll_49, tap_out
from tests.live import LiveServer
from tests.needs import missing, need


@pytest.fixture
def wifi():
    need("chromium")
    if sys.platform != "linux" or os.geteuid() != 0 or not os.access("/dev/net/tun", os.W_OK):
        missing("root on Linux, to make network namespaces")
    from tests.browser.wifi import WiFi

    with WiFi(delay=0.1) as network:
        yield network


def test_joining_by_the_qr_code_and_playing_through_a_dead_link(wifi, tmp_path):
    from tests.browser.wifi import LAPTOP, on

    # Playwright starts browsers from a process of its own, so this one is moved as it starts.
    (launcher := tmp_path / "tablet").write_text(
        f'#!/bin/sh\nexec {need("ip")} netns exec {wifi.tablet} {need("chromium")} "$@"\n'
    )
    launcher.chmod(0o755)
    with (
        on(wifi.laptop),
        LiveServer(tmp_path / "dicemath.db", named=False) as server,
        chromium() as browser,
        Devices(browser, server) as laptop,
        browser.browser_type.launch(executable_path=launcher, args=["--no-proxy-server"]) as far,
        Devices(far, SimpleNamespace(url=None)) as tablet,
    ):
        ana, ben = laptop.new(), tablet.new(PHONE)
        open_room(ana, "powers", ["Ana"], start=False, real_dice=True, points_to_win=1)
        button(ana, "Let other devices join").click()
        picture = ana.get_by_alt_text("QR code for the link").screenshot()
        address = zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text
        assert address.startswith(f"http://{LAPTOP}:{server.port}/join/")

        ben.goto(address)
        ben.get_by_label("Your name").fill("Ben")
        button(ben, "Join").click()
        ben.wait_for_url("**/room/*")
        button(ana, "Start").click()
        roll_49(ana)
        tap_out(ben, "48")

        let_time_run(ben)
        wifi.dead = True
        button(ben, "Call it!").click()
        pass_page_time(ben, 10)
        expect(ben.get_by_text("You're offline")).to_be_visible()
        assert not server.state(ana).point.calls
        wifi.dead = False

        expect(ana.locator(".shout")).to_contain_text("Ben leads")
        expect(ben.get_by_text("You're offline")).to_be_hidden()
        assert len(server.state(ana).point.calls) == 1
