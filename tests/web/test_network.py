import ifaddr
import pytest

from dicemath import DiceMathError
from dicemath.web import network
from dicemath.web.network import WORRY_AFTER, Network


def test_the_serving_machine_s_own_page_lets_other_devices_in(live, new_device, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: {"192.0.2.7": "Wi-Fi"})
    ana, lan = new_device(), f"192.0.2.7:{live.port}"

    def way_in():
        return ana.ask("/api/network", path="/join/CDFHJ")

    closed = {"address": None, "qr": None, "can_open": True, "seems_blocked": False}
    closed |= {"same_network": False, "in_container": False}
    assert way_in() == closed | {"can_close": False, "can_quit": False, "adapters": []}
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
    "url",
    [
        *("maths.test", "ftp://maths.test", "http://[", "https://ana@maths.test"),
        *(
            f"https://maths.test/{path}"
            for path in ("a b", "a/../b", "/a", "a?b", "a#b", "a;b", "é")
        ),
    ],
)
def test_a_public_url_is_a_site_and_perhaps_a_plain_path(url):
    with pytest.raises(DiceMathError, match="--public-url"):
        Network(80, url)


def test_saying_localhost_does_not_make_another_device_the_serving_machine():
    clients = ("127.0.0.1", "192.0.2.7")
    assert [Network(80).is_own_page("localhost:80", client) for client in clients] == [True, False]


@pytest.fixture
def adapters(monkeypatch):
    names = {
        "127.0.0.1": "lo",
        "169.254.7.7": "Ethernet",
        "192.168.137.1": "Microsoft Wi-Fi Direct Virtual Adapter",  # Windows' hotspot
    }

    def found():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 16, name)]) for ip, name in names.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", found)
    monkeypatch.setattr(network, "_can_bind", lambda address: True)
    return names


def test_an_adapter_that_is_on_no_network_is_never_shown(adapters):
    assert Network(80, lan_since=0).address_for_others() == "http://192.168.137.1:80"
    del adapters["192.168.137.1"]
    assert Network(80, lan_since=0).address_for_others() is None


def test_the_teacher_chooses_among_the_addresses(live, new_device, adapters):
    adapters["10.0.0.5"] = "Wi-Fi"
    ana, pupil = new_device(), {"host": f"10.0.0.5:{live.port}"}
    ana.ask("/api/network/open")

    def choose(address, **headers):
        return ana.post("/api/network/address", json={"address": address}, headers=headers)

    def shown():
        way = ana.ask("/api/network", path="/")
        assert way["address"] == f"http://{way['adapters'][0]['address']}:{live.port}"
        return [adapter["address"] for adapter in way["adapters"]]

    assert shown() == ["10.0.0.5", "192.168.137.1"]
    assert choose("169.254.7.7").status_code == 404
    assert choose("192.168.137.1", **pupil).status_code == 403
    assert not ana.post("/api/network", json={"path": "/"}, headers=pupil).json()["adapters"]
    assert choose("192.168.137.1").is_success
    assert shown() == ["192.168.137.1", "10.0.0.5"]
    del adapters["192.168.137.1"]
    assert shown() == ["10.0.0.5"]


def test_the_last_address_of_an_unplugged_adapter_is_not_shown(monkeypatch):
    """As Windows lists it: an address that this computer does not have."""
    unplugged = ifaddr.Adapter("1", "Ethernet", [ifaddr.IP("203.0.113.7", 24, "Ethernet")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [unplugged])
    assert network.lan_addresses() == {}
    assert network._can_bind("127.0.0.1")


def test_a_container_offers_only_the_address_by_which_it_was_reached(adapters, monkeypatch):
    monkeypatch.setenv("DICEMATH_IN_CONTAINER", "1")
    inside = Network(80, lan_since=0)
    assert inside.address_for_others() is None
    assert inside.address_for_others("192.0.2.7:80") == "http://192.0.2.7:80"
