"""The lessons that a teacher has prepared for a class. Each function is one transaction's work."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from dicemath.ids import ClassId, RoomId
from dicemath.storage.schema import plans


@dataclass(frozen=True)
class Plan:
    id: str
    settings: str  # JSON
    room: RoomId | None = None  # the lesson that it became


def waiting(connection: Connection, class_id: ClassId) -> list[Plan]:
    """Those that have not been begun, in the order of teaching."""
    return _where(connection, plans.c.class_id == class_id, plans.c.room.is_(None))


def with_id(connection: Connection, class_id: ClassId, plan: str) -> Plan | None:
    return next(iter(_where(connection, plans.c.class_id == class_id, plans.c.id == plan)), None)


def add(connection: Connection, class_id: ClassId, added: Sequence[Plan]) -> None:
    last = connection.scalar(select(func.max(plans.c.place)).where(plans.c.class_id == class_id))
    for place, plan in enumerate(added, start=(last or 0) + 1):
        connection.execute(insert(plans), {**vars(plan), "class_id": class_id, "place": place})


def change(connection: Connection, plan: str, settings: str) -> None:
    connection.execute(update(plans).where(plans.c.id == plan).values(settings=settings))


def put_first(connection: Connection, class_id: ClassId, plan: str) -> None:
    others = plans.c.class_id == class_id, plans.c.id != plan
    first = connection.scalar(select(func.min(plans.c.place)).where(*others))
    connection.execute(update(plans).where(plans.c.id == plan).values(place=(first or 0) - 1))


def begin(connection: Connection, plan: str, room: RoomId) -> None:
    connection.execute(update(plans).where(plans.c.id == plan).values(room=room))


def erase(connection: Connection, plan: str) -> None:
    connection.execute(delete(plans).where(plans.c.id == plan))


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Plan]:
    query = select(plans.c.id, plans.c.settings, plans.c.room).where(*conditions)
    return [Plan(*row) for row in connection.execute(query.order_by(plans.c.place, plans.c.id))]
