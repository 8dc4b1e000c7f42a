import asyncio
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from queue import Queue
from urllib.parse import quote

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import insert, text

from dicemath import DiceMathError, storage
from dicemath.storage import notices
from dicemath.storage.database import Database, revisions
from dicemath.storage.schema import metadata, people


def test_the_migrations_make_the_tables(database):
    with database.transaction(writing=False) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_each_migration_s_file_is_named_for_its_revision():
    scripts = ScriptDirectory(str(Path(storage.__file__).with_name("migrations")))
    assert revisions() == [script.revision for script in scripts.walk_revisions()][::-1]


def test_a_database_from_a_newer_release_is_refused_untouched(database_url):
    with Database(database_url) as database, database.transaction(writing=True) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    before = database.file and database.file.read_bytes()
    with pytest.raises(DiceMathError, match="newer dicemath"):
        Database(database_url)
    assert (database.file and database.file.read_bytes()) == before
    with database.transaction(writing=False) as connection:
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "9999"
    database.close()


def test_sqlite_keeps_what_it_confirms(tmp_path):
    with Database(str(tmp_path / "é 100%.db")) as database, database.engine.connect() as connection:
        connection.execute(text("SELECT * FROM rooms"))
        pragmas = ("journal_mode", "synchronous", "foreign_keys", "fullfsync")
        assert [connection.scalar(text(f"PRAGMA {name}")) for name in pragmas] == ["wal", 2, 1, 1]


def test_files_that_are_not_ours_are_refused_untouched(tmp_path):
    with closing(sqlite3.connect(other := tmp_path / "other.db")) as connection:
        connection.execute("CREATE TABLE marks (pupil)")
    (notes := tmp_path / "notes.txt").write_text("Remember the dice. " * 20)
    for file, said in ((other, "another program's"), (notes, "not a database")):
        before = file.read_bytes()
        with pytest.raises(DiceMathError, match=said):
            Database(str(file))
        assert file.read_bytes() == before


@pytest.mark.parametrize("where", ["mysql://host/db", "sqlite://", "postgresql://host:port/db"])
def test_other_urls_are_refused(where):
    with pytest.raises(DiceMathError, match="a file's path, or a URL"):
        Database(where)


def test_a_failure_to_connect_never_shows_the_password(postgres):
    url = postgres.new_database().replace("dicemath@", "dicemath:sesame@") + "_missing"
    with pytest.raises(DiceMathError, match="does not exist") as refused:
        Database(url)
    assert "sesame" not in refused.value.message


@pytest.mark.parametrize("password", ["open sesame", "a+b@c/d%e'f"])
def test_postgres_notices_arrive_whatever_the_password(postgres, password):
    url, heard = postgres.new_database(password), Queue()
    assert quote(password, safe="") in url
    with (
        Database(url) as database,
        notices.listening(database.engine, lambda *news: heard.put(news)),
    ):
        with database.transaction(writing=True) as connection:
            notices.send(connection, "room", 7)
        assert heard.get(timeout=20) == ("room", 7)


@pytest.mark.anyio
async def test_a_write_that_has_begun_is_finished_before_its_caller_is_cancelled(database):
    begun, may_end, steps = threading.Event(), threading.Event(), []

    def add(connection):
        begun.set()
        may_end.wait()
        connection.execute(insert(people), {"id": "ana", "created_at": 0})
        return "written"

    async def caller():
        steps.append(await database.write(add))
        await asyncio.sleep(0)
        steps.append("went on")

    calling = asyncio.create_task(caller())
    await asyncio.to_thread(begun.wait)
    calling.cancel()
    may_end.set()
    await asyncio.wait([calling])
    assert (steps, calling.cancelled()) == (["written"], True)


@pytest.mark.anyio
async def test_connections_that_postgres_has_closed_are_replaced_unnoticed(postgres):
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    with Database(url := postgres.new_database()) as database, Database(url) as administrator:
        await database.ping()
        with administrator.transaction(writing=True) as connection:
            ended = connection.exec_driver_sql(f"SELECT pg_terminate_backend(pid, 20000) {others}")
            assert True in ended.scalars().all()
        await database.ping()
