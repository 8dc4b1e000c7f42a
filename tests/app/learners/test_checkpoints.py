"""A record is added up from its last checkpoint, while the results that it holds are unchanged."""

from dataclasses import replace

import pytest

from dicemath.app.learners import nicknames, record
from dicemath.coach.record.record import VERSION
from dicemath.storage import log, results
from dicemath.storage.records import ResultRow
from tests.support import call, open_game

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]
ONE_STAR = '{"kind": "practice", "finished": true, "score": 1}'


@pytest.fixture
async def sam(engine):
    return (await call(engine, "home", nicknames.add_learner, name="Sam")).id


async def store(engine, learner, *times):
    rows = []
    for at in times:
        room = (await open_game(engine, "host", "stones")).header.id
        rows.append(ResultRow(room, learner, learner, "stones", at, 2, 1, 100 + at, ONE_STAR))
        await engine.database.write(results.replace, room, rows[-1:])
    return sorted(rows, key=lambda row: (row.at, row.room))


async def test_a_checkpoint_is_made_every_eight_results_and_leaves_the_last_three_open(engine, sam):
    async def read(until=None, version=VERSION):
        stars = (await record.record_of(engine, sam, until)).stars
        kept, unread = await engine.database.read(results.since_checkpoint, sam, version, until)
        return stars, kept and kept.count, len(unread)

    rows = await store(engine, sam, *range(1, 6), *[6] * 5)
    assert await read() == (10, None, 10)
    await store(engine, sam, 7)
    assert await read() == (11, 8, 3)
    await store(engine, sam, *range(8, 16))
    assert [await read(), await read(until=9)] == [(19, 16, 3), (13, 10, 3)]
    assert await read(version=VERSION - 1) == (19, None, 19)

    changed = replace(rows[0], stamp=0, data=ONE_STAR.replace("1", "5"))
    await engine.database.write(results.replace, changed.room, [changed])
    assert await read() == (23, 16, 3)


async def test_a_damaged_result_is_left_out_and_logged(engine, sam, caplog):
    good, bad = await store(engine, sam, 1, 2)
    [played] = record.played([replace(bad, data="{"), good])
    assert (played.room, played.game, played.at, played.bot) == (good.room, "stones", 1, 2)
    assert caplog.messages == [f"A result of room {bad.room} is damaged"]


async def test_results_are_read_by_room_and_rebuilt_only_if_the_room_is_as_it_was(engine, sam):
    read, write = engine.database.read, engine.database.write
    first, second = await store(engine, sam, 1, 2)
    assert await read(results.in_lesson, first.room) == [first]
    assert await read(results.in_rooms, [second.room], sam) == [second]
    assert await read(results.in_rooms, [second.room], "somebody else") == []

    header = (await read(log.load, first.room))[0].header
    for stale in ({"seq": header.seq + 1}, {"revision": header.revision + 1}):
        await write(results.rebuild, replace(header, **stale), [])
    assert await read(results.where) == [first, second]
    await write(results.rebuild, header, [])
    assert await read(results.where) == [second]
