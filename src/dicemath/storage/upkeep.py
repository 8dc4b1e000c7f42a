"""Deleting what is old, and wiping what has been deleted from the disk."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, Select, Text, cast, delete, func, select, update

from dicemath.ids import ClassId, RoomId
from dicemath.storage.people import OWNERS
from dicemath.storage.records import RESULTS_VERSION
from dicemath.storage.schema import (
    devices,
    entrants,
    grants,
    homework_pupils,
    kept_rules,
    learners,
    members,
    metadata,
    people,
    results,
    rooms,
    tournaments,
)
from dicemath.words import msg

_TO_ROOMS = [
    key for table in metadata.sorted_tables for key in table.foreign_keys if key.references(rooms)
]
# What a purged room's header says, so that nothing offers to carry it on.
PURGED = {"purged": True, "status": "finished", "code": None, "parent": None, "successor": None}


def outdated(connection: Connection, before: int) -> list[RoomId]:
    """The rooms whose results must be read from their logs before a purge can take those."""
    behind = rooms.c.results_version < RESULTS_VERSION
    return list(connection.scalars(select(rooms.c.id).where(_old(before), behind)))


def purge(connection: Connection, before: int) -> int:
    """Take the logs and guests' names of the rooms last played before then, and people left with
    nothing. No learner's result goes. Counts the logs.
    """
    # A class's lessons and homework are its mark book, and the daily rolls a learner's calendar.
    of_class = rooms.c.class_id.is_not(None) & rooms.c.parent.is_(None) & rooms.c.learner.is_(None)
    kept_whole = (
        of_class
        | (rooms.c.daily.is_not(None) & rooms.c.learner.is_not(None))
        | select(homework_pupils).where(homework_pupils.c.room == rooms.c.id).exists()
    )
    _forget_guests(connection, _ids(_old(before), of_class))
    _forget_entrants(connection, before)
    going = (_old(before), ~kept_whole, rooms.c.results_version >= RESULTS_VERSION)
    count = connection.scalar(select(func.count()).select_from(rooms).where(*going)) or 0
    earned = select(results).where(results.c.room == rooms.c.id, results.c.learner.is_not(None))
    _keep_only_results(connection, _ids(*going, earned.exists()))
    table = rooms.alias()  # one that stays would be deleted with its lesson
    unread = select(table).where(
        table.c.parent == rooms.c.id, table.c.results_version < RESULTS_VERSION
    )
    connection.execute(delete(rooms).where(*going, ~unread.exists()))

    granted = select(devices.c.person).join(grants, grants.c.device == devices.c.id)
    owners = map(select, (*OWNERS, kept_rules.c.owner))
    has_nothing = [people.c.id.not_in(kept) for kept in (*owners, granted)]
    connection.execute(delete(people).where(people.c.created_at < before, *has_nothing))
    return count


def spare_results(connection: Connection, class_id: ClassId) -> None:
    """Before a class is erased: what those who are now in another earned in it is kept from it."""
    went_on = select(learners.c.id).where(learners.c.class_id.is_distinct_from(class_id))
    earned = select(results).where(results.c.room == rooms.c.id, results.c.learner.in_(went_on))
    spared = (rooms.c.class_id == class_id, earned.exists())
    _keep_only_results(connection, _ids(*spared))
    connection.execute(update(rooms).where(*spared).values(class_id=None))


def scrub(connection: Connection) -> None:
    """SQLite wipes what is deleted from its file, but keeps old pages in the -wal until then."""
    if connection.dialect.name == "sqlite":
        connection.commit()
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def scrub_file(file: Path, patience: float = 0) -> None:
    """A reader holds it up, and it holds up writers for as many seconds as it waits. So a server
    does not wait, but tries again each minute.
    """
    with suppress(sqlite3.Error), closing(sqlite3.connect(file, timeout=patience)) as plain:
        plain.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _old(before: int) -> ColumnElement[bool]:
    table = rooms.alias()
    recent_table = select(table).where(table.c.parent == rooms.c.id, table.c.updated_at >= before)
    return (rooms.c.updated_at < before) & ~rooms.c.purged & ~recent_table.exists()


def _ids(*conditions: ColumnElement[bool]) -> Select[RoomId]:
    return select(rooms.c.id).where(*conditions).correlate(None)


def _forget_guests(connection: Connection, these: Select[RoomId]) -> None:
    """Their marks stay, under no name."""
    connection.execute(delete(members).where(members.c.room.in_(these)))
    for key in _TO_ROOMS:
        table = key.parent.table
        if {"name", "learner"} <= set(table.c.keys()) and key.ondelete == "CASCADE":
            guests = update(table).where(key.parent.in_(these), table.c.learner.is_(None))
            guests = guests.where(table.c.bot.is_(None)) if "bot" in table.c else guests
            connection.execute(guests.values(name=str(msg("Guest"))))
    connection.execute(
        update(rooms).where(rooms.c.id.in_(these)).values(revision=rooms.c.revision + 1)
    )


def _forget_entrants(connection: Connection, before: int) -> None:
    """The guests of old tournaments keep their places, under numbers."""
    last = func.coalesce(*tournaments.c["changed_at", "finished_at", "created_at"])
    old = entrants.c.tournament.in_(select(tournaments.c.id).where(last < before))
    guests = update(entrants).where(old, entrants.c.learner.is_(None), entrants.c.name != "")
    connection.execute(guests.values(name=f"{msg('Guest')} " + cast(entrants.c.number + 1, Text)))
    changed = update(tournaments).where(last < before)
    connection.execute(changed.values(revision=tournaments.c.revision + 1))


def _keep_only_results(connection: Connection, these: Select[RoomId]) -> None:
    """To everything but a learner's record, it is as if these rooms had been deleted."""
    for key in _TO_ROOMS:
        table, theirs = key.parent.table, key.parent.in_(these)
        if table is results:
            connection.execute(delete(table).where(theirs, results.c.learner.is_(None)))
        elif key.ondelete != "CASCADE":
            connection.execute(update(table).where(theirs).values({key.parent: None}))
        elif table is not rooms:
            connection.execute(delete(table).where(theirs))
    this = update(rooms).where(rooms.c.id.in_(these))
    connection.execute(this.values(**PURGED, revision=rooms.c.revision + 1))
