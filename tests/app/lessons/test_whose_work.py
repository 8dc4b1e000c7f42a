"""A pupil's work is theirs, wherever they sit and whatever they are called."""

from pathlib import Path

import pytest

from dicemath.app.access.entry import require_entry
from dicemath.app.classes import classes, guests
from dicemath.app.core.app import App
from dicemath.app.lessons import corrections, pairs
from dicemath.app.lessons.taught import teach_again
from dicemath.app.play import joining
from dicemath.ids import new_id
from tests.app.school import (
    TEACHER,
    class_lesson,
    class_report,
    connected,
    everything_stored,
    give_card,
    lesson_report,
    open_lesson,
    open_round,
    pair,
    save_class,
)
from tests.games.classroom.lesson import EXACT
from tests.support import act, call, caller, new_person, quiet_engine, refusal, send_act

pytestmark = pytest.mark.anyio
NEAR = "4^2*3=48"


async def come(engine, room, device, **fields):
    await new_person(engine, device)
    await call(engine, device, joining.join, code=room.header.code, **fields)


async def command(engine, room, kind, **fields):
    await send_act(engine, room, TEACHER, new_id(), kind, fields)


async def play_round(engine, room, **answers):
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        for device, text in answers.items():
            await act(engine, room, device, "Answer", text=text)
        await command(engine, room, "CloseRound")


async def listed_lesson(engine, names="Ann\nBob\nCat", *, teams=False):
    saved = await save_class(engine, names, real_dice=True)
    room = await class_lesson(engine, saved)
    await command(engine, room, "AllowTeams", teams=teams)
    return saved, room


async def arrives_at(engine, device, room_id):
    room, person = await require_entry(App(engine), await caller(engine, device), room_id)
    return [room.roster.seats[seat].name for seat in room.roster.seats_of(person)]


def stars(report):
    return [(pupil.name, pupil.stars) for pupil in report.pupils]


async def test_deleting_a_pupil_leaves_their_namesake_s_team(engine):
    room = await open_lesson(engine, "Sam", "Tia")
    await command(engine, room, "AllowTeams", teams=True)
    await come(engine, room, "other", name="Sam", seat=1)
    await play_round(engine, room, Sam=NEAR, other=EXACT)
    await call(engine, TEACHER, corrections.forget_seat, room_id=room.header.id, seat=0)
    assert stars(await lesson_report(engine, room)) == [("Tia", 3)]
    assert [member.person for member in room.roster.holders(1)] == ["Tia", "other"]


@pytest.mark.parametrize(("deleted", "left"), [(0, "Bob"), (1, "Ann")])
async def test_a_team_s_work_is_each_member_s_and_outlives_any_one(engine, deleted, left):
    saved, room = await listed_lesson(engine, teams=True)
    await come(engine, room, "one", seat=0)
    await come(engine, room, "two", seat=0, own_seat=1)
    await play_round(engine, room, one=EXACT)
    assert stars(await class_report(engine, saved)) == [("Ann", 3), ("Bob", 3)]
    gone = saved.pupils[deleted]
    await call(engine, TEACHER, classes.delete_pupil, class_id=saved.id, learner=gone.id)
    assert stars(await class_report(engine, saved)) == [(left, 3)]
    assert [member.name for member in room.roster.members] == [left]
    assert gone.name not in everything_stored(engine)


async def test_a_deleted_pupil_s_work_leaves_the_report_and_their_name_the_disk(engine):
    saved, room = await listed_lesson(engine, "Bob\nXanthippe")
    for seat, device in enumerate(("one", "two")):
        await come(engine, room, device, seat=seat)
    await play_round(engine, room, two=EXACT)
    await call(engine, TEACHER, classes.delete_pupil, class_id=saved.id, learner=saved.pupils[1].id)
    report = await lesson_report(engine, room)
    assert (report.rounds[0].found, report.rounds[0].took_part, report.goal.earned) == ((), 1, 0)
    assert (
        await quiet_engine(engine.database, engine.wall).room(room.header.id)
    ).state == room.state
    if file := engine.database.file:
        assert b"Xanthippe" not in b"".join(map(Path.read_bytes, file.parent.glob("*.db*")))


async def test_work_moves_with_a_pupil_who_tapped_the_wrong_name(engine):
    saved, room = await listed_lesson(engine)
    await come(engine, room, "bob", seat=0)
    await play_round(engine, room, bob=EXACT)
    await play_round(engine, room)
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        await act(engine, room, "bob", "Answer", text=EXACT)
        await command(engine, room, "HandToPerson", seat=1, person="bob")
        assert (await refusal(act(engine, room, "bob", "Answer", text=EXACT))).code == "same_way"
        await command(engine, room, "CloseRound")
    [row] = (await class_report(engine, saved)).pupils
    assert (row.name, row.learner, row.stars, row.rounds) == ("Bob", saved.pupils[1].id, 6, 3)


async def test_two_who_tapped_each_other_s_names_swap_their_work(engine):
    saved, room = await listed_lesson(engine)
    await come(engine, room, "bob", seat=0)
    await come(engine, room, "ann", seat=1)
    await play_round(engine, room, bob=EXACT)
    await command(engine, room, "HandToPerson", seat=1, person="bob", swap=True)
    assert stars(await class_report(engine, saved)) == [("Ann", 0), ("Bob", 3)]
    assert (room.roster.seats_of("ann"), room.roster.seats_of("bob")) == ([0], [1])


async def test_a_tablet_that_is_passed_on_takes_no_work_with_it(engine):
    saved, room = await listed_lesson(engine)
    await come(engine, room, "tablet", seat=0)
    await play_round(engine, room, tablet=EXACT)
    await come(engine, room, "laptop", seat=0)
    await command(engine, room, "HandToPerson", seat=0, person="laptop")
    await command(engine, room, "HandToPerson", seat=1, person="tablet")
    assert stars(await class_report(engine, saved)) == [("Ann", 3)]


async def test_a_renamed_pupil_and_an_adopted_guest_each_have_one_row(engine):
    saved, room = await listed_lesson(engine, "Ann")
    await come(engine, room, "ann", seat=0)
    await come(engine, room, "dan", name="(deleted)")
    await play_round(engine, room, ann=EXACT, dan=EXACT)
    await command(engine, room, "Rename", seat=0, name="Annie")
    assert stars(await class_report(engine, saved)) == [("(deleted)", 3), ("Annie", 3)]
    await command(engine, room, "Rename", seat=1, name="Dan")
    [dan] = await call(engine, TEACHER, guests.latest_guests, class_id=saved.id)
    for _ in range(2):
        await call(engine, TEACHER, guests.adopt_guest, room_id=dan.room_id, seat=dan.seat)
    assert await call(engine, TEACHER, guests.latest_guests, class_id=saved.id) == []
    engine.wall.now += classes.LESSON_LASTS
    room = await class_lesson(engine, saved)
    await come(engine, room, "dan's new phone", seat=1)
    await play_round(engine, room)
    assert stars(await class_report(engine, saved)) == [("Annie", 3), ("Dan", 3)]


async def test_playing_again_takes_today_s_register(engine):
    saved, room = await listed_lesson(engine)
    for seat, device in enumerate(("ann", "bob", "cat")):
        await come(engine, room, device, seat=seat)
    await command(engine, room, "Finish")
    await call(engine, TEACHER, classes.add_pupils, class_id=saved.id, names="Dan")
    async with connected(engine, room, "ann"):
        again = await call(engine, TEACHER, teach_again, room_id=room.header.id)
    lesson = await engine.room(again.id)
    assert ([s.name for s in lesson.roster.seats.values()], lesson.state.present) == (
        ["Ann", "Bob", "Cat", "Dan"],
        {0},
    )
    assert await arrives_at(engine, "bob", again.id) == ["Bob"]  # his phone was asleep
    assert lesson.state.present == {0, 1}
    engine.wall.now += classes.LESSON_LASTS
    assert (await refusal(arrives_at(engine, "cat", again.id))).code == "not_member"


async def test_a_new_lesson_calls_pupils_and_guests_on_even_from_their_tables(engine):
    saved, room = await listed_lesson(engine)
    await come(engine, room, "ann", seat=0)
    await come(engine, room, "dan", name="Dan")
    await play_round(engine, room, dan=EXACT)
    async with connected(engine, room, "ann", "dan"):
        await pair(engine, room, "powers")
    table = await engine.room(room.state.pairing.tables[0].room)
    lesson = await class_lesson(engine, saved)
    assert (table.header.successor, room.header.successor) == (room.header.id, lesson.header.id)
    assert await arrives_at(engine, "ann", lesson.header.id) == ["Ann"]
    await play_round(engine, lesson, dan=EXACT)
    assert stars(await class_report(engine, saved)) == [("Ann", 0), ("Dan", 6)]


async def test_a_table_follows_the_lesson_s_register(engine):
    saved, room = await listed_lesson(engine, "Ann")
    await come(engine, room, "ann", seat=0)
    await come(engine, room, "dan", name="Dan")
    async with connected(engine, room, "ann", "dan"):
        await pair(engine, room, "powers")
    table = room.state.pairing.tables[0].room
    await come(
        engine,
        room,
        "spare",
        learner=await give_card(engine, saved, "Ann", await new_person(engine, "spare")),
    )
    assert await arrives_at(engine, "spare", table) == ["Ann"]
    assert (await refusal(arrives_at(engine, "ann", table))).code == "not_member"
    await command(engine, room, "Remove", person="dan")
    assert (await refusal(arrives_at(engine, "dan", table))).code == "removed"
    await come(engine, room, "eve", name="Eve")
    await call(engine, "eve", pairs.seat_latecomer, room_id=room.header.id)
    assert await arrives_at(engine, "eve", room.state.pairing.tables[1].room) == ["Eve"]
    await command(engine, room, "Readmit", person="dan")
    assert await arrives_at(engine, "dan", table) == ["Dan"]
