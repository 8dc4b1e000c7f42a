"""The names by which this server may be reached, and the address to give to other devices."""

import os
import re
import socket
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from dicemath.words import DiceMathError, msg

# Adapters that lead to containers, virtual machines or tunnels, not to the room's Wi-Fi.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "tun", "tailscale")
_PUBLIC_URL = re.compile(r"(https?://[^/?#@\s]+)((?:/[\w~-][\w.~-]*)*)/?", re.ASCII | re.IGNORECASE)
WORRY_AFTER = 60_000
LIKELY_CAUSES = (
    msg(
        "The other devices may be on another Wi-Fi network, such as a guest one, or on mobile data."
    ),
    msg("This computer's firewall may be blocking them. Allow dicemath, or Python, through it."),
    msg("The Wi-Fi may keep devices apart (client isolation). A phone's hotspot gets round that."),
)


@dataclass
class Network:
    port: int
    public_url: str | None = None  # where a reverse proxy serves us
    lan_since: int | None = None
    visited: bool = False  # by another device
    chosen: str | None = None  # which of this machine's addresses to show
    public_origin: str | None = field(default=None, init=False)
    path: str = field(default="", init=False)  # of the public URL: "/maths", or empty

    def __post_init__(self) -> None:
        if self.public_url:
            parts = _PUBLIC_URL.fullmatch(self.public_url)
            if not parts or not _name_in(parts[1].partition("://")[2]):
                raise DiceMathError(
                    "bad_input",
                    "--public-url is an address like https://maths.example.org, "
                    "or https://example.org/maths.",
                )
            self.public_origin, self.path = parts[1].lower(), parts[2]
            self.public_url = self.public_origin + self.path

    @property
    def address_here(self) -> str:
        return f"http://127.0.0.1:{self.port}{self.path}"

    def answers_to(self, host: str) -> bool:
        """A stranger's name pointed at this machine must not let their page read ours."""
        name, machine = _name_in(host), socket.gethostname().lower()
        public = urlsplit(self.public_url or "").hostname
        known = {"localhost", machine, f"{machine.partition('.')[0]}.local", public}
        return name in known or _is_address(name)

    def address_for_others(self, host: str = "localhost") -> str | None:
        """Never localhost. `host` is the name by which the asker reached us."""
        if self.public_url:
            return self.public_url
        if not is_loopback(_name_in(host)):
            return f"http://{host}"
        return next((f"http://{address}:{self.port}" for address in self.addresses()), None)

    def addresses(self) -> dict[str, str]:
        """Those at which other devices may reach us, each with its adapter. The first is shown."""
        found = lan_addresses() if self.lan_since is not None else {}
        return dict(sorted(found.items(), key=lambda pair: pair[0] != self.chosen))

    def is_own_page(self, host: str, client: str) -> bool:
        return not self.public_url and is_loopback(client) and is_loopback(_name_in(host))

    def is_private_line(self, origin: str, client: str) -> bool:
        """Whether nobody on the way can read what a page at `origin` sends."""
        scheme, _, host = origin.partition("://")
        return scheme == "https" or (is_loopback(client) and is_loopback(_name_in(host)))

    def seems_blocked(self, wall: int) -> bool:
        waited = self.lan_since is not None and wall - self.lan_since >= WORRY_AFTER
        return waited and not (self.visited or self.public_url or in_container())


def lan_addresses() -> dict[str, str]:
    """This machine's IPv4 addresses and their adapters, the likeliest to be the Wi-Fi first."""
    if in_container():
        return {}
    found = {
        ip_address(ip.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    # An adapter gives itself a link-local address, 169.254.x.x, when it is on no network.
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    usable = [address for address in usable if _can_bind(str(address))]
    usable.sort(key=lambda address: (_is_virtual(found[address]), not address.is_private))
    return {str(address): found[address] for address in usable}


def in_container() -> bool:
    """As the Dockerfile says. No other device can reach a container's own addresses."""
    return bool(os.environ.get("DICEMATH_IN_CONTAINER"))


def _can_bind(address: str) -> bool:
    """Windows still lists the last address of an adapter that is unplugged."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind((address, 0))
    except OSError:
        return False
    return True


def _is_virtual(adapter: str) -> bool:
    return any(word in adapter.lower() for word in _VIRTUAL)


def is_loopback(name: str) -> bool:
    if _is_address(name):
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    return name == "localhost"


def _name_in(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
