"""Staff: nobody who should get in is locked out, and nobody who has left can."""

from dataclasses import replace

import pytest

from dicemath.app.access import grants
from dicemath.app.access.entry import require_entry
from dicemath.app.classes import classes
from dicemath.app.classes import staff as posts
from dicemath.app.core.addresses import ADDRESSES
from dicemath.app.core.app import App
from dicemath.app.learners import nicknames
from dicemath.app.play import joining, rooms
from dicemath.app.school import accounts, computer, overview, signing_in
from dicemath.rooms import limits
from tests.app.classroom import TEACHER, class_lesson, everything_stored, give_card, save_class
from tests.app.staff import HEAD, appoint, employ, open_entrance
from tests.support import call, caller, refusal

pytestmark = pytest.mark.anyio
PASSWORD, DAY = "seven squared café", 24 * 3600_000


async def securely(app, device, use_case, **fields):
    asker = replace(await caller(app.engine, device), on_private_line=True)
    return await ADDRESSES[use_case.__name__].call(app, asker, fields)


async def with_password(app, name, device):
    await open_entrance(app.engine)
    invited = await call(app.engine, HEAD, accounts.invite_staff, name=name)
    await securely(app, device, signing_in.accept_invitation, code=invited.code, password=PASSWORD)
    return invited


async def new_class(engine, device, name="5B"):
    return await call(engine, device, classes.save_class, name=name, pupils=["Ann"])


async def classes_of(engine, device):
    return [each.name for each in (await call(engine, device, classes.teacher_screen)).data.classes]


async def family_of(engine, device):
    return [each.name for each in (await call(engine, device, nicknames.who_is_playing)).learners]


async def test_a_wiped_browser_signs_in_again_and_signing_out_leaves_nothing(engine):
    app = App(engine)
    await call(engine, "laptop", nicknames.add_learner, name="Kit")
    invited = await with_password(app, "Ms Okafor", "laptop")
    await new_class(engine, "laptop")
    typed = {"name": " ms  OKAFOR", "password": PASSWORD.replace("é", "e\u0301")}
    await securely(app, "wiped", signing_in.sign_in, **typed)
    assert (await classes_of(engine, "wiped"), await family_of(engine, "wiped")) == (["5B"], [])
    await call(engine, "laptop", signing_in.sign_out_staff)
    assert (await classes_of(engine, "laptop"), await family_of(engine, "laptop")) == ([], ["Kit"])
    again = call(engine, "other", signing_in.accept_invitation, code=invited.code)
    assert (await refusal(again)).code == "wrong_code"
    stored = everything_stored(engine)
    assert "$argon2id$" in stored and PASSWORD not in stored


async def test_no_password_is_taken_in_the_open_and_a_short_one_spares_the_link(engine):
    await open_entrance(engine)
    code = (await call(engine, HEAD, accounts.invite_staff, name="Jo")).code
    for use_case, fields in (
        (signing_in.accept_invitation, {"code": code}),
        (signing_in.sign_in, {"name": "Jo"}),
    ):
        attempt = call(engine, "jo", use_case, password=PASSWORD, **fields)
        assert (await refusal(attempt)).code == "not_private"
    for short in ("", "123456789"):
        attempt = securely(
            App(engine), "jo", signing_in.accept_invitation, code=code, password=short
        )
        assert (await refusal(attempt)).field == "password"
    assert (await refusal(call(engine, "jo", grants.recover, code=code))).code == "wrong_code"
    assert await call(engine, "jo", signing_in.read_invitation, code=code) == "Jo"
    engine.wall.now += 7 * DAY
    assert await refusal(call(engine, "jo", signing_in.accept_invitation, code=code))
    assert await refusal(call(engine, HEAD, accounts.invite_staff, name="JO"))


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_wrong_tries_at_one_name_are_limited_though_each_is_from_a_new_device(engine):
    await with_password(app := App(engine), "Jo", "jo")
    codes = [
        (await refusal(securely(app, f"{n}", signing_in.sign_in, name="Jo", password="x"))).code
        for n in range(limits.SIGN_INS.burst + 1)
    ]
    assert codes[-2:] == ["wrong_code", "too_fast"]
    engine.wall.now += 60_000
    await securely(app, "phone", signing_in.sign_in, name="Jo", password=PASSWORD)


@pytest.mark.parametrize("how", ["reset", "removal", "new password"])
async def test_every_way_in_ends_with_the_password(engine, how):
    person = (await with_password(app := App(engine), "Jo", "jo")).person
    await new_class(engine, "jo")
    recovery = (await call(engine, "jo", grants.new_key, kind="recovery")).code
    await call(engine, "phone", grants.recover, code=recovery)
    assert await classes_of(engine, "phone") == ["5B"]
    if how == "reset":
        code = (await call(engine, HEAD, accounts.reset_staff, person=person)).code
        assert await classes_of(engine, "jo") == []
        await call(engine, "jo", signing_in.accept_invitation, code=code)
    elif how == "removal":
        await call(engine, HEAD, accounts.remove_staff, person=person)
    else:
        await securely(app, "jo", signing_in.change_password, old=PASSWORD, password="x" * 10)
    assert await classes_of(engine, "jo") == ([] if how == "removal" else ["5B"])
    assert await classes_of(engine, "phone") == []
    assert await refusal(call(engine, "phone", grants.recover, code=recovery))
    assert await refusal(securely(app, "phone", signing_in.sign_in, name="Jo", password=PASSWORD))


async def test_a_class_whose_browser_is_gone_is_listed_and_handed_on_whole(engine):
    saved = await save_class(engine, "Ann\nBob")
    ann, lesson = await give_card(engine, saved, "Ann", "tablet"), await class_lesson(engine, saved)
    await appoint(engine, "Sam", saved, post="assistant")
    heir = await employ(engine, "Jo")
    await call(engine, HEAD, overview.hand_on_class, class_id=saved.id, person=heir)
    [listed] = (await call(engine, HEAD, overview.school_screen)).data.classes
    assert [(p.name, p.post) for p in listed.posts] == [("Jo", "teacher"), ("Sam", "assistant")]
    assert (listed.activity.pupils, listed.activity.active, listed.activity.lessons) == (2, 0, 0)
    _, person = await require_entry(App(engine), await caller(engine, "Jo"), lesson.header.id)
    assert person == lesson.header.host
    assert (await call(engine, "tablet", nicknames.who_is_playing)).playing == ann
    # The lesson is hosted in the first teacher's name, which must not let them back in.
    assert await call(engine, TEACHER, rooms.list_rooms) == []
    rejoining = call(engine, TEACHER, joining.join, code=lesson.header.code, name="Me")
    assert (await refusal(rejoining)).code == "not_member"


async def test_a_link_to_a_colleague_s_lesson_makes_a_phone_the_one_who_asked(engine):
    saved = await save_class(engine, "Ann")
    room_id = (await class_lesson(engine, saved)).header.id
    await appoint(engine, "Sam", saved, post="assistant")
    link = await call(engine, "Sam", grants.new_key, kind="link", room_id=room_id)
    await call(engine, "phone", grants.recover, code=link.code)
    assert (await caller(engine, "phone")).roles == {saved.id: "assistant"}


async def test_a_browser_s_classes_follow_a_sign_in_only_once_they_are_brought(engine):
    await new_class(engine, "Jo")
    person = await employ(engine, "Jo")
    assert (await call(engine, "Jo", signing_in.who_is_signed_in)).left_behind == ("5B",)
    await call(engine, "Jo", signing_in.bring_classes)
    code = (await call(engine, HEAD, accounts.reset_staff, person=person)).code
    await call(engine, "wiped", signing_in.accept_invitation, code=code)
    assert (await classes_of(engine, "wiped"), await classes_of(engine, "Jo")) == (["5B"], [])


async def test_a_class_keeps_a_teacher_and_strangers_are_shown_no_staff(engine):
    jo, sam = await employ(engine, "Jo"), await employ(engine, "Sam")
    at = {"class_id": (await new_class(engine, "Jo")).id}
    await call(engine, "Jo", posts.appoint_staff, **at, person=sam, until=engine.wall() + DAY)
    for leaving in (
        call(engine, "Jo", posts.dismiss_staff, **at, person=jo),
        call(engine, "Jo", posts.appoint_staff, **at, person=jo, post="assistant"),
    ):
        assert "needs a teacher" in (await refusal(leaving)).message
    await call(engine, "Jo", posts.appoint_staff, **at, person=sam)
    await call(engine, "Jo", posts.dismiss_staff, **at, person=jo)
    assert (await classes_of(engine, "Jo"), await classes_of(engine, "Sam")) == ([], ["5B"])
    theirs = {"class_id": (await new_class(engine, "stranger")).id}
    assert (await call(engine, "stranger", posts.class_staff, **theirs)).colleagues == []
    assert await refusal(call(engine, "stranger", posts.appoint_staff, **theirs, person=jo))


async def test_staff_need_no_server_password(engine):
    await employ(engine, "Jo")
    app = App(engine, "secret")
    assert await securely(app, "Jo", classes.save_class, name="5B")
    assert (
        await refusal(securely(app, "Al", classes.save_class, name="5B"))
    ).code == "password_needed"


async def test_starting_dicemath_opens_the_computer_s_things_in_any_browser(engine):
    await new_class(engine, "first", "Before")
    await call(engine, "first", nicknames.add_learner, name="Kit")
    await call(engine, "visitor", nicknames.add_learner, name="Lou")
    await call(engine, "technician", nicknames.add_learner, name="Max")
    await open_entrance(engine, "first", "launch")
    await open_entrance(engine, "technician", "admin")
    await new_class(engine, "first", "Since")
    await open_entrance(engine, "wiped", "launch")
    assert await classes_of(engine, "wiped") == ["Before", "Since"]
    assert await family_of(engine, "wiped") == ["Kit"]
    families = (await call(engine, "wiped", overview.school_screen)).data.families
    [lou] = [person for person, names in families.items() if names == ["Lou"]]
    await call(engine, "wiped", overview.adopt_family, person=lou)
    assert sorted(await family_of(engine, "first")) == ["Kit", "Lou"]
    assert not (await caller(engine, "visitor")).administers


async def test_the_computer_s_link_works_once_and_not_for_long(engine):
    first, late = [(await computer.entrance_link(engine, "", "launch"))[-16:] for _ in range(2)]
    for _ in range(2):  # its own browser may open it again
        await call(engine, "own", computer.use_entrance, code=first)
    assert await refusal(call(engine, "other", computer.use_entrance, code=first))
    engine.wall.now += 10 * 60_000
    assert await refusal(call(engine, "other", computer.use_entrance, code=late))
    assert not (await caller(engine, "other")).administers


async def test_an_administrator_s_link_signs_a_browser_in_only_for_the_day(engine):
    async def administer():
        return [(await caller(engine, device)).administers for device in (HEAD, "laptop")]

    await open_entrance(engine)
    await open_entrance(engine, "laptop", "launch")
    engine.wall.now += computer.ADMIN_LASTS - 1
    assert await administer() == [True, True]
    engine.wall.now += 1
    assert await administer() == [False, True]
    await open_entrance(engine)
    assert await administer() == [True, True]
