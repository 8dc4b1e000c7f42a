"""A page's line to its rooms over plain requests, for a network that blocks WebSockets.

A poll waits until a view differs from the one that its sender has, and an action is a request of
its own. Neither needs anything that an earlier request left behind, so any process may answer.
Both give the messages of `feed.py`, as text.
"""

import asyncio
import hashlib
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from dicemath.app.access.entry import require_entry
from dicemath.app.core.addresses import api
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.exchange import AtRoom
from dicemath.app.core.needs import ANYONE
from dicemath.app.play import feed
from dicemath.app.play.pacer import pace_of
from dicemath.games.forms.models import FrozenModel
from dicemath.rooms import limits
from dicemath.rooms.watching import Watcher
from dicemath.words import DiceMathError, msg

# In seconds. A poll is answered sooner than a page doubts its line, and than any proxy gives up.
LONGEST_WAIT = 3.5
STAYS_FOR = LONGEST_WAIT + 2.5


class Line(AtRoom):
    private: bool = False
    seen: str | None = None  # the `stamp` of the view that the page has


class Poll(FrozenModel):
    """All of a page's rooms at once, since a browser opens only six connections to a server."""

    lines: tuple[Line, ...] = Field(min_length=1, max_length=limits.SOCKETS_OF_PERSON)


class Said(Line):
    text: str


@dataclass(frozen=True)
class Heard:
    text: str
    stamp: str | None = None  # if the message has a view
    progress: int = 0  # of two views that cross on the way, the later has more


# As on a socket, a refusal is a message on its line: so `_watcher` checks each, and not the table.
@api("POST", "/api/lines/poll", needs=ANYONE, as_unit=False)
async def poll_rooms(app: App, caller: Caller, request: Poll) -> list[Heard]:
    """A message for each line, as soon as any has news."""
    lines = request.lines
    with ExitStack() as stack:
        watchers: list[Watcher | DiceMathError] = []
        for line in lines:
            try:
                watcher = await _watcher(app, caller, line)
                stack.enter_context(feed.counted(app, watcher.person))
            except DiceMathError as error:
                watchers.append(error)
            else:
                watchers.append(watcher)
                watcher.room.listeners.add(watcher)
                stack.callback(watcher.room.listeners.discard, watcher)
        following = [each for each in watchers if isinstance(each, Watcher)]
        if len(following) == len(lines) and all(line.seen for line in lines):
            await _news(app, following, lines)
        return [_heard(*each) for each in zip(watchers, lines, strict=True)]


@api("POST", "/api/rooms/{room_id}/say", needs=ANYONE, as_unit=False)
async def say_to_room(app: App, caller: Caller, request: Said) -> Heard:
    if len(request.text.encode()) > limits.MESSAGE_BYTES:
        raise DiceMathError("too_long", msg("That was too much to send at once."))
    try:
        watcher = await _watcher(app, caller, request)
    except DiceMathError as error:
        return _heard(error, request)
    return _heard(watcher, request, await feed.reply_to(app, watcher, request.text))


async def _watcher(app: App, caller: Caller, line: Line) -> Watcher:
    room, person = await require_entry(app, caller, line.room_id)
    # Else between two polls the clocks would stop, and the others would see this person as away.
    await app.stays.extend(line.room_id, person, STAYS_FOR)
    return Watcher(room, person, line.private)


async def _news(app: App, watchers: Sequence[Watcher], lines: Sequence[Line]) -> None:
    async def changed(watcher: Watcher, seen: str | None) -> None:
        await asyncio.sleep(pace_of(watcher))
        with suppress(DiceMathError):  # being shut out is news too
            while _stamp(feed.view_message(await watcher.next())) == seen:
                pass

    waits: list[asyncio.Task[object]] = [asyncio.create_task(app.stopping.wait())]
    waits += [
        asyncio.create_task(changed(watcher, line.seen))
        for watcher, line in zip(watchers, lines, strict=True)
    ]
    try:
        await asyncio.wait(waits, timeout=LONGEST_WAIT, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for wait in waits:
            wait.cancel()


def _heard(
    watcher: Watcher | DiceMathError, line: Line, reply: dict[str, Any] | None = None
) -> Heard:
    if isinstance(watcher, DiceMathError):
        return Heard(feed.closing_message(watcher))
    try:
        view = feed.view_message(watcher.present())
    except DiceMathError as error:
        return Heard(feed.closing_message(error))
    message = {**(reply or {}), "now": watcher.room.now}
    if (stamp := _stamp(view)) == line.seen and not reply:
        return Heard(feed.encoded(message))
    return Heard(feed.encoded({**message, **view, "n": 1}), stamp, watcher.room.progress)


def _stamp(view: dict[str, Any]) -> str:
    return hashlib.blake2b(feed.encoded(view).encode(), digest_size=12).hexdigest()
