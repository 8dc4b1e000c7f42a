"""What a device counts as, and the refusals that no other test of access meets."""

import pytest
from sqlalchemy import update

from dicemath.app.access import devices, grants, roles, terminal
from dicemath.app.access.forgetting import forget_in
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.app.core.needs import SERVER
from dicemath.storage import schema
from dicemath.storage.people import Device
from dicemath.storage.records import Header
from tests.app.classroom import TEACHER, everything_stored, open_lesson, save_class
from tests.maths.examples import refusal as refused
from tests.shown import shown
from tests.support import call, caller, new_person, quiet_engine, refusal

pytestmark = pytest.mark.anyio
ON_SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
RIGHTS = ("read", "teach", "change", "manage")


@pytest.mark.parametrize(("role", "rights"), [("teacher", 4), ("cover", 3), ("assistant", 2)])
def test_each_role_s_rights_hold_in_its_own_class_alone(role, rights):
    staff = Caller("key", Device("device", "me", roles={"5b": role}))
    assert [right for right in RIGHTS if staff.may(right, "5b")] == [*RIGHTS[:rights]]
    assert (staff.covers("5b"), staff.role_in("6a", "me")) == (role == "cover", None)
    assert (staff.role_in(None, "me"), staff.role_in(None, "you")) == ("teacher", None)


def test_a_key_that_has_kept_nothing_is_nobody():
    new = Caller("key")
    assert (new.person, new.people, new.cards, new.roles) == (None, (), set(), {})
    assert (new.signed_in, new.administers, shown(new)) == (False, False, {"key": "key"})


@pytest.mark.parametrize(
    ("game", "host", "code"), [("rows", "me", "not_found"), ("classroom", "you", "not_host")]
)
def test_only_its_teacher_has_rights_in_a_lesson_and_no_other_game_is_one(game, host, code):
    asker, header = (
        Caller("key", Device("device", "me")),
        Header("id", None, game, "", host, "", 0, 0),
    )
    assert refused(roles.require_lesson_right, asker, header, "read").code == code


@ON_SQLITE
async def test_the_static_site_refuses_what_needs_a_server(engine):
    app = App(engine)
    assert await SERVER.enforce(app, Caller("key"), None) is None
    app.one_device = True
    assert (await refusal(SERVER.enforce(app, Caller("key"), None))).code == "needs_server"


@ON_SQLITE
async def test_new_devices_are_limited_by_address_and_new_rooms_by_person(engine, monkeypatch):
    app, spent = App(engine), []
    for meter in (app.new_people, app.new_rooms):
        monkeypatch.setattr(meter, "spend", spent.append)
    new = Caller("key", address="one address", label="Safari · iPad")
    person = await devices.require_may_open(app, new)
    assert await devices.require_may_open(app, new) == person
    assert spent == ["one address", person, person]
    assert [shown(each, but="id") for each in await call(engine, "key", grants.list_holders)] == [
        {"label": "Safari · iPad", "since": engine.wall(), "this_device": True}
    ]
    assert await call(engine, "a stranger", grants.list_holders) == []


@ON_SQLITE
async def test_a_password_s_proof_is_one_person_s_and_a_new_password_voids_it(engine):
    for name in ("ann", "bob"):
        await new_person(engine, name)
    app = App(engine, "old")
    ann, bob = [await caller(engine, name) for name in ("ann", "bob")]
    ann.password_proof = bob.password_proof = devices.password_proof(app, "ann")
    assert await devices.require_may_open(app, ann) == "ann"
    for server, asker in ((app, bob), (App(engine, "new"), ann)):
        assert (await refusal(devices.require_may_open(server, asker))).code == "password_needed"


@ON_SQLITE
async def test_how_codes_are_written_and_how_long_a_school_day_may_be(engine):
    saved = await save_class(engine, "Ann")
    [card] = await call(engine, TEACHER, grants.login_cards, class_id=saved.id)
    key = await call(engine, TEACHER, grants.new_key, kind="recovery")
    assert [[*map(len, each.code.split("-"))] for each in (card, key)] == [[5] * 3, [4] * 4]
    for day_left in (0, 25 * 3600_000):
        await call(engine, "tablet", grants.use_card, code=card.code, day_left=day_left)
    for day_left in (-1, 25 * 3600_000 + 1):
        attempt = call(engine, "tablet", grants.use_card, code=card.code, day_left=day_left)
        assert (await refusal(attempt)).field == "day_left"
    assert str((await call(engine, "tablet", grants.recover_screen)).title) == "Keep your games"


@ON_SQLITE
async def test_a_name_is_deleted_even_from_a_room_whose_log_is_damaged(engine):
    lesson = await open_lesson(engine, "Xanthippe", "Bob")
    await engine.database.write(lambda to: to.execute(update(schema.events).values(data="{")))
    app = App(quiet_engine(engine.database, engine.wall))
    await forget_in(app, [lesson.header.id], lesson.roster.seats[0].player)
    stored = everything_stored(engine)
    assert "Xanthippe" not in stored and "Bob" in stored


@ON_SQLITE
async def test_a_terminal_plays_as_one_person_for_good(engine):
    for _ in range(2):
        await terminal.enrol_terminal(App(engine))
    people = await engine.database.read(lambda to: to.execute(schema.people.select()).all())
    assert [(each.id, each.created_at) for each in people] == [("terminal", engine.wall())]
