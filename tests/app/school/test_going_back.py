"""A backup gives no code away, and brings back nobody who has been erased or shut out."""

import asyncio
import sqlite3
import threading

import pytest

from dicemath.app.access import grants
from dicemath.app.classes import classes, link
from dicemath.app.classes import staff as posts
from dicemath.app.core.hosting import backups_of
from dicemath.app.lessons import corrections
from dicemath.app.play.rooms import delete_room
from dicemath.app.school import accounts, backups, going_back, moving, purging, signing_in, uploads
from dicemath.app.school.housekeeping import Wiper
from dicemath.app.tournaments import entries
from dicemath.rooms.names import tidy_code
from dicemath.storage import backups as backup_files
from dicemath.storage import erased, staff
from dicemath.storage.database import Database
from dicemath.storage.hashes import hashed, slowly_hashed
from tests.app.classes.erasing import erase_class, erase_pupil
from tests.app.classes.test_archive import founded, new_year, teach
from tests.app.classes.test_register import lists, school
from tests.app.classroom import TEACHER, everything_stored, give_card, open_lesson, save_class
from tests.app.homework.goes import DAY
from tests.app.school.test_backups_and_moving import administrator, elsewhere, send  # noqa: F401
from tests.frozen.test_formats import FORMATS, thawed
from tests.support import call, caller, join, new_person, quiet_engine, refusal

pytestmark = pytest.mark.anyio


@pytest.fixture
def laptop(elsewhere):  # noqa: F811
    return elsewhere


async def backed_up(engine, head):
    name = (await call(engine, head, backups.back_up_now)).kept[0].name
    return uploads.folder_of(engine).path / name


async def go_back(engine, head, file):
    await send(engine, head, file.read_bytes(), backups.restore_file)


async def codes_of(engine, saved, who=TEACHER):
    return [card.code for card in await call(engine, who, grants.login_cards, class_id=saved.id)]


async def works(engine, use_case, **fields):
    try:
        await call(engine, "a stranger", use_case, **fields)
    except Exception as refused:
        assert refused.code == "wrong_code"
        return False
    return True


async def invite(engine, head, name):
    invited = await call(engine, head, accounts.invite_staff, name=name)
    await call(engine, name, signing_in.accept_invitation, code=invited.code)
    return invited.person


async def test_a_new_laptop_takes_the_printed_cards_and_prints_others(engine, laptop):
    saved, head = await save_class(laptop, "Ann\nBob"), await administrator(laptop)
    printed = await codes_of(laptop, saved)
    cover = await call(
        laptop, TEACHER, grants.new_cover, class_id=saved.id, until=laptop.wall() + DAY
    )
    recovery = await call(laptop, TEACHER, grants.new_key, kind="recovery")
    invited = await call(laptop, head, accounts.invite_staff, name="Kim")
    stick = await backed_up(laptop, head)
    stored = stick.read_bytes().decode("latin-1")
    for code in map(tidy_code, (*printed, cover.code, recovery.code, invited.code)):
        assert [each in stored for each in (code, hashed(code), slowly_hashed(code))] == [0, 0, 1]
        assert len(code) >= grants.CARD_LENGTH

    await go_back(engine, await administrator(engine, "deputy"), stick)
    again = await codes_of(engine, saved)
    assert again == await codes_of(engine, saved) and not set(again) & set(printed)
    assert await works(engine, grants.use_cover, code=cover.code)
    await call(engine, TEACHER, grants.replace_card, class_id=saved.id, learner=saved.pupils[0].id)
    working = [await works(engine, grants.use_card, code=code) for code in (*printed, *again)]
    assert working == [False, True, False, True]


@pytest.mark.parametrize("last", ["lesson", "tournament", "purged lesson"])
async def test_what_is_deleted_can_be_gone_back_to_for_thirty_days_and_no_longer(
    laptop, wall, last, monkeypatch
):
    """Though it was all that the database held."""
    database, folder = laptop.database, uploads.folder_of(laptop)

    def kept():
        folder.do_what_is_due(database)
        Wiper(database, folder).wipe(threading.Event())
        return any(b"Quillon" in each.file.read_bytes() for each in folder.listed())

    if last == "tournament":
        cup = {"name": "Cup", "game": "rows", "names": ["Quillon", "Bo", "Cy"]}
        made = await call(laptop, TEACHER, entries.start_tournament, **cup)
    else:
        made = await open_lesson(laptop)
        await join(made, await new_person(laptop, "tablet"), "Quillon")
    assert kept()
    if last == "tournament":
        await call(laptop, TEACHER, entries.delete_tournament, tournament_id=made.id)
    elif last == "lesson":
        await call(laptop, TEACHER, delete_room, room_id=made.header.id)
    else:
        monkeypatch.setattr(purging, "wall_time", lambda: wall() + DAY)
        monkeypatch.setattr(purging, "backups_of", lambda _: folder)
        await asyncio.to_thread(purging.purge, None, 0)
    assert "Quillon" not in everything_stored(laptop)
    wall.now += 29 * DAY
    assert kept()
    wall.now += DAY + 5000
    assert not kept()


@pytest.mark.parametrize("sqlite", [sqlite3.sqlite_version_info, (3, 34, 1)], ids=["ours", "old"])
async def test_cards_and_cover_links_of_the_last_release_work_and_are_no_longer_stored(
    wall, tmp_path, monkeypatch, sqlite
):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", sqlite)
    with thawed(FORMATS[1], file := tmp_path / "old.db") as old:
        cards = old.execute("SELECT card, name FROM learners WHERE card IS NOT NULL").fetchall()
        [(cover,)] = old.execute("SELECT code FROM covers")
    with Database(str(file)) as database:
        engine = quiet_engine(database, wall)
        for code, name in cards:
            assert (await call(engine, "tablet", grants.use_card, code=code)).name == name
        assert await works(engine, grants.use_cover, code=cover)
    assert cards and not [
        code for code in (*dict(cards), cover) if code.encode() in file.read_bytes()
    ]


@pytest.mark.parametrize("how", ["back", "forward", "with the database lost"])
async def test_what_has_been_ended_stays_ended(engine, laptop, how, wall, request):
    """Forward is onto a server that was tried out with an earlier backup."""
    saved, head = await save_class(laptop, "Ann\nBob\nCyd"), await administrator(laptop)
    (ann, bob, cyd), at = saved.pupils, {"class_id": saved.id}
    for pupil in saved.pupils:
        await give_card(laptop, saved, pupil.name, f"tablet {pupil.name[0]}")
    lost, *_ = await codes_of(laptop, saved)
    cover = await call(laptop, TEACHER, grants.new_cover, until=wall() + DAY, **at)
    recovery = await call(laptop, TEACHER, grants.new_key, kind="recovery")
    leaver, moved, reset = [
        await invite(laptop, head, name) for name in ("leaver", "moved", "reset")
    ]
    for person in (leaver, moved, reset):
        await call(laptop, head, posts.appoint_staff, person=person, **at)
    monday = await backed_up(laptop, head)

    new = await call(laptop, TEACHER, grants.replace_card, learner=ann.id, **at)
    await call(laptop, TEACHER, grants.end_cover, cover=cover.id, **at)
    await call(laptop, TEACHER, grants.new_key, kind="recovery")
    await call(laptop, TEACHER, link.replace_link, **at)
    await call(laptop, head, accounts.remove_staff, person=leaver)
    await call(laptop, head, posts.dismiss_staff, person=moved, **at)
    await call(laptop, head, accounts.reset_staff, person=reset)
    await invite(laptop, head, "newcomer")
    await erase_pupil(laptop, saved, cyd.id)
    friday = await backed_up(laptop, head)

    if how == "back":
        await go_back(there := laptop, head, monday)
    elif how == "forward":
        deputy = await administrator(there := engine, "deputy")
        for file in (monday, friday):
            await go_back(there, deputy, file)
    else:
        laptop.database.close()
        laptop.database.file.write_bytes(b"?" * 5000)
        await asyncio.to_thread(going_back.restore, monday, str(laptop.database.file))
        there = quiet_engine(Database(str(laptop.database.file)), wall)
        request.addfinalizer(there.database.close)
    assert "Cyd" not in everything_stored(there)
    assert await works(there, grants.use_card, code=new.code)
    assert not await works(there, grants.use_card, code=lost)
    assert not await works(there, grants.use_cover, code=cover.code)
    assert not await works(there, grants.recover, code=recovery.code)
    assert not await works(there, link.follow_link, link=saved.link)
    assert [(await caller(there, f"tablet {each}")).cards for each in "AB"] == [set(), {bob.id}]
    adults = [await caller(there, name) for name in ("leaver", "reset", "moved", "newcomer")]
    assert [each.signed_in for each in adults] == [False, False, True, True]
    assert not any(each.roles for each in adults)
    assert "leaver" not in [each.name for each in await there.database.read(staff.named)]
    assert (await call(there, TEACHER, classes.describe_class, **at)).pupils == saved.pupils[:2]


async def test_the_erased_leave_every_backup_and_those_who_moved_up_do_not(laptop, tmp_path):
    made, head = await founded(laptop), await administrator(laptop)
    await call(laptop, TEACHER, classes.add_pupils, class_id=made["4A"].id, pupils=["Quillon"])
    old = await call(laptop, TEACHER, classes.describe_class, class_id=made["4A"].id)
    await teach(laptop, old, "Quillon")
    (stick := tmp_path / "stick").mkdir()
    await call(laptop, head, backups.choose_second_folder, folder=str(stick))
    folder = uploads.folder_of(laptop)
    (folder.path / "dicemath-2026-01-01-000000-daily.db").write_bytes(b"?" * 5000)
    folder.listed()[-1].file.rename(folder.path / "dicemath-2030-01-01-000000-daily.db")
    files = [folder.listed()[1].file, *stick.rglob("*.db")]
    assert [b"Quillon" in file.read_bytes() for file in files] == [True, True]

    await erase_pupil(laptop, old, old.pupils[-1].id)
    await erase_class(laptop, made["6C"])
    await new_year(laptop)
    await erase_class(laptop, old)
    await asyncio.to_thread(Wiper(laptop.database, folder).wipe, threading.Event())
    assert [b"Quillon" in file.read_bytes() for file in files] == [False, False]
    await go_back(laptop, head, files[1])
    assert (await lists(laptop))["4A"] == ["Ada", "Bo"] and "6C" not in await lists(laptop)
    gone = call(laptop, head, classes.describe_class, class_id=made["6C"].id)
    assert (await refusal(gone)).code == "not_found"


@pytest.mark.parametrize("by_command", [False, True])
async def test_trying_too_old_a_backup_first_locks_nobody_out(laptop, by_command):
    head = await administrator(laptop)
    too_old = await backed_up(laptop, head)
    saved = await save_class(laptop, "Ann")
    at, [lost] = {"class_id": saved.id}, await codes_of(laptop, saved)
    right = await backed_up(laptop, head)
    new = await call(laptop, TEACHER, grants.replace_card, learner=saved.pupils[0].id, **at)
    await call(laptop, TEACHER, link.replace_link, **at)

    for file in (too_old, right):
        if by_command:
            laptop.database.close()
            await asyncio.to_thread(going_back.restore, file, str(laptop.database.file))
        else:
            await go_back(laptop, head, file)
    with Database(str(laptop.database.file)) as database:
        there = quiet_engine(database, laptop.wall)
        assert (await caller(there, TEACHER)).roles == {saved.id: "teacher"}
        assert await works(there, grants.use_card, code=new.code)
        assert not await works(there, grants.use_card, code=lost)
        assert not await works(there, link.follow_link, link=saved.link)


async def test_an_erased_class_is_not_kept_for_its_stand_ins(engine, laptop):
    old, teacher = (await founded(engine))["4A"], (await caller(engine, TEACHER)).person
    await new_year(engine)
    await engine.database.write(staff.dismiss, (await school(engine))["5A"].id, teacher)
    file = await call(engine, TEACHER, moving.class_file, class_id=old.id)
    await send(laptop, TEACHER, file.content)
    monday = await backed_up(laptop, head := await administrator(laptop))
    assert "Ada" in everything_stored(laptop)
    await erase_class(laptop, old)
    await go_back(laptop, head, monday)
    assert "Ada" not in everything_stored(laptop)


async def test_a_backup_that_could_not_be_wiped_is_tried_again(laptop, monkeypatch):
    saved = await save_class(laptop, "Quillon")
    file = await backed_up(laptop, await administrator(laptop))
    await erase_class(laptop, saved)
    wiper, away = Wiper(laptop.database, uploads.folder_of(laptop)), file.with_suffix(".away")

    def pulled_out(*arguments, rewrite=backup_files.rewrite):
        file.rename(away)
        rewrite(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(backup_files, "rewrite", pulled_out)
        assert not await asyncio.to_thread(wiper.wipe, threading.Event())
    away.rename(file)
    assert await asyncio.to_thread(wiper.wipe, threading.Event())
    assert b"Quillon" not in file.read_bytes()


async def test_a_school_s_tablet_that_was_once_called_home_stays_a_school_s(laptop):
    saved = await save_class(laptop, "Ann")
    await give_card(laptop, saved, "Ann", "tablet")
    monday = await backed_up(laptop, head := await administrator(laptop))
    await call(laptop, "tablet", grants.use_card, code=(await codes_of(laptop, saved))[0])
    await go_back(laptop, head, monday)
    laptop.wall.now += DAY
    assert not (await caller(laptop, "tablet")).cards


async def test_a_deleted_guest_leaves_every_backup(laptop):
    lesson = await open_lesson(laptop)
    for name in ("Quillon", "Zebedee"):
        await join(lesson, await new_person(laptop, name[0]), name)
    file = await backed_up(laptop, head := await administrator(laptop))
    saved_by_hand = file.read_bytes()
    await call(laptop, TEACHER, corrections.forget_seat, room_id=lesson.header.id, seat=0)
    await asyncio.to_thread(
        Wiper(laptop.database, uploads.folder_of(laptop)).wipe, threading.Event()
    )
    assert b"Quillon" in saved_by_hand
    assert [name in file.read_bytes() for name in (b"Quillon", b"Zebedee")] == [False, True]
    await send(laptop, head, saved_by_hand, backups.restore_file)
    assert [name in everything_stored(laptop) for name in ("Quillon", "Zebedee")] == [False, True]


async def test_a_deleted_guest_leaves_the_backup_of_the_first_format(wall, tmp_path):
    with thawed(FORMATS[0], file := tmp_path / "old.db") as old:
        guests = "seats JOIN rooms ON id = room WHERE game = 'classroom' AND seats.learner IS NULL"
        room, seat = old.execute(f"SELECT room, seat FROM {guests}").fetchone()
        old.execute("UPDATE seats SET name = 'Quillon' WHERE room = ? AND seat = ?", (room, seat))
        old.commit()
    with (folder := backups_of(str(file))).open_database() as database:
        engine, [backup] = quiet_engine(database, wall), folder.listed()
        lesson = await engine.room(room)
        await database.write(erased.note_guest, room, seat, lesson.roster.seats[seat].guest)
        assert b"Quillon" in backup.file.read_bytes()
        await asyncio.to_thread(Wiper(database, folder).wipe, threading.Event())
    assert b"Quillon" not in backup.file.read_bytes()
