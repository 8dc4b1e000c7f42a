"""From where pupils can reach this host, and for how long, as far as its address tells."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal
from urllib.parse import urlsplit

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller

Reach = Literal["this_computer", "this_network", "anywhere"]

# Endings that are kept out of the internet's names.
_PRIVATE_NAMES = (".local", ".lan", ".internal", ".intranet", ".corp", ".home", ".arpa", ".test")


def reach_of(address: str | None) -> Reach:
    name = urlsplit(address or "").hostname or "localhost"
    if (number := _number_in(address)) is None:
        if name == "localhost":
            return "this_computer"
        return "this_network" if "." not in name or name.endswith(_PRIVATE_NAMES) else "anywhere"
    if number.is_loopback or number.is_unspecified:
        return "this_computer"
    return "anywhere" if number.is_global else "this_network"


def lasting_address(app: App, caller: Caller) -> str | None:
    """One that may be printed or posted. A network may lend a computer another number next week."""
    address = app.address_for(caller)
    reach, is_name = reach_of(address), _number_in(address) is None
    lasts = reach == "anywhere" or (reach == "this_network" and (is_name or app.public_url))
    return address if lasts else None


def _number_in(address: str | None) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(urlsplit(address or "").hostname or "")
    except ValueError:
        return None
