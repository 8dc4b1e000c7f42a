"""Opening the application on a database. Hosts reach storage only through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicemath.app.core.registry import GAMES
from dicemath.rooms.clock import wall_time
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.workers import Pools
from dicemath.storage import backups, engines
from dicemath.storage.backup_folder import BackupFolder


@contextmanager
def open_engine(
    where: str | None, pools: Pools | None = None, *, create: bool = True
) -> Iterator[RoomEngine]:
    """Without `pools` it is for one short job: everything runs on the caller's thread, the
    database's work included.
    """
    with backups_of(where).open_database(create=create, threads=pools is not None) as database:
        yield RoomEngine(database, GAMES, wall_time, pools or Pools.inline())


def backups_of(where: str | None) -> BackupFolder:
    return BackupFolder(engines.database_url(where), wall_time)


def back_up(where: str | None, file: Path) -> str:
    """Gives the name of the database that was copied."""
    backups.back_up(url := engines.database_url(where), file)
    return engines.describe(url)
