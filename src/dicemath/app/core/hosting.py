"""Opening the application on a database. Hosts reach storage only through here."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from dicemath.app.core.registry import GAMES
from dicemath.rooms.clock import wall_time
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.workers import Pools
from dicemath.storage import backups, engines, places, upkeep
from dicemath.storage.backup_folder import BackupFolder
from dicemath.storage.database import Database
from dicemath.words import DiceMathError

log = logging.getLogger(__name__)
UPKEEP_EVERY = 60  # seconds
AFTER_A_FAILURE = 900  # since a backup that fails may first have filled the disk


@contextmanager
def open_engine(
    where: str | None, pools: Pools | None = None, *, create: bool = True
) -> Iterator[RoomEngine]:
    """Without `pools` it is for one short job: everything runs on the caller's thread, the
    database's work included, and no daily backup is made.
    """
    folder = backups_of(where)
    with (
        folder.open_database(create=create, threads=pools is not None) as database,
        _looking_after(database, folder) if pools else nullcontext(),
    ):
        yield RoomEngine(database, GAMES, wall_time, pools or Pools.inline())


def backups_of(where: str | None) -> BackupFolder:
    return BackupFolder(engines.database_url(where), wall_time)


def back_up(where: str | None, file: Path) -> str:
    """Gives the name of the database that was copied."""
    backups.back_up(url := engines.database_url(where), file)
    return engines.describe(url)


def restore(backup: Path, where: str | None) -> Path | None:
    """Gives the file that keeps what the database held before, if it held anything."""
    return backups_of(where).restore(backup)


def caution_about(engine: RoomEngine) -> str | None:
    """Why its games may not be safe where they are kept."""
    file = engine.database.file
    if not file or not (places.is_synced(file) or places.is_on_network(file)):
        return None
    return (
        f"{file} is in a {'synced' if places.is_synced(file) else 'network'} folder, where an open "
        "database can be damaged. Keep it on this computer's own disk, and put backups there."
    )


@contextmanager
def _looking_after(database: Database, folder: BackupFolder) -> Iterator[None]:
    def work() -> None:
        wait = 0
        while not stopping.wait(wait):
            if database.file:
                upkeep.scrub_file(database.file)
            with _logging_trouble():
                wait = AFTER_A_FAILURE
                folder.do_what_is_due(database)
                wait = UPKEEP_EVERY

    stopping, thread = threading.Event(), threading.Thread(target=work, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
        with _logging_trouble():
            folder.close_the_day(database)


@contextmanager
def _logging_trouble() -> Iterator[None]:
    try:
        yield
    except (DiceMathError, OSError) as trouble:
        log.warning("No backup was made. %s", trouble)
