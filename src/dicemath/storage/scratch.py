"""Copies of the data that are being worked on. They hold names, so none may outlive its use."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

_PREFIX = ".dicemath-"
UPLOAD = ".upload-"  # a file that is arriving in pieces
_UPLOAD_WAITS = 600  # seconds, for its next piece


@contextmanager
def file_in(folder: Path) -> Iterator[Path]:
    """A name for a working copy. If the process is killed, a later `sweep` deletes the copy."""
    sweep(folder)
    with (
        tempfile.TemporaryDirectory(dir=folder, prefix=_PREFIX) as own,
        # The system drops the lock when its process ends.
        closing(sqlite3.connect(Path(own, "lock"), check_same_thread=False)) as lock,
    ):
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        yield Path(own, "copy.db")


def sweep(folder: Path) -> None:
    """Delete the working copies whose processes have gone, and uploads that were given up."""
    with suppress(OSError, sqlite3.Error):
        for left in {copy.parent for copy in folder.glob(f"{_PREFIX}*/copy.db*")}:
            if not is_in_use(left / "lock"):
                shutil.rmtree(left, ignore_errors=True)
        for upload in folder.glob(f"{UPLOAD}*"):
            if time.time() - upload.stat().st_mtime > _UPLOAD_WAITS:
                upload.unlink()


def is_in_use(file: Path) -> bool:
    """Every connection to a database with a write-ahead log holds a shared lock on it."""
    if not file.exists():
        return False
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as plain:
        try:
            plain.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False
