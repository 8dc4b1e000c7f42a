"""The backups that are made with nobody asking."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from sqlalchemy import NullPool, create_engine, delete, text

from dicemath import DiceMathError
from dicemath.app.core import hosting
from dicemath.app.school import housekeeping, purging
from dicemath.rooms.workers import Pools
from dicemath.storage import engines, erased, places, schema
from dicemath.storage.backup_folder import BackupFolder
from dicemath.storage.database import Database, revisions, upgrade
from tests.storage.damage import frozen, scribble_on

DAY = 24 * 3600_000


def one(file, query):
    with closing(sqlite3.connect(file)) as plain:
        return plain.execute(query).fetchone()[0]


@pytest.fixture
def laptop(tmp_path, wall):
    with Database(str(frozen(tmp_path / "dicemath.db"))) as database:
        yield database, BackupFolder(database.url, wall)


def test_one_a_day_and_none_for_more_than_thirty(laptop, wall, tmp_path):
    database, folder = laptop
    (stick := tmp_path / "stick").mkdir()
    folder.choose_second(stick)
    (own := tmp_path / "backups" / "my own.db").touch()
    folder.make("before-purge")
    for _ in range(2 * 40):
        wall.now += DAY // 2
        folder.do_what_is_due(database)
        for listed in (folder.listed(), folder.listed_in_second()):
            now = datetime.fromtimestamp(wall.now / 1000)
            assert listed[0].made.date() == now.date() and now - listed[-1].made < timedelta(30)
    days = [(now.date() - each.made.date()).days for each in folder.listed()]
    assert days[:7] == [0, 1, 2, 3, 4, 5, 6] and days[-1] > 21 and len(days) <= 12
    assert own.exists() and one(folder.listed_in_second()[0].file, "SELECT count(*) FROM events")


def test_a_stick_catches_up_when_it_is_back_and_gets_the_day_s_work(laptop, wall, tmp_path):
    database, folder = laptop
    folder.choose_second(stick := tmp_path / "stick")
    folder.do_what_is_due(database)
    assert not stick.exists()
    stick.mkdir()
    folder.do_what_is_due(database)
    folder.close_the_day(database)
    assert [each.reason for each in folder.listed_in_second()] == ["closing", "daily"]


def test_the_last_sound_backup_outlives_damage_and_loss(laptop, wall, tmp_path):
    database, folder = laptop
    folder.do_what_is_due(database)
    made = folder.listed()
    database.close()
    scribble_on(database.file, "events")
    wall.now += 40 * DAY
    with Database(str(database.file)) as damaged, pytest.raises(DiceMathError, match="damaged"):
        folder.do_what_is_due(damaged)
    database.file.unlink()
    with Database(str(database.file)) as empty:
        folder.do_what_is_due(empty)
    assert folder.listed() == made


def test_backups_expire_though_everything_was_erased(laptop, wall):
    database, folder = laptop
    folder.do_what_is_due(database)
    with database.transaction(writing=True) as connection:
        erased.note_learner(connection, "last")
        connection.execute(delete(schema.people))
    wall.now += 31 * DAY
    folder.do_what_is_due(database)
    assert [one(each.file, "SELECT count(*) FROM learners") for each in folder.listed()] == [0]


def test_an_upgrade_is_backed_up_in_the_old_format(database_url, monkeypatch, tmp_path):
    monkeypatch.setenv("DICEMATH_BACKUPS", str(tmp_path / "elsewhere"))
    old = revisions()[12]
    with create_engine(engines.database_url(database_url), poolclass=NullPool).begin() as plain:
        upgrade(plain, old)
        plain.execute(text("INSERT INTO people VALUES ('ana', 1)"))
    for _ in range(2):
        with hosting.open_engine(database_url):
            pass
    [file] = (tmp_path / "elsewhere").iterdir()
    assert file.name.endswith("-before-upgrade.db")
    assert one(file, "SELECT version_num || id FROM alembic_version, people") == f"{old}ana"


def test_no_upgrade_without_its_backup(tmp_path):
    before = (file := frozen(tmp_path / "dicemath.db")).read_bytes()
    (tmp_path / "backups").touch()
    with pytest.raises(DiceMathError, match="waits until it can be backed up"):
        hosting.backups_of(str(file)).open_database()
    assert file.read_bytes() == before


class School:
    """Computers that share a home folder. Being one machine, they have one name, as clones do."""

    def __init__(self, folder, patch):
        self.folder, self.home, self.locks, self._patch = folder, folder / "home", [], patch
        patch.setattr(places, "is_on_network", lambda file: self.home in file.parents)
        patch.setattr(places, "_locks", self.locks)
        patch.setattr(engines, "user_data_path", lambda *_, **__: self.home)

    def start_on(self, computer, *unfit):
        """Gives the refusal, if there is one. `unfit` are temporary folders before its own."""
        (disk := self.folder / computer).mkdir(exist_ok=True)
        self._patch.setattr(places, "_temporary_folders", lambda: [*unfit, disk])
        try:
            return hosting.backups_of(None).open_database().close()
        except DiceMathError as refusal:
            return str(refusal)

    def quit_all(self):
        while self.locks:
            self.locks.pop().close()


@pytest.fixture
def school(tmp_path, monkeypatch):
    yield (school := School(tmp_path, monkeypatch))
    school.quit_all()


def test_a_network_drive_is_refused_but_not_a_home_folder_on_one(school):
    assert not school.start_on("classroom")
    with pytest.raises(DiceMathError, match="in a network folder"):
        hosting.backups_of(str(school.home / "chosen.db")).open_database()


def test_a_home_folder_on_a_network_serves_one_computer_at_a_time_even_of_two_clones(school):
    assert not school.start_on("classroom")
    school.quit_all()
    shutil.copytree(school.folder / "classroom", school.folder / "clone")
    for first, second in (("classroom", "clone"), ("clone", "classroom")):
        assert not school.start_on(first)
        assert "open on another computer" in school.start_on(second)
        assert not school.start_on(first)
        school.quit_all()


def test_a_lock_that_outlives_a_crash_keeps_no_computer_from_its_own_data(school):
    assert not school.start_on("classroom")
    [stale] = school.home.glob("*.lock")  # which the file server goes on holding
    assert not school.start_on("classroom")
    school.locks.pop().close()
    shutil.rmtree(school.folder / "classroom")  # as some schools do at each restart
    assert f"delete {stale}." in school.start_on("classroom")
    school.quit_all()
    assert not school.start_on("classroom")


def test_a_temporary_folder_that_is_shared_or_missing_is_passed_over(school):
    unfit = school.home, school.folder / "missing"
    school.home.mkdir()
    assert not school.start_on("classroom", *unfit) and not school.start_on("classroom", *unfit)
    assert "open on another computer" in school.start_on("staff room", *unfit)


def test_locks_that_have_ended_do_not_pile_up(school):
    for _ in range(3):
        assert not school.start_on("classroom")
    school.locks.pop().close()
    for lock in school.home.glob("*.lock"):
        os.utime(lock, (0, 0))
    assert not school.start_on("classroom")
    left = [len([*each.glob("*.lock")]) for each in (school.home, school.folder / "classroom")]
    assert left == [3, 3]


def test_a_running_dicemath_backs_up_by_itself(laptop):
    folder, give_up = hosting.backups_of(where := str(laptop[0].file)), time.monotonic() + 30
    with hosting.open_engine(where, Pools.inline()) as engine, housekeeping.looked_after(engine):
        while not folder.listed() and time.monotonic() < give_up:
            time.sleep(0.01)
    assert [each.reason for each in folder.listed()] == ["daily"]


def test_a_purge_is_backed_up_and_first_reads_the_results_of_an_older_release(laptop, monkeypatch):
    database, folder = laptop
    monkeypatch.setattr(purging, "wall_time", lambda: 2**50)
    with database.transaction(writing=True) as connection:  # the frozen goes have bare seats
        connection.execute(
            text("UPDATE seats SET learner = (SELECT learner FROM rooms WHERE id = room)")
        )
    assert not one(database.file, "SELECT count(*) FROM results")
    logged = one(database.file, "SELECT count(*) FROM events")
    assert purging.purge(str(database.file), 0)[1]
    assert one(database.file, "SELECT count(*) FROM results JOIN rooms ON id = room WHERE purged")
    assert not database.file.with_name("dicemath.db-wal").read_bytes()
    [kept] = folder.listed()
    assert (kept.reason, one(kept.file, "SELECT count(*) FROM events")) == ("before-purge", logged)
