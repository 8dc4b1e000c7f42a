"""Replies go first. Work for a whole class goes one piece at a time, in the gaps between them."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

# In seconds. When there has been no gap for so long, the rest has the way for a while.
LONGEST_WAIT, SHARE = 0.02, 0.005


class RightOfWay:
    """A reply takes several turns of the event loop, and its commit needs the GIL on another
    thread. It would otherwise wait for a piece of other work at each of those.
    """

    def __init__(self) -> None:
        self._owed = 0
        self._gap: asyncio.Future[None] | None = None
        self._shared_until = 0.0
        # Two queues, so that a teacher's command never waits behind all the views.
        self._views, self._commands = asyncio.Lock(), asyncio.Lock()
        self._next = asyncio.Lock()

    @contextmanager
    def replying(self) -> Iterator[None]:
        self._owed += 1
        try:
            yield
        finally:
            self._owed -= 1
            if not self._owed and self._gap and not self._gap.done():
                self._gap.set_result(None)

    async def before_view(self) -> None:
        async with self._views:
            await self._in_a_gap()

    async def before_command(self) -> None:
        """Such as closing a round."""
        async with self._commands:
            await self._in_a_gap()

    async def _in_a_gap(self) -> None:
        async with self._next:
            await asyncio.sleep(0)  # for a message that has arrived to be read
            if self._owed and time.monotonic() > self._shared_until:
                self._gap = asyncio.get_running_loop().create_future()
                if not (await asyncio.wait([self._gap], timeout=LONGEST_WAIT))[0]:
                    self._shared_until = time.monotonic() + SHARE
