"""The address to put in anything that people pass on or keep."""

from dataclasses import dataclass

from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing
from dicemath.app.core.needs import ANYONE
from dicemath.app.core.reach import Reach, lasting_address, reach_of


@dataclass(frozen=True)
class OwnAddress:
    lasting: str | None
    reach: Reach


@api("GET", "/api/address", needs=ANYONE)
async def own_address(app: App, caller: Caller, request: Nothing) -> OwnAddress:
    return OwnAddress(lasting_address(app, caller), reach_of(app.address_for(caller)))
