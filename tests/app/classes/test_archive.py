import pytest

from dicemath.app.access import grants
from dicemath.app.classes import archive, classes, leavers, link
from dicemath.app.core.app import App
from dicemath.app.homework import doing, setting
from dicemath.app.learners import record
from dicemath.app.learners.record import record_of
from dicemath.app.reports import class_progress
from dicemath.coach.record.record import VERSION
from dicemath.rooms import teams
from dicemath.storage import results
from tests.app.classes.erasing import erase_pupil
from tests.app.classes.test_register import apply, lists, rows, school
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    class_report,
    connected,
    everything_stored,
    give_card,
    lesson_report,
    open_round,
    save_class,
)
from tests.app.homework.goes import due_in
from tests.support import act, call, caller, refusal

pytestmark = pytest.mark.anyio

SCHOOL = "Ada/4A, Bo/4A, Cy/5B, Ada/5B, Di/6C"


async def founded(engine):
    await apply(engine, rows(SCHOOL))
    return await school(engine)


async def teach(engine, saved, name):
    """A lesson in which this pupil earns three stars."""
    settings = {"real_dice": True}
    await call(engine, TEACHER, classes.change_class, class_id=saved.id, settings=settings)
    room = await class_lesson(engine, saved)
    [seat] = (seat.seat for seat in room.roster.seats.values() if seat.name == name)
    await arrive(engine, room, "device", seat)
    async with connected(engine, room, TEACHER, "device"):
        await open_round(engine, room)
        await act(engine, room, "device", "Answer", text="(3+4)^2=49")
        await act(engine, room, TEACHER, "CloseRound")
        await act(engine, room, TEACHER, "Finish")
    return room


async def rolls_of(engine, pupil):
    return (await record_of(engine, pupil.id)).tallies.rolls.total()


async def new_year(engine):
    prospects = await call(engine, TEACHER, archive.new_year_prospects)
    plan = [
        {"class_id": each.class_id, "name": each.next_name if each.fate == "up" else None}
        for each in prospects
        if each.fate != "stays"
    ]
    for _ in range(2):
        await call(engine, TEACHER, archive.start_new_year, classes=plan)


async def test_a_pupil_moves_with_their_record_and_card_and_changes_homework(engine):
    made = await founded(engine)
    old, new = made["4A"], made["5B"]
    ada = old.pupils[0]
    await give_card(engine, old, "Ada", "tablet")
    lesson = await teach(engine, old, "Ada")
    work = {"due": due_in(engine, 3)}
    await call(engine, TEACHER, setting.set_homework, class_id=old.id, **work)
    theirs = await call(engine, TEACHER, setting.set_homework, class_id=new.id, **work)
    await call(engine, TEACHER, leavers.move_pupil, class_id=old.id, learner=ada.id, to=new.id)
    assert await lists(engine) == {"4A": ["Bo"], "5B": ["Ada", "Ada 2", "Cy"], "6C": ["Di"]}
    assert ((await caller(engine, "tablet")).cards, await rolls_of(engine, ada)) == ({ada.id}, 1)
    assert [(p.name, p.stars) for p in (await lesson_report(engine, lesson)).pupils] == [("Ada", 3)]
    assert [(p.name, p.stars) for p in (await class_report(engine, old)).pupils] == [("Ada", 3)]
    waiting = await doing.waiting_for(App(engine), ada.id)
    assert [each.id for each in waiting] == [theirs.id]


async def test_an_archived_pupil_comes_back_whole_and_only_such_a_one_is_erased(engine):
    saved = (await founded(engine))["4A"]
    bo = saved.pupils[1]
    who = {"class_id": saved.id, "learner": bo.id}
    [_, card] = await call(engine, TEACHER, grants.login_cards, class_id=saved.id)
    await give_card(engine, saved, "Bo", "tablet")
    await teach(engine, saved, "Bo")
    await call(engine, TEACHER, leavers.archive_pupil, **who)
    away = (await school(engine))["4A"]
    assert ([p.name for p in away.pupils], [p.name for p in away.leavers]) == (["Ada"], ["Bo"])
    assert not (await caller(engine, "tablet")).cards
    assert (
        await refusal(call(engine, "phone", grants.use_card, code=card.code))
    ).code == "wrong_code"
    await call(engine, TEACHER, leavers.move_pupil, **who, to=saved.id)
    assert (await school(engine))["4A"].pupils == saved.pupils
    assert ((await caller(engine, "tablet")).cards, await rolls_of(engine, bo)) == ({bo.id}, 1)
    assert (await refusal(call(engine, TEACHER, leavers.delete_pupil, **who))).code == "not_now"
    await call(engine, TEACHER, leavers.archive_pupil, **who)
    await call(engine, TEACHER, leavers.delete_pupil, **who)
    assert "'Bo'" not in everything_stored(engine)


async def test_an_archived_class_can_only_be_read_until_it_is_restored(engine):
    saved = (await founded(engine))["4A"]
    at = {"class_id": saved.id}
    await call(engine, TEACHER, leavers.archive_pupil, **at, learner=saved.pupils[1].id)
    lesson = await class_lesson(engine, saved)
    assert (await refusal(call(engine, TEACHER, archive.delete_class, **at))).code == "not_now"
    await call(engine, TEACHER, archive.archive_class, **at)
    assert "4A" not in await school(engine) and lesson.header.status == "finished"
    assert (
        await refusal(call(engine, "ada", link.follow_link, link=saved.link))
    ).code == "wrong_code"
    for use_case, more in ((classes.open_lesson, {}), (classes.add_pupils, {"pupils": ["Ed"]})):
        assert "archived" in (await refusal(call(engine, TEACHER, use_case, **at, **more))).message
    await call(engine, TEACHER, archive.restore_class, **at)
    assert (await lists(engine))["4A"] == ["Ada"]


async def test_the_school_moves_up_once_and_last_year_s_reports_stay_as_they_were(engine):
    made = await founded(engine)
    old = made["4A"]
    await give_card(engine, old, "Ada", "tablet")
    await give_card(engine, made["6C"], "Di", "phone")
    await teach(engine, old, "Ada")

    async def reports():
        progress = await call(engine, TEACHER, class_progress.class_progress, class_id=old.id)
        return progress, await class_report(engine, old)

    before = await reports()
    engine.wall.now += 1000
    await new_year(engine)
    await new_year(engine)
    now = await school(engine)
    assert {name: (each.year, each.pupils) for name, each in now.items()} == {
        "5A": (5, old.pupils),
        "6B": (6, made["5B"].pupils),
    }
    assert (await caller(engine, "tablet")).cards and not (await caller(engine, "phone")).cards
    engine.wall.now += 8 * 24 * 3600_000
    await teach(engine, now["5A"], "Ada")
    assert await reports() == before
    assert await call(engine, TEACHER, grants.login_cards, class_id=old.id) == []


async def test_moving_up_can_be_undone(engine):
    made = await founded(engine)
    await new_year(engine)
    for saved in made.values():
        await call(engine, TEACHER, archive.restore_class, class_id=saved.id)
    assert await school(engine) == made


async def test_erasing_last_year_s_class_takes_nothing_from_those_who_went_on(engine):
    old = (await founded(engine))["4A"]
    ada, bo = old.pupils
    await teach(engine, old, "Ada")
    await teach(engine, old, "Bo")
    await call(engine, TEACHER, leavers.archive_pupil, class_id=old.id, learner=bo.id)
    await new_year(engine)
    await call(engine, TEACHER, archive.delete_class, class_id=old.id)
    assert await rolls_of(engine, ada) == 1
    stored = everything_stored(engine)
    assert "'Bo'" not in stored and bo.id not in stored and old.id not in stored
    assert not (await call(engine, TEACHER, classes.teacher_screen)).data.taught.lessons


async def test_an_archived_class_s_records_are_added_up_once(engine, monkeypatch):
    monkeypatch.setattr(record, "LEFT_OPEN", 1)
    monkeypatch.setattr(record, "CHECKPOINT_EVERY", 1)
    old = (await founded(engine))["4A"]
    for _ in range(2):
        await teach(engine, old, "Ada")
        engine.wall.now += 1000
    ada, then = old.pupils[0], engine.wall()
    await new_year(engine)
    engine.wall.now += 1000
    await teach(engine, (await school(engine))["5A"], "Ada")
    for _ in range(2):
        assert (await record_of(engine, ada.id, then)).tallies.rolls.total() == 2
        assert await rolls_of(engine, ada) == 3
    kept, unread = await engine.database.read(results.since_checkpoint, ada.id, VERSION, then)
    assert (kept.count, len(unread)) == (1, 1)


async def test_a_pupil_goes_from_an_old_lesson_unread_just_as_from_today_s(engine, monkeypatch):
    saved = await save_class(engine, "Ada\nZebedee", real_dice=True)

    async def lesson():
        room = await class_lesson(engine, saved)
        for seat, device in enumerate(("tablet", "phone")):
            await arrive(engine, room, device, seat)
        async with connected(engine, room, TEACHER):
            await open_round(engine, room)
            for device in ("tablet", "phone"):
                await act(engine, room, device, "Answer", text="(3+4)^2=49")
            await act(engine, room, TEACHER, "CloseRound")
            await act(engine, room, TEACHER, "Finish")
        return room

    old = await lesson()
    engine.wall.now += 24 * 3600_000
    new, forget, replayed = await lesson(), teams.forget, []

    def noted(draft, player):
        replayed.append(draft.header.id)
        forget(draft, player)

    monkeypatch.setattr(teams, "forget", noted)
    await erase_pupil(engine, saved, saved.pupils[1].id)
    assert replayed == [new.header.id] and "Zebedee" not in everything_stored(engine)
    for room in (old, new):
        [round] = room.state.closed_rounds
        assert (round.ending.stars, round.ending.quota, [*round.attempts]) == ({0: 3}, 2, [0])
        assert room.roster.seats[1].deleted and not room.roster.member("phone")
        assert [pupil.name for pupil in (await lesson_report(engine, room)).pupils] == ["Ada"]
    assert await rolls_of(engine, saved.pupils[0]) == 2
