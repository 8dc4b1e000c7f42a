"""What a device may be, and no more. A device's key is the word that names it here."""

import asyncio
import json
from itertools import product

import pytest

from dicemath.app.access import grants
from dicemath.app.access.entry import require_entry
from dicemath.app.classes import archive, classes, leavers
from dicemath.app.core.app import App
from dicemath.app.learners import export, nicknames
from dicemath.app.learners.progress import learner_progress
from dicemath.app.lessons.taught import teach_again
from dicemath.app.play import feed, joining, rooms
from dicemath.app.practice.goes import begin_practice
from dicemath.app.reports import lesson_reports
from dicemath.storage import upkeep
from tests.app.classroom import (
    TEACHER,
    class_lesson,
    everything_stored,
    give_card,
    pair,
    save_class,
)
from tests.support import call, caller, new_person, powers_game, refusal, send_act

pytestmark = pytest.mark.anyio
DAY = 24 * 3600_000


async def code_of(engine, device, kind="recovery"):
    return (await call(engine, device, grants.new_key, kind=kind)).code


async def names_on(engine, device):
    return [each.name for each in (await call(engine, device, nicknames.who_is_playing)).learners]


async def classes_on(engine, device):
    return [each.id for each in (await call(engine, device, classes.teacher_screen)).data.classes]


async def seats_of(engine, device, room):
    _, person = await require_entry(App(engine), await caller(engine, device), room.header.id)
    return room.roster.seats_of(person)


async def test_tapping_a_name_gives_a_seat_and_nothing_more(engine):
    saved = await save_class(engine, "Ann\nBob")
    ann = await give_card(engine, saved, "Ann", "her tablet")
    room = await class_lesson(engine, saved)
    await call(engine, "stranger", joining.join, code=room.header.code, seat=0)
    assert await seats_of(engine, "stranger", room) == [0]
    for use_case in (learner_progress, export.make_learner_export):
        assert (
            await refusal(call(engine, "stranger", use_case, learner_id=ann))
        ).code == "not_found"
        await call(engine, "her tablet", use_case, learner_id=ann)
    pretending = call(engine, "stranger", joining.join, code=room.header.code, learner=ann)
    assert (await refusal(pretending)).code == "not_found"
    await call(engine, "her tablet", joining.join, code=room.header.code, learner=ann)
    assert [await seats_of(engine, key, room) for key in ("her tablet", "stranger")] == [[0], []]


async def test_home_practice_goes_on_through_new_lessons_and_follows_the_pupil(engine):
    saved = await save_class(engine, "Ann")
    ann = await give_card(engine, saved, "Ann", "home")
    await class_lesson(engine, saved)
    go = await call(engine, "home", begin_practice, learner_id=ann, settings={})
    room = await engine.room(go.id)
    await give_card(engine, saved, "Ann", "school")
    assert await seats_of(engine, "school", room) == [0]
    await call(engine, "home", grants.sign_out, learner=ann)
    for device in ("home", TEACHER):
        assert (await refusal(seats_of(engine, device, room))).code == "not_member"
    await engine.database.write(upkeep.purge, engine.wall() + DAY)
    assert await names_on(engine, "school") == ["Ann"]


async def test_a_shared_tablet_switches_pupils_and_signs_out(engine):
    saved = await save_class(engine, "Ann\nBob")
    room = await class_lesson(engine, saved)
    for seat, name in enumerate(("Ann", "Bob")):
        learner = await give_card(engine, saved, name, "tablet")
        assert (await call(engine, "tablet", nicknames.who_is_playing)).playing == learner
        await call(engine, "tablet", joining.join, code=room.header.code, learner=learner)
        assert await seats_of(engine, "tablet", room) == [seat]
    await call(engine, "tablet", grants.sign_out, learner=learner)
    assert (await names_on(engine, "tablet"), room.roster.members) == (["Ann"], ())
    assert (await call(engine, "tablet", nicknames.who_is_playing)).playing is None


async def test_a_replaced_card_stops_working_and_the_others_stay_as_they_are(engine):
    saved = await save_class(engine, "Ann\nBob")
    ann = await give_card(engine, saved, "Ann", "finder")
    lost, bobs = await call(engine, TEACHER, grants.login_cards, class_id=saved.id)
    new = await call(engine, TEACHER, grants.replace_card, class_id=saved.id, learner=ann)
    assert await call(engine, TEACHER, grants.login_cards, class_id=saved.id) == [new, bobs]
    assert await names_on(engine, "finder") == []
    again = call(engine, "finder", grants.use_card, code=lost.code)
    assert (await refusal(again)).code == "wrong_code"


async def test_replacing_a_class_s_cards_ends_each_and_signs_everybody_out(engine):
    saved = await save_class(engine, "Ann\nBob")
    await give_card(engine, saved, "Bob", "tablet")
    old = await call(engine, TEACHER, grants.login_cards, class_id=saved.id)
    await call(engine, TEACHER, grants.replace_cards, class_id=saved.id)
    assert await names_on(engine, "tablet") == []
    for card in old:
        again = call(engine, "tablet", grants.use_card, code=card.code)
        assert (await refusal(again)).code == "wrong_code"
    _, bobs = await call(engine, TEACHER, grants.login_cards, class_id=saved.id)
    await call(engine, "tablet", grants.use_card, code=bobs.code)
    assert await names_on(engine, "tablet") == ["Bob"]


async def test_a_child_s_code_on_the_teacher_s_laptop_gives_the_child_nothing(engine):
    saved = await save_class(engine, "Ann")
    await call(engine, "phone", nicknames.add_learner, name="Kit")
    await call(engine, TEACHER, grants.recover, code=await code_of(engine, "phone"))
    await call(engine, "new phone", grants.recover, code=await code_of(engine, "phone"))
    assert (await names_on(engine, TEACHER), await classes_on(engine, TEACHER)) == (
        ["Kit"],
        [saved.id],
    )
    assert await classes_on(engine, "phone") == await classes_on(engine, "new phone") == []
    _, _, laptop = await call(engine, "phone", grants.list_holders)
    await call(engine, "phone", grants.remove_holder, holder=laptop.id)
    assert (await names_on(engine, TEACHER), await classes_on(engine, TEACHER)) == ([], [saved.id])


@pytest.mark.parametrize("borrowed", [False, True])
async def test_a_code_covers_what_is_made_on_a_blank_device_unless_it_is_borrowed(engine, borrowed):
    code = await code_of(engine, "lost")
    await call(engine, "second", grants.recover, code=code, borrowed=borrowed)
    await call(engine, "second", nicknames.add_learner, name="Kit")
    await call(engine, "third", grants.recover, code=code)
    assert await names_on(engine, "third") == ([] if borrowed else ["Kit"])


@pytest.mark.parametrize("kind", ["recovery", "link"])
async def test_a_code_brings_nothing_that_its_device_only_holds_for_others(engine, kind):
    saved = await save_class(engine, "Ann")
    await call(engine, "tablet", nicknames.add_learner, name="Kit")
    await give_card(engine, saved, "Ann", "tablet")
    await call(engine, "tablet", grants.recover, code=await code_of(engine, TEACHER))
    await call(engine, "home", grants.recover, code=await code_of(engine, "tablet", kind))
    assert (await names_on(engine, "home"), await classes_on(engine, "home")) == (["Kit"], [])


async def test_whoever_teaches_on_a_borrowed_device_or_as_cover_can_link_their_phone(engine):
    saved = await save_class(engine, "Ann")
    room, _ = await class_lesson(engine, saved), await cover(engine, saved)
    await call(engine, "laptop", grants.recover, code=await code_of(engine, TEACHER), borrowed=True)
    for device, kind in product(("laptop", "colleague"), ("link", "recovery")):
        key = await call(engine, device, grants.new_key, kind=kind, room_id=room.header.id)
        await call(engine, phone := f"{device}'s {kind}", grants.recover, code=key.code)
        assert await classes_on(engine, phone) == ([saved.id] if kind == "link" else [])
    engine.wall.now += DAY
    assert await classes_on(engine, "colleague's link") == []


async def test_a_removed_device_starts_afresh_and_nobody_removes_a_stranger_s(engine):
    saved = await save_class(engine, "Ann")
    await call(engine, "phone", grants.recover, code=await code_of(engine, TEACHER, "link"))
    holders = await call(engine, TEACHER, grants.list_holders)
    [laptop], [phone] = ([h for h in holders if h.this_device is mine] for mine in (True, False))
    await new_person(engine, "stranger")
    for device, holder in (("stranger", phone), (TEACHER, laptop)):
        attempt = call(engine, device, grants.remove_holder, holder=holder.id)
        assert (await refusal(attempt)).code == "not_found"
    assert await classes_on(engine, "phone") == [saved.id]
    await call(engine, TEACHER, grants.remove_holder, holder=phone.id)
    assert await classes_on(engine, "phone") == []


async def test_one_who_is_handed_their_seat_back_and_then_recovers_keeps_it(engine):
    room = await powers_game(engine)
    code = await code_of(engine, "ben")
    await new_person(engine, "wiped")
    await call(engine, "wiped", joining.join, code=room.header.code, seat=1)
    await send_act(engine, room, "ana", "1", "HandToPerson", {"seat": 1, "person": "wiped"})
    await call(engine, "wiped", grants.recover, code=code)
    assert await seats_of(engine, "wiped", room) == [1]


async def test_one_who_came_back_as_a_stranger_recovers_their_own_seat(engine):
    room = await powers_game(engine)
    await call(engine, "wiped", joining.join, code=room.header.code, seat=-1)
    await call(engine, "wiped", grants.recover, code=await code_of(engine, "ben"))
    assert await seats_of(engine, "wiped", room) == [1]


async def test_those_who_ask_for_a_seat_are_told_apart_and_the_refused_are_gone(engine):
    room = await powers_game(engine)
    for device in ("stranger", "wiped"):
        await call(
            engine, await new_person(engine, device), joining.join, code=room.header.code, seat=1
        )
    assert [member.name for member in room.roster.members] == ["Ana", "Ben", "Ben 2", "Ben 3"]
    await send_act(engine, room, "ana", "1", "Decline", {"person": "stranger"})
    assert [member.person for member in room.roster.members] == ["ana", "ben", "wiped"]


async def test_a_game_at_home_is_its_learner_s_and_needs_their_grant(engine):
    kit = await call(engine, "tablet", nicknames.add_learner, name="Kit")
    opening = {"game": "rows", "players": [{"learner": kit.id}, {"name": "Gran"}]}
    room = await engine.room((await call(engine, "tablet", rooms.open_room, **opening)).id)
    assert [(s.name, s.learner) for s in room.roster.seats.values()] == [
        ("Kit", kit.id),
        ("Gran", None),
    ]
    assert (await refusal(call(engine, "other", rooms.open_room, **opening))).code == "not_found"
    await call(engine, "tablet", nicknames.delete_learner, learner_id=kit.id)
    assert [seat.name for seat in room.roster.seats.values()] == ["(deleted)", "Gran"]


@pytest.mark.parametrize("host", ["tablet", "friend"])
async def test_a_pupil_s_game_waits_while_they_are_signed_out(engine, host):
    saved = await save_class(engine, "Ann")
    ann = await give_card(engine, saved, "Ann", "tablet")
    players = [{"name": "Gran"}, *[{"learner": ann}] * (host == "tablet")]
    opened = await call(engine, host, rooms.open_room, game="powers", players=players)
    room, at = await engine.room(opened.id), {"room_id": opened.id}
    await call(engine, "tablet", joining.join, code=room.header.code, learner=ann)
    heard = asyncio.Queue()

    async def incoming():
        await heard.get()
        await call(engine, "tablet", grants.sign_out, learner=ann)
        yield json.dumps({"id": "1", "move": "Pause", "moment": ""})

    tablet = await caller(engine, "tablet")
    await feed.follow(App(engine), tablet, opened.id, False, incoming(), heard.put)
    assert json.loads(heard.get_nowait())["closed"]["code"] == "not_member"
    for use_case in (rooms.room_screen, rooms.rematch, rooms.delete_room):
        refused = await refusal(call(engine, "tablet", use_case, **at))
        assert refused.message == "That learner isn't on this device."
    assert await call(engine, "tablet", rooms.list_rooms) == []
    await give_card(engine, saved, "Ann", "tablet")
    assert 1 in await seats_of(engine, "tablet", room)
    assert [game.id for game in await call(engine, "tablet", rooms.list_rooms)] == [opened.id]


async def test_a_learner_s_seat_that_the_host_lends_or_shares_needs_no_grant(engine):
    kit = await call(engine, await new_person(engine, "home"), nicknames.add_learner, name="Kit")
    opened = await call(
        engine, "home", rooms.open_room, game="powers", players=[{"learner": kit.id}]
    )
    room, asking = await engine.room(opened.id), {"seat": 0}
    await call(
        engine, await new_person(engine, "gran"), joining.join, code=room.header.code, **asking
    )
    await send_act(engine, room, "home", "1", "HandToPerson", {"seat": 0, "person": "gran"})
    await send_act(engine, room, "home", "2", "AllowTeams", {"teams": True})
    await call(engine, "cousin", joining.join, code=room.header.code, **asking)
    assert await seats_of(engine, "cousin", room) == []  # with no name, they claim to be Kit
    await call(engine, "cousin", joining.join, code=room.header.code, name="Sam", **asking)
    assert await seats_of(engine, "gran", room) == await seats_of(engine, "cousin", room) == [0]


@pytest.mark.parametrize("how", ["DropSeat", "Remove", "watching", "asking"])
async def test_a_deleted_learner_s_name_leaves_a_game_in_which_they_have_no_seat(engine, how):
    room, phone = await powers_game(engine, start=False), await new_person(engine, "phone")
    kit = await call(engine, phone, nicknames.add_learner, name="Xanthippe")
    seat = {"watching": -1, "asking": 1}.get(how)
    await call(engine, phone, joining.join, code=room.header.code, learner=kit.id, seat=seat)
    if fields := {"DropSeat": {"seat": 2}, "Remove": {"person": phone}}.get(how):
        await send_act(engine, room, "ana", "1", how, fields)
    assert len(room.roster.seats) == 2
    await call(engine, phone, nicknames.delete_learner, learner_id=kit.id)
    assert "Xanthippe" not in everything_stored(engine)


async def cover(engine, saved):
    link = await call(
        engine, TEACHER, grants.new_cover, class_id=saved.id, until=engine.wall() + DAY
    )
    await call(engine, "colleague", grants.use_cover, code=link.code)
    return link


async def test_a_colleague_teaches_one_class_until_the_date(engine):
    saved, other = await save_class(engine, "Ann"), await save_class(engine, "Bob")
    link = await cover(engine, saved)
    assert await classes_on(engine, "colleague") == [saved.id]
    room = await class_lesson(engine, saved, "colleague")
    await call(engine, await new_person(engine, "Ann"), joining.join, code=room.header.code, seat=0)
    async with engine.watch(room.header.id, "Ann"):
        await pair(engine, room, "powers")
    table = await engine.room(room.state.pairing.tables[0].room)
    for device in (TEACHER, "colleague"):
        assert await seats_of(engine, device, table) == []
        await call(engine, device, lesson_reports.lesson_report_screen, room_id=room.header.id)
    pupil = {"class_id": saved.id, "learner": saved.pupils[0].id}
    for use_case, fields in (
        (archive.delete_class, {"class_id": saved.id}),
        (leavers.delete_pupil, pupil),
        (grants.login_cards, {"class_id": saved.id}),
        (grants.replace_card, pupil),
        (grants.new_cover, {"class_id": saved.id, "until": link.until}),
        (grants.list_holders, {"class_id": saved.id}),
        (rooms.delete_room, {"room_id": room.header.id}),
    ):
        assert (await refusal(call(engine, "colleague", use_case, **fields))).code == "not_host"
    assert (await refusal(class_lesson(engine, other, "colleague"))).code == "not_found"
    engine.wall.now = link.until
    assert await classes_on(engine, "colleague") == []
    late = call(engine, "colleague", teach_again, room_id=room.header.id)
    assert (await refusal(late)).code == "not_member"
    assert (
        await refusal(call(engine, "next", grants.use_cover, code=link.code))
    ).code == "wrong_code"


async def test_an_open_page_can_do_nothing_once_its_cover_has_ended(engine):
    saved = await save_class(engine, "Ann")
    link, room, heard = (
        await cover(engine, saved),
        await class_lesson(engine, saved),
        asyncio.Queue(),
    )

    async def incoming():
        await heard.get()
        await call(engine, TEACHER, grants.end_cover, class_id=saved.id, cover=link.id)
        yield json.dumps({"id": "1", "move": "Start", "moment": ""})

    colleague = await caller(engine, "colleague")
    await feed.follow(App(engine), colleague, room.header.id, True, incoming(), heard.put)
    assert json.loads(heard.get_nowait())["closed"]["code"] == "not_member"
    assert room.header.status == "waiting"


async def test_a_page_that_only_watches_is_closed_once_its_cover_has_ended(engine, monkeypatch):
    monkeypatch.setattr(feed, "RECHECK_EVERY", 0)
    saved = await save_class(engine, "Ann")
    link, room, heard = await cover(engine, saved), await class_lesson(engine, saved), []

    async def hear(text):
        heard.append(json.loads(text))
        if len(heard) == 1:
            await call(engine, TEACHER, grants.end_cover, class_id=saved.id, cover=link.id)

    async def silence():
        yield await asyncio.Future()

    colleague = await caller(engine, "colleague")
    async with asyncio.timeout(30):
        await feed.follow(App(engine), colleague, room.header.id, True, silence(), hear)
    assert "game" in heard[0] and heard[-1]["closed"]["code"] == "not_member"
