"""A unit of work: all that one use case writes, as one transaction.

Inside `Database.unit`, `read` and `write` are used as anywhere else. SQLite has one writer at a
time, so the transaction begins only at the first write: slow work belongs before that.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import Executor
from contextlib import AsyncExitStack
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, func, select

from dicemath.storage import engines
from dicemath.storage.finishing import finished

T = TypeVar("T")
Turn = asyncio.Lock | asyncio.Semaphore
"""What a writer holds while it uses one of the writing threads."""


class Unit:
    def __init__(self, engine: Engine, threads: Executor | None, turn: Turn) -> None:
        self.has_written = False
        self.own: dict[Hashable, Any] = {}  # its copies of what others must not see it change yet
        self.afterwards: list[Callable[[], Awaitable[object]]] = []
        self._engine, self._threads, self._turn = engine, threads, turn
        self._connection: Connection | None = None
        self._held = AsyncExitStack()
        self._one_at_a_time = asyncio.Lock()

    async def exclude_others(self, subject: str) -> None:
        """Wait until no other process has a unit on this subject. Only PostgreSQL can."""
        lock = select(func.pg_advisory_xact_lock(func.hashtextextended(subject, 0)))
        await self.read(lambda connection: connection.execute(lock))

    async def read(self, work: Callable[[Connection], T]) -> T:
        async with self._one_at_a_time:
            connection = self._connection or await self._begin()
            return await self._run(lambda: work(connection))

    async def write(self, work: Callable[[Connection], T]) -> T:
        def undone_if_refused(connection: Connection) -> T:
            with connection.begin_nested():  # so that its caller may catch a conflict, and go on
                return work(connection)

        self.has_written = True
        return await self.read(undone_if_refused)

    async def commit(self) -> None:
        if self._connection:
            await self._run(self._connection.commit)

    async def close(self) -> None:
        """What has not been committed is undone."""
        await finished(self._held.aclose())

    async def _begin(self) -> Connection:
        async with AsyncExitStack() as held:
            await held.enter_async_context(self._turn)
            connection = await self._run(self._engine.connect)
            held.push_async_callback(self._run, connection.close)
            await self._run(lambda: engines.begin(connection, writing=True))
            self._connection, self._held = connection, held.pop_all()
        return connection

    async def _run(self, step: Callable[[], T]) -> T:
        if not self._threads:
            return step()
        return await finished(asyncio.get_running_loop().run_in_executor(self._threads, step))
