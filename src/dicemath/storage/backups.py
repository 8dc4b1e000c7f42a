"""A backup is an SQLite file, whichever kind of database it comes from or goes back into."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path

from sqlalchemy import Connection, Table, delete, insert, select, text, update

from dicemath.storage import engines, faults
from dicemath.storage.database import Database
from dicemath.storage.schema import metadata, presence
from dicemath.words import DiceMathError

_BESIDE = ("", "-wal", "-shm")  # the files of one SQLite database


def back_up(source: Database, output: Path) -> None:
    """One moment of the database. It is made beside its place, so a failure leaves no half."""
    with _writing_beside(output) as partial:
        try:
            with (
                Database(str(partial)) as copy,
                source.transaction(writing=False) as old,
                copy.transaction(writing=True) as new,
            ):
                _copy_rows(old, new)
        except DiceMathError as refusal:
            if refusal.code != "damaged":
                raise
            advice = "so it can't be backed up. Go back to an earlier backup with: dicemath restore"
            raise DiceMathError("damaged", f"{source.name} is damaged, {advice} FILE") from None
        partial.replace(output)


def restore(backup: Path, where: str | None) -> Path | None:
    """Make the database what the backup is. Gives the file that keeps what it held before."""
    if not backup.is_file():
        raise DiceMathError("bad_input", f"There is no file {backup}.")
    if file := engines.file_of(engines.database_url(where)):
        return _restore_file(backup, file.resolve())
    with (
        _writing_beside(Path(tempfile.gettempdir(), backup.name)) as copy,
        Database(str(_checked_copy(backup, copy))) as source,
        Database(where) as target,
    ):
        return _restore_postgres(source, target)


def _restore_file(backup: Path, file: Path) -> Path | None:
    if file.exists() and (not file.is_file() or file.samefile(backup)):
        raise DiceMathError("bad_input", f"Can't restore onto {file}. Name another --database.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with _writing_beside(file) as copy:
        _checked_copy(backup, copy)
        kept = _name_for_the_old(file.parent) if file.exists() else None
        if kept and _is_open(file):
            raise _running()
        for suffix in _BESIDE:  # a log that was left behind would be played onto the backup
            part = Path(f"{file}{suffix}")
            if kept and part.exists():
                part.replace(f"{kept}{suffix}")
            part.unlink(missing_ok=True)
        copy.replace(file)
    return kept


def _restore_postgres(source: Database, target: Database) -> Path | None:
    with target.transaction(writing=False) as connection:
        listeners = "WHERE datname = current_database() AND application_name = :name"
        running = text(f"SELECT count(*) FROM pg_stat_activity {listeners}")
        if connection.scalar(running, {"name": engines.LISTENER}):
            raise _running()
        used = any(connection.execute(select(table).limit(1)).first() for table in _tables())
    if kept := _name_for_the_old(Path.cwd()) if used else None:
        back_up(target, kept)
    with source.transaction(writing=False) as old, target.transaction(writing=True) as new:
        for table in reversed(metadata.sorted_tables):
            new.execute(delete(table))
        _copy_rows(old, new)
    return kept


def _checked_copy(backup: Path, copy: Path) -> Path:
    """A sound copy in today's format, as one file. The backup itself is never opened."""
    for suffix in _BESIDE[:2]:
        if Path(f"{backup}{suffix}").exists():
            shutil.copyfile(f"{backup}{suffix}", f"{copy}{suffix}")
    unchanged = "Nothing was changed."
    with closing(sqlite3.connect(copy)) as plain:
        try:
            plain.execute("SELECT * FROM alembic_version, rooms, events LIMIT 0")
            sound = plain.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        except sqlite3.DatabaseError as error:
            if faults.is_disk_full(error):
                raise
            if error.sqlite_errorcode in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                message = f"{backup} is not a dicemath backup. {unchanged}"
                raise DiceMathError("bad_input", message) from None
            sound = False
    if not sound:
        raise DiceMathError("damaged", f"{backup} is damaged. {unchanged} Try an earlier backup.")
    try:
        Database(str(copy)).close()
    except DiceMathError as refusal:
        message = refusal.message.replace(str(copy), str(backup))
        raise DiceMathError(refusal.code, message) from refusal.__cause__
    return copy


def _copy_rows(old: Connection, new: Connection) -> None:
    for table in _tables():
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


def _tables() -> list[Table]:
    return [table for table in metadata.sorted_tables if table is not presence]


@contextmanager
def _writing_beside(file: Path) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".dicemath-") as folder:
            yield Path(folder, "copy.db")
    except (OSError, sqlite3.Error, DiceMathError) as error:
        if faults.is_disk_full(error):
            trouble = "the disk is full"
        elif isinstance(error, DiceMathError) and error.code != "unavailable":
            raise
        else:
            trouble = faults.cause_of(error)
        raise DiceMathError("cannot_save", f"Can't copy to {file}: {trouble}.") from None


def _is_open(file: Path) -> bool:
    """Every connection to a database with a write-ahead log holds a shared lock on it."""
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as plain:
        try:
            plain.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


def _name_for_the_old(folder: Path) -> Path:
    names = (folder / f"before-restore-{datetime.now():%Y-%m-%d}-{n}.db" for n in count(1))
    return next(name for name in names if not name.exists())


def _running() -> DiceMathError:
    return DiceMathError("busy", "dicemath is using this database. Stop it first, then restore.")
