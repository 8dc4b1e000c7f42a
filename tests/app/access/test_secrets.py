"""Codes cannot be guessed at, a server's password holds, and nobody is told more than they need."""

import pytest

from dicemath.app.access import grants
from dicemath.app.classes import classes, link
from dicemath.app.core.addresses import ADDRESSES
from dicemath.app.core.app import App
from dicemath.app.homework import doing, setting
from dicemath.app.learners import honours, nicknames
from dicemath.app.lessons import pairs
from dicemath.app.lessons.taught import teach_again
from dicemath.app.play import joining, rooms
from dicemath.app.practice import daily, levels
from dicemath.app.practice.goes import begin_practice
from dicemath.app.tournaments import entries
from dicemath.rooms import limits
from dicemath.rooms.watching import Watcher
from tests.app.access.test_grants import code_of, cover, seats_of
from tests.app.classroom import TEACHER, class_lesson, connected, give_card, pair, save_class
from tests.app.homework.goes import DAY, due_in
from tests.app.lessons.test_whose_work import come, command, listed_lesson
from tests.support import call, caller, new_person, powers_game, refusal

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]


async def ask(app, device, use_case, **fields):
    """As `call`, but of one host, which keeps its password and its limits on rates."""
    return await ADDRESSES[use_case.__name__].call(app, await caller(app.engine, device), fields)


async def test_every_kind_of_code_allows_only_so_many_wrong_tries(engine):
    by_code = (grants.recover, grants.use_card, grants.use_cover, joining.invitation, joining.join)
    for use_case, field in (*((each, "code") for each in by_code), (link.follow_link, "link")):
        app, guess = App(engine), {field: "WRONG"}
        tries = range(limits.WRONG_CODES.burst + 1)
        codes = [(await refusal(ask(app, "guesser", use_case, **guess))).code for _ in tries]
        assert codes[-2:] == ["wrong_code", "too_fast"], use_case


async def test_a_card_or_a_cover_link_stands_in_for_the_password_and_nothing_else_does(engine):
    saved, app = await save_class(engine, "Ann\nBob\nCat"), App(engine, "secret")
    ann, kit = await give_card(engine, saved, "Ann", "tablet"), {"name": "Kit"}
    kit = (await call(engine, "tablet", nicknames.add_learner, **kit)).id
    lesson, _ = await class_lesson(engine, saved), await cover(engine, saved)
    await command(engine, lesson, "Finish")
    at, everyone = {"class_id": saved.id}, [pupil.id for pupil in saved.pupils]
    for use_case, fields in (
        (teach_again, {"room_id": lesson.header.id}),
        (classes.open_lesson, at),
        (entries.start_tournament, {**at, "name": "Cup", "game": "rows", "learners": everyone}),
    ):
        assert (await refusal(ask(app, TEACHER, use_case, **fields))).code == "password_needed"
        await ask(app, "colleague", use_case, **fields)
    pairing = ask(app, TEACHER, pairs.pair_up, room_id=lesson.header.id, game="rows")
    assert (await refusal(pairing)).code == "password_needed"
    for use_case, who, fields in (
        (begin_practice, "learner_id", {"settings": {}}),
        (levels.begin_level, "learner_id", {"level": "adding-test"}),
        (daily.begin_daily, "learner", {"day": "2027-01-15", "level": "sums"}),
    ):
        at_home = ask(app, "tablet", use_case, **{who: kit}, **fields)
        assert (await refusal(at_home)).code == "password_needed"
        await ask(app, "tablet", use_case, **{who: ann}, **fields)
    work = {"due": due_in(engine, 1), "mode": "drill"}
    homework = await call(engine, TEACHER, setting.set_homework, **at, **work)
    await ask(app, "tablet", doing.begin_homework, learner_id=ann, homework_id=homework.id)


async def test_a_cover_link_lasts_a_year_at_most_and_its_devices_are_listed_until_then(engine):
    saved = await save_class(engine, "Ann")
    at, until = {"class_id": saved.id}, engine.wall() + 367 * DAY
    assert (
        await refusal(call(engine, TEACHER, grants.new_cover, until=until, **at))
    ).code == "bad_input"
    await cover(engine, saved)
    assert len(await call(engine, TEACHER, grants.list_holders, **at)) == 1
    engine.wall.now += DAY
    assert await call(engine, TEACHER, grants.list_holders, **at) == []


async def test_a_pupil_sees_the_devices_with_their_own_card_and_no_classmate_s(engine):
    saved = await save_class(engine, "Ann\nBob")
    for name, device in (("Ann", "home"), ("Ann", "school"), ("Bob", "his")):
        await give_card(engine, saved, name, device)
    listed = await call(engine, "home", grants.list_holders)
    assert [each.name for each in listed if each.learner] == ["Ann", "Ann"]


async def test_a_code_that_a_blank_device_made_goes_on_covering_it(engine):
    own = await code_of(engine, "tablet")
    await call(engine, "tablet", grants.recover, code=await code_of(engine, "visitor"))
    await call(engine, "tablet", nicknames.add_learner, name="Kit")
    await call(engine, "phone", grants.recover, code=own)
    assert len((await call(engine, "phone", nicknames.who_is_playing)).learners) == 1
    assert (await call(engine, "visitor", nicknames.who_is_playing)).learners == ()


async def test_signing_out_leaves_the_pupil_s_table_too(engine):
    saved, lesson = await listed_lesson(engine)
    ann = await give_card(engine, saved, "Ann", await new_person(engine, "tablet"))
    await come(engine, lesson, "tablet", learner=ann)
    async with connected(engine, lesson, "tablet"):
        await pair(engine, lesson, "powers")
    table = await engine.room(lesson.state.pairing.tables[0].room)
    await call(engine, "tablet", grants.sign_out, learner=ann)
    assert (await refusal(seats_of(engine, "tablet", table))).code == "not_member"


async def test_a_join_code_tells_no_room_s_address_and_once_locked_no_names(engine):
    _, lesson = await listed_lesson(engine)
    await command(engine, lesson, "Lock", locked=True)
    offered = await call(engine, "stranger", joining.invitation, code=lesson.header.code)
    assert (offered.room, offered.seats) == (None, ())


async def test_a_pupil_learns_nothing_of_the_others_in_a_lesson(engine):
    _, lesson = await listed_lesson(engine)
    await come(engine, lesson, "phone", seat=0)
    [listed] = await call(engine, "phone", rooms.list_rooms)
    assert listed.players == ()
    assert await call(engine, "phone", honours.room_avatars, room_id=lesson.header.id) == {}


async def test_an_opponent_is_not_told_which_learner_they_play(engine):
    room = await powers_game(engine, start=False)
    kit = await call(engine, await new_person(engine, "phone"), nicknames.add_learner, name="Kit")
    await come(engine, room, "phone", learner=kit.id)
    seen = [Watcher(room, person).present().room.seats[2].learner for person in ("ben", "phone")]
    assert seen == [None, kit.id]


async def test_a_lesson_takes_a_learner_from_outside_its_class_only_as_a_guest(engine):
    _, lesson = await listed_lesson(engine)
    kit = await call(engine, await new_person(engine, "phone"), nicknames.add_learner, name="Kit")
    await come(engine, lesson, "phone", learner=kit.id)
    assert (lesson.roster.seats[3].name, lesson.roster.seats[3].learner) == ("Kit", None)


async def test_a_lock_holds_against_a_learner_who_has_no_seat(engine):
    room = await powers_game(engine, start=False)
    await room.change(lambda draft: draft.set(locked=True))
    kit = await call(engine, "phone", nicknames.add_learner, name="Kit")
    attempt = call(engine, "phone", joining.join, code=room.header.code, learner=kit.id)
    assert (await refusal(attempt)).code == "locked"


async def test_a_card_does_not_let_a_removed_pupil_back_in(engine):
    saved, lesson = await listed_lesson(engine, teams=True)
    for seat, device in enumerate(("ann", "bob")):
        await come(engine, lesson, device, seat=seat)
    await command(engine, lesson, "Remove", person="ann")
    ann = await give_card(engine, saved, "Ann", "other")
    assert (await refusal(come(engine, lesson, "other", learner=ann))).code == "removed"
