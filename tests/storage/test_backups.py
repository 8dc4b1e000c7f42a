"""Backing up and restoring, through `app/`, as the commands do."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import select, update

from dicemath import DiceMathError
from dicemath.app.core import hosting
from dicemath.app.school import going_back
from dicemath.storage import engines, notices, schema, scratch, upkeep
from dicemath.storage.database import Database
from tests.storage.damage import frozen, scribble_on


def rows_of(where):
    with Database(str(where)) as database, database.transaction(writing=False) as connection:
        kept = (table for table in schema.metadata.sorted_tables if table is not schema.presence)
        return {table.name: set(connection.execute(select(table))) for table in kept}


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture
def backup(tmp_path, monkeypatch):
    """In the first released format, on a stick."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stick").mkdir()
    return frozen(tmp_path / "stick" / "monday.db")


def test_a_restore_brings_back_every_row_and_keeps_what_it_replaces(backup, database_url, tmp_path):
    untouched = files_in(backup.parent)
    monday = rows_of(shutil.copy(backup, tmp_path / "upgraded.db"))
    assert going_back.restore(backup, database_url) is None
    assert rows_of(database_url) == monday and monday["events"]

    with Database(database_url) as database, database.transaction(writing=True) as connection:
        connection.execute(update(schema.seats).values(name="Tuesday"))
    tuesday = rows_of(database_url)
    kept = going_back.restore(backup, database_url)
    assert (rows_of(database_url), rows_of(kept)) == (monday, tuesday) and monday != tuesday
    assert going_back.restore(backup, database_url) != kept
    assert files_in(backup.parent) == untouched


def test_a_room_may_come_before_its_lesson(backup, database_url, tmp_path):
    rooms = schema.rooms
    with Database(str(backup)) as database, database.transaction(writing=True) as connection:
        first, *_, last = connection.scalars(select(rooms.c.id, rooms.c.game))
        connection.execute(update(rooms).values(parent=None))
        connection.execute(update(rooms).where(rooms.c.id == first).values(parent=last))
    going_back.restore(backup, database_url)
    hosting.back_up(database_url, tmp_path / "again.db")
    assert rows_of(tmp_path / "again.db") == rows_of(backup)


def test_no_table_counts_its_own_ids():
    """A restore into PostgreSQL would have to move that table's sequence on."""
    assert [
        t.name for t in schema.metadata.sorted_tables if t.autoincrement_column is not None
    ] == []


def test_a_log_left_by_a_crash_goes_with_the_old_database(backup, tmp_path):
    live, crashed = frozen(tmp_path / "live.db"), tmp_path / "crashed.db"
    with Database(str(live)) as database:
        with database.transaction(writing=True) as connection:
            connection.execute(update(schema.seats).values(name="Tuesday"))
        for suffix in ("", "-wal"):
            shutil.copy(f"{live}{suffix}", f"{crashed}{suffix}")
    kept = going_back.restore(backup, str(crashed))
    assert (rows_of(crashed), rows_of(kept)) == (rows_of(backup), rows_of(live))


def test_a_damaged_database_is_replaced(backup, tmp_path):
    (broken := tmp_path / "broken.db").write_bytes(b"?" * 5000)
    assert going_back.restore(backup, str(broken)).read_bytes() == b"?" * 5000
    assert rows_of(broken) == rows_of(backup)


def test_so_is_one_whose_rows_make_no_sense(backup, tmp_path):
    Database(str(broken := frozen(tmp_path / "broken.db"))).close()
    with closing(sqlite3.connect(broken)) as plain, plain:
        plain.execute("UPDATE devices SET person = ''")
    going_back.restore(backup, str(broken))
    assert rows_of(broken)["events"] == rows_of(backup)["events"]


def test_nothing_is_restored_under_a_running_server(backup, database):
    where = database.url.render_as_string(hide_password=False)
    with (
        notices.listening(database.engine, print),
        pytest.raises(DiceMathError, match="Stop it first"),
    ):
        going_back.restore(backup, where)
    assert not rows_of(where)["rooms"]


def newer(file):
    with closing(sqlite3.connect(file)) as plain, plain:
        plain.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (Path.unlink, "no file .*monday.db"),
        (lambda file: file.write_bytes(b""), "monday.db is not a dicemath backup"),
        (lambda file: file.write_text("Dear diary. " * 50), "monday.db is not a dicemath backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "monday.db is damaged"),
        (lambda file: scribble_on(file, "events"), "monday.db is damaged"),
        (newer, "monday.db is from a newer dicemath"),
    ],
)
def test_a_bad_backup_changes_nothing(backup, tmp_path, spoil, said):
    (home := tmp_path / "home").mkdir()
    live = frozen(home / "dicemath.db")
    before = files_in(home)
    spoil(backup)
    with pytest.raises(DiceMathError, match=said):
        going_back.restore(backup, str(live))
    assert files_in(home) == before


def test_a_file_is_not_restored_onto_itself(backup):
    with pytest.raises(DiceMathError, match="Can't restore onto"):
        going_back.restore(backup, str(backup))


def test_a_damaged_database_is_not_passed_off_as_a_backup(backup, tmp_path):
    Database(str(backup)).close()
    scribble_on(backup, "events")
    with pytest.raises(DiceMathError, match=r"monday\.db is damaged, so it can't be backed up"):
        hosting.back_up(str(backup), tmp_path / "copy.db")
    assert list(tmp_path.iterdir()) == [backup.parent]


@pytest.mark.parametrize("room_for", ["nothing", "nearly all"])
def test_a_backup_onto_a_full_disk_says_so(backup, tmp_path, room_for, monkeypatch):
    pages = 2 if room_for == "nothing" else backup.stat().st_size // 4096 - 1

    def on_a_full_disk(file, connect=sqlite3.connect, **options):
        connection = connect(file, **options)
        if file != backup:
            connection.execute(f"PRAGMA max_page_count={pages}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", on_a_full_disk)
    with pytest.raises(DiceMathError) as refused:
        hosting.back_up(str(backup), tmp_path / "copy.db")
    assert refused.value.message == f"Can't copy to {tmp_path / 'copy.db'}: the disk is full."
    assert list(tmp_path.iterdir()) == [backup.parent]


def test_a_database_on_a_wholly_full_disk_is_backed_up_with_its_log(backup, tmp_path, monkeypatch):
    def with_no_room_for_an_index(file, connect=sqlite3.connect, **options):
        if file == full:
            raise sqlite3.OperationalError("disk I/O error")
        return connect(file, **options)

    with Database(str(backup)) as database:
        with database.transaction(writing=True) as connection:
            connection.execute(update(schema.seats).values(name="Tuesday"))
        for suffix in ("", "-wal"):
            shutil.copy(f"{backup}{suffix}", f"{(full := tmp_path / 'full.db')}{suffix}")
    monkeypatch.setattr(sqlite3, "connect", with_no_room_for_an_index)
    hosting.back_up(str(full), tmp_path / "copy.db")
    assert rows_of(tmp_path / "copy.db") == rows_of(backup)


def test_a_read_only_database_is_refused_at_the_start(database, monkeypatch):
    pragmas = (*engines._PRAGMAS, "query_only=ON")
    monkeypatch.setattr(engines, "_PRAGMAS", pragmas)
    monkeypatch.setenv("PGOPTIONS", "-c default_transaction_read_only=on")
    with pytest.raises(DiceMathError, match="is read-only"):
        Database(database.url.render_as_string(hide_password=False))


def test_a_name_deleted_during_a_backup_leaves_the_log(backup, tmp_path, monkeypatch):
    class Interrupted(sqlite3.Connection):
        def backup(self, target):
            self.execute("BEGIN").execute("SELECT * FROM seats").fetchall()
            with database.transaction(writing=True) as connection:
                connection.execute(update(schema.seats).values(name=""))
            upkeep.scrub_file(backup)
            assert b"Quillon" in Path(f"{backup}-wal").read_bytes()
            super().backup(target)

    with Database(str(backup)) as database:
        with database.transaction(writing=True) as connection:
            connection.execute(update(schema.seats).values(name="Quillon"))
        monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Interrupted))
        hosting.back_up(str(backup), tmp_path / "copy.db")
        assert not any(b"Quillon" in held for held in files_in(backup.parent).values())


def test_a_killed_restore_leaves_the_old_data_and_no_hidden_copy(backup, tmp_path):
    live = frozen(tmp_path / "live.db")
    script = f"""
import os, pathlib
from dicemath.app.school import going_back
pathlib.Path.replace = lambda *_: os._exit(9)
going_back.restore(pathlib.Path({str(backup)!r}), {str(live)!r})
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert list(tmp_path.rglob(".dicemath-*"))
    with scratch.file_in(tmp_path / "stick") as in_use, hosting.open_engine(str(live)):
        in_use.touch()
        scratch.sweep(tmp_path / "stick")
        assert list(tmp_path.rglob(".dicemath-*")) == [in_use.parent]
    assert rows_of(live) == rows_of(backup)
