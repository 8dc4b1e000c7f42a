"""The one correction, "This was really…": in a lesson, during pairs, and long afterwards."""

import pytest
from sqlalchemy import update

from dicemath.app.classes import classes, guests
from dicemath.app.learners.honours import learner_honours
from dicemath.app.lessons import corrections, pairs
from dicemath.app.lessons.stints import under_name
from dicemath.app.play import joining
from dicemath.rooms.watching import Watcher
from dicemath.storage import results
from dicemath.storage.schema import events
from tests.app.access.test_safe_by_default import sign_in, signed_in
from tests.app.classroom import (
    TEACHER,
    arrive,
    class_lesson,
    class_report,
    connected,
    everything_stored,
    lesson_report,
    open_lesson,
    open_round,
    pair,
    really,
    save_class,
)
from tests.app.lessons.test_whose_work import (
    NEAR,
    arrives_at,
    by_round,
    come,
    command,
    listed_lesson,
    play_round,
    stars,
)
from tests.app.reports.test_class_report import check_summaries
from tests.games.classroom.lesson import EXACT
from tests.support import act, call, new_person, pass_time, quiet_engine, refusal, rematch

pytestmark = pytest.mark.anyio
WEEKS = 21 * 24 * 3600_000


async def undo(engine, room, seat):
    at = {"room_id": room.header.id}
    *_, latest = (await call(engine, TEACHER, under_name, seat=seat, **at)).corrections
    for _ in range(2):
        await call(engine, TEACHER, corrections.undo_correction, number=latest.number, **at)


async def mistake(engine, room, device):
    async with connected(engine, room, TEACHER):
        await open_round(engine, room)
        await refusal(act(engine, room, device, "Answer", text="4^3-2=10"))


def names_on_screen(room, *, private=True):
    return [seat.name for seat in Watcher(room, TEACHER, private).fresh().room.seats]


@pytest.mark.parametrize("teams", [False, True])
async def test_the_first_device_under_a_name_can_be_somebody_else(engine, teams):
    saved, room = await listed_lesson(engine, "Cal\nOmar Khan", teams=teams)
    await come(engine, room, "cal", seat=1)
    await mistake(engine, room, "cal")
    await act(engine, room, "cal", "Answer", text=EXACT)
    await command(engine, room, "CloseRound")
    await come(engine, room, "omar", seat=1)
    [_, asker] = Watcher(room, TEACHER).fresh().room.host.members
    assert (asker.name, asker.status) == ("Omar Khan", "asking")
    await really(engine, room, 1, other_seat=0)
    assert (room.roster.seats_of("cal"), room.roster.seats_of("omar")) == ([0], [1])
    await play_round(engine, room, omar=NEAR)
    assert await check_summaries(engine, saved) == [
        ["Cal", "2", "3", "0", "1", "1"],
        ["Omar Khan", "1", "2", "0", "1", "0"],
    ]


async def test_with_no_class_list_the_teacher_types_who_the_first_device_was(engine):
    room = await open_lesson(engine, "Omar")
    await play_round(engine, room, Omar=EXACT)
    await come(engine, room, "second", seat=0)
    await really(engine, room, 0, name="Cal")
    await play_round(engine, room, second=NEAR)
    assert by_round(await lesson_report(engine, room)) == {"Cal": [3, 0], "Omar": [None, 2]}


@pytest.mark.parametrize("second_tap", ["Maria", "Zoë"])
async def test_work_on_two_devices_is_all_its_own_pupil_s(engine, second_tap):
    saved, room = await listed_lesson(engine, "Maria\nZoë")
    await come(engine, room, "old", seat=1)
    await play_round(engine, room, old=EXACT)
    await come(engine, room, "new", seat=int(second_tap == "Zoë"))
    if second_tap == "Zoë":
        await command(engine, room, "HandToPerson", seat=1, person="new")
    await play_round(engine, room, new=NEAR)
    await really(engine, room, 1, other_seat=0)
    assert by_round(await lesson_report(engine, room)) == {"Maria": [3, 2]}
    assert await check_summaries(engine, saved) == [["Maria", "2", "5", "0", "2", "0"]]


async def test_an_open_round_goes_on_with_its_answers_and_hints(engine):
    _, room = await listed_lesson(engine)
    await come(engine, room, "bob", seat=0)
    await mistake(engine, room, "bob")
    await act(engine, room, "bob", "Answer", text=NEAR)
    await command(engine, room, "SendHint", seats=[0])
    before = Watcher(room, "bob").fresh().game
    await really(engine, room, 0, other_seat=1)
    assert Watcher(room, "bob").fresh().game == before
    assert (await refusal(act(engine, room, "bob", "Answer", text=NEAR))).code == "same_way"
    await command(engine, room, "CloseRound")
    assert by_round(await lesson_report(engine, room)) == {"Bob": [2]}


async def test_two_who_tapped_each_other_s_names_keep_the_same_answer(engine):
    _, room = await listed_lesson(engine)
    await come(engine, room, "bob", seat=0)
    await come(engine, room, "ann", seat=1)
    await play_round(engine, room, bob=EXACT, ann=EXACT)
    await play_round(engine, room, bob=NEAR)
    await really(engine, room, 0, other_seat=1)
    await really(engine, room, 1, other_seat=0, stints=[1])
    assert by_round(await lesson_report(engine, room)) == {"Ann": [3, 0], "Bob": [3, 2]}
    assert (room.roster.seats_of("ann"), room.roster.seats_of("bob")) == ([0], [1])


async def test_weeks_later_part_of_a_stint_goes_to_a_new_pupil_and_comes_back(engine):
    saved, room = await listed_lesson(engine, "Ann")
    await come(engine, room, "tablet", seat=0)
    for text in (EXACT, NEAR, EXACT):
        await play_round(engine, room, tablet=text)
    await command(engine, room, "Finish")
    before = await lesson_report(engine, room), await engine.database.read(results.where)
    engine.wall.now += WEEKS
    await call(engine, TEACHER, classes.add_pupils, class_id=saved.id, pupils=["Dan"])
    found = await call(engine, TEACHER, under_name, room_id=room.header.id, seat=0)
    [dan], [stint] = found.others, found.stints
    assert [(p.round, p.latest) for p in stint.periods][1] == (2, "4^{2} × 3 = 48")
    await really(engine, room, 0, learner=dan.learner, since=stint.periods[1].period)
    report = await lesson_report(engine, room)
    assert by_round(report) == {"Ann": [3, None, None], "Dan": [None, 2, 3]}
    assert stars(await class_report(engine, saved)) == [("Ann", 3), ("Dan", 5)]
    restarted = await quiet_engine(engine.database, engine.wall).room(room.header.id)
    assert restarted.state == room.state
    await undo(engine, room, 1)
    assert (await lesson_report(engine, room), await engine.database.read(results.where)) == before


async def test_undoing_one_correction_takes_nothing_from_a_later_one(engine):
    saved, room = await listed_lesson(engine)
    await come(engine, room, "tablet", seat=0)
    for text in (EXACT, NEAR):
        await play_round(engine, room, tablet=text)
    await really(engine, room, 0, other_seat=1)
    await really(engine, room, 1, other_seat=2, since=2)
    await undo(engine, room, 1)
    assert by_round(await lesson_report(engine, room)) == {"Ann": [3, None], "Cat": [None, 2]}
    assert stars(await class_report(engine, saved)) == [("Ann", 3), ("Cat", 2)]
    assert room.roster.seats_of("tablet") == [2]
    await undo(engine, room, 2)
    assert stars(await class_report(engine, saved)) == [("Ann", 5)]


async def test_an_undo_is_offered_only_where_it_would_move_something(engine):
    _, room = await listed_lesson(engine)
    await come(engine, room, "tablet", seat=0)
    for seat in (0, 1, 0):
        await really(engine, room, seat, other_seat=1 - seat)
    found = await call(engine, TEACHER, under_name, room_id=room.header.id, seat=1)
    assert [each.number for each in found.corrections] == [2]


@pytest.mark.parametrize(("at_home", "later"), [(False, 0), (True, 0), (False, WEEKS)])
async def test_a_school_tablet_in_another_s_hands_loses_its_card(engine, at_home, later):
    saved, room = await listed_lesson(engine)
    await new_person(engine, "tablet")
    ann = await sign_in(engine, saved, "Ann", at_home=at_home)
    await come(engine, room, "tablet", learner=ann.id)
    await play_round(engine, room, tablet=EXACT)
    engine.wall.now += later
    await sign_in(engine, saved, "Ann", at_home=at_home)
    await really(engine, room, 0, other_seat=1)
    assert await signed_in(engine) == (["Ann"] if at_home or later else [])
    assert room.roster.seats_of("tablet") == [1]


async def test_a_correction_that_comes_again_or_names_other_work_changes_nothing(engine):
    room = await open_lesson(engine, "Ann", "Bob")
    await play_round(engine, room, Ann=EXACT)
    await really(engine, room, 0, name="Cal")
    progress = room.progress
    for seat, stints, who in ((0, [0], "Cal"), (1, [0], "Dee"), (1, [99], "Dee"), (1, [1], " ")):
        request = {"room_id": room.header.id, "seat": seat, "stints": stints, "name": who}
        await refusal(call(engine, TEACHER, corrections.correct, **request))
    assert room.progress == progress


async def test_a_guest_who_is_a_listed_pupil_has_one_name_until_that_is_undone(engine):
    saved, room = await listed_lesson(engine, "Beatrice")
    await come(engine, room, "phone", name="Bea")
    await play_round(engine, room, phone=EXACT)
    await really(engine, room, 1, learner=saved.pupils[0].id)
    offered = await call(engine, "stranger", joining.invitation, code=room.header.code)
    assert names_on_screen(room) == [seat.name for seat in offered.seats] == ["Beatrice"]
    assert await call(engine, TEACHER, guests.latest_guests, class_id=saved.id) == []
    assert stars(await class_report(engine, saved)) == [("Beatrice", 3)]
    await undo(engine, room, 0)
    assert names_on_screen(room) == ["Beatrice", "Bea"] != names_on_screen(room, private=False)
    assert stars(await class_report(engine, saved)) == [("Bea", 3)]


async def test_a_deleted_pupil_takes_along_the_name_that_she_typed(engine):
    saved, room = await listed_lesson(engine, "Ann")
    await come(engine, room, "phone", name="Xanthippe")
    await play_round(engine, room, phone=EXACT)
    await really(engine, room, 1, other_seat=0)
    await call(engine, TEACHER, corrections.forget_seat, room_id=room.header.id, seat=0)
    assert "Xanthippe" not in everything_stored(engine)
    undoing = call(engine, TEACHER, corrections.undo_correction, room_id=room.header.id, number=0)
    assert (await refusal(undoing)).code == "no_seat"
    assert stars(await class_report(engine, saved)) == []


@pytest.mark.parametrize("won_it_herself", [None, "before", "after"])
async def test_a_badge_goes_with_the_work_that_won_it(engine, won_it_herself):
    saved, _ = await listed_lesson(engine, "Ann\nBob")

    async def ann_wins_it():
        engine.wall.now += WEEKS
        own = await class_lesson(engine, saved)
        await come(engine, own, "ann", seat=0)
        await play_round(engine, own, ann=EXACT)
        return own

    own = await ann_wins_it() if won_it_herself == "before" else None
    engine.wall.now += WEEKS
    room = await class_lesson(engine, saved)
    await come(engine, room, "bob", seat=0)
    await play_round(engine, room, bob=EXACT)
    own = await ann_wins_it() if won_it_herself == "after" else own
    await really(engine, room, 0, other_seat=1)
    if own:
        await call(engine, TEACHER, corrections.forget_seat, room_id=own.header.id, seat=0)
    shelves = [await call(engine, TEACHER, learner_honours, learner_id=p.id) for p in saved.pupils]
    assert ["bullseye" in shelf.kept for shelf in shelves] == [bool(own), True]


async def at_tables(engine, room, *devices, odd="bot"):
    async with connected(engine, room, *devices):
        await pair(engine, room, "rows", odd=odd)
    return await engine.room(room.state.pairing.tables[0].room)


async def resign(engine, table, device):
    async with connected(engine, table, device):
        await pass_time(0, engine)
        await act(engine, table, device, "Resign")


async def games_of(engine, saved):
    rows = [row for row in await engine.database.read(results.where) if row.game == "rows"]
    outcomes = [(row.learner, "won" if '"won"' in row.data else "lost") for row in rows]
    return {p.name: sorted(how for who, how in outcomes if who == p.id) for p in saved.pupils}


async def test_during_pairs_the_game_goes_on_and_each_game_is_its_real_player_s(engine):
    saved, room = await listed_lesson(engine)
    await come(engine, room, "ann", seat=0)
    await come(engine, room, "cat", seat=1)
    first = await at_tables(engine, room, "ann", "cat")
    await resign(engine, first, "ann")
    table = await engine.room(await rematch(engine, first, "ann"))
    side = table.roster.seats_of("cat")
    await really(engine, room, 1, other_seat=2)
    assert table.roster.seats_of("cat") == side
    assert await arrives_at(engine, "cat", table.header.id) == ["Cat"]
    assert Watcher(room, "cat").fresh().game.own.table == first.header.id
    await resign(engine, table, "cat")
    await call(engine, TEACHER, pairs.stop_pairs, room_id=room.header.id)
    both = ["lost", "won"]
    assert await games_of(engine, saved) == {"Ann": both, "Bob": [], "Cat": both}
    await undo(engine, room, 2)
    assert await games_of(engine, saved) == {"Ann": both, "Bob": both, "Cat": []}


async def test_opponents_who_tapped_each_other_s_names_keep_their_sides(engine):
    saved, room = await listed_lesson(engine, "Ann\nBob")
    await come(engine, room, "bob", seat=0)
    await come(engine, room, "ann", seat=1)
    table = await at_tables(engine, room, "ann", "bob")
    sides = {*((member.person, member.seat) for member in table.roster.members)}
    for seat, stint in ((0, 0), (1, 1)):
        await really(engine, room, seat, other_seat=1 - seat, stints=[stint])
        assert {(member.person, member.seat) for member in table.roster.members} == sides
    await resign(engine, table, "bob")
    assert await games_of(engine, saved) == {"Ann": ["won"], "Bob": ["lost"]}


async def test_a_damaged_lesson_keeps_no_earlier_one_from_being_mended(engine):
    saved = await save_class(engine, "Ann\nBob")
    lesson = await class_lesson(engine, saved)
    await arrive(engine, lesson, "Bob", seat=0)
    damage = update(events).where(events.c.room == (await class_lesson(engine, saved)).header.id)
    with engine.database.transaction(writing=True) as connection:
        connection.execute(damage.values(data="{"))
    engine, at = quiet_engine(engine.database, engine.wall), {"room_id": lesson.header.id}
    assert not (await call(engine, TEACHER, under_name, seat=0, **at)).later
    await really(engine, lesson, 0, other_seat=1)
    await call(engine, TEACHER, corrections.undo_correction, number=0, **at)
    assert (await engine.room(lesson.header.id)).roster.seats_of("Bob") == [0]


async def test_a_wrong_name_is_mended_in_the_later_lessons_that_the_teacher_ticks(engine):
    saved = await save_class(engine, "Ann\nBob", real_dice=True)
    lessons = [await class_lesson(engine, saved)]
    await arrive(engine, lessons[0], "Bob", seat=0)
    for hours in (1, 2, 0):
        async with connected(engine, lessons[-1], TEACHER, "Bob"):
            await open_round(engine, lessons[-1])
            await act(engine, lessons[-1], "Bob", "Answer", text="(3+4)^2=49")
            engine.wall.now += hours * 3600_000
            lessons.append(await class_lesson(engine, saved))

    async def workers():
        return [
            [p.name for p in (await lesson_report(engine, each)).pupils] for each in lessons[:3]
        ]

    at = {"room_id": lessons[0].header.id}
    later = (await call(engine, TEACHER, under_name, seat=0, **at)).later
    assert [each.id for each in later] == [each.header.id for each in lessons[1:]]
    assert [each.is_straight_after for each in later] == [True, False, False]
    await really(engine, lessons[0], 0, other_seat=1, also_in=[later[0].id, later[2].id])
    assert await workers() == [["Bob"], ["Bob"], ["Ann"]]
    assert lessons[3].roster.seats_of("Bob") == [1]
    await call(engine, TEACHER, corrections.undo_correction, number=0, **at)
    assert await workers() == [["Ann"]] * 3
    assert lessons[3].roster.seats_of("Bob") == [0]

    for device in ("Bob", "Ann"):  # only the same device is followed
        engine.wall.now += 24 * 3600_000
        await arrive(engine, await class_lesson(engine, saved), device, seat=0)
        assert len((await call(engine, TEACHER, under_name, seat=0, **at)).later) == 4
