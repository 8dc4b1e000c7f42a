"""Workers for a host that has processes and threads. Threads alone would share the loop's GIL."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from importlib import import_module
from math import inf
from multiprocessing.pool import Pool
from typing import TypeVar

from dicemath.rooms.workers import Pools
from dicemath.words import DiceMathError, languages, msg

T = TypeVar("T")

_START_SECONDS = 300  # only so that a process that died as it started holds nobody up for good
HOLD_UP = 0.5  # seconds


class Processes:
    """A bounded number of processes, started when first needed, each job within a time limit.

    Starting a process and importing a job's code do not count against that limit. Each takes
    memory, so another begins a job only once the latest job has held it up for `HOLD_UP`, and all
    but one end after `linger` idle seconds.
    """

    def __init__(
        self, count: int, *, seconds: float, queue: int, niceness: int = 0, linger: float = inf
    ) -> None:
        self.seconds, self._room_left, self._niceness = seconds, count + queue, niceness
        self._linger = linger
        self._next = asyncio.Lock()
        self._endings: dict[Pool | None, asyncio.TimerHandle] = {}
        # A pool each, so that one whose job overruns can be ended alone. Last in, first out,
        # so that a quiet server starts only one.
        self._idle: asyncio.LifoQueue[Pool | None] = asyncio.LifoQueue()
        self._imported: dict[Pool, set[str]] = {}  # each pool that is running, with its modules
        self._closed = False
        for _ in range(count):
            self._idle.put_nowait(None)

    async def run(self, job: Callable[..., T], *args: object) -> T:
        if not self._room_left:
            raise DiceMathError("busy", msg("The server is busy. Try again in a moment."))
        self._room_left -= 1
        # Shielded, since a process stays busy even if nobody waits for its answer any more.
        return await asyncio.shield(self._run(job, args))

    def close(self) -> None:
        self._closed = True
        while self._imported:
            _end(self._imported.popitem()[0])

    async def _run(self, job: Callable[..., T], args: tuple[object, ...]) -> T:
        await self._next.acquire()
        (hold_up := ExitStack()).callback(self._next.release)
        pool, module = await self._idle.get(), getattr(job, "func", job).__module__
        if ending := self._endings.pop(pool, None):
            ending.cancel()
        if self._imported and not pool:
            hold_up.close()  # a busy one may be free long before this one has started
        try:
            pool = pool or await asyncio.to_thread(self._start)
            if module not in self._imported.get(pool, ()):
                await asyncio.wait_for(_result_in(pool, _import, module), _START_SECONDS)
                self._imported.get(pool, set()).add(module)
            in_language = (languages.current(), job, *args)
            result: asyncio.Future[T] = _result_in(pool, languages.call_speaking, *in_language)
            timer = asyncio.get_running_loop().call_later(HOLD_UP, hold_up.close)
            hold_up.callback(timer.cancel)
            return await asyncio.wait_for(result, self.seconds)
        except TimeoutError:
            assert pool
            overrun, pool = pool, None
            pool = await asyncio.to_thread(self._replace, overrun)
            raise DiceMathError("too_slow", msg("That takes too long to work out.")) from None
        finally:
            self._idle.put_nowait(pool)
            self._room_left += 1
            hold_up.close()
            if pool and self._linger < inf:
                loop = asyncio.get_running_loop()
                self._endings[pool] = loop.call_later(self._linger, self._end_if_spare, pool)

    def _end_if_spare(self, pool: Pool) -> None:
        del self._endings[pool]
        if pool in self._imported and len(self._imported) > 1:
            del self._imported[pool]
            idle = [self._idle.get_nowait() for _ in range(self._idle.qsize())]
            for each in (None, *(other for other in reversed(idle) if other is not pool)):
                self._idle.put_nowait(each)
            asyncio.get_running_loop().run_in_executor(None, _end, pool)

    def _start(self) -> Pool:
        pool = multiprocessing.get_context("spawn").Pool(1, _settle_in, (self._niceness,))
        self._imported[pool] = set()
        return pool

    def _replace(self, overrun: Pool) -> Pool | None:
        """The new process begins at once on the old one's imports, to be ready for a retry."""
        modules = self._imported.pop(overrun, set())
        _end(overrun)
        if self._closed:
            return None
        pool = self._start()
        pool.map_async(_import, modules)
        return pool


class Threads:
    async def run(self, job: Callable[..., T], *args: object) -> T:
        return await asyncio.to_thread(job, *args)

    def close(self) -> None:
        pass


def process_pools() -> Pools:
    return Pools(
        live=Processes(
            min(os.cpu_count() or 1, 2), seconds=60, queue=10_000, niceness=5, linger=60
        ),
        background=Processes(2, seconds=30, queue=30, niceness=10, linger=20),
        threads=Threads(),
    )


def _result_in(pool: Pool, job: Callable[..., T], *args: object) -> asyncio.Future[T]:
    result: Future[T] = Future()
    result.set_running_or_notify_cancel()  # so that a late answer is dropped quietly
    pool.apply_async(job, args, {}, result.set_result, result.set_exception)
    return asyncio.wrap_future(result)


def _import(module: str) -> None:
    import_module(module)


def _end(pool: Pool) -> None:
    """A worker that was killed, as when a terminal closes, takes a lock that `terminate` needs."""
    ending = threading.Thread(target=pool.terminate, daemon=True)
    ending.start()
    ending.join(0.5)


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
