"""A unit of work is committed whole or not at all, and nobody hears of it before then."""

import asyncio
from functools import partial

import pytest
from sqlalchemy import insert, select

from dicemath.storage.database import Conflict
from dicemath.storage.schema import people
from tests.support import act, being_written, powers_game

pytestmark = pytest.mark.anyio


class Killed(Exception):
    pass


def add(connection, name):
    connection.execute(insert(people).values(id=name, created_at=0))


def everyone(connection):
    return sorted(connection.scalars(select(people.c.id)))


async def test_it_reads_its_own_writes_and_a_failure_undoes_them_all(database):
    async def never():
        raise AssertionError

    with pytest.raises(Killed):
        async with database.unit("a"):
            await database.write_apart(add, "apart")
            await database.write(add, "first")
            await database.afterwards(never)
            await database.write(add, "second")
            assert await database.read(everyone) == ["apart", "first", "second"]
            raise Killed
    assert await database.read(everyone) == ["apart"]


async def test_a_conflict_that_is_caught_undoes_only_its_own_write(database):
    def add_both(connection):
        add(connection, "other")
        add(connection, "first")

    async with database.unit("a"):
        await database.write(add, "first")
        with pytest.raises(Conflict):
            await database.write(add_both)
        await database.write(add, "second")
    assert await database.read(everyone) == ["first", "second"]


async def test_what_is_committed_counts_though_a_step_after_it_fails(database):
    async with database.unit("a"):
        await database.write(add, "first")
        for name in ("first", "later"):
            await database.afterwards(partial(database.write, add, name))
    assert await database.read(everyone) == ["first", "later"]


async def test_units_on_one_subject_take_turns_from_their_first_read(database):
    async def add_the_next():
        async with database.unit("a"):
            await database.write(add, str(len(await database.read(everyone))))

    await asyncio.gather(*(add_the_next() for _ in range(9)))
    assert await database.read(everyone) == list("012345678")


async def test_a_cancelled_unit_leaves_nothing_and_lets_others_write(database):
    written = asyncio.Event()

    async def stall():
        async with database.unit("a"):
            await database.write(add, "stalled")
            written.set()
            await asyncio.Event().wait()

    stalled = asyncio.create_task(stall())
    await written.wait()
    other = asyncio.create_task(database.write(add, "other"))
    stalled.cancel()
    await other
    await asyncio.wait([stalled])
    assert await database.read(everyone) == ["other"]


@pytest.mark.parametrize("fails", [False, True])
async def test_a_room_changes_for_others_only_at_the_commit(engine, fails):
    room = await powers_game(engine)
    changed, go_on = asyncio.Event(), asyncio.Event()

    async def lock():
        async with engine.database.unit("a"):
            own = await engine.room(room.header.id)
            await own.change(lambda draft: draft.set(locked=True))
            assert (await engine.room(room.header.id)).header.locked
            changed.set()
            await go_on.wait()
            if fails:
                raise Killed

    locking = asyncio.create_task(lock())
    await changed.wait()
    move = await being_written(act(engine, room, "ana", "RollDice", faces=(7, 2)))
    assert not room.header.locked
    go_on.set()
    await asyncio.gather(locking, return_exceptions=True)
    await move
    assert (room.header.locked, room.state.point.target_dice) == (not fails, (7, 2))
