"""One more event is stored the same, whichever thread writes it."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from queue import Queue

import pytest
from sqlalchemy import insert, select

from dicemath.storage import appends, log, notices
from dicemath.storage.appends import as_append
from dicemath.storage.database import Conflict, Database
from dicemath.storage.records import Entry, Saved
from dicemath.storage.schema import people
from tests.support import powers_game, quiet_engine

pytestmark = pytest.mark.anyio


def one_more(room, action="tap", **changes):
    before = Saved(room.header, room.roster)
    entry = Entry(room.header.seq + 1, action, 5, "Kind", 1, '{"text": "it\'s 100% :seq"}')
    header = replace(room.header, seq=entry.seq, updated_at=77, standing="{}", **changes)
    return before, Saved(header, room.roster), [entry]


@pytest.fixture
def sqlite(tmp_path, wall, monkeypatch):
    monkeypatch.setattr(appends, "monotonic", lambda: 0)  # a disk that takes no time
    with Database(str(tmp_path / "dicemath.db")) as database:
        yield quiet_engine(database, wall)


async def test_an_append_is_stored_once_and_only_on_the_room_that_it_saw(engine):
    room, database = await powers_game(engine), engine.database
    before, after, entries = one_more(room)
    append = as_append(before, after, entries)
    with pytest.raises(Conflict):
        await database.append(append | {"revision": append["revision"] + 1})
    await database.append(append)
    for again in (append | {"action": "other"}, append | {"seq": append["seq"] + 1}):
        with pytest.raises(Conflict):
            await database.append(again)
    assert await database.read(log.load, room.header.id, before) == (after, entries)


async def test_any_more_is_no_append(sqlite):
    room = await powers_game(sqlite)
    before, after, entries = one_more(room)
    assert not as_append(before, after, entries * 2)
    assert not as_append(*one_more(room, status="finished"))
    assert not as_append(*one_more(room, revision=room.header.revision + 1))


async def test_other_processes_hear_of_it(postgres, wall):
    heard = Queue()
    with Database(postgres.new_database()) as database:
        room = await powers_game(quiet_engine(database, wall))
        with notices.listening(database.engine, lambda *news: heard.put(news)):
            await database.append(as_append(*one_more(room)))
            assert heard.get(timeout=20) == (room.header.id, room.progress + 1)


async def test_the_event_loop_never_waits_for_another_writer(sqlite):
    room = await powers_game(sqlite)
    with closing(sqlite3.connect(sqlite.database.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        appending = asyncio.create_task(sqlite.database.append(as_append(*one_more(room))))
        await asyncio.sleep(0)
        assert not appending.done()
    await appending


async def test_on_a_slow_disk_appends_share_a_commit_and_a_stale_one_spoils_none(
    sqlite, monkeypatch
):
    database, threads, now = sqlite.database, [], [0.0]
    first, *rooms = [await powers_game(sqlite) for _ in range(3)]
    added, commits = appends._added, []

    def slowly(driver, append):
        threads.append(threading.current_thread() is threading.main_thread())
        driver.set_trace_callback(lambda sql: sql == "COMMIT" and commits.append(len(threads)))
        now[0] += 1
        return added(driver, append)

    monkeypatch.setattr(appends, "_added", slowly)
    monkeypatch.setattr(appends, "monotonic", lambda: now[0])
    await database.append(as_append(*one_more(first)))
    waiting = (database.append(as_append(*one_more(room))) for room in (rooms[0], first, rooms[1]))
    outcomes = await asyncio.gather(*waiting, return_exceptions=True)
    assert [type(each) for each in outcomes] == [type(None), Conflict, type(None)]
    now[0] += 10
    with pytest.raises(Conflict):
        await database.append(as_append(*one_more(first)))
    assert (threads, commits) == ([True, False, False, False, True], [1, 4, 5])


async def test_a_live_write_is_made_on_the_loop_and_whole_or_not_at_all(sqlite):
    def write(connection, *ids):
        for each in ids:
            connection.execute(insert(people), {"id": each, "created_at": 0})
        return threading.current_thread() is threading.main_thread()

    database = sqlite.database
    with pytest.raises(Conflict):
        await database.write_live(write, "undone", "undone")
    assert await database.write_live(write, "kept")
    with closing(sqlite3.connect(database.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        waiting = asyncio.create_task(database.write_live(write, "later"))
        await asyncio.sleep(0)
    assert not await waiting
    found = await database.read(lambda connection: {*connection.scalars(select(people.c.id))})
    assert found & {"undone", "kept", "later"} == {"kept", "later"}
