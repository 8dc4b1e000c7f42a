"""From where pupils can reach this host, as far as its address tells."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

Reach = Literal["this_computer", "this_network", "anywhere"]

# Endings that are kept out of the internet's names.
_PRIVATE_NAMES = (".local", ".lan", ".internal", ".intranet", ".corp", ".home", ".arpa", ".test")


def reach_of(address: str | None) -> Reach:
    name = urlsplit(address or "").hostname or "localhost"
    try:
        number = ip_address(name)
    except ValueError:
        if name == "localhost":
            return "this_computer"
        return "this_network" if "." not in name or name.endswith(_PRIVATE_NAMES) else "anywhere"
    if number.is_loopback or number.is_unspecified:
        return "this_computer"
    return "anywhere" if number.is_global else "this_network"
