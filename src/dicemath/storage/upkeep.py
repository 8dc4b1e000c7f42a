"""Backing up and purging."""

from pathlib import Path

from sqlalchemy import Connection, delete, insert, select

from dicemath.storage.database import Database
from dicemath.storage.tables import classes, learners, members, metadata, people, presence, rooms


def copy_to_file(source: Database, file: Path) -> None:
    """One moment of any database, as a new SQLite file that dicemath can open."""
    with (
        Database(str(file)) as copy,
        source.transaction(writing=False) as old,
        copy.transaction(writing=True) as new,
    ):
        new.exec_driver_sql("PRAGMA defer_foreign_keys=ON")  # a table may precede its lesson
        for table in metadata.sorted_tables:
            if table is not presence:
                rows = old.execute(select(table).execution_options(yield_per=5000))
                for batch in rows.mappings().partitions():
                    new.execute(insert(table), [dict(row) for row in batch])


def purge(connection: Connection, before: int) -> int:
    """Delete the rooms last played before then, and people left with nothing. Counts the rooms."""
    child = rooms.alias()
    has_recent_table = select(child).where(
        child.c.parent == rooms.c.id, child.c.updated_at >= before
    )
    old = (rooms.c.updated_at < before, ~has_recent_table.exists())
    count = len(connection.scalars(select(rooms.c.id).where(*old)).all())
    connection.execute(delete(rooms).where(*old))
    owners = (rooms.c.host, members.c.person, classes.c.owner, learners.c.owner)
    has_nothing = (people.c.id.not_in(select(column)) for column in owners)
    connection.execute(delete(people).where(people.c.created_at < before, *has_nothing))
    return count
