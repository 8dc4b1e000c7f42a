import pytest
from sqlalchemy import update

from dicemath.app.classes import classes, link
from dicemath.app.classes.lists import read_class_list
from dicemath.games.classroom import scoring
from dicemath.rooms.limits import LESSON_LASTS
from dicemath.rooms.watching import Watcher
from dicemath.storage import schema
from tests.app.classes.erasing import erase_class, erase_pupil
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    class_report,
    connected,
    everything_stored,
    open_round,
    pair,
    save_class,
)
from tests.games.classroom.lesson import EXACT
from tests.support import act, call, send_act


async def saved_class(engine):
    return await save_class(engine, "Ann\nBob\nCat", real_dice=True)


async def teach(engine, saved, *present):
    """One round, in which those present hit the target."""
    engine.wall.now += 1000
    room = await class_lesson(engine, saved)
    for name in present:
        [seat] = (n for n, seat in room.roster.seats.items() if seat.name == name)
        await arrive(engine, room, name, seat)
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        for name in present:
            await act(engine, room, name, "Answer", text=EXACT)
        await act(engine, room, TEACHER, "Finish")
    return room


@pytest.mark.anyio
async def test_a_name_in_use_needs_the_teacher_s_say(engine):
    room = await class_lesson(engine, await saved_class(engine))
    await arrive(engine, room, "first", seat=0)
    await arrive(engine, room, "second", seat=0)
    assert [room.roster.seats_of(person) for person in ("first", "second")] == [[0], []]
    await send_act(engine, room, TEACHER, "id", "HandToPerson", {"seat": 0, "person": "second"})
    assert [room.roster.seats_of(person) for person in ("first", "second")] == [[], [0]]


@pytest.mark.anyio
async def test_the_absent_count_neither_against_the_goal_nor_in_reports(engine):
    saved = await saved_class(engine)
    await teach(engine, saved, "Ann", "Bob")
    room = await teach(engine, saved, "Ann")
    await class_lesson(engine, saved)  # never started
    assert scoring.goal(room.state) == scoring.Goal(3, 2)
    report = await class_report(engine, saved)
    assert [(p.name, p.rounds, p.stars) for p in report.pupils] == [("Ann", 2, 6), ("Bob", 1, 3)]
    assert [list(map(bool, p.lessons)) for p in report.pupils] == [[True, True], [True, False]]


@pytest.mark.anyio
async def test_extra_time_new_names_and_new_pupils_reach_this_lesson_and_the_next(engine):
    saved = await saved_class(engine)
    room = await class_lesson(engine, saved)
    await call(
        engine,
        TEACHER,
        classes.change_pupil,
        class_id=saved.id,
        learner=saved.pupils[1].id,
        name="Bobby",
        extra_seconds=45,
    )
    await call(engine, TEACHER, classes.add_pupils, class_id=(saved).id, pupils=["ann"])
    assert room.state.extra_seconds == {1: 45}
    assert [seat.name for seat in room.roster.seats.values()] == ["Ann", "Bobby", "Cat", "ann 2"]
    room = await class_lesson(engine, saved)
    assert {room.roster.seats[n].name: s for n, s in room.state.extra_seconds.items()} == {
        "Bobby": 45
    }


@pytest.mark.anyio
async def test_the_link_leads_to_the_lesson_under_way_and_to_no_other(engine):
    async def linked():
        return (await call(engine, TEACHER, link.follow_link, link=saved.link.lower())).code

    saved = await saved_class(engine)
    assert await linked() is None
    await teach(engine, saved, "Ann")
    assert await linked() is None
    engine.wall.now += 1000
    room = await class_lesson(engine, saved)
    assert await linked() == room.header.code
    engine.wall.now += LESSON_LASTS
    assert await linked() is None


@pytest.mark.anyio
async def test_a_deleted_pupil_s_name_is_nowhere(engine):
    saved = await saved_class(engine)
    room = await teach(engine, saved, "Ann", "Bob")
    async with connected(engine, room, "Ann", "Bob"):
        await pair(engine, room, "powers", {}, "bot")
    await arrive(engine, room, "spare", seat=0)
    await send_act(engine, room, TEACHER, "id", "HandToPerson", {"seat": 0, "person": "spare"})
    await teach(engine, saved, "Bob")
    assert "Ann" in everything_stored(engine)
    await erase_pupil(engine, saved, saved.pupils[0].id)
    assert "Ann" not in everything_stored(engine) + repr(room.roster)
    assert [seat.name for seat in Watcher(room, TEACHER).fresh().room.seats] == ["Bob", "Cat"]
    report = await class_report(engine, saved)
    assert [(pupil.name, pupil.stars) for pupil in report.pupils] == [("Bob", 6)]


@pytest.mark.anyio
async def test_a_deleted_class_leaves_nothing(engine):
    saved = await saved_class(engine)
    room = await teach(engine, saved, "Ann")
    await erase_class(engine, saved)
    # That table has only hashes of ids, by which no old file brings them back.
    assert (everything_stored(engine, but=["erased"]), room.erased) == ("[]", True)


@pytest.mark.anyio
async def test_a_pasted_list_is_read_away_from_the_event_loop(engine, monkeypatch):
    """An odd one of full length takes a second."""

    async def run(job, *args):
        jobs.append(job.__name__)
        return job(*args)

    jobs = []
    monkeypatch.setattr(engine.background, "run", run)
    await call(engine, TEACHER, read_class_list, file=b"Dan")
    assert jobs == ["read_list"]


@pytest.mark.anyio
async def test_a_class_s_page_opens_with_its_latest_lessons(engine, monkeypatch):
    monkeypatch.setattr(classes, "AT_FIRST", 2)
    saved, taught = await save_class(engine, "Ann\nBob"), []
    for _ in range(3):
        engine.wall.now += LESSON_LASTS
        taught.insert(0, await class_lesson(engine, saved))
    await arrive(engine, taught[0], "ann", 0)
    later = {"updated_at": engine.wall.now + 1}  # as a correction or a deletion leaves it
    oldest = update(schema.rooms).where(schema.rooms.c.id == taught[-1].header.id).values(later)
    await engine.database.write(lambda connection: connection.execute(oldest))
    page = (await call(engine, TEACHER, classes.class_screen, class_id=saved.id)).data.saved
    whole = await call(engine, TEACHER, classes.describe_class, class_id=saved.id)
    assert [lesson.id for lesson in whole.lessons] == [room.header.id for room in taught]
    assert [lesson.pupils for lesson in whole.lessons] == [1, 0, 0]
    assert (page.lessons, page.has_older, whole.has_older) == (whole.lessons[:2], True, False)
