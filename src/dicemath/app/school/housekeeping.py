"""What a running dicemath does by itself: backing up, and wiping what has been erased."""

import asyncio
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from dicemath.app.school.going_back import erase_again
from dicemath.rooms.engine import RoomEngine
from dicemath.storage import backups, erased, upkeep
from dicemath.storage.backup_folder import BackupFolder
from dicemath.storage.database import Database
from dicemath.words import DiceMathError

log = logging.getLogger(__name__)
EVERY = 60  # seconds
AFTER_A_FAILURE = 900  # since a backup that fails may first have filled the disk


@contextmanager
def looked_after(engine: RoomEngine) -> Iterator[None]:
    database, folder = engine.database, BackupFolder(engine.database.url, engine.wall)

    def work() -> None:
        wait, wiper = 0, Wiper(database, folder)
        while not stopping.wait(wait):
            if database.file:
                upkeep.scrub_file(database.file)
            wait = AFTER_A_FAILURE
            with _logging_trouble():
                folder.do_what_is_due(database)
                wait = EVERY
            with _logging_trouble():
                if not wiper.wipe(stopping):
                    wait = AFTER_A_FAILURE

    stopping, thread = threading.Event(), threading.Thread(target=work, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
        with _logging_trouble():
            folder.close_the_day(database)


class Wiper:
    """Takes those who have been erased out of the backups, in the second folder too."""

    def __init__(self, database: Database, folder: BackupFolder) -> None:
        self._database, self._folder = database, folder
        self._gone: set[str] = set()
        self._clean: set[Path] = set()

    def wipe(self, stopping: threading.Event) -> bool:
        """False if any must be tried again."""
        with self._database.transaction(writing=False) as here:
            if (gone := erased.hashes(here)) != self._gone:
                self._gone, self._clean = gone, set()
        listed = (*self._folder.listed(), *self._folder.listed_in_second()) if gone else ()
        for backup in listed:
            if backup.file not in self._clean and not stopping.is_set():
                with _logging_trouble():  # a damaged one must not keep the others from it
                    self._wipe(backup.file)
        return all(backup.file in self._clean for backup in listed)

    def _wipe(self, file: Path) -> None:
        try:
            with backups.peeking(file) as backup:
                found = erased.in_backup(self._gone, backup)
            if found:
                backups.rewrite(file, self._folder.create(), self._erase)
        except (DiceMathError, DBAPIError) as trouble:
            # Unless its disk was full or its stick was pulled out, it will be no better next time.
            if getattr(trouble, "code", None) != "cannot_save" and file.exists():
                self._clean.add(file)
            raise
        self._clean.add(file)

    def _erase(self, copy: Database) -> None:
        asyncio.run(erase_again(copy, self._gone))


@contextmanager
def _logging_trouble() -> Iterator[None]:
    try:
        yield
    except Exception as trouble:  # or one bad file would end the thread, and so the daily backups
        log.warning("The backups aren't up to date. %s", trouble)
