"""Deleting what is old."""

from sqlalchemy import Connection, delete, select

from dicemath.storage.people import OWNERS
from dicemath.storage.schema import assignments, devices, grants, people, plans, records, rooms


def purge(connection: Connection, before: int) -> int:
    """Delete the rooms last played before then, and people left with nothing. Counts the rooms."""
    child = rooms.alias()
    has_recent_table = select(child).where(
        child.c.parent == rooms.c.id, child.c.updated_at >= before
    )
    old = (rooms.c.updated_at < before, ~has_recent_table.exists())
    count = len(connection.scalars(select(rooms.c.id).where(*old)).all())
    # A plan without its lesson waits to be taught, so one that was taught goes with its lesson.
    connection.execute(delete(plans).where(plans.c.room.in_(select(rooms.c.id).where(*old))))
    connection.execute(delete(rooms).where(*old))
    connection.execute(delete(assignments).where(assignments.c.due_at < before))
    connection.execute(delete(records))  # they hold what was in those rooms, and are made afresh
    granted = select(devices.c.person).join(grants, grants.c.device == devices.c.id)
    has_nothing = [people.c.id.not_in(kept) for kept in (*map(select, OWNERS), granted)]
    connection.execute(delete(people).where(people.c.created_at < before, *has_nothing))
    return count


def scrub(connection: Connection) -> None:
    """SQLite wipes what is deleted from its file, but keeps old pages in the -wal until then."""
    if connection.dialect.name == "sqlite":
        connection.commit()
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
