"""Replies go first. Work for a whole class goes a little at a time, in the gaps between them."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from itertools import cycle, islice

LONGEST_WAIT = 0.02  # seconds, for a gap; and a reply that takes longer is waiting for a worker
# A swamped loop is late even for that. It then does one more piece for each so many seconds,
# or no round could be closed while answers came.
CATCH_UP = 0.005
NEWS_AT_ONCE = 8  # a pupil's view costs little more than a turn of the event loop


class Rank(IntEnum):
    """When a school's bell rings, commands and news take turns, and details wait for both."""

    COMMAND = 0  # a teacher's, such as closing a round
    NEWS = 1  # a view of something that changed for everyone
    DETAIL = 2  # the coach's help, and views of what single pupils did


# A class is told of its close before the next is closed, so that it stops sending answers.
_IN_TURN = (Rank.COMMAND, *[Rank.NEWS] * 4)


class RightOfWay:
    """A reply takes several turns of the event loop, and its commit may need the GIL on another
    thread. It would otherwise wait for a piece of other work at each of those.
    """

    def __init__(self) -> None:
        self._owed: list[float] = []  # since when, for each reply
        self._gap: asyncio.Future[None] | None = None
        self._queues: list[deque[asyncio.Future[None]]] = [deque() for _ in Rank]
        self._in_turn = cycle(self._queues[rank] for rank in _IN_TURN)
        self._calling: asyncio.Task[None] | None = None

    @contextmanager
    def replying(self) -> Iterator[None]:
        self._owed.append(since := time.monotonic())
        try:
            yield
        finally:
            self._owed.remove(since)
            if self._gap and not self._gap.done() and not self._is_replying():
                self._gap.set_result(None)

    def turn(self, rank: Rank) -> asyncio.Future[None]:
        self.queue(turn := asyncio.get_running_loop().create_future(), rank)
        return turn

    def queue(self, turn: asyncio.Future[None], rank: Rank) -> None:
        """A turn that is queued twice is called once, at the sooner."""
        if not turn.done():
            self._queues[rank].append(turn)
            if not self._calling or self._calling.done():
                self._calling = asyncio.create_task(self._call_each())

    def _is_replying(self) -> bool:
        return bool(self._owed) and time.monotonic() - self._owed[-1] <= LONGEST_WAIT

    async def _call_each(self) -> None:
        called_at = time.monotonic()
        while any(self._queues):
            if self._is_replying():
                self._gap = asyncio.get_running_loop().create_future()
                await asyncio.wait([self._gap], timeout=LONGEST_WAIT)
            lateness = max(0, time.monotonic() - called_at - LONGEST_WAIT)
            waiting = sum(map(len, self._queues))  # after a closed lid, it is hours late
            for _ in range(min(waiting, 1 + int(lateness / CATCH_UP))):
                self._call_next()
            await asyncio.sleep(0)  # for that work to be done
            called_at = time.monotonic()
            await asyncio.sleep(0)  # for what has arrived meanwhile to be read

    def _call_next(self) -> None:
        urgent = islice(self._in_turn, len(_IN_TURN))
        queue = next(filter(None, urgent), self._queues[Rank.DETAIL])
        at_once = NEWS_AT_ONCE if queue is self._queues[Rank.NEWS] else 1
        for _ in range(min(at_once, len(queue))):
            if not (turn := queue.popleft()).done():
                turn.set_result(None)
