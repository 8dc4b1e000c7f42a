"""What a change is about, so that two changes to one thing can take turns."""

from sqlalchemy import Connection, func, select

from dicemath.storage.schema import rooms, tournaments


def of_part(connection: Connection, id: str) -> str:
    """A room's or a tournament's class, or else that thing itself."""
    classes = (
        select(t.c.class_id).where(t.c.id == id).scalar_subquery() for t in (rooms, tournaments)
    )
    found: str | None = connection.scalar(select(func.coalesce(*classes)))
    return found or id
