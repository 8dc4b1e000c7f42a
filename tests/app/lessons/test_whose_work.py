"""A pupil's work is theirs, wherever they sit and whatever they are called."""

from pathlib import Path

import pytest

from dicemath.app.access.entry import require_entry
from dicemath.app.classes import classes, guests
from dicemath.app.core.app import App
from dicemath.app.learners import nicknames
from dicemath.app.lessons import pairs
from dicemath.app.lessons.taught import teach_again
from dicemath.app.play import joining
from dicemath.ids import new_id
from dicemath.rooms.limits import LESSON_LASTS
from tests.app.classes.erasing import erase_pupil
from tests.app.classroom import (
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
from tests.support import act, call, caller, new_person, open_game, quiet_engine, refusal, send_act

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


def by_round(report):
    return {p.name: [work and work.stars for work in p.rounds] for p in report.pupils}


def stars(report):
    return [(pupil.name, pupil.stars) for pupil in report.pupils]


async def test_a_deleted_pupil_s_work_leaves_the_report_and_their_name_the_disk(engine):
    saved, room = await listed_lesson(engine, "Bob\nXanthippe")
    for seat, device in enumerate(("one", "two")):
        await come(engine, room, device, seat=seat)
    await play_round(engine, room, two=EXACT)
    await erase_pupil(engine, saved, saved.pupils[1].id)
    report = await lesson_report(engine, room)
    assert (report.rounds[0].found, report.rounds[0].took_part, report.goal.earned) == ((), 1, 0)
    assert (
        await quiet_engine(engine.database, engine.wall).room(room.header.id)
    ).state == room.state
    if file := engine.database.file:
        assert b"Xanthippe" not in b"".join(map(Path.read_bytes, file.parent.glob("*.db*")))


async def test_a_tablet_that_is_passed_on_takes_no_work_with_it(engine):
    saved, room = await listed_lesson(engine)
    await come(engine, room, "tablet", seat=0)
    await play_round(engine, room, tablet=EXACT)
    await come(engine, room, "laptop", seat=0)
    await command(engine, room, "HandToPerson", seat=0, person="laptop")
    await come(engine, room, "tablet", seat=1)
    assert stars(await class_report(engine, saved)) == [("Ann", 3)]


@pytest.mark.parametrize("with_card", [False, True])
async def test_a_pupil_who_taps_her_name_on_a_tablet_in_use_gets_her_own_seat(engine, with_card):
    saved, room = await listed_lesson(engine, "Bea\nCal")
    await new_person(engine, "tablet")
    cal = await give_card(engine, saved, "Cal", "tablet") if with_card else None
    await come(engine, room, "tablet", learner=cal, seat=None if cal else 1)
    await play_round(engine, room, tablet=NEAR)
    offered = await call(engine, "tablet", joining.invitation, code=room.header.code)
    assert offered.seated_as.name == "Cal"
    for _ in range(2):
        await come(engine, room, "tablet", seat=0)
    await play_round(engine, room, tablet=EXACT)
    assert by_round(await lesson_report(engine, room)) == {"Bea": [None, 3], "Cal": [2, None]}


async def test_a_tablet_that_has_changed_hands_is_not_put_back_under_its_last_name(engine):
    saved, first = await listed_lesson(engine)
    for seat, device in enumerate(("tablet", "phone")):
        await come(engine, first, device, seat=seat)
    async with connected(engine, first, "tablet", "phone"):
        room = await class_lesson(engine, saved)
    await come(engine, room, "tablet", seat=1)
    await command(engine, room, "Decline", person="tablet")
    assert (await refusal(arrives_at(engine, "tablet", room.header.id))).code == "not_member"


async def test_a_guest_who_takes_over_a_tablet_gets_one_new_seat(engine):
    room = await open_lesson(engine, "Cal")
    for _ in range(2):
        await come(engine, room, "Cal", name="Bea", leaving=0)
    assert ([*room.roster.seats], room.roster.seats_of("Cal")) == ([0, 1], [1])


async def test_renaming_a_seat_leaves_the_class_list_alone(engine):
    saved, room = await listed_lesson(engine, "Ann\nBob")
    await come(engine, room, "ann", seat=1)
    await command(engine, room, "Rename", seat=1, name="Ann")
    after = await call(engine, TEACHER, classes.describe_class, class_id=saved.id)
    assert after.pupils == saved.pupils


async def test_a_visitor_from_another_class_is_deleted_from_this_one_too(engine):
    own = await save_class(engine, "Xanthippe")
    saved, room = await listed_lesson(engine)
    visitor = await give_card(engine, own, "Xanthippe", await new_person(engine, "phone"))
    await come(engine, room, "phone", learner=visitor)
    await play_round(engine, room, phone=EXACT)
    assert stars(await class_report(engine, saved)) == [("Xanthippe", 3)]
    await erase_pupil(engine, own, visitor)
    assert stars(await class_report(engine, saved)) == []
    async with connected(engine, room, TEACHER):
        following = await class_lesson(engine, saved)
    assert (await refusal(arrives_at(engine, "phone", following.header.id))).code == "not_member"
    assert "Xanthippe" not in everything_stored(engine)


async def test_adding_a_visitor_to_the_class_takes_no_work_from_their_own(engine):
    own, at_home = await listed_lesson(engine, "Zoe")
    _, room = await listed_lesson(engine)
    visitor = await give_card(engine, own, "Zoe", await new_person(engine, "phone"))
    for lesson in (at_home, room):
        await come(engine, lesson, "phone", learner=visitor)
        await play_round(engine, lesson, phone=EXACT)
    await call(engine, TEACHER, guests.adopt_guest, room_id=room.header.id, seat=3)
    assert [row.learner for row in (await class_report(engine, own)).pupils] == [visitor]


@pytest.mark.parametrize("game", ["classroom", "powers"])
async def test_a_learner_who_is_let_back_in_before_the_start_is_the_same_learner(engine, game):
    room = await open_game(engine, TEACHER, game)
    kit = await call(engine, await new_person(engine, "phone"), nicknames.add_learner, name="Kit")
    await come(engine, room, "phone", learner=kit.id)
    for move in ("Remove", "Remove", "Readmit"):
        await command(engine, room, move, person="phone")
    [seat] = room.roster.seats_of("phone")
    assert (room.roster.seats[seat].name, room.roster.seats[seat].learner) == ("Kit", kit.id)


async def test_a_renamed_pupil_and_an_adopted_guest_each_have_one_row(engine):
    saved, room = await listed_lesson(engine, "Ann")
    await come(engine, room, "ann", seat=0)
    await come(engine, room, "dan", name="(deleted)")
    await play_round(engine, room, ann=EXACT, dan=EXACT)
    ann = {"class_id": saved.id, "learner": saved.pupils[0].id, "extra_seconds": 0}
    await call(engine, TEACHER, classes.change_pupil, name="Annie", **ann)
    assert stars(await class_report(engine, saved)) == [("(deleted)", 3), ("Annie", 3)]
    await command(engine, room, "Rename", seat=1, name="Dan")
    [dan] = await call(engine, TEACHER, guests.latest_guests, class_id=saved.id)
    for _ in range(2):
        await call(engine, TEACHER, guests.adopt_guest, room_id=dan.room_id, seat=dan.seat)
    assert await call(engine, TEACHER, guests.latest_guests, class_id=saved.id) == []
    engine.wall.now += LESSON_LASTS
    room = await class_lesson(engine, saved)
    await come(engine, room, "dan's new phone", seat=1)
    await play_round(engine, room)
    assert stars(await class_report(engine, saved)) == [("Annie", 3), ("Dan", 3)]


async def test_playing_again_takes_today_s_register(engine):
    saved, room = await listed_lesson(engine)
    for seat, device in enumerate(("ann", "bob", "cat")):
        await come(engine, room, device, seat=seat)
    await command(engine, room, "Finish")
    await call(engine, TEACHER, classes.add_pupils, class_id=saved.id, pupils=["Dan"])
    async with connected(engine, room, "ann"):
        again = await call(engine, TEACHER, teach_again, room_id=room.header.id)
    lesson = await engine.room(again.id)
    assert ([s.name for s in lesson.roster.seats.values()], lesson.state.present) == (
        ["Ann", "Bob", "Cat", "Dan"],
        {0},
    )
    assert await arrives_at(engine, "bob", again.id) == ["Bob"]  # his phone was asleep
    assert lesson.state.present == {0, 1}
    engine.wall.now += LESSON_LASTS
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
