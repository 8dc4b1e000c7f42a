from dataclasses import replace

import pytest

from dicemath.app.classes import classes, usual_lesson
from dicemath.app.core.app import App
from dicemath.games.classroom.settings import Settings
from dicemath.storage import classes as classes_kept
from dicemath.storage import milestones
from tests.app.classroom import TEACHER, arrive, class_lesson
from tests.app.lessons.test_together import race
from tests.support import call, new_person

pytestmark = pytest.mark.anyio

FORM = Settings().model_dump(mode="json")  # as the page sends it


async def new_class(engine, name):
    await new_person(engine, TEACHER)
    fields = {"name": name, "pupils": ["Ann", "Bob", "Cat"], "settings": FORM}
    return await call(engine, TEACHER, classes.save_class, **fields)


async def described(engine, saved, **change):
    if change:
        await call(engine, TEACHER, classes.change_class, class_id=saved.id, **change)
    return await call(engine, TEACHER, classes.describe_class, class_id=saved.id)


async def test_the_year_group_sets_the_lesson_and_its_guide(engine):
    for name, kind in {"2A": "sum", "4B": "product", "7C": "power", "Oak": "power"}.items():
        saved = await new_class(engine, name)
        lesson = await class_lesson(engine, saved)
        assert (await described(engine, saved)).settings["target"] == kind
        assert lesson.game.view(lesson.state, 0).kind == kind


async def test_the_middle_pupils_record_moves_it_unless_the_teacher_has_chosen(engine):
    saved = await new_class(engine, "4B")
    lesson = (await class_lesson(engine, saved)).header.id
    usual = (await described(engine, saved)).settings
    pupils = (await described(engine, saved, settings=usual | {"rounds": 3})).pupils
    for pupil, kind in zip(pupils, ["product", "power"], strict=False):
        await engine.database.write(milestones.keep, pupil.id, ["stage:squares"], lesson)
        now = (await described(engine, saved)).settings
        assert (now["target"], now["rounds"]) == (kind, 3)
    assert (await described(engine, saved, settings=usual)).settings["target"] == "product"


async def test_a_pupils_record_is_read_again_only_once_it_has_changed(engine, monkeypatch):
    app, read, real = App(engine), [], usual_lesson.topic_for
    monkeypatch.setattr(usual_lesson, "topic_for", lambda *a: read.append(a) or real(*a))

    async def topic_and_reading(**change):
        read.clear()
        return await usual_lesson.class_topic(app, replace(saved, **change)), len(read)

    made = await new_class(engine, "4B")
    saved, lesson = (
        await engine.database.read(classes_kept.with_id, made.id),
        await class_lesson(engine, made),
    )
    assert [await topic_and_reading() for _ in range(2)] == [("tables", 2), ("tables", 0)]
    await arrive(engine, lesson, "Ann", 0)
    await race(engine, lesson, Ann=1)
    assert [await topic_and_reading() for _ in range(2)] == [("tables", 1), ("tables", 0)]
    assert await topic_and_reading(year=1) == ("sums", 2)
    assert await topic_and_reading() == ("tables", 2)
    await engine.database.write(milestones.keep, saved.pupils[0].id, ["stage:squares"])
    assert await topic_and_reading() == ("tables", 2)
    assert await topic_and_reading(pupils=saved.pupils[:1]) == ("powers", 0)


async def test_a_teachers_choice_holds_until_the_year_group_changes(engine):
    saved = await new_class(engine, "4B")
    assert (await described(engine, saved, settings=FORM)).settings["target"] == "power"
    assert (await described(engine, saved, name="Oak")).settings["target"] == "power"
    assert (await described(engine, saved, year=2)).settings["target"] == "sum"
    own = FORM | {"blue_die": [2, 3]}
    await described(engine, saved, settings=own)
    assert (await described(engine, saved, year=3)).settings == own
