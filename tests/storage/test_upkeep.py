import json

import pytest
from sqlalchemy import select, update

from dicemath.app.classes import classes
from dicemath.app.learners import export, nicknames
from dicemath.app.learners.record import record_of
from dicemath.app.play import rooms as play
from dicemath.app.tournaments import entries, rounds
from dicemath.coach.record.results import Result
from dicemath.storage import backups, schema, tournaments, upkeep
from dicemath.storage.database import Database
from tests.app import classroom
from tests.app.classroom import save_class
from tests.app.homework import goes
from tests.app.practice.child import Child
from tests.frozen.test_formats import FORMATS, thawed
from tests.support import (
    act,
    call,
    file_from,
    new_person,
    open_game,
    powers_game,
    quiet_engine,
    refusal,
    roll,
)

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
        backups.back_up(engine.database.url, tmp_path / "copy.db")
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


async def test_a_learner_keeps_everything_through_a_purge_and_a_later_release(engine, wall):
    await new_person(engine, "tablet")
    sam = Child(engine, (await call(engine, "tablet", nicknames.add_learner, name="Sam")).id)
    await sam.go("times-test")
    await sam.go("sharing-small-facts")
    match = await sam.match("sharing")
    await goes.work_through(engine, await sam.begin("sharing-two-rolls"), right=1, most=1)
    record, journey = await record_of(engine, sam.id), await sam.so_far()

    assert await engine.database.write(upkeep.purge, wall.now + 1) == 4
    assert await engine.database.write(upkeep.purge, wall.now + 1) == 0
    assert not await column(engine.database, schema.events.c.room)
    await engine.database.write(
        lambda to: to.execute(update(schema.rooms).values(results_version=0))
    )
    await engine.refresh()
    assert await record_of(engine, sam.id) == record and record.wins
    assert await sam.so_far() == journey
    file = await file_from(engine, "tablet", export.make_learner_export, learner_id=sam.id)
    assert len(json.loads(file)["games_and_lessons"]) == 4
    assert not await call(engine, "tablet", play.list_rooms, finished=True)
    assert (await refusal(engine.enter(match.header.id, "tablet"))).code == "no_room"

    await call(engine, "tablet", nicknames.delete_learner, learner_id=sam.id)
    assert not await column(engine.database, schema.results.c.room)


async def test_a_class_keeps_its_marks_and_loses_its_guests_names(engine, wall):
    saved = await save_class(engine, "Zoë", real_dice=True)
    lesson = await classroom.class_lesson(engine, saved)
    await classroom.arrive(engine, lesson, "Zoë", 0)
    await classroom.arrive(engine, lesson, "Visitor")
    async with classroom.connected(engine, lesson, classroom.TEACHER):
        await classroom.open_round(engine, lesson)
        for pupil in ("Zoë", "Visitor"):
            await act(engine, lesson, pupil, "Answer", text="(3+4)^2 = 49")
        await act(engine, lesson, classroom.TEACHER, "CloseRound")

    async def marks():
        of_class = (await classroom.class_report(engine, saved)).pupils
        of_lesson = (await classroom.lesson_report(engine, lesson)).pupils
        return [sorted(pupil.stars for pupil in pupils) for pupils in (of_class, of_lesson)]

    before = await marks()
    await engine.database.write(upkeep.purge, wall.now + 1)
    assert await marks() == before and all(before[0]) and len(before[0]) == 2
    assert "Visitor" not in classroom.everything_stored(engine)


async def test_an_old_tournament_loses_its_guests_names_and_one_in_hand_does_not(engine, wall):
    async def start(*guests):
        cup = await call(
            engine, "ana", entries.start_tournament, name="Cup", game="rows", names=guests
        )
        return cup.id

    old, in_hand = await start("Quill", "Rafa", "Suki"), await start("Tam", "Uma", "Vik")
    wall.now += 100 * DAY
    await call(engine, "ana", rounds.pair_round, tournament_id=in_hand, round=0)
    await engine.database.write(upkeep.purge, wall.now - 90 * DAY)
    left = [await engine.database.read(tournaments.with_id, each) for each in (old, in_hand)]
    assert [sorted(entrant.name for entrant in each.entrants) for each in left] == [
        ["Guest 1", "Guest 2", "Guest 3"],
        ["Tam", "Uma", "Vik"],
    ]
    assert "Quill" not in classroom.everything_stored(engine)


def test_results_that_a_release_stored_can_be_read_without_their_logs():
    """Once a room is purged, nothing else is left to read."""
    with thawed(FORMATS[-1]) as frozen:
        stored = frozen.execute("SELECT data FROM results").fetchall()
    assert {Result.model_validate_json(data).kind for (data,) in stored} >= {"lesson", "practice"}
