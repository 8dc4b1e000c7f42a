"""What was printed, sat or done stays as it was."""

from statistics import fmean

import pytest
from sqlalchemy import event

from dicemath.app.classes import classes, groups
from dicemath.app.homework import setting
from dicemath.app.practice.runs import begin_run
from dicemath.app.reports.class_progress import class_progress
from dicemath.coach.record.grouping import working_at
from dicemath.coach.record.record import Record
from dicemath.coach.tutor.homework import Work, fitted
from dicemath.coach.tutor.skills import Skills
from dicemath.games.curriculum.facts import HARDNESS
from dicemath.games.curriculum.groups import GROUPS
from tests.app.homework.goes import (
    DAY,
    begin,
    class_with_cards,
    waiting,
    work_through,
)
from tests.app.homework.test_homework import printed, set_homework, statuses, teacher_asks
from tests.app.practice.running import facts_in
from tests.app.reports.test_class_progress import ask, sit
from tests.sheets.reading import says
from tests.support import call, refusal

pytestmark = pytest.mark.anyio


def texts(pages):
    return [page.extract_text() for page in pages]


async def test_fitted_homework_is_the_same_on_every_print_and_on_the_screen(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    id = await set_homework(engine, saved, fitted=True, topic="tables")
    anns, bobs, key = await printed(engine, saved, id)
    go = await call(engine, "Ann", begin_run, learner_id=ids["Ann"])
    await work_through(engine, await engine.room(go.id), right=10)
    await ask(engine, saved, groups.change_groups, groups={ids["Bob"]: "stretch"})
    assert texts(await printed(engine, saved, id)) == texts([anns, bobs, key])
    assert texts(await printed(engine, saved, id, learner=ids["Bob"]))[:1] == texts([bobs])
    room = await begin(engine, "Ann", ids["Ann"], id)
    await work_through(engine, room, right=4)
    assert all(says(anns, f"{fact.question} =") for fact in facts_in(room))


async def test_what_was_begun_on_a_screen_prints_with_the_same_rolls_fitted_to_the_group(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    moved = {ids["Ann"]: "stretch", ids["Bob"]: "support"}
    await ask(engine, saved, groups.change_groups, groups=moved)
    id = await set_homework(engine, saved, fitted=True, topic="tables", length=8)
    rooms = [await begin(engine, name, ids[name], id) for name in ("Ann", "Bob")]
    for room in rooms:
        await work_through(engine, room, right=0)
    for room, sheet in zip(rooms, await printed(engine, saved, id), strict=False):
        assert all(says(sheet, f"{fact.question} =") for fact in facts_in(room))
    anns, bobs = (fmean(HARDNESS[fact] for fact in facts_in(room)) for room in rooms)
    assert anns > 1.5 * bobs


def test_fitted_rolls_start_from_the_group_and_move_with_the_pupil_s_own_work():
    work = Work(length=8)

    def hardness(skills, group):
        rolls = fitted(work, skills, group, "seed", "Ann")
        assert len(set(rolls)) == work.length
        return fmean(work.puzzle(roll).difficulty for roll in rolls)

    support, core, stretch = (hardness(Skills(), group) for group in GROUPS)
    assert support + 0.3 < core < stretch - 1
    assert hardness(Skills(rating=6, rated=60), "support") > core + 1


def test_lessons_move_a_pupil_on_from_their_group_unless_their_teacher_has_since():
    full_stars = Record(lesson_rolls=[("core", 3)] * 5)
    assert [working_at(full_stars, group) for group in GROUPS] == ["support", "stretch", "stretch"]
    assert working_at(Record(), "core") == "core"


async def test_a_check_that_is_taken_back_keeps_its_scores_and_its_verdict(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    await sit(engine, saved, ids, {"Ann": 1})
    await sit(engine, saved, ids, {"Ann": 6})
    before = await ask(engine, saved, class_progress)
    assert before.pupils[0].check_trend == "up"
    for check in (await ask(engine, saved, setting.list_homework, kind="check")).homework:
        await teacher_asks(engine, saved, setting.take_back_homework, check.id)
        assert [*await statuses(engine, saved, check.id)] == ["Ann"]
        assert (await refusal(begin(engine, "Bob", ids["Bob"], check.id))).code == "not_found"
    assert await ask(engine, saved, class_progress) == before
    assert not await waiting(engine, "Bob")


async def test_homework_that_is_taken_back_counts_against_nobody(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob", "Cat")
    id, untouched = [await set_homework(engine, saved, length=2) for _ in range(2)]
    await work_through(engine, await begin(engine, "Ann", ids["Ann"], id), right=2)
    await begin(engine, "Bob", ids["Bob"], id)
    for each in (id, untouched):
        await teacher_asks(engine, saved, setting.take_back_homework, each)
    await ask(engine, saved, classes.add_pupils, pupils=["Dan"])
    engine.wall.now += 5 * DAY
    [left] = (await ask(engine, saved, setting.list_homework, kind="homework")).homework
    assert (left.id, left.taken_back, left.counts) == (id, True, {"done": 1, "started": 1})
    handed_in = (await ask(engine, saved, class_progress)).homework
    assert (handed_in.done, handed_in.set) == (1, 1)


async def test_a_go_is_begun_in_one_commit_and_done_in_that_of_its_last_mark(engine):
    saved, ids = await class_with_cards(engine, "Ann")
    id, commits = await set_homework(engine, saved, fitted=True, length=1), []

    @event.listens_for(engine.database.engine, "before_cursor_execute")
    def note(connection, cursor, statement, *_):
        if statement.startswith(("INSERT", "UPDATE")):
            commits.append(connection.get_transaction())

    room = await begin(engine, "Ann", ids["Ann"], id)
    assert len(set(commits)) == 1
    await work_through(engine, room, right=1)
    assert len(set(commits)) == 2
    assert (await statuses(engine, saved, id))["Ann"][0] == "done"
