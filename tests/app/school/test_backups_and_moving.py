"""Backups and moving, as an administrator, a teacher and a family ask for them."""

import shutil

import pytest

from dicemath.app.access import grants
from dicemath.app.classes import classes
from dicemath.app.learners import nicknames
from dicemath.app.learners.record import record_of
from dicemath.app.play import kept_rules
from dicemath.app.school import backups, moving, uploads
from dicemath.rooms import limits
from dicemath.rooms.seating import NewSeat
from dicemath.storage import staff
from dicemath.storage.database import Database
from tests.app.classroom import TEACHER, save_class
from tests.frozen.test_formats import FORMATS, thawed
from tests.support import (
    act,
    call,
    caller,
    empty_database,
    new_person,
    open_game,
    powers_game,
    quiet_engine,
    refusal,
    roll,
)

pytestmark = pytest.mark.anyio
PIECE = 100_000


@pytest.fixture
def elsewhere(tmp_path, wall):
    (folder := tmp_path / "elsewhere").mkdir()
    (file := folder / "dicemath.db").write_bytes(empty_database())
    with Database(str(file)) as database:
        yield quiet_engine(database, wall)


async def administrator(engine, name="head"):
    account = staff.Account(await new_person(engine, name), name, name, administrator=True)
    await engine.database.write(staff.save, account, 0)
    return name


async def send(engine, who, content, use_case=moving.add_file):
    for at in range(0, len(content) or 1, PIECE):
        piece = {"size": len(content), "at": at, "piece": content[at : at + PIECE]}
        await call(engine, who, uploads.upload_piece, upload="u", **piece)
    return await call(engine, who, use_case, upload="u")


async def rules_of(engine, who):
    kept = (await call(engine, who, nicknames.who_is_playing)).rules
    return {each.name: each.settings for each in kept}


@pytest.mark.parametrize("frozen", FORMATS[:2], ids=lambda frozen: frozen.stem)
async def test_a_class_of_an_old_release_goes_by_a_laptop_to_a_server(
    engine, elsewhere, frozen, tmp_path
):
    with thawed(frozen, old := tmp_path / "old.db"):
        pass
    on_laptop = await send(elsewhere, TEACHER, old.read_bytes())
    assert on_laptop.family == ["Zoë"]
    at = {"class_id": on_laptop.classes[-1].id}
    [card, *_] = await call(elsewhere, TEACHER, grants.login_cards, **at)
    file = (await call(elsewhere, TEACHER, moving.class_file, **at)).content
    assert "Zoë".encode() not in file

    there = await save_class(engine, "Ann", "colleague")
    arrived = await send(engine, "newcomer", file)
    assert (arrived.classes, arrived.family) == (on_laptop.classes[-1:], [])
    before = await call(elsewhere, TEACHER, classes.describe_class, **at)
    after = await call(engine, "newcomer", classes.describe_class, **at)
    assert (after.pupils, after.link) == (before.pupils, before.link)
    records = [[await record_of(each, p.id) for p in after.pupils] for each in (engine, elsewhere)]
    assert records[0] == records[1] and any(record.lessons for record in records[0])
    assert (await call(engine, "tablet", grants.use_card, code=card.code)).name == card.name
    assert await call(engine, "colleague", classes.describe_class, class_id=there.id) == there

    assert not (await send(engine, "newcomer", file)).changed
    assert (await send(engine, "colleague", file)).held_by_others == [arrived.classes[0].name]
    assert (
        await refusal(call(engine, "colleague", classes.describe_class, **at))
    ).code == "not_found"
    assert not list(uploads.folder_of(elsewhere).path.glob(".*"))


async def test_a_family_takes_its_game_in_hand_and_its_house_rules(engine, elsewhere):
    await new_person(elsewhere, "ben")
    places = [NewSeat("Ana", ("ana",)), NewSeat("", bot=1)]
    room = await open_game(elsewhere, "ana", "powers", places, start=True, real_dice=True)
    await call(elsewhere, "ana", nicknames.add_learner, name="Kit")
    await call(
        elsewhere, "ana", kept_rules.keep_rules, game="powers", name="Fri", settings={"a": 1}
    )
    await call(elsewhere, "ben", nicknames.add_learner, name="Neighbour")
    file = (await call(elsewhere, "ana", moving.family_file)).content
    assert (await send(engine, "phone", file)).family == ["Kit"]
    assert await rules_of(engine, "phone") == {"Fri": {"a": 1}}
    person = (await caller(engine, "phone")).person
    here = await engine.enter(room.header.id, person)
    assert (here.state, here.roster.seats_of(person)) == (room.state, [0])


async def test_rules_from_a_browser_go_beside_others_of_their_name_once(engine):
    async def keep(number, **how):
        rules = {"game": "powers", "name": "Fri", "settings": {"n": number}}
        await call(engine, "ana", kept_rules.keep_rules, **rules, **how)

    for number, beside in ((0, False), (1, False), (1, True), (2, True), (2, True)):
        await keep(number, beside=beside)
    await call(engine, "ben", kept_rules.forget_rules, game="powers", name="Fri")
    assert await rules_of(engine, "ana") == {"Fri": {"n": 1}, "Fri 2": {"n": 2}}
    await call(engine, "ana", kept_rules.forget_rules, game="powers", name="Fri")
    assert (list(await rules_of(engine, "ana")), await rules_of(engine, "ben")) == (["Fri 2"], {})


async def test_going_back_while_a_game_is_open_and_forward_again(engine, wall):
    head, room = await administrator(engine), await powers_game(engine)
    monday, state = (await call(engine, head, backups.back_up_now)).kept[0], room.state
    async with engine.watch(room.header.id, "ana"):
        await roll(engine, room)
        wall.now += 5000
        await call(engine, head, backups.restore_backup, name=monday.name)
        assert (await refusal(act(engine, room, "ben", "Call", text="49"))).code == "no_room"
    assert (await engine.room(room.header.id)).state == state != room.state
    latest = (await call(engine, head, backups.backups_screen)).data.kept[0]
    assert latest.reason == "before-restore"
    await call(engine, head, backups.restore_backup, name=latest.name)
    assert (await engine.room(room.header.id)).state == room.state


async def test_a_lost_laptop_is_replaced_from_its_stick(engine, elsewhere, tmp_path):
    saved, head = await save_class(elsewhere, "Ann"), await administrator(elsewhere)
    choose = backups.choose_second_folder
    for wrong in ("stick", str(tmp_path / "unplugged"), "~nobody-at-all/x", "/" + "x" * 900):
        assert (
            "no such folder" in (await refusal(call(elsewhere, head, choose, folder=wrong))).message
        )
    (stick := tmp_path / "stick").mkdir()
    assert (await call(elsewhere, head, choose, folder=f' "{stick}" ')).second.copied_at
    shutil.rmtree(uploads.folder_of(elsewhere).path)

    [file] = stick.rglob("*.db")
    new = await administrator(engine, "deputy")
    await send(engine, new, file.read_bytes(), backups.restore_file)
    for who in (new, TEACHER):
        assert await call(engine, who, classes.describe_class, class_id=saved.id) == saved


async def test_only_an_administrator_has_the_backups(engine):
    head, _ = await administrator(engine), await save_class(engine, "Ann")
    name = (await call(engine, head, backups.back_up_now)).kept[0].name
    file = (await call(engine, head, backups.backup_file, name=name)).content
    for attempt in (
        call(engine, TEACHER, backups.backups_screen),
        call(engine, TEACHER, backups.back_up_now),
        call(engine, TEACHER, backups.backup_file, name=name),
        call(engine, TEACHER, backups.restore_backup, name=name),
        call(engine, TEACHER, backups.choose_second_folder, folder=""),
        send(engine, TEACHER, file, backups.restore_file),
    ):
        assert "administrator" in (await refusal(attempt)).message
    outside = call(engine, head, backups.backup_file, name="../dicemath.db")
    assert (await refusal(outside)).code == "not_found"


async def test_a_file_that_is_too_big_or_has_a_hole_is_refused(elsewhere):
    for said, piece in (
        ("too big", {"size": limits.CLASS_FILE_BYTES + 1, "at": 0}),
        ("didn't all arrive", {"size": 9, "at": 5}),
        ("didn't all arrive", {"size": 1, "at": 0}),
    ):
        attempt = call(elsewhere, "ana", uploads.upload_piece, upload="u", piece=b"ab", **piece)
        assert said in (await refusal(attempt)).message
