"""A page's line to a room, whatever carries it: actions in, numbered views and replies out."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pydantic import Field
from pydantic_core import from_json, to_json

from dicemath.app.access.devices import device_with
from dicemath.app.access.entry import grants_needed, require_entry
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom, Refusal
from dicemath.app.core.hooks import hooks_in
from dicemath.app.play.pacer import Pacer
from dicemath.games.forms.models import read
from dicemath.ids import PersonId, RoomId
from dicemath.rooms import limits
from dicemath.rooms.commands import Act
from dicemath.rooms.right_of_way import Rank
from dicemath.rooms.watching import RoomView, Snapshot, Watcher
from dicemath.words import DiceMathError, msg

PING = "ping"
STALLED_AFTER = 20  # seconds
RECHECK_EVERY = 5  # seconds: how long a device that has lost its grant may go on watching

Send = Callable[[str], Awaitable[None]]


class SentAct(Act):
    id: str = Field(pattern=r"^[\w-]{1,40}$")


class Feed:
    def __init__(self, app: App, caller: Caller, watcher: Watcher, send: Send) -> None:
        self._caller = caller
        # Whether it is here by a right that can be taken back from outside the room.
        header = watcher.room.header
        as_learner = bool(grants_needed(header, watcher.room.roster, watcher.person))
        self._by_grant = watcher.person != caller.person or as_learner
        self._revocable = self._by_grant or watcher.person == header.host
        self._app, self._watcher, self._send_text = app, watcher, send
        self._crowded = watcher.room.playable.crowded
        self._pacer = Pacer(app, watcher)
        self._views = self._sent = 0
        self._room_sent: RoomView | None = None
        self._sending = asyncio.Lock()

    async def run(self, incoming: AsyncIterator[str]) -> None:
        """Until `incoming` ends, or the room is closed to this person."""
        tasks = [asyncio.create_task(self._show()), asyncio.create_task(self._listen(incoming))]
        if self._revocable:
            tasks.append(asyncio.create_task(self._recheck_for_ever()))
        try:
            await self._until_ended_or_stalled(tasks)
        finally:
            self._watcher.on_nudge = None  # or the pacer and it would wait for a collection
            for task in tasks:
                task.cancel()

    async def _until_ended_or_stalled(self, tasks: list[asyncio.Task[None]]) -> None:
        """One timer, since a timer for each message would cost as much as sending it."""
        first = asyncio.FIRST_COMPLETED
        while True:
            under_way = self._sent if self._sending.locked() else None
            if done := (await asyncio.wait(tasks, timeout=STALLED_AFTER, return_when=first))[0]:
                await asyncio.gather(*done)
                return
            if under_way == self._sent:
                raise TimeoutError

    async def _show(self) -> None:
        while True:
            await self._pacer.turn()
            if self._watcher.is_nudged and (snapshot := self._watcher.fresh()):
                self._pacer.shown()
                await self._send({}, snapshot)

    async def _recheck_for_ever(self) -> None:
        while True:
            await asyncio.sleep(RECHECK_EVERY)
            await self._recheck()

    async def _recheck(self) -> None:
        try:
            caller = replace(self._caller, device=await device_with(self._app, self._caller.key))
            if caller.device == self._caller.device:
                return
            _, person = await require_entry(self._app, caller, self._watcher.room.header.id)
        except DiceMathError as error:
            if error.code not in ("unavailable", "busy"):  # one may look while the database is away
                raise
        else:
            if person != self._watcher.person:
                raise DiceMathError("busy", msg("Something changed at the same moment. Try again."))

    async def _listen(self, incoming: AsyncIterator[str]) -> None:
        async for text in incoming:
            if text == PING:
                await self._send({}, None)
                continue
            if self._by_grant:
                await self._recheck()
            self._pacer.is_replying = True
            reply = await reply_to(self._app, self._watcher, text)
            self._pacer.is_replying = False
            # The view comes with the reply, so that a page never shows the one before it.
            await self._send(reply, self._watcher.fresh())

    async def _send(self, message: dict[str, Any], snapshot: Snapshot | None) -> None:
        if snapshot:
            self._views += 1
            message |= {"n": self._views, **view_message(snapshot)}
            # A class's roster is long, so its teacher is sent it only when it changes.
            if snapshot.room is self._room_sent and self._crowded:
                del message["room"]
            self._room_sent = snapshot.room
        async with self._sending:
            message["now"] = self._watcher.room.now
            await self._send_text(encoded(message))
            self._sent += 1


async def follow(
    app: App,
    caller: Caller,
    room: RoomId,
    private: bool,
    incoming: AsyncIterator[str],
    send: Send,
) -> None:
    """Serve one page until it goes. If the room is closed to it, the last message says why."""
    try:
        _, person = await require_entry(app, caller, read(AtRoom, {"room_id": room}).room_id)
        with counted(app, person):
            async with app.engine.watch(room, person, private) as watcher:
                await Feed(app, caller, watcher, send).run(incoming)
    except DiceMathError as error:
        await send(closing_message(error))


def closing_message(error: DiceMathError) -> str:
    return encoded({"closed": Refusal.of(error)})


async def reply_to(app: App, watcher: Watcher, text: str) -> dict[str, Any]:
    """Carry out the action that a page has sent."""
    person, room, act = watcher.person, watcher.room, None
    try:
        act = read(SentAct, _json_in(text))
        app.actions.spend(person)
        if room.playable.crowded and person == room.header.host:
            await app.engine.right_of_way.turn(Rank.COMMAND)
        with app.engine.right_of_way.replying():
            await hooks_in(room).act(app.engine, room, person, act)
    except DiceMathError as error:
        return {"reply": act and act.id, "refusal": Refusal.of(error)}
    return {"reply": act.id, "refusal": None}


def view_message(snapshot: Snapshot) -> dict[str, Any]:
    return {"room": snapshot.room, "game": snapshot.game, "moment": snapshot.moment}


@contextmanager
def counted(app: App, person: PersonId) -> Iterator[None]:
    """Around each open line, of which one person may have only so many."""
    if app.feeds[person] >= limits.SOCKETS_OF_PERSON:
        raise DiceMathError("too_many", msg("You have too many games open. Close some tabs."))
    app.feeds[person] += 1
    try:
        yield
    finally:
        app.feeds[person] -= 1
        if not app.feeds[person]:
            del app.feeds[person]


def encoded(message: dict[str, Any]) -> str:
    return to_json(message, fallback=str).decode()


def _json_in(text: str) -> object:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError:
        raise DiceMathError("bad_input", msg("That message isn't JSON.")) from None
