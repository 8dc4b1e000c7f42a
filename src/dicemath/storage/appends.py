"""The commonest change to a room: one more event, such as a pupil's answer.

This does what `log.commit` would, as durably, but straight on the driver: over so small a change,
SQLAlchemy takes longer than the database.
"""

import asyncio
import re
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from time import monotonic
from typing import Any

from sqlalchemy import Connection, Engine

from dicemath.storage import notices
from dicemath.storage.finishing import finished
from dicemath.storage.records import Entry, Saved
from dicemath.storage.units import Turn

Append = dict[str, Any]
"""The parameters of the statements below."""

LOOP_SHARE = 0.5  # of its time, the most that the event loop spends on commits
LOOP_CREDIT = 0.1  # seconds by which it may run over that

_ADVANCE = """
    UPDATE rooms SET seq = :seq, updated_at = :updated_at, standing = :standing
    WHERE id = :room AND seq = :seq - 1 AND revision = :revision
"""
_INSERT = """
    INSERT INTO events (room, seq, action, at, kind, version, data)
    SELECT :room, :seq, :action, :at, :kind, :version, :data
"""
_IN_ONE_TRIP = f"""
    WITH advanced AS ({_ADVANCE} RETURNING id), inserted AS ({_INSERT} FROM advanced)
    SELECT pg_notify(:channel, :notice) FROM advanced
"""


def as_append(before: Saved, after: Saved, entries: Sequence[Entry]) -> Append | None:
    """None if the change is any more than that."""
    old, new = before.header, after.header
    if len(entries) != 1 or (new.revision, new.status) != (old.revision, old.status):
        return None
    header = {"revision": new.revision, "updated_at": new.updated_at, "standing": new.standing}
    return {"room": new.id, **header, **vars(entries[0])}


class SqliteAppender:
    """A quick disk commits sooner than a thread can be woken and handed the GIL, so the event loop
    does that itself. If the disk is slow, or another writer has the file, the writing thread
    takes all that are waiting, and they share one commit.
    """

    def __init__(self, engine: Engine, writer: Executor, turn: Turn) -> None:
        self._engine, self._writer, self._turn = engine, writer, turn
        self._impatient = engine.connect()
        self._impatient.exec_driver_sql("PRAGMA busy_timeout=0")
        self._impatient.exec_driver_sql("PRAGMA cache_size=-4000")  # it makes most commits itself
        self._paid_at = 0.0  # when the loop's time on commits will be back within its share
        self._waiting: list[Append] = []
        self._batch: asyncio.Task[list[bool]] | None = None

    @contextmanager
    def at_once(self) -> Iterator[Connection | None]:
        """A writing transaction on the event loop; or None, if it must be left to the thread."""
        start, connection = monotonic(), self._impatient
        if start < self._paid_at - LOOP_CREDIT or self._turn.locked() or not _began(connection):
            yield None
            return
        try:
            with _driver(connection):  # which commits, or else rolls back
                yield connection
        finally:
            self._paid_at = max(self._paid_at, start) + (monotonic() - start) / LOOP_SHARE

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """On the event loop. No other connection's cache outlives the commits that this makes."""
        with _driver(self._impatient) as driver:
            driver.execute("BEGIN")
            yield self._impatient

    async def append(self, append: Append) -> bool:
        """False if the room had moved on."""
        with self.at_once() as connection:
            if connection:
                return _added(_driver(connection), append)
        place = len(self._waiting)
        self._waiting.append(append)
        self._batch = self._batch or asyncio.create_task(self._commit_waiting())
        return (await finished(self._batch))[place]

    def close(self) -> None:
        self._impatient.close()

    async def _commit_waiting(self) -> list[bool]:
        def commit() -> list[bool]:
            with self._engine.connect() as connection, _driver(connection) as driver:
                driver.execute("BEGIN IMMEDIATE")
                return [_added(driver, each) for each in appends]

        async with self._turn:
            appends, self._waiting, self._batch = self._waiting, [], None
            return await asyncio.get_running_loop().run_in_executor(self._writer, commit)


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection


def _began(connection: Connection) -> bool:
    try:
        return bool(_driver(connection).execute("BEGIN IMMEDIATE"))
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        return False


def _added(driver: Any, append: Append) -> bool:
    return bool(driver.execute(_ADVANCE, append).rowcount and driver.execute(_INSERT, append))


class PostgresAppender:
    """Each has a transaction to itself, since two that held several rooms could deadlock."""

    _STATEMENT = re.sub(r":(\w+)", r"%(\1)s", _IN_ONE_TRIP)

    def __init__(self, engine: Engine, writers: Executor, turn: Turn) -> None:
        self._engine, self._writers, self._turn = engine, writers, turn

    async def append(self, append: Append) -> bool:
        """False if the room had moved on."""
        loop = asyncio.get_running_loop()
        async with self._turn:
            return await finished(loop.run_in_executor(self._writers, self._commit, append))

    def close(self) -> None:
        pass

    def _commit(self, append: Append) -> bool:
        notice = notices.text_of(append["room"], append["seq"] + append["revision"])
        parameters = {**append, "channel": notices.CHANNEL, "notice": notice}
        with closing(self._engine.raw_connection()) as connection:
            driver: Any = connection.driver_connection
            driver.autocommit = True
            try:
                return bool(driver.execute(self._STATEMENT, parameters).rowcount)
            finally:
                if driver.closed:
                    connection.invalidate()
                else:
                    driver.autocommit = False
