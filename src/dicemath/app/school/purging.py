"""`dicemath purge`."""

from dicemath.app.core.hosting import backups_of
from dicemath.app.learners.record import rebuilt
from dicemath.rooms.clock import wall_time
from dicemath.storage import erased, log, results, upkeep

_READERS_TAKE = 30  # seconds at most, such as a backup that is under way


def purge(where: str | None, older_than: int) -> tuple[str, int]:
    """Gives the database's name, and how many games went. `older_than` is in milliseconds."""
    folder, before = backups_of(where), wall_time() - older_than
    with folder.open_database(create=False, threads=False) as database:
        folder.make("before-purge")
        with database.transaction(writing=False) as connection:
            outdated = upkeep.outdated(connection, before)
        for room in outdated:
            with database.transaction(writing=True) as connection:
                if found := log.load(connection, room):
                    results.rebuild(connection, found[0].header, rebuilt(*found))
        with database.transaction(writing=True) as connection:
            if count := upkeep.purge(connection, before):
                erased.note_if_emptied(connection)
        if database.file:
            upkeep.scrub_file(database.file, _READERS_TAKE)
    return database.name, count
