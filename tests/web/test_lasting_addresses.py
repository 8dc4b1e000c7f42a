"""An address is printed or posted only if it will last."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from dicemath.app.core.reach import lasting_address
from dicemath.web import network
from dicemath.web.network import Network
from dicemath.web.server import Server
from dicemath.web.site import Browser, Site


@pytest.mark.parametrize(
    ("host", "public_url", "lasting"),
    [
        ("127.0.0.1:80", None, None),
        ("192.168.1.7:80", None, None),
        ("[fd00::7]:80", None, None),
        ("maths.local:80", None, "http://maths.local:80"),
        ("127.0.0.1:80", "http://10.0.0.2", "http://10.0.0.2"),
        ("127.0.0.1:80", "https://example.org/maths", "https://example.org/maths"),
    ],
)
def test_which_addresses_last(live, monkeypatch, host, public_url, lasting):
    monkeypatch.setattr(network, "lan_addresses", lambda: {"192.168.1.7": "Wi-Fi"})
    for lan_since in (None, 0):
        site = Site(live.engine, Network(80, public_url, lan_since))
        assert lasting_address(site, Browser("key", host=host)) == lasting


def test_cards_from_a_laptop_say_to_look_at_the_board(new_device):
    ana = new_device()
    saved = ana.ask("/api/classes", name="5B", pupils=["Ann"])
    [page] = PdfReader(BytesIO(ana.get(f"/api/classes/{saved['id']}/cards.pdf").content)).pages
    assert "address on the board" in page.extract_text() and "http" not in page.extract_text()


def test_behind_a_proxy_an_idle_connection_outlasts_caddy_s_two_minutes(live):
    site = Site(live.engine, Network(80, "https://example.org"))
    assert Server(site).config.timeout_keep_alive > 120
