import json
from functools import partial

import pytest

from dicemath.app.classes.classes import change_pupil
from dicemath.app.homework.doing import begin_homework
from dicemath.app.homework.setting import set_homework
from dicemath.app.learners.export import make_learner_export
from dicemath.app.learners.fact_grid import learner_facts
from dicemath.app.learners.record import record_of
from dicemath.app.practice.goes import begin_practice
from dicemath.app.practice.runs import begin_run, begin_year_four
from dicemath.coach.tutor.weak_tables import weak_tables
from dicemath.storage import learners
from tests.app.classroom import TEACHER
from tests.app.homework.goes import DAY, class_with_cards, due_in
from tests.app.practice.running import facts_in, given, reply, run_through
from tests.support import call, file_from, new_person, refusal

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]


@pytest.fixture
async def sam(engine):
    await new_person(engine, "tablet")
    return (await engine.database.write(learners.add_nickname, "tablet", "Sam", engine.wall())).id


async def begin(engine, learner, use_case=begin_run, device="tablet", **fields):
    engine.wall.now += 1000
    return await engine.room(
        (await call(engine, device, use_case, learner_id=learner, **fields)).id
    )


async def test_a_placement_finds_the_weak_tables_and_what_was_missed_comes_back(engine, sam):
    def knows(question):
        return not {7, 8} & {*question.fact.parts}

    placement = await begin(engine, sam)
    await run_through(engine, placement, knows)
    assert len(placement.state.replies) == 40
    assert sorted(weak_tables((await record_of(engine, sam)).recall)) == [7, 8]

    engine.wall.now += DAY
    practice = await begin(engine, sam)
    assert practice.state.settings.purpose.kind == "facts"
    missed = {frozenset(each.fact.parts) for each in placement.state.questions if not knows(each)}
    assert sum(frozenset(each.fact.parts) in missed for each in practice.state.questions) >= 5


async def test_a_placement_that_is_too_hard_ends_early_and_is_not_set_again(engine, sam):
    placement = await begin(engine, sam)
    await run_through(engine, placement, lambda question: False)
    assert len(placement.state.replies) == 6
    assert (await call(engine, "tablet", learner_facts, learner_id=sam, topic="tables")).placed
    assert not (await call(engine, "tablet", learner_facts, learner_id=sam, topic="sums")).placed


@pytest.mark.parametrize(("topic", "signs"), [("sums", {"+", "-"}), ("powers", {"^"})])
async def test_the_grid_of_any_topic_fills_up(engine, sam, topic, signs):
    known = []
    for _ in range(3):
        await run_through(engine, room := await begin(engine, sam, topic=topic))
        assert {fact.op for fact in facts_in(room)} <= signs
        known.append(
            (await call(engine, "tablet", learner_facts, learner_id=sam, topic=topic)).known
        )
    assert 0 < known[0] < known[-1]


async def test_missing_numbers_and_division_come_once_a_table_is_firm(engine, sam):
    forms = []
    for _ in range(5):
        await run_through(engine, room := await begin(engine, sam, tables=[7]))
        assert all(7 in fact.parts for fact in facts_in(room))
        forms.append({(question.op, question.blank) for question in room.state.questions})
        engine.wall.now += DAY
    assert forms[0] == {("*", "result")}
    assert ("*", "right") in set().union(*forms)


async def test_answers_that_come_twice_or_late_count_once(engine, sam):
    room = await begin(engine, sam, tables=[6])
    answers = [given(room, place) for place in room.state.to_come[:5]]
    await reply(engine, room, *answers[:2])
    assert await begin(engine, sam, tables=[6]) is room
    await begin(engine, sam, tables=[9])
    assert room.state.stopped

    await reply(engine, room, *answers, {**answers[0], "number": 0})
    assert [each.right for each in room.state.replies] == [True] * 5
    assert (await record_of(engine, sam)).stars == 2  # stopped, so not rounded up


async def test_a_missed_fact_comes_back_and_a_device_that_never_heard_so_still_finishes(
    engine, sam
):
    room = await begin(engine, sam, tables=[6, 7])
    first, *rest = room.state.to_come
    await reply(engine, room, given(room, first, right=False))
    assert room.state.questions[room.state.to_come[3]] == room.state.questions[first]

    await reply(engine, room, *(given(room, place) for place in rest))
    assert (room.state.stopped, room.state.right) == (True, 19)


async def test_the_check_goes_by_the_device_s_time_and_not_by_the_network_s(engine, sam):
    room = await begin(engine, sam, begin_year_four)
    engine.wall.now += 60_000
    await reply(engine, room, given(room, 0, ms=6000), given(room, 1, ms=6001))
    assert [each.right for each in room.state.replies] == [True, False]


async def test_extra_time_in_lessons_is_extra_time_in_the_check(engine):
    saved, pupils = await class_with_cards(engine, "Ana", "Ben")
    ask = partial(call, engine, TEACHER, class_id=saved.id)
    await ask(change_pupil, learner=pupils["Ana"], name="Ana", extra_seconds=30)
    work = await ask(set_homework, due=due_in(engine, 1), year_four=True)
    for name, limit in (("Ana", 8000), ("Ben", 6000)):
        for use_case, fields in ((begin_homework, {"homework_id": work.id}), (begin_year_four, {})):
            room = await begin(engine, pupils[name], use_case, name, **fields)
            await reply(engine, room, given(room, 0, ms=limit), given(room, 1, ms=limit + 1))
            assert [each.right for each in room.state.replies] == [True, False]


async def test_a_run_and_a_go_at_practice_leave_each_other_open(engine, sam):
    run, go = await begin(engine, sam), await begin(engine, sam, begin_practice, settings={})
    await begin(engine, sam, tables=[3])
    assert (run.state.stopped, go.state.stopped) == (True, False)


async def test_speed_is_for_the_pupil_alone(engine):
    _, pupils = await class_with_cards(engine, "Ana")
    await run_through(engine, await begin(engine, pupils["Ana"], device="Ana", tables=[4]))
    for device, speeds in (("Ana", {None, 1.5}), (TEACHER, {None})):
        grid = await call(engine, device, learner_facts, learner_id=pupils["Ana"], topic="tables")
        assert {cell.seconds for cell in grid.cells} == speeds


async def test_a_run_is_in_the_learner_s_export(engine, sam):
    await run_through(engine, await begin(engine, sam, tables=[4]), most=2)
    text = await file_from(engine, "tablet", make_learner_export, learner_id=sam)
    assert [len(each["trials"]) for each in json.loads(text)["games_and_lessons"]] == [2]
    assert b"damaged" not in text


async def test_there_is_no_13_times_table(engine, sam):
    assert (await refusal(begin(engine, sam, tables=[13]))).code == "bad_input"
