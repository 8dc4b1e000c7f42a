"""Finding rooms. These read the rooms' own rows, and never replay a log."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, func, or_, select

from dicemath.storage.log import read_roster
from dicemath.storage.records import Header, Saved
from dicemath.storage.tables import members, rooms


def room_with_code(connection: Connection, code: str) -> str | None:
    room: str | None = connection.scalar(select(rooms.c.id).where(rooms.c.code == code))
    return room


def rooms_of(
    connection: Connection, person: str, games: Collection[str], *, finished: bool, most: int
) -> list[Saved]:
    """The rooms that a person hosts or plays in, latest first, without a lesson's tables."""
    seated = select(members.c.room).where(
        members.c.person == person, members.c.status == "in", members.c.seat >= 0
    )
    return rooms_where(
        connection,
        or_(rooms.c.host == person, rooms.c.id.in_(seated)),
        rooms.c.game.in_(games),
        rooms.c.parent.is_(None),
        (rooms.c.status == "finished") if finished else (rooms.c.status != "finished"),
        most=most,
    )


def rooms_where(
    connection: Connection, *conditions: ColumnElement[bool], most: int | None = None
) -> list[Saved]:
    query = select(rooms).where(*conditions).order_by(rooms.c.updated_at.desc()).limit(most)
    headers = [Header(**row._mapping) for row in connection.execute(query)]
    return [Saved(header, read_roster(connection, header.id)) for header in headers]


def count_unfinished(connection: Connection, host: str) -> int:
    mine = (rooms.c.host == host, rooms.c.status != "finished", rooms.c.parent.is_(None))
    return connection.scalar(select(func.count()).where(*mine, rooms.c.learner.is_(None))) or 0
