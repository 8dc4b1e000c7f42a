"""The one-time link that proves to a browser that its user can run dicemath where the data is.

A loopback address would prove nothing, since a proxy has one too.
"""

from typing import Literal

from dicemath.app.access.devices import enrol, limit_wrong_codes
from dicemath.app.access.grants import KEY_LENGTH, LINK_LASTS, Secret
from dicemath.app.core.addresses import api, screen
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import Nothing, Screen
from dicemath.app.core.needs import ANYONE, SERVER
from dicemath.rooms import names
from dicemath.rooms.engine import RoomEngine
from dicemath.storage import computer, grants, people
from dicemath.storage.people import COMPUTER
from dicemath.words import DiceMathError, msg

# The browser that dicemath opens is the computer's own. An administrator's may be anywhere.
Entrance = Literal["launch", "admin"]
# Nobody can reset or remove such a browser, so it must stop by itself.
ADMIN_LASTS = 12 * 3600_000


async def entrance_link(engine: RoomEngine, address: str, kind: Entrance) -> str:
    """The code is in the fragment, which no server or proxy logs."""
    code = names.new_code(KEY_LENGTH)
    await engine.database.write(computer.give_key, code, kind, engine.wall(), LINK_LASTS)
    return f"{address}/enter#{kind}={code}"


async def note_address(engine: RoomEngine, address: str) -> None:
    await engine.database.write(computer.note_address, address)


async def last_address(engine: RoomEngine) -> str | None:
    return await engine.database.read(computer.address)


@screen("enter", "/enter", needs=SERVER)
async def entrance_screen(app: App, caller: Caller, request: Nothing) -> Screen[None]:
    return Screen(msg("Sign in"), None)


@api("POST", "/api/entrance", needs=ANYONE)
async def use_entrance(app: App, caller: Caller, request: Secret) -> None:
    device, code, wall = await enrol(app, caller), names.tidy_code(request.code), app.wall()
    with limit_wrong_codes(app, caller):
        key = await app.database.read(people.holder_of, code, ("launch", "admin"), wall)
        if key and key[1] == "launch" and app.is_another_account(caller):
            key = None
        if key is None or not await app.database.write(people.spend_key, code, wall):
            if COMPUTER in caller.people:  # as when the browser restores its tabs
                return
            raise DiceMathError("wrong_code", msg("That link has ended. Ask for a new one."))
    until = wall + ADMIN_LASTS if key[1] == "admin" else None
    await app.database.write(grants.give_until, device.id, wall, until, person=COMPUTER)
    if key[1] == "launch":
        own = await app.database.read(computer.own_person, device.id)
        await app.database.write(computer.adopt, own)
