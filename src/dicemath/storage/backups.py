"""A backup is an SQLite file, whichever kind of database it comes from or goes back into."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import (
    URL,
    Connection,
    MetaData,
    NullPool,
    Table,
    create_engine,
    delete,
    insert,
    inspect,
    select,
    text,
    update,
)
from sqlalchemy.exc import DBAPIError

from dicemath.storage import engines, faults, scratch, upkeep
from dicemath.storage.database import Database, revisions, upgrade
from dicemath.storage.schema import metadata
from dicemath.words import DiceMathError

_WITH_LOG = ("", "-wal")  # the files that hold one SQLite database
_UNCHANGED = "Nothing was changed."


def back_up(source: URL, output: Path, *, even_if_damaged: bool = False) -> None:
    """One moment of the database, in the format that it has. A failure leaves no half."""
    name, file = engines.describe(source), engines.file_of(source)
    if file and not file.is_file():
        raise DiceMathError("bad_input", f"There is no database at {name}.")
    with writing_beside(output) as copy:
        if not file:
            _copy_postgres(source, copy)
        elif not _copy_live_file(file, copy):
            _copy_closed_file(file, copy)
        if not _is_sound(copy, name) and not even_if_damaged:
            advice = "so it can't be backed up. Go back to an earlier backup with: dicemath restore"
            raise DiceMathError("damaged", f"{name} is damaged, {advice} FILE")
        put_in_place(copy, output)


@contextmanager
def opened(
    backup: Path, folder: Path, *, threads: bool = False, even_if_damaged: bool = False
) -> Iterator[Database]:
    """A sound copy in today's format, made in `folder`. The backup itself is never opened."""
    _require_file(backup)
    with writing_beside(folder / backup.name) as copy:
        _make_checked_copy(backup, copy, even_if_damaged)
        with Database(str(copy), threads=threads) as database:
            yield database


def rewrite(backup: Path, folder: Path, change: Callable[[Database], object]) -> None:
    """It is worked on in `folder`, since its own may be on a network."""
    with opened(backup, folder) as copy:
        change(copy)
        back_up(copy.url, backup)


@contextmanager
def peeking(backup: Path) -> Iterator[Connection]:
    """At the backup itself, in the format that it has."""
    address = f"file:{quote(str(backup))}?immutable=1"  # or it might be given a log
    connect = partial(sqlite3.connect, address, uri=True)
    with create_engine("sqlite://", creator=connect, poolclass=NullPool).connect() as connection:
        yield connection


def restore_file(
    backup: Path, file: Path, kept: Path | None, mend: Callable[[Database], object]
) -> None:
    """`mend` is given the copy that goes in. `kept` gets the old file just as it is, since it may
    be too damaged to read.
    """
    _require_file(backup)
    if file.exists() and (not file.is_file() or file.samefile(backup)):
        raise DiceMathError("bad_input", f"Can't restore onto {file}. Name another --database.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with writing_beside(file) as copy:
        _make_checked_copy(backup, copy)
        if scratch.is_in_use(file):  # asking also empties a log that a crash left into the file
            raise in_use()
        with Database(str(copy), threads=False) as mended:
            mend(mended)
        if kept:
            kept.parent.mkdir(mode=0o700, exist_ok=True)
            copy_file(file, kept)
        for suffix in ("-wal", "-shm"):  # what is left of a log would be played onto the backup
            Path(f"{file}{suffix}").unlink(missing_ok=True)
        put_in_place(copy, file)


def replace_rows(connection: Connection, source: Database) -> None:
    """Make an open database what `source` is."""
    for table in reversed(metadata.sorted_tables):
        connection.execute(delete(table))
    with source.transaction(writing=False) as old:
        _copy_rows(old, connection, metadata)


def servers_on(connection: Connection) -> int:
    """How many processes are serving a PostgreSQL database."""
    listeners = "WHERE datname = current_database() AND application_name = :name"
    running = text(f"SELECT count(*) FROM pg_stat_activity {listeners}")
    count: int = connection.scalar(running, {"name": engines.LISTENER})
    return count


def is_outdated(url: URL) -> bool:
    """Whether opening it would upgrade it. One that cannot be read is left for that to explain."""
    if (file := engines.file_of(url)) and not file.is_file():
        return False
    try:
        with _reading(url) as connection:
            return _revision_of(connection) in revisions()[:-1]
    except DiceMathError:
        return False


def copy_file(file: Path, output: Path) -> None:
    with writing_beside(output) as copy:
        shutil.copyfile(file, copy)
        put_in_place(copy, output)


@contextmanager
def writing_beside(file: Path) -> Iterator[Path]:
    try:
        with scratch.file_in(file.parent) as copy:
            yield copy
    except (OSError, sqlite3.Error, DBAPIError, DiceMathError) as error:
        if faults.is_disk_full(error):
            trouble = "the disk is full"
        elif isinstance(error, DiceMathError):
            raise
        else:
            trouble = faults.cause_of(error)
        raise DiceMathError("cannot_save", f"Can't copy to {file}: {trouble}.") from error


def put_in_place(copy: Path, output: Path) -> None:
    with copy.open("r+b") as written:
        os.fsync(written.fileno())  # a stick may be pulled out as soon as we say that it is done
    copy.replace(output)


def in_use() -> DiceMathError:
    return DiceMathError("busy", "dicemath is using this database. Stop it first, then restore.")


def _copy_live_file(file: Path, copy: Path) -> bool:
    """False if SQLite cannot read it where it is: on a disk that is wholly full, or read-only,
    there is no room for the log's index. So no server has it open either.
    """
    try:
        with closing(sqlite3.connect(file)) as source:
            source.execute("SELECT * FROM sqlite_master").fetchall()
            with closing(sqlite3.connect(copy)) as target:
                source.backup(target)
    except sqlite3.DatabaseError:
        if copy.exists():
            raise
        return False
    upkeep.scrub_file(file)  # our reading may have kept a deleted name in the log
    return True


def _copy_closed_file(file: Path, copy: Path) -> None:
    for suffix in _WITH_LOG:
        if Path(f"{file}{suffix}").exists():
            shutil.copyfile(f"{file}{suffix}", f"{copy}{suffix}")


def _copy_postgres(source: URL, copy: Path) -> None:
    plain = create_engine(URL.create("sqlite", database=str(copy)), poolclass=NullPool)
    with _reading(source) as old, plain.begin() as new:
        if (revision := _revision_of(old)) not in revisions():
            name = engines.describe(source)
            raise DiceMathError("bad_input", f"{name} is empty, or is from a newer dicemath.")
        upgrade(new, revision)
        (as_it_was := MetaData()).reflect(new)
        _copy_rows(old, new, as_it_was)


@contextmanager
def _reading(url: URL) -> Iterator[Connection]:
    """Unlike a `Database`, this upgrades nothing."""
    engine = engines.engine_for(url)
    try:
        try:
            connection = engine.connect()
            engines.begin(connection, writing=False)
            inspect(connection).get_table_names()
        except (DBAPIError, sqlite3.Error) as error:
            raise faults.cannot_open(engines.describe(url), error) from error
        with connection:
            yield connection
    finally:
        engine.dispose()


def _revision_of(connection: Connection) -> str:
    if not inspect(connection).has_table("alembic_version"):
        return ""
    return str(connection.scalar(text("SELECT version_num FROM alembic_version")))


def _is_sound(copy: Path, name: Path | str) -> bool:
    """Leaves it as one file, and refuses one that was never ours."""
    not_ours = DiceMathError("bad_input", f"{name} is not a dicemath backup. {_UNCHANGED}")
    with closing(sqlite3.connect(copy)) as plain:
        try:
            # We store no code, and would run a stranger's.
            if plain.execute(
                "SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')"
            ).fetchall():
                raise not_ours
            plain.execute("SELECT * FROM alembic_version, rooms, events LIMIT 0")
            plain.execute("PRAGMA journal_mode=DELETE").fetchall()
            return plain.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        except sqlite3.DatabaseError as error:
            if faults.is_disk_full(error):
                raise
            if error.sqlite_errorcode in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise not_ours from None
            return False


def _require_file(backup: Path) -> None:
    if not backup.is_file():
        raise DiceMathError("bad_input", f"There is no file {backup}.")


def _make_checked_copy(backup: Path, copy: Path, even_if_damaged: bool = False) -> None:
    _copy_closed_file(backup, copy)
    if not _is_sound(copy, backup) and not even_if_damaged:
        raise DiceMathError("damaged", f"{backup} is damaged. {_UNCHANGED} Try an earlier backup.")
    try:
        Database(str(copy), threads=False).close()
    except DiceMathError as refusal:
        message = refusal.message.replace(str(copy), str(backup))
        raise DiceMathError(refusal.code, message) from refusal.__cause__


def _copy_rows(old: Connection, new: Connection, schema: MetaData) -> None:
    for table in schema.sorted_tables:
        if table.name not in ("alembic_version", "presence"):
            _copy_table(old, new, table)


def _copy_table(old: Connection, new: Connection, table: Table) -> None:
    # A row may refer to a later one of its own table, so such references go in afterwards.
    inward = [key.parent for key in table.foreign_keys if key.column.table is table]
    blank = {column.name: None for column in inward}
    rows = old.execute(select(table).execution_options(yield_per=5000))
    for batch in rows.mappings().partitions():
        new.execute(insert(table), [{**row, **blank} for row in batch])
    for column in inward:
        referring = select(column, *table.primary_key).where(column.is_not(None))
        for value, *key in old.execute(referring):
            same = (part == given for part, given in zip(table.primary_key, key, strict=True))
            new.execute(update(table).where(*same).values({column: value}))
