import pytest
from sqlalchemy import select

from dicemath.app.classes import classes
from dicemath.storage import backups, schema, upkeep
from dicemath.storage.database import Database
from tests.app.school import save_class
from tests.support import act, call, open_game, powers_game, quiet_engine, roll

pytestmark = pytest.mark.anyio
DAY = 24 * 3600_000


async def column(database, of):
    return set(await database.read(lambda connection: connection.scalars(select(of)).all()))


async def test_a_backup_taken_in_mid_game_plays_on(engine, wall, tmp_path):
    room = await powers_game(engine)
    saved = await save_class(engine, "Zoë\n李雷", "ana")
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
        await act(engine, room, "ben", "Call", text="49")
        backups.back_up(engine.database, tmp_path / "copy.db")
    with Database(str(tmp_path / "copy.db")) as copy:
        other = quiet_engine(copy, wall)
        assert (await call(other, "ana", classes.describe_class, class_id=saved.id)) == saved
        again = await other.enter(room.header.id, "ben")
        assert again.state == room.state
        await act(other, again, "ben", "Prove", text="(3+4)^2")
        assert again.state.scores == {0: 0, 1: 1}


async def test_purge_takes_old_games_and_people_left_with_nothing(engine, wall):
    await powers_game(engine)
    await save_class(engine, "Zoë")
    lesson = await open_game(engine, "teacher", "classroom")
    wall.now += 100 * DAY
    recent = await open_game(engine, "ana", "powers")
    table = await open_game(engine, "teacher", "rows")
    await table.change(lambda draft: draft.set(parent=lesson.header.id))

    assert await engine.database.write(upkeep.purge, wall.now - 90 * DAY) == 1
    kept = {room.header.id for room in (lesson, table, recent)}
    assert await column(engine.database, schema.rooms.c.id) == kept
    assert await column(engine.database, schema.events.c.room) <= kept
    assert await column(engine.database, schema.people.c.id) == {"ana", "teacher"}
    assert await column(engine.database, schema.seats.c.name) == set()
    assert await column(engine.database, schema.learners.c.name) == {"Zoë"}
