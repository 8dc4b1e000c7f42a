"""A database whose own file is only in memory, as a browser's is."""

import sqlite3
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection

from dicemath.storage.database import Database
from dicemath.storage.finishing import finished
from dicemath.storage.units import Unit
from dicemath.words import DiceMathError, msg

T = TypeVar("T")

Keep = Callable[[], Awaitable[bool]]
"""Copies the file to lasting storage. If it cannot, it puts the last copy back, and gives False."""


class KeptDatabase(Database):
    """A write counts only once the file has been kept, and nobody reads it before then."""

    def __init__(self, file: Path, keep: Keep) -> None:
        super().__init__(str(file), threads=False)
        self._keep = keep
        self.engine.dispose()
        # With a write-ahead log, the file alone would lack the latest commits.
        with closing(sqlite3.connect(file)) as plain:
            plain.execute("PRAGMA journal_mode=DELETE")

    async def _alone(
        self, threads: ThreadPoolExecutor | None, writing: bool, work: Callable[[Connection], T]
    ) -> T:
        turn = self._in_turn(writing, work)
        return await (finished(turn) if writing else turn)

    async def _in_turn(self, writing: bool, work: Callable[[Connection], T]) -> T:
        async with self._turn:
            result = await self._transact(None, writing, work)
            if writing:
                await self._keep_or_refuse()
            return result

    async def _commit(self, unit: Unit) -> None:
        await unit.commit()
        if unit.has_written:
            await self._keep_or_refuse()

    async def _keep_or_refuse(self) -> None:
        if not await self._keep():
            self.engine.dispose()  # its connections remember pages that have been undone
            raise cannot_keep()


def cannot_keep() -> DiceMathError:
    return DiceMathError(
        "unavailable",
        msg("This device couldn't save that, so it didn't count. Free some space, and try again."),
    )
