"""When a page is next sent a view that it did not ask for."""

import asyncio
import time

from dicemath.app.core.app import App
from dicemath.rooms.right_of_way import Rank
from dicemath.rooms.watching import Watcher

# Changes that come closer together than this go out as one view.
PACE, CROWD_PACE = 0.03, 0.3
GATHER_ANSWERS = 0.7  # more for the private view, which holds every attempt
GATHER_PER_PERSON = 0.0005  # and for both of a teacher's, the more people a server has


def pace_of(watcher: Watcher) -> float:
    return CROWD_PACE if watcher.room.playable.crowded else PACE


class Pacer:
    """A nudge books a turn, and news for everyone brings forward one that is booked already."""

    def __init__(self, app: App, watcher: Watcher) -> None:
        self.is_replying = False  # a reply will take the view with it
        self._app, self._watcher = app, watcher
        self._crowded = watcher.room.playable.crowded
        self._gathers = self._crowded and watcher.person == watcher.room.header.host
        self._loop = asyncio.get_running_loop()
        self._turn: asyncio.Future[None] = self._loop.create_future()
        self._booked: Rank | None = None
        self._next_at = 0.0
        watcher.on_nudge = self._book
        self._book(True)

    async def turn(self) -> None:
        await self._turn
        self._turn, self._booked = self._loop.create_future(), None

    def shown(self) -> None:
        self._next_at = time.monotonic() + pace_of(self._watcher)

    def _book(self, for_all: bool) -> None:
        if self._booked is Rank.NEWS or (not for_all and (self._booked or self.is_replying)):
            return
        self._booked = Rank.NEWS if for_all else Rank.DETAIL
        wait = max(0, self._next_at - time.monotonic())
        if self._gathers and not for_all:
            people = len(self._app.feeds)
            wait += GATHER_ANSWERS * self._watcher.private + GATHER_PER_PERSON * people
        if wait:
            self._loop.call_later(wait, self._call, self._turn, self._booked)
        else:
            self._call(self._turn, self._booked)

    def _call(self, turn: asyncio.Future[None], rank: Rank) -> None:
        if self._crowded:
            self._app.engine.right_of_way.queue(turn, rank)
        elif not turn.done():
            turn.set_result(None)
