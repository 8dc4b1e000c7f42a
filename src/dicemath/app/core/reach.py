"""From where pupils can reach this host, and for how long."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal
from urllib.parse import urlsplit

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.storage import grants

Reach = Literal["this_computer", "this_network", "anywhere"]  # as far as an address tells
HomeReach = Reach | Literal["untried"]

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


async def reach_from_home(app: App, caller: Caller) -> HomeReach:
    """A name that looks public may work only inside the school, so it takes a pupil's proof."""
    address = app.address_for(caller)
    if (reach := reach_of(address)) != "anywhere":
        return reach
    return reach if await app.database.read(grants.any_from_home, address) else "untried"


def is_outside(caller: Caller) -> bool:
    """Whether the request came over the internet."""
    try:
        return ip_address(caller.address).is_global
    except ValueError:
        return False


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
