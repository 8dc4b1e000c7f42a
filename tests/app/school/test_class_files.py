"""A class's file, where pupils have moved, gone up a year or been erased."""

import pytest
from sqlalchemy import select

from dicemath.app.access import grants
from dicemath.app.classes import archive, classes, leavers
from dicemath.app.homework import setting
from dicemath.app.learners import nicknames
from dicemath.app.learners.record import record_of
from dicemath.app.reports import class_progress
from dicemath.app.school import moving
from dicemath.rooms import limits
from dicemath.storage import staff
from dicemath.storage.schema import homework, homework_pupils
from tests.app.classes.erasing import erase_class, erase_pupil
from tests.app.classes.test_archive import founded, new_year, teach
from tests.app.classes.test_register import lists, school
from tests.app.classroom import TEACHER, class_report, everything_stored, give_card
from tests.app.homework.goes import begin, due_in, work_through
from tests.app.school.test_backups_and_moving import elsewhere, send  # noqa: F401
from tests.app.school.test_going_back import works
from tests.support import call, caller, refusal

pytestmark = pytest.mark.anyio


@pytest.fixture
def laptop(elsewhere):  # noqa: F811
    return elsewhere


async def file_of(engine, saved):
    return (await call(engine, TEACHER, moving.class_file, class_id=saved.id)).content


async def a_term_of(engine, saved, pupil):
    await give_card(engine, saved, pupil.name, "tablet")
    await teach(engine, saved, pupil.name)
    work = {"due": due_in(engine, 3), "mode": "drill", "length": 1}
    piece = await call(engine, TEACHER, setting.set_homework, class_id=saved.id, **work)
    await work_through(engine, await begin(engine, "tablet", pupil.id, piece.id), right=1)
    engine.wall.now += 1000


async def reports(engine, saved):
    progress = await call(engine, TEACHER, class_progress.class_progress, class_id=saved.id)
    return progress, await class_report(engine, saved)


async def stars(engine, saved):
    return [(pupil.name, pupil.stars) for pupil in (await class_report(engine, saved)).pupils]


@pytest.mark.parametrize("came_in_july", [False, True])
async def test_last_year_goes_with_the_class(engine, laptop, came_in_july):
    old = (await founded(laptop))["4A"]
    ada = old.pupils[0]
    if came_in_july:
        await send(engine, TEACHER, await file_of(laptop, old))
    await a_term_of(laptop, old, ada)
    await new_year(laptop)
    new = (await school(laptop))["5A"]
    await send(engine, TEACHER, await file_of(laptop, new if came_in_july else old))
    assert await lists(engine) == {"5A": ["Ada", "Bo"]}
    assert await reports(engine, old) == await reports(laptop, old)
    assert await record_of(engine, ada.id) == await record_of(laptop, ada.id)
    offered = (await call(engine, TEACHER, moving.move_screen)).data.classes
    assert [each.name for each in offered] == ["5A"]


async def test_last_year_s_teacher_takes_its_marks_and_nothing_of_this_year(engine, laptop):
    old = (await founded(laptop))["4A"]
    await teach(laptop, old, "Ada")
    await new_year(laptop)
    new, teacher = (await school(laptop))["5A"], (await caller(laptop, TEACHER)).person
    await laptop.database.write(staff.dismiss, new.id, teacher)
    arrived = await send(engine, TEACHER, await file_of(laptop, old))
    assert [each.name for each in arrived.classes] == ["4A"]
    assert await stars(engine, old) == [("Ada", 3)]
    await call(engine, TEACHER, archive.restore_class, class_id=old.id)


@pytest.mark.parametrize("order", [1, -1])
async def test_one_who_changed_class_has_their_whole_record(engine, laptop, order):
    made = await founded(laptop)
    old, new = made["4A"], made["6C"]
    ada = old.pupils[0]
    await a_term_of(laptop, old, ada)
    await call(laptop, TEACHER, leavers.move_pupil, class_id=old.id, learner=ada.id, to=new.id)
    whole = await record_of(laptop, ada.id)
    for saved in (old, new)[::order]:
        await send(engine, TEACHER, await file_of(laptop, saved))
        if saved is new:
            assert await record_of(engine, ada.id) == whole
        else:
            assert await stars(engine, old) == [("Ada", 3)]
    assert await record_of(engine, ada.id) == whole


@pytest.mark.parametrize("present_class_comes", ["never", "before", "after"])
async def test_last_year_s_class_keeps_its_pupils_homework(engine, laptop, present_class_comes):
    old = (await founded(laptop))["4A"]
    ada = old.pupils[0]
    await a_term_of(laptop, old, ada)
    await new_year(laptop)
    laptop.wall.now += 1000
    new, teacher = (await school(laptop))["5A"], (await caller(laptop, TEACHER)).person
    await a_term_of(laptop, new, ada)
    [card, _] = await call(laptop, TEACHER, grants.login_cards, class_id=new.id)
    files = {}
    for who, own, other in ((TEACHER, old, new), ("colleague", new, old)):
        await laptop.database.write(staff.dismiss, other.id, teacher)
        files[who] = await file_of(laptop, own)
        await laptop.database.write(staff.appoint, other.id, teacher)
    order = {"never": [TEACHER], "before": ["colleague", TEACHER], "after": [TEACHER, "colleague"]}
    for who in order[present_class_comes]:
        assert not (await send(engine, who, files[who])).held_by_others

    assert await reports(engine, old) == await reports(laptop, old)
    given = select(homework_pupils).join(homework).filter_by(class_id=old.id)
    here, there = [
        await each.database.read(lambda to: set(to.execute(given))) for each in (engine, laptop)
    ]
    assert here == there and any(row.done_at and row.room for row in here)
    if present_class_comes == "never":
        assert (await record_of(engine, ada.id)).lessons == 1
        assert (
            await refusal(call(engine, "tablet", grants.use_card, code=card.code))
        ).code == "wrong_code"
        await erase_class(engine, old)
        await send(engine, "colleague", files["colleague"])
    assert await record_of(engine, ada.id) == await record_of(laptop, ada.id)
    assert (await call(engine, "tablet", grants.use_card, code=card.code)).id == ada.id


@pytest.mark.parametrize("had_moved", [False, True])
async def test_an_old_file_does_not_bring_back_an_erased_pupil(engine, laptop, had_moved):
    made = await founded(laptop)
    old, bo = made["4A"], made["4A"].pupils[1]
    last = made["6C"] if had_moved else old
    await a_term_of(laptop, old, bo)
    await teach(laptop, old, "Ada")
    await call(laptop, TEACHER, leavers.move_pupil, class_id=old.id, learner=bo.id, to=last.id)
    await send(engine, TEACHER, await file_of(laptop, last))
    await erase_pupil(engine, last, bo.id)
    assert (await send(engine, TEACHER, await file_of(laptop, old))).has_erased
    stored = everything_stored(engine)
    assert "'Bo'" not in stored and bo.id not in stored
    assert await stars(engine, old) == [("Ada", 3)]


async def test_an_erased_class_comes_back_only_by_a_file_of_its_own(engine):
    old = (await founded(engine))["4A"]
    await teach(engine, old, "Ada")
    await new_year(engine)
    new = (await school(engine))["5A"]
    file = await file_of(engine, new)
    await erase_class(engine, old)
    assert (await send(engine, TEACHER, file)).classes == []
    await erase_pupil(engine, new, new.pupils[1].id)
    await erase_class(engine, new)
    for _ in range(2):
        await send(engine, TEACHER, file)
        back = await call(engine, TEACHER, classes.describe_class, class_id=new.id)
        assert [pupil.name for pupil in back.pupils] == ["Ada"]


async def test_a_family_joins_another_within_the_limit(engine, laptop, monkeypatch):
    for host, name in ((engine, "Kit"), (laptop, "Kit"), (laptop, "Lou")):
        await call(host, "ana", nicknames.add_learner, name=name)
        host.wall.now += 1
    file = (await call(laptop, "ana", moving.family_file)).content
    before = everything_stored(engine)
    monkeypatch.setattr(limits, "NICKNAMES_OF_PERSON", 2)
    assert (await refusal(send(engine, "ana", file))).code == "too_many"
    assert everything_stored(engine) == before
    monkeypatch.setattr(limits, "NICKNAMES_OF_PERSON", 3)
    assert (await send(engine, "ana", file)).family == ["Kit 2", "Lou"]


async def test_erasing_a_stand_in_leaves_the_real_pupil_free_to_come(engine, laptop):
    made = await founded(laptop)
    old, new, ada = made["4A"], made["6C"], made["4A"].pupils[0]
    await a_term_of(laptop, old, ada)
    await call(laptop, TEACHER, leavers.move_pupil, class_id=old.id, learner=ada.id, to=new.id)
    await send(engine, TEACHER, await file_of(laptop, old))
    await call(engine, TEACHER, leavers.delete_pupil, class_id=old.id, learner=ada.id)
    assert (await send(engine, TEACHER, await file_of(laptop, old))).has_erased
    assert "'Ada'" not in everything_stored(engine)
    assert not (await send(engine, TEACHER, await file_of(laptop, new))).has_erased
    assert "Ada" in (await lists(engine))["6C"]


async def test_a_file_that_is_added_again_brings_the_newest_cards(engine, laptop):
    saved = (await founded(laptop))["4A"]
    (ada, bo), at = saved.pupils, {"class_id": saved.id}

    async def replaced(where, pupil):
        return await call(where, TEACHER, grants.replace_card, learner=pupil.id, **at)

    async def working(*cards):
        return [await works(engine, grants.use_card, code=card.code) for card in cards]

    await send(engine, TEACHER, await file_of(laptop, saved))
    lost, bos_first = await call(laptop, TEACHER, grants.login_cards, **at)
    older = await file_of(laptop, saved)
    assert (await send(engine, TEACHER, older)).changed
    await call(engine, "finder", grants.use_card, code=lost.code, at_home=True)
    assert await working(lost, bos_first) == [True, True]

    new, bos_second = await replaced(laptop, ada), await replaced(engine, bo)
    for file in (await file_of(laptop, saved), older):
        await send(engine, TEACHER, file)
        assert await working(lost, new, bos_first, bos_second) == [False, True, False, True]
    assert not (await caller(engine, "finder")).cards

    await replaced(laptop, ada)
    await send(engine, "colleague", await file_of(laptop, saved))
    assert await working(new) == [True]
