"""An engine whose time the test supplies, and whose slow work is done on the spot."""

import asyncio
from base64 import b64decode
from collections import Counter
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakKeyDictionary

import pytest

from dicemath import DiceMathError
from dicemath.app.access.devices import device_with
from dicemath.app.core.addresses import ADDRESSES
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.hooks import hooks_in
from dicemath.app.core.registry import GAMES
from dicemath.app.play import rooms
from dicemath.games.forms.models import read
from dicemath.ids import new_id
from dicemath.rooms import arrivals
from dicemath.rooms.commands import Act
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.seating import NewSeat
from dicemath.rooms.workers import Pools
from dicemath.storage import people
from dicemath.storage.database import Database
from tests.games.shapes import misfits

_CHECKED = 5  # results of each use case in a test, since some make thousands
_CALLS = WeakKeyDictionary()


class Wall:
    """A wall clock that stands still until it is moved."""

    def __init__(self):
        self.now = 1_800_000_000_000

    def __call__(self):
        return self.now


@cache
def empty_database():
    """An up-to-date SQLite file. Migrating each new one would take longer than most tests do."""
    with TemporaryDirectory() as folder:
        Database(str(file := Path(folder, "empty.db"))).close()
        return file.read_bytes()


def quiet_engine(database, wall):
    return RoomEngine(database, GAMES, wall, Pools.inline())


async def pass_time(seconds, *engines):
    """A second at a time, so that the heartbeat never misses. The engines share one wall clock."""
    left = round(seconds * 1000)
    while True:
        for engine in engines:
            await engine.settle()
        if not left:
            return
        engines[0].wall.now += (step := min(left, 1000))
        left -= step


async def new_person(engine, name):
    """A person whose id is `name`, with a device whose key is too."""
    return (await engine.database.write(people.register, name, engine.wall(), "", name)).person


async def open_game(engine, host, game, places=(), *, start=False, **settings):
    game = GAMES[game].rules
    await new_person(engine, host)
    return await rooms.open_game(
        App(engine), host, game, read(game.settings, settings), places, start=start
    )


async def caller(engine, key):
    return Caller(key, await device_with(App(engine), key))


async def join(room, person, name, seat=None):
    await room.change(lambda draft: arrivals.join(draft, person, name, seat))


async def call(engine, person, use_case, /, **fields):
    """A use case, asked from the device with that key. Each call has fresh limits on rates.

    Its result must be what its annotation says, since the page's types are made from that.
    """
    address = ADDRESSES[use_case.__name__]
    result = await address.call(App(engine), await caller(engine, person), fields)
    (calls := _CALLS.setdefault(engine, Counter())).update([use_case])
    assert calls[use_case] > _CHECKED or not [*misfits(result, address.result)]
    return result


async def file_from(engine, person, use_case, /, **fields):
    """The file that a use case makes, after telling its progress."""
    *_, last = [update async for update in await call(engine, person, use_case, **fields)]
    return b64decode(last["made"].files[0])


async def send_act(engine, room, person, action, kind, fields=None, seat=None):
    moment = room.game.moment(room.state)
    sent = Act(id=action, move=kind, fields=fields or {}, seat=seat, moment=moment)
    await hooks_in(room).act(engine, room, person, sent)


async def act(engine, room, person, kind, /, seat=None, **fields):
    await send_act(engine, room, person, new_id(), kind, fields, seat)


async def rematch(engine, room, person, bot=None):
    return (await call(engine, person, rooms.rematch, room_id=room.header.id, bot=bot)).id


async def powers_game(engine, *, start=True, **settings):
    """Ana hosts Ben, on real dice."""
    await new_person(engine, "ben")
    places = [NewSeat("Ana", ("ana",)), NewSeat("Ben", ("ben",))]
    return await open_game(engine, "ana", "powers", places, start=start, real_dice=True, **settings)


async def roll(engine, room):
    """7² with 2, 3 and 4. Somebody must be watching, or the room will not solve the roll."""
    for faces in ((7, 2), (2, 3, 4)):
        await act(engine, room, "ana", "RollDice", faces=faces)
    await pass_time(0, engine)


async def refusal(attempt):
    with pytest.raises(DiceMathError) as refused:
        await attempt
    return refused.value


async def being_written(action):
    """Its task, once it has the room to itself and is waiting for the database."""
    task = asyncio.create_task(action)
    for _ in range(3):
        await asyncio.sleep(0)
    return task
