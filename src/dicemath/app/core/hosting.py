"""Opening the application on a database. Hosts reach storage only through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicemath.app.core.registry import GAMES
from dicemath.rooms.clock import wall_time
from dicemath.rooms.engine import RoomEngine
from dicemath.rooms.workers import Pools
from dicemath.storage import backups, places, upkeep
from dicemath.storage.database import Database


@contextmanager
def open_engine(where: str | None, pools: Pools | None = None) -> Iterator[RoomEngine]:
    """Without `pools`, everything runs on the caller's thread, the database's work included."""
    with Database(where, threads=pools is not None) as database:
        yield RoomEngine(database, GAMES, wall_time, pools or Pools.inline())


def back_up(where: str | None, file: Path) -> str:
    """Gives the name of the database that was copied."""
    with Database(where, create=False) as source:
        backups.back_up(source, file)
    return source.name


def restore(backup: Path, where: str | None) -> Path | None:
    """Gives the file that keeps what the database held before, if it held anything."""
    return backups.restore(backup, where)


def caution_about(engine: RoomEngine) -> str | None:
    """Why its games may not be safe where they are kept."""
    file = engine.database.file
    if not file or not (places.is_synced(file) or places.is_on_network(file)):
        return None
    return (
        f"{file} is in a {'synced' if places.is_synced(file) else 'network'} folder, where an open "
        "database can be damaged. Keep it on this computer's own disk, and put backups there."
    )


def purge(where: str | None, older_than: int) -> tuple[str, int]:
    """Gives the database's name, and how many games went. `older_than` is in milliseconds."""
    with Database(where, create=False) as store, store.transaction(writing=True) as connection:
        return store.name, upkeep.purge(connection, wall_time() - older_than)
