import pytest

from dicemath import DiceMathError
from dicemath.web import network
from dicemath.web.network import WORRY_AFTER, Network


def test_the_serving_machine_s_own_page_lets_other_devices_in(live, new_device, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.0.2.7"])
    ana, lan = new_device(), f"192.0.2.7:{live.port}"

    def way_in():
        return ana.ask("/api/network", path="/join/CDFHJ")

    assert way_in() == {"address": None, "qr": None, "can_open": True, "seems_blocked": False}
    assert ana.post("/api/network/open", headers={"host": lan}).status_code == 403
    assert live.listening_on == "127.0.0.1"

    with ana.line(ana.open_powers()) as line:
        ana.ask("/api/network/open")
        assert not line.send("Lock", locked=True)
    assert live.listening_on == "0.0.0.0"
    assert (way_in()["address"], way_in()["seems_blocked"]) == (f"http://{lan}", False)
    assert way_in()["qr"].startswith("data:image/svg")

    live.wall.now += WORRY_AFTER
    assert way_in()["seems_blocked"]
    assert "firewall" in ana.get("/network").text
    live.site.network.visited = True
    assert not way_in()["seems_blocked"]


@pytest.mark.parametrize("host", ["localhost:80", "127.0.0.1:80", "[::1]:80", "0.0.0.0:80"])
def test_others_are_never_sent_to_localhost(host):
    assert Network(80).address_for_others(host) is None
    assert Network(80, "https://Maths.test/").address_for_others(host) == "https://maths.test"


@pytest.mark.parametrize(
    "url", ["maths.test", "ftp://maths.test", "https://maths.test/dice", "http://["]
)
def test_a_public_url_is_a_whole_site(url):
    with pytest.raises(DiceMathError, match="--public-url"):
        Network(80, url)


def test_saying_localhost_does_not_make_another_device_the_serving_machine():
    clients = ("127.0.0.1", "192.0.2.7")
    assert [Network(80).is_own_page("localhost:80", client) for client in clients] == [True, False]
