"""A lesson in groups, through real rooms."""

import json

import pytest
from pydantic_core import to_jsonable_python

from dicemath.app.classes import groups
from dicemath.app.learners import export as learner_export
from dicemath.app.reports import lesson_exports
from dicemath.coach.record.grouping import suggest
from dicemath.coach.record.record import Record
from dicemath.games.classroom import CLASSROOM
from dicemath.games.kit.protocol import Onlooker
from dicemath.maths.show import show_number
from dicemath.words import DiceMathError
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    connected,
    give_card,
    lesson_report,
    open_lesson,
    open_round,
    really,
    save_class,
)
from tests.support import act, call, file_from, pass_time, send_act

pytestmark = pytest.mark.anyio
ANN, BOB, CAT = range(3)
NAMES = ["Ann", "Bob", "Cat"]


async def in_groups(engine, **settings):
    saved = await save_class(engine, "\n".join(NAMES), **settings)
    ann, _, cat = saved.pupils
    moves = {ann.id: "support", cat.id: "stretch"}
    await call(engine, TEACHER, groups.change_groups, class_id=saved.id, groups=moves)
    room = await class_lesson(engine, saved)
    for seat, name in enumerate(NAMES):
        await arrive(engine, room, name, seat)
    return saved, room


async def deal(engine, room):
    await act(engine, room, TEACHER, "Start" if room.state.phase == "lobby" else "NextRound")
    await pass_time(0, engine)


async def send_best(engine, room, name, seat):
    way = room.state.current.roll_of(seat).ways[0]
    await act(engine, room, name, "Answer", text=f"{way.typeset} = {show_number(way.value)}")


async def own_help(engine, room, name):
    async with connected(engine, room, name) as [watcher]:
        await pass_time(0, engine)
        return watcher.present().room.help


async def test_each_has_own_dice_and_stars_and_only_the_teacher_knows_a_group(engine):
    saved, room = await in_groups(engine, week=3)
    async with connected(engine, room, TEACHER):
        await deal(engine, room)
        for seat, name in enumerate(NAMES):
            await send_best(engine, room, name, seat)
        await act(engine, room, TEACHER, "CloseRound")
    views = [CLASSROOM.view(room.state, viewer) for viewer in (ANN, BOB, CAT, Onlooker.PUBLIC)]
    assert {(view.roll.target, view.roll.ops) for view in views} == {(16, "+-*/^")}
    assert sorted(views[ANN].roll.dice) != sorted(views[CAT].roll.dice)
    assert [view.own.result.stars for view in views[:3]] == [3, 3, 3]

    report = await lesson_report(engine, room)
    assert [p.rounds[0].dice for p in report.pupils] == [view.roll.dice for view in views[:3]]
    file = {"room_id": room.header.id, "file": "scores.csv"}
    scores = (await call(engine, TEACHER, lesson_exports.export_lesson, **file)).content.decode()
    assert " · ".join(map(str, views[ANN].roll.dice)) in scores
    ann = await give_card(engine, saved, "Ann", "tablet")
    export = await file_from(engine, "tablet", learner_export.make_learner_export, learner_id=ann)
    assert json.loads(export)["games_and_lessons"][0]["trials"][0]["dice"] == [*views[0].roll.dice]
    told = json.dumps(to_jsonable_python([views, report])) + scores + export.decode()
    assert not any(group in told for group in ("support", '"core"', "stretch"))
    with pytest.raises(DiceMathError, match="no such class"):
        await call(engine, "tablet", groups.class_groups, class_id=saved.id)


async def test_work_under_the_wrong_name_moves_with_its_dice_and_stars(engine):
    _, room = await in_groups(engine, week=3)
    async with connected(engine, room, TEACHER):
        await deal(engine, room)
        dice = [room.state.current.roll_of(seat).dice for seat in (ANN, CAT)]
        await send_best(engine, room, "Ann", ANN)
        await send_best(engine, room, "Cat", CAT)
        [cats] = room.state.stints.at(CAT)
        await really(engine, room, ANN, other_seat=CAT)
        await really(engine, room, CAT, other_seat=ANN, stints=[cats])
        assert [room.state.current.roll_of(seat).dice for seat in (CAT, ANN)] == dice
        await act(engine, room, TEACHER, "CloseRound")
    assert room.state.current.ending.stars == {ANN: 3, BOB: 0, CAT: 3}


async def test_a_change_counts_from_the_next_roll_and_records_suggest_one(engine):
    saved, room = await in_groups(engine, week=1)
    listed = await call(engine, TEACHER, groups.class_groups, class_id=saved.id)
    assert [(p.group, p.suggested) for p in listed] == [
        (group, None) for group in ("support", "core", "stretch")
    ]
    async with connected(engine, room, TEACHER):
        for _ in range(5):
            await deal(engine, room)
            await send_best(engine, room, "Ann", ANN)
            dice = room.state.current.roll_of(CAT).dice
            change = {"class_id": saved.id, "groups": {saved.pupils[CAT].id: "core"}}
            await call(engine, TEACHER, groups.change_groups, **change)
            assert room.state.current.roll_of(CAT).dice == dice
            await act(engine, room, TEACHER, "CloseRound")
    played_in = [round.holding(CAT).group for round in room.state.closed_rounds]
    assert played_in == ["stretch", *["core"] * 4]
    ann, bob, cat = await call(engine, TEACHER, groups.class_groups, class_id=saved.id)
    assert (ann.suggested.group, ann.suggested.stars) == ("core", 3)
    assert (bob.suggested.group, bob.suggested.stars) == ("support", 0)
    assert cat.suggested is None  # four rounds in this group are too few


async def test_a_closed_round_shows_a_pupil_their_own_slip_and_a_way_within_reach(engine):
    room = await open_lesson(engine, *NAMES)
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        for text in ("4^2+3=11", "2+3+4=10"):
            with pytest.raises(DiceMathError):
                await act(engine, room, "Ann", "Answer", text=text)
        await act(engine, room, "Bob", "Answer", text="(3+4)^2=49")
        assert await own_help(engine, room, "Ann") is None
        await act(engine, room, TEACHER, "CloseRound")
    ann, bob, teacher = [await own_help(engine, room, name) for name in ("Ann", "Bob", TEACHER)]
    assert str(ann.slip.advice) == "A power isn't times: 4^{2} = 4 × 4 = 16."
    assert ann.slip.working == ("4^{2} = 4 × 4 = 16", "16 + 3 = 19")
    assert ann.better.working == ("3 + 4 = 7", "7^{2} = 7 × 7 = 49")
    assert (bob.slip, bob.better, teacher) == (None, None, None)
    async with connected(engine, room, TEACHER, "Ann") as [_, watcher]:
        assert watcher.present().room.help == ann
        await act(engine, room, TEACHER, "NextRound")
        assert watcher.present().room.help is None


async def test_hints_reach_only_those_who_are_sent_them_and_never_give_the_answer(engine):
    room = await open_lesson(engine, *NAMES)
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        await act(engine, room, "Bob", "Answer", text="(3+4)^2=49")
        with pytest.raises(DiceMathError):
            await act(engine, room, "Cat", "SendHint", seats=[CAT])
        board = CLASSROOM.view(room.state, Onlooker.PUBLIC)
        for _ in range(2):
            await act(engine, room, TEACHER, "SendHint", seats=[ANN, ANN, BOB, 99])
        with pytest.raises(DiceMathError, match="no more hints"):
            await act(engine, room, TEACHER, "SendHint", seats=[ANN])
        assert CLASSROOM.view(room.state, Onlooker.PUBLIC) == board
        ann, *others = [await own_help(engine, room, name) for name in NAMES]
    assert [*map(str, ann.hints)] == ["49 is 7^{2}: can two dice make 7?", "Start with 3 + 4 = 7."]
    assert (ann.slip, ann.better, others) == (None, None, [None, None])


async def test_groups_can_be_turned_off_for_a_lesson(engine):
    _, room = await in_groups(engine, groups=False)
    async with connected(engine, room, TEACHER):
        await deal(engine, room)
    assert len({room.state.current.roll_of(seat) for seat in (ANN, BOB, CAT)}) == 1
    with pytest.raises(DiceMathError, match="no typed roll"):  # the app dealt it
        await act(engine, room, TEACHER, "Retype")


async def test_a_newcomer_does_not_inherit_the_group_of_a_dropped_seat(engine):
    _, room = await in_groups(engine)
    await send_act(engine, room, TEACHER, "drop", "DropSeat", {"seat": ANN})
    await arrive(engine, room, "Dan")
    assert (room.roster.seats_of("Dan"), room.state.groups) == ([ANN], {CAT: "stretch"})


@pytest.mark.parametrize(("group", "stars"), [("support", 0), ("stretch", 3)])
def test_no_suggestion_goes_past_the_first_or_the_last_group(group, stars):
    assert suggest(Record(lesson_rolls=[(group, stars)] * 5)).group == group
