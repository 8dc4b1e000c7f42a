"""The application as a server has it: on a network, and asked by browsers."""

from dataclasses import dataclass
from typing import Protocol

from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.rooms.engine import RoomEngine
from dicemath.web import accounts
from dicemath.web.network import Network


class Controls(Protocol):
    """What the serving machine's own page may do to the running server."""

    @property
    def can_quit(self) -> bool: ...

    async def set_lan(self, lan: bool) -> None: ...

    def choose_address(self, address: str) -> None: ...

    def quit(self) -> None: ...


class Site(App):
    def __init__(self, engine: RoomEngine, network: Network, password: str | None = None) -> None:
        super().__init__(engine, password)
        self.network, self.public_url = network, network.public_url
        self.controls: Controls | None = None

    def is_another_account(self, caller: Caller) -> bool:
        return isinstance(caller, Browser) and accounts.is_another(
            caller.address, caller.port, self.network.port
        )

    def address_for(self, caller: Caller) -> str | None:
        if not isinstance(caller, Browser):
            return None
        return self.network.address_for_others(caller.host) or f"http://{caller.host}"


@dataclass
class Browser(Caller):
    host: str = ""  # the name by which it reached us
    port: int = 0  # at its own end, unless it came through a proxy
