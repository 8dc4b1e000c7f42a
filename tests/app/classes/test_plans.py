import pytest

from dicemath.app.classes import classes, plans, weeks
from dicemath.storage import upkeep
from dicemath.words import DiceMathError
from tests.app.classroom import TEACHER, save_class
from tests.support import call, new_person

pytestmark = pytest.mark.anyio


async def names(engine, saved):
    waiting = await call(engine, TEACHER, plans.class_plans, class_id=saved.id)
    return {plan.settings.name: plan.id for plan in waiting}


async def test_a_planned_lesson_waits_in_order_and_is_taught_once(engine):
    saved = await save_class(engine, "Ann\nBob")
    at = {"class_id": saved.id}
    for name in ("Monday", " Friday\n<b> "):
        await call(engine, TEACHER, plans.plan_lesson, **at, settings={"name": name, "rounds": 3})
    friday = (await names(engine, saved))["Friday <b>"]
    await call(engine, TEACHER, plans.change_plan, **at, plan=friday, first=True)
    assert [*await names(engine, saved)] == ["Friday <b>", "Monday"]

    opened = await call(engine, TEACHER, plans.teach_plan, **at, plan=friday)
    assert await call(engine, TEACHER, plans.teach_plan, **at, plan=friday) == opened
    assert (await engine.room(opened.id)).state.settings.rounds == 3
    details = await call(engine, TEACHER, classes.describe_class, **at)
    assert [lesson.name for lesson in details.lessons] == ["Friday <b>"]
    assert details.settings == saved.settings
    [monday] = (await names(engine, saved)).values()
    await call(engine, TEACHER, plans.delete_plan, **at, plan=monday)
    with pytest.raises(DiceMathError, match="has been deleted"):
        await call(engine, TEACHER, plans.teach_plan, **at, plan=monday)


async def test_a_purge_keeps_what_is_coming_up_and_brings_back_no_taught_plan(engine):
    saved = await save_class(engine, "Ann\nBob")
    at = {"class_id": saved.id}
    for name in ("Monday", "Friday"):
        await call(engine, TEACHER, plans.plan_lesson, **at, settings={"name": name})
    await call(engine, TEACHER, plans.teach_plan, **at, plan=(await names(engine, saved))["Monday"])
    assert await engine.database.write(upkeep.purge, engine.wall() + 1) == 0
    assert [*await names(engine, saved)] == ["Friday"]


async def test_plans_are_vetted_and_are_the_class_s_own(engine):
    saved = await save_class(engine, "Ann")
    with pytest.raises(DiceMathError, match="power for the target"):
        settings = {"week": 2, "target": "sum"}
        await call(engine, TEACHER, plans.plan_lesson, class_id=saved.id, settings=settings)
    await call(engine, TEACHER, plans.plan_lesson, class_id=saved.id, settings={"name": "A"})
    await new_person(engine, "other")
    theirs = await save_class(engine, "Bob", "other")
    with pytest.raises(DiceMathError, match="has been deleted"):
        plan = (await names(engine, saved))["A"]
        await call(engine, "other", plans.delete_plan, class_id=theirs.id, plan=plan)


async def test_the_six_weeks_are_planned_once_however_often_they_are_asked_for(engine):
    saved = await save_class(engine, "Ann")
    for _ in range(2):
        await call(engine, TEACHER, weeks.plan_sequence, class_id=saved.id)
    waiting = await call(engine, TEACHER, plans.class_plans, class_id=saved.id)
    assert [plan.settings.week for plan in waiting] == [1, 2, 3, 4, 5, 6]
    assert waiting[1].settings.name == "Week 2: Cubes"
