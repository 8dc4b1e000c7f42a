import pytest

from dicemath.app.access import fair_play
from dicemath.app.lessons import corrections
from dicemath.app.lessons.taught import teach_again
from dicemath.words.errors import DiceMathError
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    connected,
    everything_stored,
    lesson_report,
    open_lesson,
    open_round,
    save_class,
)
from tests.games.classroom.lesson import EXACT
from tests.support import (
    act,
    call,
    new_person,
    open_game,
    pass_time,
    quiet_engine,
    refusal,
    send_act,
)

pytestmark = pytest.mark.anyio


async def test_a_latecomer_answers_at_once_and_one_who_is_removed_stops_counting(engine):
    room = await open_lesson(engine, "Ann", "Bob")
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        await arrive(engine, room, "Cat")
        await act(engine, room, "Cat", "Answer", text=EXACT)
        await send_act(engine, room, TEACHER, "id", "Remove", {"person": "Bob"})
        await pass_time(90, engine)
    assert room.state.current.ending.stars == {0: 0, 2: 3}
    assert (
        await quiet_engine(engine.database, engine.wall).room(room.header.id)
    ).state == room.state


async def test_a_class_may_have_the_roll_that_another_has_open_unless_its_host_is_in_that(engine):
    async def typing(lesson):
        host = lesson.header.host
        await act(engine, lesson, host, "Start")
        await act(engine, lesson, host, "TypeRoll", dice=(2, 3, 4), target=49)

    async def saved_lesson(host):
        return await class_lesson(
            engine, await save_class(engine, "Sam", host, real_dice=True), host
        )

    room = await open_lesson(engine, "Ann")
    of_guests = await open_game(engine, "a colleague", "classroom", real_dice=True)
    await arrive(engine, of_guests, "Bob")
    next_door, anns = await saved_lesson("another colleague"), await saved_lesson("Ann")
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        await typing(of_guests)
        await typing(next_door)
        assert (await refusal(typing(anns))).code == "round_open"


async def test_one_answer_is_shown_to_its_pupil_and_the_teacher_and_to_nobody_else(engine):
    room = await open_lesson(engine, "Ann", "Bob")
    async with connected(engine, room, TEACHER, "Ann", "Bob") as watchers:
        await open_round(engine, room)
        for watcher in watchers:
            watcher.fresh()
        await act(engine, room, "Ann", "Answer", text=EXACT)
        teacher, ann, bob = (watcher.fresh() for watcher in watchers)
    assert (teacher.game.board.answered, ann.game.own.best.away, bob) == (1, "0", None)
    assert "Bob" not in repr(ann)


async def test_the_private_view_may_gather_answers_but_not_a_change_for_the_whole_class(engine):
    room = await open_lesson(engine, "Ann")
    async with engine.watch(room.header.id, TEACHER, private=True) as watcher:
        await open_round(engine, room)
        watcher.on_nudge = (for_all := []).append
        await act(engine, room, "Ann", "Answer", text=EXACT)
        assert for_all == [False]
        await act(engine, room, TEACHER, "CloseRound")
        assert for_all == [False, True]
    async with engine.watch(room.header.id, "Ann", private=True) as pupil:
        assert pupil.fresh().game.pupils is None


async def test_a_pupil_cannot_lead(engine):
    room = await open_lesson(engine, "Ann")
    for move in ("Start", "CloseRound", "AddTime", "Reveal", "Pause", "Finish"):
        with pytest.raises(DiceMathError, match="Only the host"):
            await act(engine, room, "Ann", move)
    with pytest.raises(DiceMathError, match="Only the teacher"):
        await lesson_report(engine, room, "Ann")


async def test_friendly_names_are_all_different_and_none_is_typed(engine):
    room = await open_lesson(engine, *(f"Rude {n}" for n in range(40)), friendly_names=True)
    names = {seat.name for seat in room.roster.seats.values()}
    assert len(names) == 40
    assert all(name.replace(" ", "", 1).isalpha() for name in names)
    assert "Rude" not in everything_stored(engine)


async def test_extra_time_outlasts_new_rules_and_goes_on_into_the_next_lesson(engine):
    room = await open_lesson(engine, "Ann")
    await send_act(engine, room, TEACHER, "time", "GiveTime", {"seat": 0, "seconds": 30})
    await act(engine, room, TEACHER, "Configure", settings={"rounds": 1})
    await act(engine, room, TEACHER, "Finish")
    async with connected(engine, room, "Ann"):
        again = await call(engine, TEACHER, teach_again, room_id=room.header.id)
    state = (await engine.room(again.id)).state
    assert (state.extra_seconds, state.present, state.settings.rounds) == ({0: 30}, {0}, 1)


async def test_help_is_closed_to_its_pupils_just_while_a_round_is_open(engine):
    async def shut_out():
        people = []
        for person in (TEACHER, "Ann", "Outsider", None):
            try:
                await fair_play.refuse_during_round(engine, person)
            except DiceMathError:
                people.append(person)
        return people

    await new_person(engine, "Outsider")
    room = await open_lesson(engine, "Ann", round_seconds=None)
    async with connected(engine, room, TEACHER):
        assert not await shut_out()
        await open_round(engine, room)
        await act(engine, room, TEACHER, "Pause")
        await pass_time(130, engine)
        assert await shut_out() == ["Ann"]
        await act(engine, room, TEACHER, "Resume")
        await act(engine, room, TEACHER, "CloseRound")
        assert not await shut_out()
        await open_round(engine, room)
    await pass_time(1, engine)
    assert await shut_out() == ["Ann"]
    engine.wall.now += fair_play.ABANDONED_AFTER  # everyone went home in mid-round
    assert not await shut_out()


async def test_a_pupil_deleted_from_a_lesson_is_in_no_report_and_nobody_gets_their_seat(engine):
    room = await open_lesson(engine, "Ann", "Bob")
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        await act(engine, room, "Ann", "Answer", text=EXACT)
        await call(engine, TEACHER, corrections.forget_seat, room_id=room.header.id, seat=0)
        await arrive(engine, room, "Cat")
        await act(engine, room, TEACHER, "CloseRound")
    report = await lesson_report(engine, room, TEACHER)
    assert [(pupil.name, pupil.stars) for pupil in report.pupils] == [("Bob", 0)]
    assert room.state.present == {1, 2}
    assert "Ann" not in everything_stored(engine)
