"""An open, up-to-date database, and the threads that its transactions run on."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection, func, inspect, select, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from dicemath.storage import engines, faults
from dicemath.storage.appends import Append, PostgresAppender, SqliteAppender
from dicemath.storage.finishing import finished
from dicemath.storage.units import Turn, Unit
from dicemath.words import DiceMathError, languages, msg

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)
_MIGRATION_LOCK = 0xD1CE
_MIGRATIONS = Path(__file__).with_name("migrations")
_UNIT: ContextVar[Unit | None] = ContextVar("unit", default=None)


class Conflict(Exception):
    """Somebody else wrote first: catch up, and decide again."""


class Database:
    def __init__(
        self, where: str | None = None, *, create: bool = True, threads: bool = True
    ) -> None:
        """Without `threads`, each transaction runs on the caller's."""
        self.url = engines.database_url(where)
        self.file = engines.file_of(self.url)
        self.name = engines.describe(self.url)
        self.engine = engines.engine_for(self.url)
        most = engines.CONNECTIONS // 4  # each, for units, other writes, reads and live reads
        # SQLite has one writer at a time; queueing here is quicker than its polling.
        self._turn: Turn = asyncio.Lock() if self.file else asyncio.Semaphore(most)
        # A unit holds locks between its steps, so it must never queue behind those who want them.
        self._unit_turn = self._turn if self.file else asyncio.Semaphore(most)
        self._writers = (
            ThreadPoolExecutor(1 if self.file else 2 * most, "write") if threads else None
        )
        self._subjects: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._units: set[Unit] = set()
        self._readers = ThreadPoolExecutor(most, "read") if threads else None
        self._live_readers = ThreadPoolExecutor(most, "live") if threads and not self.file else None
        self.appender: SqliteAppender | PostgresAppender | None = None
        try:
            self._prepare(create)
            if self._writers:
                appender = SqliteAppender if self.file else PostgresAppender
                self.appender = appender(self.engine, self._writers, self._turn)
        except (OSError, DBAPIError, sqlite3.Error) as error:
            self.close()
            raise faults.cannot_open(self.name, error) from error
        except DiceMathError:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[Connection]:
        with self._refusing(), self.engine.connect() as connection:
            engines.begin(connection, writing=writing)
            yield connection
            connection.commit()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._readers, False, lambda to: query(to, *args, **kwargs))

    async def read_live(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For a short read that a clock or a move waits on: it never queues behind a `read`.
        SQLite's waits for no writer, and is over before a thread could be woken.
        """
        if isinstance(self.appender, SqliteAppender) and not self.open_unit:
            with self._refusing(), self.appender.reading() as connection:
                return query(connection, *args, **kwargs)
        return await self._run(self._live_readers, False, lambda to: query(to, *args, **kwargs))

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._writers, True, lambda to: change(to, *args, **kwargs))

    async def write_live(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For a short write that a clock or a move waits on."""
        if isinstance(self.appender, SqliteAppender) and not self.open_unit:
            with self._refusing(), self.appender.at_once() as connection:
                if connection:
                    return change(connection, *args, **kwargs)
        return await self.write(change, *args, **kwargs)

    async def write_apart(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For what does no harm alone, such as a cache. It begins no unit's transaction."""
        if (unit := self.open_unit) and unit.has_written:
            return await self.write(change, *args, **kwargs)
        return await self._alone(self._writers, True, lambda to: change(to, *args, **kwargs))

    @asynccontextmanager
    async def unit(self, subject: str) -> AsyncIterator[None]:
        """All that is written inside is committed at its end, or else none of it.

        Units on one subject take turns from their start, so what one has checked still holds.
        """
        if self.open_unit:
            yield
            return
        unit = Unit(self.engine, self._writers, self._unit_turn)
        async with self._subjects.setdefault(subject, asyncio.Lock()):
            self._units.add(unit)
            outer = _UNIT.set(unit)
            try:
                with self._refusing():
                    if not self.file:
                        await unit.exclude_others(subject)
                    yield
                    await finished(self._commit(unit))
            finally:
                _UNIT.reset(outer)
                self._units.remove(unit)
                await unit.close()
            for step in unit.afterwards:
                # It has counted, so it must be neither refused nor begun afresh.
                with suppress(Conflict, DiceMathError):
                    await step()

    @property
    def open_unit(self) -> Unit | None:
        """The one that this task is in. A task that it started may outlive it."""
        unit = _UNIT.get()
        return unit if unit in self._units else None

    async def afterwards(self, step: Callable[[], Awaitable[object]]) -> None:
        """Once what has been written is committed, and not at all if it is undone."""
        if unit := self.open_unit:
            unit.afterwards.append(step)
        else:
            await step()

    async def append(self, append: Append) -> None:
        """Only where there is an `appender`."""
        assert self.appender
        with self._refusing():
            if not await self.appender.append(append):
                raise Conflict

    async def ping(self) -> None:
        await self.read(lambda connection: connection.execute(select(1)).all())

    def close(self) -> None:
        for threads in filter(None, (self._writers, self._readers, self._live_readers)):
            threads.shutdown()
        if self.appender:
            self.appender.close()
        self.engine.dispose()

    async def _run(
        self, threads: ThreadPoolExecutor | None, writing: bool, work: Callable[[Connection], T]
    ) -> T:
        # On another thread too, names are sorted and worded in the asker's language.
        work = partial(languages.call_speaking, languages.current(), work)
        if (unit := self.open_unit) and (writing or unit.has_written):
            with self._refusing():
                return await (unit.write(work) if writing else unit.read(work))
        return await self._alone(threads, writing, work)

    async def _alone(
        self, threads: ThreadPoolExecutor | None, writing: bool, work: Callable[[Connection], T]
    ) -> T:
        if not writing:
            return await self._transact(threads, False, work)
        async with self._turn:
            return await self._transact(threads, True, work)

    async def _transact(
        self, threads: ThreadPoolExecutor | None, writing: bool, work: Callable[[Connection], T]
    ) -> T:
        def transact() -> T:
            with self.transaction(writing=writing) as connection:
                return work(connection)

        if not threads:
            return transact()
        running = asyncio.get_running_loop().run_in_executor(threads, transact)
        return await (finished(running) if writing else running)

    async def _commit(self, unit: Unit) -> None:
        await unit.commit()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        driver = self.engine.dialect.loaded_dbapi
        try:
            yield
        except (IntegrityError, driver.IntegrityError) as error:
            raise Conflict from error
        except (DBAPIError, driver.Error) as error:
            if faults.is_deadlock(error):
                raise Conflict from error
            log.warning("The database refused: %s", faults.cause_of(error))
            raise faults.refusal_for(error) from error

    def _prepare(self, create: bool) -> None:
        if self.file and not self.file.exists():
            if not create:
                raise DiceMathError(
                    "bad_input", msg("There is no database at {name}.", name=self.name)
                )
            self.file.parent.mkdir(parents=True, exist_ok=True)
        with self.engine.connect() as connection:
            engines.begin(connection, writing=True)
            self._migrate(connection)
            # One that is read-only refuses this now, and not every lesson later.
            connection.exec_driver_sql("DELETE FROM presence WHERE 1 = 0")
            connection.commit()
        if self.file:
            # Only now, since this writes to the file, and one that we refuse stays untouched.
            with closing(sqlite3.connect(self.file)) as plain:
                plain.execute("PRAGMA journal_mode=WAL")
            with self.engine.connect() as connection:
                # A read takes the shared lock by which a restore knows that the file is in use.
                connection.exec_driver_sql("SELECT * FROM alembic_version").all()

    def _migrate(self, connection: Connection) -> None:
        if not self.file:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        known, tables = revisions(), inspect(connection).get_table_names()
        stamp = text("SELECT version_num FROM alembic_version")
        found = connection.scalar(stamp) if "alembic_version" in tables else None
        if found == known[-1]:
            return
        if found and found not in known:
            raise DiceMathError(
                "newer_release",
                msg(
                    "The database {name} is from a newer dicemath, and was left untouched. "
                    "Upgrade dicemath to open it.",
                    name=self.name,
                ),
            )
        if self.file and not found and tables:
            raise DiceMathError(
                "bad_input", msg("{name} is another program's database.", name=self.name)
            )
        upgrade(connection)


def revisions() -> list[str]:
    """Oldest first. A migration's file is named for its revision, so Alembic need not be asked."""
    return sorted(file.name.partition("_")[0] for file in _MIGRATIONS.glob("versions/[0-9]*.py"))


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command  # slow to import, and the data is nearly always current
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
