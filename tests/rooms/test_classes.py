import pytest

from dicemath.games.classroom import scoring
from dicemath.games.registry import GAMES
from dicemath.rooms import classes, doors, lessons, pairs
from dicemath.rooms.watching import Watcher
from tests.games.classroom.lesson import EXACT
from tests.rooms.school import TEACHER, arrive, connected, everything_stored, open_round
from tests.support import act, new_person


async def saved_class(hall):
    await new_person(hall, TEACHER)
    saved = await classes.save(hall, TEACHER, "7B", "Ann\nBob\nCat", {"real_dice": True})
    return await classes.owned(hall, saved.id, TEACHER)


async def teach(hall, saved, *present):
    """One round, in which those present hit the target."""
    hall.wall.now += 1000
    room = await classes.open_lesson(hall, saved)
    for name in present:
        [seat] = (n for n, seat in room.roster.seats.items() if seat.name == name)
        await arrive(hall, room, name, seat)
    async with connected(hall, room, TEACHER):
        await open_round(hall, room)
        for name in present:
            await act(hall, room, name, "Answer", text=EXACT)
        await act(hall, room, TEACHER, "Finish")
    return room


@pytest.mark.anyio
async def test_a_name_in_use_needs_the_teacher_s_say(hall):
    room = await classes.open_lesson(hall, await saved_class(hall))
    await arrive(hall, room, "first", seat=0)
    await arrive(hall, room, "second", seat=0)
    assert [room.roster.seats_of(person) for person in ("first", "second")] == [[0], []]
    await doors.act(hall, room, TEACHER, "id", "HandToPerson", {"seat": 0, "person": "second"})
    assert [room.roster.seats_of(person) for person in ("first", "second")] == [[], [0]]


@pytest.mark.anyio
async def test_the_absent_count_neither_against_the_goal_nor_in_reports(hall):
    saved = await saved_class(hall)
    await teach(hall, saved, "Ann", "Bob")
    room = await teach(hall, saved, "Ann")
    await classes.open_lesson(hall, saved)  # never started
    assert scoring.goal(room.state) == scoring.Goal(3, 2)
    report = await lessons.report_of_class(hall, saved)
    assert [(p.name, p.rounds, p.stars) for p in report.pupils] == [("Ann", 2, 6), ("Bob", 1, 3)]
    assert [len(lesson.pupils) for lesson in report.lessons] == [2, 1]


@pytest.mark.anyio
async def test_extra_time_new_names_and_new_pupils_reach_this_lesson_and_the_next(hall):
    saved = await saved_class(hall)
    room = await classes.open_lesson(hall, saved)
    await classes.change_pupil(hall, saved, saved.pupils[1].id, "Bobby", 45)
    await classes.add_pupils(hall, saved, "ann")
    assert room.state.extra_seconds == {1: 45}
    assert [seat.name for seat in room.roster.seats.values()] == ["Ann", "Bobby", "Cat", "ann 2"]
    room = await classes.open_lesson(hall, await classes.owned(hall, saved.id, TEACHER))
    assert {room.roster.seats[n].name: s for n, s in room.state.extra_seconds.items()} == {
        "Bobby": 45
    }


@pytest.mark.anyio
async def test_the_link_leads_to_the_lesson_under_way_and_to_no_other(hall):
    saved = await classes.with_link(hall, (await saved_class(hall)).link.lower())
    assert await classes.lesson_now(hall, saved) is None
    await teach(hall, saved, "Ann")
    assert await classes.lesson_now(hall, saved) is None
    hall.wall.now += 1000
    room = await classes.open_lesson(hall, saved)
    assert await classes.lesson_now(hall, saved) is room
    hall.wall.now += classes.LESSON_LASTS
    assert await classes.lesson_now(hall, saved) is None


@pytest.mark.anyio
async def test_a_deleted_pupil_s_name_is_nowhere(hall):
    saved = await saved_class(hall)
    room = await teach(hall, saved, "Ann", "Bob")
    async with connected(hall, room, "Ann", "Bob"):
        await pairs.pair(hall, room, GAMES["powers"], {}, "bot")
    await arrive(hall, room, "spare", seat=0)
    await doors.act(hall, room, TEACHER, "id", "HandToPerson", {"seat": 0, "person": "spare"})
    await teach(hall, saved, "Bob")
    assert "Ann" in everything_stored(hall)
    await classes.erase_pupil(hall, saved, saved.pupils[0].id)
    assert "Ann" not in everything_stored(hall) + repr(room.roster)
    assert [seat.name for seat in Watcher(room, TEACHER).fresh().room.seats] == ["Bob", "Cat"]
    report = await lessons.report_of_class(hall, await classes.owned(hall, saved.id, TEACHER))
    assert [(pupil.name, pupil.stars) for pupil in report.pupils] == [("Bob", 6)]


@pytest.mark.anyio
async def test_a_deleted_class_leaves_nothing(hall):
    saved = await saved_class(hall)
    room = await teach(hall, saved, "Ann")
    await classes.erase(hall, saved)
    assert (everything_stored(hall), room.erased) == ("[]", True)


@pytest.mark.anyio
async def test_a_pasted_list_is_read_away_from_the_event_loop(hall, monkeypatch):
    """An odd one of full length takes a second."""

    async def run(job, *args):
        jobs.append(job.__name__)
        return job(*args)

    jobs = []
    monkeypatch.setattr(hall.errands, "run", run)
    await classes.add_pupils(hall, await saved_class(hall), "Dan")
    assert jobs.count("read_names") == 2
