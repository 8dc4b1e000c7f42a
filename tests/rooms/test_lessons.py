import pytest

from dicemath.maths.errors import DiceMathError
from dicemath.rooms import doors, lessons
from tests.games.classroom.lesson import EXACT
from tests.rooms.school import (
    TEACHER,
    arrive,
    connected,
    everything_stored,
    open_lesson,
    open_round,
)
from tests.support import act, new_person, pass_time, quiet_hall

pytestmark = pytest.mark.anyio


async def test_a_latecomer_answers_at_once_and_one_who_is_removed_stops_counting(hall):
    room = await open_lesson(hall, "Ann", "Bob")
    async with connected(hall, room, TEACHER):
        await open_round(hall, room)
        await arrive(hall, room, "Cat")
        await act(hall, room, "Cat", "Answer", text=EXACT)
        await doors.act(hall, room, TEACHER, "id", "Remove", {"person": "Bob"})
        await pass_time(90, hall)
    assert room.state.current.ending.stars == {0: 0, 2: 3}
    assert (await quiet_hall(hall.database, hall.wall).room(room.header.id)).state == room.state


async def test_one_answer_is_shown_to_its_pupil_and_the_teacher_and_to_nobody_else(hall):
    room = await open_lesson(hall, "Ann", "Bob")
    async with connected(hall, room, TEACHER, "Ann", "Bob") as watchers:
        await open_round(hall, room)
        for watcher in watchers:
            watcher.fresh()
        await act(hall, room, "Ann", "Answer", text=EXACT)
        teacher, ann, bob = (watcher.fresh() for watcher in watchers)
    assert (teacher.game.board.answered, ann.game.own.best.away, bob) == (1, "0", None)
    assert "Bob" not in repr(ann)


async def test_the_private_view_may_gather_answers_but_not_a_change_for_the_whole_class(hall):
    room = await open_lesson(hall, "Ann")
    async with hall.watch(room.header.id, TEACHER, private=True) as watcher:
        await open_round(hall, room)
        watcher.fresh()
        await act(hall, room, "Ann", "Answer", text=EXACT)
        assert not watcher.changed_for_all.is_set()
        await act(hall, room, TEACHER, "CloseRound")
        assert watcher.changed_for_all.is_set()
    async with hall.watch(room.header.id, "Ann", private=True) as pupil:
        assert pupil.fresh().game.pupils is None


async def test_a_pupil_cannot_lead(hall):
    room = await open_lesson(hall, "Ann")
    for move in ("Start", "CloseRound", "AddTime", "Reveal", "Pause", "Finish"):
        with pytest.raises(DiceMathError, match="Only the host"):
            await act(hall, room, "Ann", move)
    with pytest.raises(DiceMathError, match="Only the teacher"):
        await lessons.report_of(hall, room.header.id, "Ann")


async def test_a_team_shares_one_seat_and_its_ways(hall):
    room = await open_lesson(hall, "Ann")
    await act(hall, room, TEACHER, "AllowTeams", teams=True)
    await arrive(hall, room, "Bob", seat=0)
    async with connected(hall, room, TEACHER):
        await open_round(hall, room)
        await act(hall, room, "Bob", "Answer", text=EXACT)
        with pytest.raises(DiceMathError, match="same way"):
            await act(hall, room, "Ann", "Answer", text="(4+3)^2=49")
    assert room.state.present == {0}


async def test_friendly_names_are_all_different_and_none_is_typed(hall):
    room = await open_lesson(hall, *(f"Rude {n}" for n in range(40)), friendly_names=True)
    names = {seat.name for seat in room.roster.seats.values()}
    assert len(names) == 40
    assert all(name.replace(" ", "", 1).isalpha() for name in names)
    assert "Rude" not in everything_stored(hall)


async def test_extra_time_outlasts_new_rules_and_goes_on_into_the_next_lesson(hall):
    room = await open_lesson(hall, "Ann")
    await lessons.give_time(room, {0: 30})
    await act(hall, room, TEACHER, "Configure", settings={"rounds": 1})
    await act(hall, room, TEACHER, "Finish")
    state = (await hall.room(await lessons.again(hall, room))).state
    assert (state.extra_seconds, state.present, state.settings.rounds) == ({0: 30}, {0}, 1)


async def test_help_is_closed_to_its_pupils_just_while_a_round_is_open(hall):
    async def shut_out():
        people = []
        for person in (TEACHER, "Ann", "Outsider", None):
            try:
                await lessons.refuse_during_round(hall, person)
            except DiceMathError:
                people.append(person)
        return people

    await new_person(hall, "Outsider")
    room = await open_lesson(hall, "Ann", round_seconds=None)
    async with connected(hall, room, TEACHER):
        assert not await shut_out()
        await open_round(hall, room)
        await act(hall, room, TEACHER, "Pause")
        await pass_time(130, hall)
        assert await shut_out() == ["Ann"]
        await act(hall, room, TEACHER, "Resume")
        await act(hall, room, TEACHER, "CloseRound")
        assert not await shut_out()
        await open_round(hall, room)
    await pass_time(1, hall)
    assert await shut_out() == ["Ann"]
    hall.wall.now += lessons.ABANDONED_AFTER  # everyone went home in mid-round
    assert not await shut_out()


async def test_a_pupil_deleted_from_a_lesson_is_in_no_report_and_nobody_gets_their_seat(hall):
    room = await open_lesson(hall, "Ann", "Bob")
    async with connected(hall, room, TEACHER):
        await open_round(hall, room)
        await act(hall, room, "Ann", "Answer", text=EXACT)
        await lessons.forget_seat(hall, room, 0)
        await arrive(hall, room, "Cat")
        await act(hall, room, TEACHER, "CloseRound")
    report = await lessons.report_of(hall, room.header.id, TEACHER)
    assert [(pupil.name, pupil.stars) for pupil in report.pupils] == [("Bob", 0)]
    assert room.state.present == {1, 2}
    assert "Ann" not in everything_stored(hall)
