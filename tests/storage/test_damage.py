"""Damage is called damage, and it stops only the game that it is in."""

import pytest
from sqlalchemy import delete, update

from dicemath import DiceMathError
from dicemath.app.learners import nicknames
from dicemath.app.play import rooms as play
from dicemath.storage.database import Database
from dicemath.storage.schema import events, rooms
from tests.app.classroom import everything_stored
from tests.storage.damage import frozen, scribble_on
from tests.support import act, call, powers_game, quiet_engine, refusal, roll

pytestmark = pytest.mark.anyio
SECOND = events.c.seq == 2
SPOILT = {
    "cut short": update(events).where(SECOND).values(data='{"fac'),
    "another shape": update(events).where(SECOND).values(data='{"what": [1]}'),
    "lost": delete(events).where(SECOND),
    "its settings": update(rooms).values(settings="{\x7f", standing="{"),
}


async def rolled_game(engine):
    room = await powers_game(engine)
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
    return room.header.id


async def assert_plays(engine, room_id):
    room = await engine.room(room_id)
    await act(engine, room, "ben", "Call", text="49")
    await act(engine, room, "ben", "Prove", text="(3+4)^2")
    assert room.state.scores == {0: 0, 1: 1}


@pytest.mark.parametrize("how", SPOILT)
async def test_a_damaged_game(engine, wall, how):
    spoilt = await rolled_game(engine)
    await engine.database.write(lambda connection: connection.execute(SPOILT[how]))
    sound, restarted = await rolled_game(engine), quiet_engine(engine.database, wall)
    refused = await refusal(restarted.room(spoilt))
    assert (refused.code, "is damaged" in refused.message) == ("damaged", True)
    await assert_plays(restarted, sound)

    assert spoilt in {game.id for game in await call(restarted, "ana", play.list_rooms)}
    await refusal(call(restarted, "ben", play.delete_room, room_id=spoilt))
    await call(restarted, "ana", play.delete_room, room_id=spoilt)
    assert (await refusal(restarted.room(spoilt))).code == "no_room"


async def test_a_damaged_page_of_the_file(tmp_path, wall):
    with Database(str(file := tmp_path / "dicemath.db")) as database:
        spoilt = await rolled_game(quiet_engine(database, wall))
        for _ in range(30):  # enough to fill the first page and start another
            sound = await rolled_game(quiet_engine(database, wall))
    scribble_on(file, "events")
    with Database(str(file)) as database:
        engine = quiet_engine(database, wall)
        refused = await refusal(engine.room(spoilt))
        assert (refused.code, "restore a backup" in refused.message) == ("damaged", True)
        await assert_plays(engine, sound)


async def test_text_that_is_not_text(tmp_path, wall, caplog):
    with Database(str(tmp_path / "dicemath.db")) as database:
        room = await rolled_game(quiet_engine(database, wall))
        spoil = "UPDATE seats SET name = name || CAST(x'ff' AS TEXT)"
        await database.write(lambda connection: connection.exec_driver_sql(spoil))
        assert (await refusal(quiet_engine(database, wall).room(room))).code == "damaged"
    assert "refused" in caplog.text and "Ana" not in caplog.text


def test_a_file_too_damaged_to_open_points_to_restore(tmp_path):
    scribble_on(file := frozen(tmp_path / "dicemath.db"), "alembic_version")
    with pytest.raises(DiceMathError, match=r"damaged.*dicemath restore"):
        Database(str(file))


async def test_a_learner_can_be_deleted_from_a_damaged_game(engine, wall):
    kit = await call(engine, "tablet", nicknames.add_learner, name="Kit")
    players = [{"learner": kit.id}, {"bot": 1}]
    await call(engine, "tablet", play.open_room, game="powers", players=players)
    await engine.database.write(lambda connection: connection.execute(SPOILT["cut short"]))
    await call(
        quiet_engine(engine.database, wall), "tablet", nicknames.delete_learner, learner_id=kit.id
    )
    assert "Kit" not in everything_stored(engine)
