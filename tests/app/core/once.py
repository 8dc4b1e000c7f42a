"""Asking for a use case as a bad day would: cut off before it commits, and then twice at once."""

import asyncio
from contextlib import contextmanager

import pytest
from sqlalchemy import event, select

from dicemath import DiceMathError
from dicemath.app.core.addresses import ADDRESSES
from dicemath.app.core.app import App
from dicemath.ids import new_id
from dicemath.storage import log
from dicemath.storage.schema import metadata
from tests.support import caller

# Who is connected, a cache, and what says that a request was heard.
NO_CHANGE = {"presence", "records", "receipts"}


class Killed(Exception):
    pass


def stored(connection):
    return {
        table.name: set(connection.execute(select(*(c for c in table.c if c.name != "revision"))))
        for table in metadata.tables.values()
        if table.name not in NO_CHANGE
    }


def stored_in(engine):
    with engine.database.transaction(writing=False) as connection:
        return stored(connection)


@contextmanager
def before_each_commit(engine, listener):
    """Of a transaction that has written. This asks the database, and not our units of work."""

    def note(connection, cursor, statement, *_):
        if statement.lstrip().startswith(("INSERT", "UPDATE", "DELETE")):
            wrote.add(connection)

    def commit(connection):
        if connection in wrote:
            listener(connection)

    wrote, listeners = set(), {"before_cursor_execute": note, "commit": commit}
    for name, each in listeners.items():
        event.listen(engine.database.engine, name, each)
    try:
        yield
    finally:
        for name, each in listeners.items():
            event.remove(engine.database.engine, name, each)


class NoSlowWorkWhileWriting:
    """On SQLite, every lesson's answers would wait for it."""

    def __init__(self, engine):
        self.database, self.workers = engine.database, engine.background

    async def run(self, job, *args):
        unit = self.database.open_unit
        assert not (unit and unit.has_written), f"{job} runs inside a transaction"
        return await self.workers.run(job, *args)


class BadDay:
    def __init__(self, engine):
        self.engine, self.asked, self.time_zone = engine, set(), None
        engine.background = NoSlowWorkWhileWriting(engine)

    async def calmly(self, device, name, request_id=None, /, **fields):
        asker = await caller(self.engine, device)
        asker.on_private_line, asker.time_zone = True, self.time_zone
        return await ADDRESSES[name].call(App(self.engine), asker, fields, request_id)

    async def __call__(self, device, name, /, two_tabs=False, **fields):
        """With `two_tabs` it is no one request sent again, but two that want the same."""
        self.asked.add(name)
        before, ids = stored_in(self.engine), [new_id(), new_id()]

        def kill(connection):
            connection.connection.rollback()  # as the database does when a process dies
            raise Killed

        with before_each_commit(self.engine, kill), pytest.raises(Killed):
            await self.calmly(device, name, ids[0], **fields)
        assert stored_in(self.engine) == before, name
        self.check_rooms_in_memory()

        states = [before]
        with before_each_commit(self.engine, lambda connection: states.append(stored(connection))):
            twice = (self.calmly(device, name, ids[n * two_tabs], **fields) for n in (0, 1))
            answers = await asyncio.gather(*twice, return_exceptions=True)
        failures = [each for each in answers if isinstance(each, Exception)]
        for each in failures:
            if len(failures) == 2 or not isinstance(each, DiceMathError) or each.code == "busy":
                raise each
        # With one commit that changes anything, there is no other to be cut off before.
        after = stored_in(self.engine)
        assert after != before, name
        assert [state for state in states if state not in (before, after)] == [], name
        self.check_rooms_in_memory()
        first, *second = (each for each in answers if each not in failures)
        if hasattr(first, "id") and second:
            assert first.id == second[0].id, name
        return first

    def check_rooms_in_memory(self):
        with self.engine.database.transaction(writing=False) as connection:
            for room_id, scheduler in self.engine._schedulers.items():
                room, found = scheduler.room, log.load(connection, room_id)
                assert room.erased if not found else room.roster == found[0].roster
                assert not found or room.header.seq == found[0].header.seq
