import pytest
from sqlalchemy import select

from dicemath.rooms import classes
from dicemath.storage import tables, upkeep
from dicemath.storage.database import Database
from tests.support import act, new_person, open_game, powers_game, quiet_hall, roll

pytestmark = pytest.mark.anyio
DAY = 24 * 3600_000


async def column(database, of):
    return set(await database.read(lambda connection: connection.scalars(select(of)).all()))


async def test_a_backup_taken_in_mid_game_plays_on(hall, wall, tmp_path):
    room = await powers_game(hall)
    saved = await classes.save(hall, "ana", "Year 6", "Zoë\n李雷", {})
    async with hall.watch(room.header.id, "ana"):
        await roll(hall, room)
        await act(hall, room, "ben", "Call", text="49")
        upkeep.copy_to_file(hall.database, tmp_path / "copy.db")
    with Database(str(tmp_path / "copy.db")) as copy:
        other = quiet_hall(copy, wall)
        assert set((await classes.owned(other, saved.id, "ana")).pupils) == set(saved.pupils)
        again = await other.enter(room.header.id, "ben")
        assert again.state == room.state
        await act(other, again, "ben", "Prove", text="(3+4)^2")
        assert again.state.scores == {0: 0, 1: 1}


async def test_purge_takes_old_games_and_people_left_with_nothing(hall, wall):
    await powers_game(hall)
    await classes.save(hall, await new_person(hall, "teacher"), "Year 6", "Zoë", {})
    lesson = await open_game(hall, "teacher", "classroom")
    wall.now += 100 * DAY
    recent = await open_game(hall, "ana", "powers")
    table = await open_game(hall, "teacher", "rows")
    await table.change(lambda draft: draft.set(parent=lesson.header.id))

    assert await hall.database.write(upkeep.purge, wall.now - 90 * DAY) == 1
    kept = {room.header.id for room in (lesson, table, recent)}
    assert await column(hall.database, tables.rooms.c.id) == kept
    assert await column(hall.database, tables.events.c.room) <= kept
    assert await column(hall.database, tables.people.c.id) == {"ana", "teacher"}
    assert await column(hall.database, tables.seats.c.name) == set()
    assert await column(hall.database, tables.learners.c.name) == {"Zoë"}
