"""Use cases that only a server has: letting other devices in, quitting, and its password."""

import hmac
from dataclasses import dataclass

import segno
from pydantic import Field

from dicemath.app.access.devices import enrol, limit_wrong_codes, password_proof
from dicemath.app.access.grants import Secret
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.exchange import Nothing, Screen
from dicemath.app.core.needs import ANYONE, Need
from dicemath.app.core.reach import reach_of
from dicemath.games.forms.models import FrozenModel
from dicemath.web.network import LIKELY_CAUSES, in_container, lan_addresses
from dicemath.web.site import Browser, Controls, Site
from dicemath.words import DiceMathError, Message, msg


class PagePath(FrozenModel):
    path: str = Field(pattern=r"^/[!-~]*$", max_length=200)


class ChosenAddress(FrozenModel):
    address: str


@dataclass(frozen=True)
class Adapter:
    address: str
    name: str


@dataclass(frozen=True)
class NetworkScreen:
    address: str | None
    others: list[str]
    port: int
    causes: tuple[Message, ...]


@dataclass(frozen=True)
class WayIn:
    """How another device reaches one of our pages, if it can."""

    address: str | None
    qr: str | None
    same_network: bool  # the address works only there
    in_container: bool
    can_open: bool
    seems_blocked: bool
    can_close: bool
    can_quit: bool
    adapters: list[Adapter]  # for the serving machine to choose among; the first is in `address`


async def _require_controls(site: Site, browser: Browser) -> Controls:
    if not site.network.is_own_page(browser.host, browser.address) or not site.controls:
        raise DiceMathError("not_host", msg("Only the computer that runs dicemath can do that."))
    return site.controls


OWN_PAGE = Need(_require_controls)


@screen("network", "/network", needs=ANYONE)
async def network_screen(site: Site, browser: Browser, request: Nothing) -> Screen[NetworkScreen]:
    network = site.network
    own = network.is_own_page(browser.host, browser.address)
    shown = next(iter(network.addresses() or lan_addresses()), None)
    data = NetworkScreen(
        address=network.address_for_others(browser.host),
        others=[address for address in lan_addresses() if address != shown] if own else [],
        port=network.port,
        causes=LIKELY_CAUSES,
    )
    return Screen(msg("Other devices can't connect?"), data)


@api("POST", "/api/network", needs=ANYONE)
async def way_in(site: Site, browser: Browser, request: PagePath) -> WayIn:
    network = site.network
    address = network.address_for_others(browser.host)
    own = network.is_own_page(browser.host, browser.address)
    code = segno.make(address + request.path, micro=False) if address else None
    return WayIn(
        address=address,
        qr=code.svg_data_uri(light="white", border=3, omitsize=True) if code else None,
        same_network=reach_of(address) == "this_network",
        in_container=in_container(),
        can_open=own and network.lan_since is None,
        seems_blocked=own and network.seems_blocked(site.wall()),
        can_close=own and network.lan_since is not None,
        can_quit=own and site.controls is not None and site.controls.can_quit,
        adapters=[Adapter(*pair) for pair in network.addresses().items()] if own else [],
    )


@api("POST", "/api/network/open", needs=OWN_PAGE)
async def open_to_lan(site: Site, browser: Browser, request: Nothing, controls: Controls) -> None:
    await controls.set_lan(True)


@api("POST", "/api/network/close", needs=OWN_PAGE)
async def close_to_lan(site: Site, browser: Browser, request: Nothing, controls: Controls) -> None:
    await controls.set_lan(False)


@api("POST", "/api/network/address", needs=OWN_PAGE)
async def choose_address(
    site: Site, browser: Browser, request: ChosenAddress, controls: Controls
) -> None:
    if request.address not in lan_addresses():
        raise DiceMathError("not_found", msg("This computer isn't on that network any more."))
    controls.choose_address(request.address)


@api("POST", "/api/quit", needs=OWN_PAGE)
async def quit_server(site: Site, browser: Browser, request: Nothing, controls: Controls) -> None:
    if not controls.can_quit:
        raise DiceMathError("not_host", msg("Stop dicemath in the place where it was started."))
    controls.quit()


@api("POST", "/api/password", needs=ANYONE)
async def give_password(site: Site, browser: Browser, request: Secret) -> None:
    person = (await enrol(site, browser)).person
    with limit_wrong_codes(site, browser):
        given = request.code.encode(errors="replace")
        if not hmac.compare_digest(given, (site.password or "").encode()):
            raise DiceMathError("wrong_code", msg("That isn't the password."))
    browser.password_proof = password_proof(site, person)
