"""The address to put in anything that people pass on or keep."""

from dataclasses import dataclass

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.reach import HomeReach, lasting_address, reach_from_home


@dataclass(frozen=True)
class OwnAddress:
    lasting: str | None
    reach: HomeReach


@api("GET", "/api/address", needs=ANYONE)
async def own_address(app: App, caller: Caller, request: Nothing) -> OwnAddress:
    return OwnAddress(lasting_address(app, caller), await reach_from_home(app, caller))
