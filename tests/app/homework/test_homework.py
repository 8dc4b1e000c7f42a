import asyncio
from base64 import b64decode
from dataclasses import replace
from typing import get_args

import pytest

from dicemath import solve
from dicemath.app.access import grants
from dicemath.app.classes import classes, groups
from dicemath.app.core.addresses import ADDRESSES
from dicemath.app.core.app import App
from dicemath.app.core.reach import reach_from_home, reach_of
from dicemath.app.homework import setting
from dicemath.app.homework.papers import homework_pdf
from dicemath.app.learners.progress import learner_progress
from dicemath.app.play import joining
from dicemath.app.play import rooms as play
from dicemath.app.practice.goes import begin_practice
from dicemath.coach.tutor import homework
from dicemath.games.practice.events import SlipKind
from dicemath.storage import schema, upkeep
from tests.app.classroom import TEACHER, connected, give_card, open_round
from tests.app.homework.goes import (
    DAY,
    begin,
    class_with_cards,
    due_in,
    waiting,
    work_through,
)
from tests.app.practice.running import facts_in
from tests.sheets.reading import pages_of, says
from tests.support import act, call, caller, quiet_engine, refusal

pytestmark = pytest.mark.anyio


async def set_homework(engine, saved, **fields):
    fields = {"due": due_in(engine, 2), "mode": "drill", "length": 4} | fields
    return (await call(engine, TEACHER, setting.set_homework, class_id=saved.id, **fields)).id


async def teacher_asks(engine, saved, use_case, homework_id, **fields):
    return await call(
        engine, TEACHER, use_case, class_id=saved.id, homework_id=homework_id, **fields
    )


async def printed(engine, saved, homework_id, **fields):
    *before, last = [
        update
        async for update in await teacher_asks(engine, saved, homework_pdf, homework_id, **fields)
    ]
    assert before and all("progress" in update for update in before)
    return pages_of(b64decode(last["made"].files[0]))


async def statuses(engine, saved, homework_id):
    found = await teacher_asks(engine, saved, setting.homework_status, homework_id)
    return {pupil.name: (pupil.status, pupil.puzzles, pupil.done_late) for pupil in found}


async def test_it_survives_leaving_other_practice_a_restart_and_another_device(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    set_id = await set_homework(engine, saved)
    room = await begin(engine, "Ann", ids["Ann"], set_id)
    await work_through(engine, room, right=2, most=2)
    await call(engine, "Ann", begin_practice, learner_id=ids["Ann"], settings={})
    assert await statuses(engine, saved, set_id) == {
        "Ann": ("started", 2, False),
        "Bob": ("not_begun", 0, False),
    }

    engine = quiet_engine(engine.database, engine.wall)
    await give_card(engine, saved, "Ann", "at home")
    assert [(w.id, w.done, w.length) for w in await waiting(engine, "at home")] == [(set_id, 2, 4)]
    again = await begin(engine, "at home", ids["Ann"], set_id)
    assert again.header.id == room.header.id
    await work_through(engine, again, right=1, most=1)
    await work_through(engine, again, right=0)
    assert (await statuses(engine, saved, set_id))["Ann"] == ("done", 4, False)
    assert not await waiting(engine, "Ann")

    bobs = await begin(engine, "Bob", ids["Bob"], set_id)
    await work_through(engine, bobs, right=0)
    assert facts_in(bobs) == facts_in(again) and len(set(facts_in(bobs))) == 4


@pytest.mark.parametrize("hours_ahead", [-11, 0, 13])
async def test_it_is_late_from_the_teachers_midnight(engine, hours_ahead):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    due = due_in(engine, 0, hours_ahead)
    set_id = await set_homework(engine, saved, due=due, length=1)
    engine.wall.now = due["ends_at"] - 1
    assert (await statuses(engine, saved, set_id))["Ann"][0] == "not_begun"
    engine.wall.now += 1
    [work] = await waiting(engine, "Ann")
    assert (work.late, work.due_day.isoformat()) == (True, due["day"])
    await work_through(engine, await begin(engine, "Ann", ids["Ann"], set_id), right=1)
    expected = {"Ann": ("done", 1, True), "Bob": ("late", 0, False)}
    assert await statuses(engine, saved, set_id) == expected
    await teacher_asks(engine, saved, setting.move_due_date, set_id, due=due_in(engine, 1))
    expected = {"Ann": ("done", 1, False), "Bob": ("not_begun", 0, False)}
    assert await statuses(engine, saved, set_id) == expected
    engine.wall.now += 17 * DAY
    assert not await waiting(engine, "Bob")


async def test_a_groups_homework_is_theirs_alone_and_a_new_pupil_gets_the_class_s(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    moved = {ids["Ann"]: "support"}
    await call(engine, TEACHER, groups.change_groups, class_id=saved.id, groups=moved)
    theirs = await set_homework(engine, saved, group="support", mode="closest", length=2)
    everyones = await set_homework(engine, saved, fitted=True)
    over = await set_homework(engine, saved, due=due_in(engine, 0))
    engine.wall.now += DAY
    await call(engine, TEACHER, classes.add_pupils, class_id=saved.id, pupils=["Cat"])
    assert [*await statuses(engine, saved, over)] == ["Ann", "Bob"]
    assert [*await statuses(engine, saved, theirs)] == ["Ann"]
    assert [*await statuses(engine, saved, everyones)] == ["Ann", "Bob", "Cat"]
    assert (await refusal(begin(engine, "Bob", ids["Bob"], theirs))).code == "not_found"
    assert (await refusal(begin(engine, TEACHER, ids["Ann"], theirs))).code == "not_member"
    room = await begin(engine, "Ann", ids["Ann"], theirs)
    assert "support" not in f"{room.state.settings} {await waiting(engine, 'Ann')}"


async def test_begun_on_two_devices_at_once_it_is_one_go(engine):
    saved, ids = await class_with_cards(engine, "Ann")
    await give_card(engine, saved, "Ann", "phone")
    set_id = await set_homework(engine, saved)
    rooms = await asyncio.gather(*(begin(engine, d, ids["Ann"], set_id) for d in ("Ann", "phone")))
    assert rooms[0] is rooms[1]


async def test_taken_back_in_mid_go_it_can_still_be_finished(engine):
    saved, ids = await class_with_cards(engine, "Ann")
    set_id = await set_homework(engine, saved)
    room = await begin(engine, "Ann", ids["Ann"], set_id)
    await teacher_asks(engine, saved, setting.take_back_homework, set_id)
    assert not await waiting(engine, "Ann")
    await work_through(engine, room, right=4)
    progress = await call(engine, "Ann", learner_progress, learner_id=ids["Ann"])
    assert progress.stars == 2


async def test_a_purge_takes_no_homework(engine):
    saved, _ = await class_with_cards(engine, "Ann")
    old = await set_homework(engine, saved)
    kept = await set_homework(engine, saved, due=due_in(engine, 9))
    await engine.database.write(upkeep.purge, engine.wall() + 5 * DAY)
    assert [work.id for work in await waiting(engine, "Ann")] == [old, kept]


async def test_a_pupil_can_neither_make_up_homework_nor_delete_it(engine):
    saved, ids = await class_with_cards(engine, "Ann")
    set_id = await set_homework(engine, saved)
    settings = {"purpose": {"id": set_id, "kind": "homework", "puzzles": 1}}
    room = await begin(engine, "Ann", ids["Ann"], set_id)
    due = due_in(engine, 1)
    attempts = [
        call(engine, "Ann", begin_practice, learner_id=ids["Ann"], settings=settings),
        call(engine, "Ann", play.open_room, game="practice", settings=settings),
        call(engine, "Ann", play.delete_room, room_id=room.header.id),
        call(engine, "Ann", setting.set_check, class_id=saved.id, due=due),
    ]
    codes = [(await refusal(attempt)).code for attempt in attempts]
    assert codes == ["bad_input", "bad_input", "not_host", "not_found"]


async def test_what_cannot_be_set_is_refused_with_its_cause(engine):
    saved, _ = await class_with_cards(engine, "Ann")
    mismatched = due_in(engine, 3) | {"day": due_in(engine, 9)["day"]}
    for fields, cause in [
        ({"due": due_in(engine, -1)}, "from today"),
        ({"due": mismatched}, "from today"),
        ({"length": 0}, "from 1 to 40"),
        ({"mode": "ways", "length": 11}, "from 1 to 10"),
        ({"group": "stretch"}, "nobody"),
    ]:
        assert cause in str(await refusal(set_homework(engine, saved, **fields)))


async def test_it_prints_with_the_rolls_of_the_screen_and_is_ticked_off(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    same = await set_homework(engine, saved, topic="tables")
    room = await begin(engine, "Ann", ids["Ann"], same)
    await work_through(engine, room, right=4)
    sheet, key = await printed(engine, saved, same)
    for fact in facts_in(room):
        assert says(sheet, f"{fact.question} =") and says(key, fact.typeset)
    tick = {"learner": ids["Bob"], "on_paper": True}
    await teacher_asks(engine, saved, setting.tick_on_paper, same, **tick)
    assert (await statuses(engine, saved, same))["Bob"] == ("done", 0, False)
    assert not await waiting(engine, "Bob")

    fitted = await set_homework(engine, saved, fitted=True, mode="closest", length=2)
    anns, bobs, key = await printed(engine, saved, fitted)
    assert says(anns, "Ann") and says(bobs, "Bob") and says(key, "Answer key")


async def test_six_numbers_are_practised_set_and_printed_by_their_own_rules(engine):
    saved, ids = await class_with_cards(engine, "Ann")
    six = await set_homework(engine, saved, mode="six", topic="tables", length=1)
    sheet, _ = await printed(engine, saved, six)
    assert says(sheet, "any of your dice")
    go = await call(engine, "Ann", begin_practice, learner_id=ids["Ann"], settings={"mode": "six"})
    for room in (await engine.room(go.id), await begin(engine, "Ann", ids["Ann"], six)):
        roll = room.state.turn.puzzle.roll
        assert len(roll.dice) == 6
        assert roll.best == solve(roll.dice, roll.target, "+-*/", "any", whole=True).distance
        small, large = min(roll.dice), max(roll.dice)
        text = f"{small} - {large} + {sorted(roll.dice)[1]} = 1"
        assert (
            await refusal(act(engine, room, room.header.host, "Answer", text=text))
        ).code == "not_whole"
        await act(engine, room, room.header.host, "Answer", text=f"{large} = {large}")
        await work_through(engine, room, right=1, most=1)
        assert room.state.turn.mark.ending == "solved"
    assert (await statuses(engine, saved, six))["Ann"][0] == "done"


@pytest.mark.parametrize("slip", get_args(SlipKind))
def test_every_slip_has_a_full_go_of_practice(slip):
    work = homework.against(slip, "seed")
    assert len(set(work.rolls or work.facts)) == work.length >= 6


@pytest.mark.parametrize(
    ("address", "reach"),
    [
        (None, "this_computer"),
        ("http://localhost:8000", "this_computer"),
        ("http://[::1]:8000", "this_computer"),
        ("http://192.168.1.20:8000", "this_network"),
        ("http://100.64.0.7:8000", "this_network"),
        ("http://maths-room:8000", "this_network"),
        ("https://maths.school.local/dice", "this_network"),
        ("https://maths.example.org/dice", "anywhere"),
    ],
)
def test_an_address_tells_whether_it_works_from_home(address, reach):
    assert reach_of(address) == reach


async def test_work_that_is_done_cannot_be_sat_again_after_a_purge(engine):
    saved, ids = await class_with_cards(engine, "Ann")
    set_id = await set_homework(engine, saved, length=1)
    await work_through(engine, go := await begin(engine, "Ann", ids["Ann"], set_id), right=0)
    await engine.database.write(upkeep.purge, engine.wall() + 1)
    assert (await begin(engine, "Ann", ids["Ann"], set_id)).header.id == go.header.id


async def test_homework_is_not_begun_during_the_class_s_round(engine):
    saved, pupils = await class_with_cards(engine, "Ann")
    at = {"class_id": saved.id}
    work = await call(engine, TEACHER, setting.set_homework, due=due_in(engine, 1), length=1, **at)
    opened = await call(engine, TEACHER, classes.open_lesson, settings={"real_dice": True}, **at)
    lesson = await engine.room(opened.id)
    await call(engine, "Ann", joining.join, code=lesson.header.code, learner=pupils["Ann"])
    async with connected(engine, lesson, TEACHER):
        await open_round(engine, lesson)
        assert (await refusal(begin(engine, "Ann", pupils["Ann"], work.id))).code == "round_open"
        await act(engine, lesson, TEACHER, "CloseRound")
    assert (await begin(engine, "Ann", pupils["Ann"], work.id)).header.status == "playing"


@pytest.mark.parametrize("fitted", [True, False])
async def test_chosen_tables_are_set_for_chosen_pupils_and_their_misses_listed(engine, fitted):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    work = {"topic": "tables", "tables": [7, 6], "length": 20, "fitted": fitted}
    set_id = await set_homework(engine, saved, pupils=[ids["Ann"]], **work)
    await work_through(engine, room := await begin(engine, "Ann", ids["Ann"], set_id), right=19)

    assert all({6, 7} & {*fact.parts} for fact in facts_in(room))
    assert len({frozenset(fact.parts) for fact in facts_in(room)}) == 20
    [ann] = await teacher_asks(engine, saved, setting.homework_status, set_id)
    assert (ann.status, ann.score, ann.missed) == ("done", 19, (facts_in(room)[-1].question,))
    listed = await call(engine, TEACHER, setting.list_homework, class_id=saved.id, kind="homework")
    assert str(listed.homework[0].title) == "The 6 and 7 times tables"


async def test_the_year_4_check_gives_each_a_paper_and_a_score_and_never_prints(engine):
    saved, ids = await class_with_cards(engine, "Ann", "Bob")
    set_id = await set_homework(engine, saved, year_four=True)
    anns, bobs = [await begin(engine, name, id, set_id) for name, id in ids.items()]
    await work_through(engine, anns, right=21)
    await work_through(engine, bobs, right=3, most=3)

    assert anns.state.questions != bobs.state.questions
    found = await teacher_asks(engine, saved, setting.homework_status, set_id)
    assert [(each.puzzles, each.score) for each in found] == [(25, 21), (3, None)]
    assert "on a device" in str(await refusal(printed(engine, saved, set_id)))


async def test_a_drill_that_format_2_stored_is_asked_and_printed_as_it_was_set(engine):
    saved, ids = await class_with_cards(engine, "Ann")
    set_id = await set_homework(engine, saved)
    old = '{"mode":"drill","topic":"powers","length":2,"rolls":[[49,[7,2]],[8,[2,3]]],"slip":null}'
    await engine.database.write(lambda db: db.execute(schema.homework.update().values(work=old)))
    await work_through(engine, room := await begin(engine, "Ann", ids["Ann"], set_id), right=2)
    assert [fact.name for fact in facts_in(room)] == ["7^2", "2^3"]
    assert says((await printed(engine, saved, set_id))[1], "= 49")


async def test_a_public_looking_address_is_trusted_once_a_card_is_used_from_outside(engine):
    saved, _ = await class_with_cards(engine, "Ann")
    [card] = await call(engine, TEACHER, grants.login_cards, class_id=saved.id)
    app = App(engine)

    async def reach_after(address, at_home, site="https://maths.example.org"):
        app.address_for = lambda _: site
        pupil = replace(await caller(engine, "a phone"), address=address)
        await ADDRESSES["use_card"].call(app, pupil, {"code": card.code, "at_home": at_home})
        return await reach_from_home(app, pupil)

    assert await reach_after("10.0.0.7", at_home=True) == "untried"
    assert await reach_after("81.2.69.160", at_home=False) == "untried"
    assert await reach_after("81.2.69.160", at_home=True) == "anywhere"
    assert await reach_after("10.0.0.7", False, site="https://new.example.org") == "untried"
